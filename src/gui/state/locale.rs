//! The translations in the chosen language, and a font that can show them.

use bevy::prelude::*;
use bevy::text::FontCx;
use presentation::{Language, Translations};

use super::alert::Alert;
use super::prefs::Prefs;
use crate::gui::kit::{Fonts, FrameStep};

pub(super) fn plugin(app: &mut App) {
    let fonts = Fonts::find(&mut app.world_mut().resource_mut::<FontCx>());
    let texts = Translations::new(Language::English);
    app.insert_resource(Locale { texts, fonts })
        .add_systems(Update, follow_the_setting.in_set(FrameStep::React));
}

#[derive(Resource)]
pub(crate) struct Locale {
    pub(crate) texts: Translations,
    fonts: Fonts,
}

impl Locale {
    /// English is set in the Chinese font too, so that a name matches the words around it.
    pub(crate) fn font(&self) -> &FontSource {
        match self.texts.language() {
            Language::Traditional => self.fonts.traditional(),
            Language::Simplified | Language::English => self.fonts.simplified(),
        }
    }

    pub(crate) fn can_show_chinese(&self) -> bool {
        self.fonts.has_chinese()
    }
}

fn follow_the_setting(
    mut locale: ResMut<Locale>,
    mut followed: Local<Option<Language>>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
) {
    let wanted = prefs.language();
    if followed.replace(wanted) == Some(wanted) {
        return;
    }
    let shown = match locale.can_show_chinese() {
        true => wanted,
        false => Language::English,
    };
    if shown != wanted {
        alerts.write(Alert::NoChineseFont);
    }
    locale.texts = Translations::new(shown);
}
