//! The Fluent files in `assets/locales`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::Language;

/// `say!(texts, "hand-of", hand = 3, hands = 8)`.
#[macro_export]
macro_rules! say {
    ($texts:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $texts.say(&$key, &[$((stringify!($name), $value.into())),*])
    };
}

/// Every message in one language.
pub struct Translations {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// A language's tag, and all its files as one.
macro_rules! locale {
    ($tag:literal) => {
        locale!($tag: "common", "doctor", "ledger", "phones", "table", "doudizhu", "coach", "zhajinhua", "mahjong", "endgames")
    };
    ($tag:literal: $($part:literal),*) => {
        ($tag, concat!($(include_str!(concat!("../../../assets/locales/", $tag, "/", $part, ".ftl"))),*))
    };
}

fn source(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Simplified => locale!("zh-Hans"),
        Language::Traditional => locale!("zh-Hant"),
        Language::English => locale!("en"),
    }
}

impl Translations {
    pub fn new(language: Language) -> Translations {
        let (tag, source) = source(language);
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Most fonts draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("tests parse it");
        (bundle.add_resource(resource)).expect("tests find no key twice");
        Translations { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn knows(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// A missing key or argument fails a debug build. A release shows the key.
    pub fn say(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|it| it.value()) else {
            debug_assert!(false, "no translation of {key}");
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let said = (self.bundle).format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        said.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    fn variables(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
        for element in &pattern.elements {
            let inline = match element {
                PatternElement::TextElement { .. } => continue,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(inline) => inline,
                    Expression::Select { selector, variants } => {
                        variants.iter().for_each(|it| variables(&it.value, found));
                        selector
                    }
                },
            };
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name.to_owned());
            }
        }
    }

    /// Each key, with the arguments that its text uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let resource = FluentResource::try_new(source(language).1.to_owned()).unwrap();
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let found = messages.entry(message.id.name.to_owned()).or_default();
                variables(message.value.as_ref().unwrap(), found);
            }
        }
        messages
    }

    #[test]
    fn every_language_says_every_message_with_the_same_arguments() {
        let english = messages(Language::English);
        assert_eq!(
            english["hand-of"],
            ["hand", "hands"].map(String::from).into()
        );
        for language in Language::ALL {
            assert_eq!(messages(language), english, "{language:?}");
            // This also refuses a key that two files define.
            let texts = Translations::new(language);
            for (key, arguments) in &english {
                let arguments: Vec<_> = arguments.iter().map(|it| (&**it, 7.into())).collect();
                assert!(!texts.say(key, &arguments).is_empty(), "{key}");
            }
        }
    }

    #[test]
    fn a_name_is_never_read_as_a_message() {
        let texts = Translations::new(Language::English);
        assert_eq!(
            say!(texts, "table-name", name = "{ quit }"),
            "{ quit }'s table"
        );
    }
}
