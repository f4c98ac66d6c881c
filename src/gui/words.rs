//! All of the window's text, in the chosen language, and a font that can show it.

use bevy::prelude::*;
use bevy::text::FontCx;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use store::Language;

use super::Step;
use super::fonts::Fonts;
use super::nav::Trouble;
use super::prefs::Prefs;

pub(super) fn plugin(app: &mut App) {
    let fonts = Fonts::find(&mut app.world_mut().resource_mut::<FontCx>());
    app.insert_resource(Words::new(Language::English, fonts))
        .add_systems(Update, follow_the_setting.in_set(Step::React));
}

/// `say!(scene, "hand-of", hand = 3, hands = 8)`.
macro_rules! say {
    ($scene:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $scene.words.say(&$key, &[$((stringify!($name), $value.into())),*])
    };
}
pub(super) use say;

#[derive(Resource)]
pub(super) struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    fonts: Fonts,
}

/// A language's tag, and all its files as one.
macro_rules! locale {
    ($tag:literal) => {
        locale!($tag: "common", "doctor", "doudizhu", "zhajinhua", "mahjong")
    };
    ($tag:literal: $($part:literal),*) => {
        ($tag, concat!($(include_str!(concat!("../../assets/locales/", $tag, "/", $part, ".ftl"))),*))
    };
}

fn source(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Simplified => locale!("zh-Hans"),
        Language::Traditional => locale!("zh-Hant"),
        Language::English => locale!("en"),
    }
}

impl Words {
    fn new(language: Language, fonts: Fonts) -> Words {
        let (tag, source) = source(language);
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Most fonts draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("tests parse it");
        bundle
            .add_resource(resource)
            .expect("tests find no key twice");
        Words {
            language,
            bundle,
            fonts,
        }
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn font(&self) -> &FontSource {
        self.fonts.of(self.language)
    }

    pub(super) fn can_show_chinese(&self) -> bool {
        self.fonts.has_chinese()
    }

    pub(super) fn knows(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub(super) fn say(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|it| it.value()) else {
            debug_assert!(false, "no translation of {key}");
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let said = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        said.into_owned()
    }
}

fn follow_the_setting(
    mut words: ResMut<Words>,
    mut followed: Local<Option<Language>>,
    mut troubles: MessageWriter<Trouble>,
    prefs: Res<Prefs>,
) {
    let wanted = prefs.language();
    if followed.replace(wanted) == Some(wanted) {
        return;
    }
    let shown = if words.can_show_chinese() {
        wanted
    } else {
        Language::English
    };
    if shown != wanted {
        troubles.write(Trouble::NoChineseFont);
    }
    *words = Words::new(shown, words.fonts.clone());
}

#[cfg(test)]
mod tests;
