use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

/// Each key, with the arguments that its text uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut key = "";
    for line in source(language).1.lines() {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
        }
        let arguments = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        if !line.starts_with('#') && !line.is_empty() {
            messages
                .entry(key)
                .or_insert_with(BTreeSet::new)
                .extend(arguments);
        }
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path if path.ends_with("words/tests.rs") => String::new(),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_language_says_every_message_with_the_same_arguments() {
    let english = messages(Language::English);
    for language in Language::ALL {
        assert_eq!(messages(language), english, "{language:?}");
        let words = Words::new(language, Fonts::default());
        for (key, arguments) in &english {
            let arguments: Vec<_> = arguments.iter().map(|&name| (name, 7.into())).collect();
            assert!(
                words.knows(key) && !words.say(key, &arguments).is_empty(),
                "{key}"
            );
        }
    }
}

/// The games' files are read as one, where a second message of a name would be lost.
#[test]
fn no_key_is_defined_twice() {
    for language in Language::ALL {
        let lines = source(language).1.lines();
        let defining = lines.filter(|line| line.starts_with(|it: char| it.is_ascii_lowercase()));
        let mut seen = BTreeSet::new();
        for key in defining.filter_map(|line| line.split(' ').next()) {
            assert!(seen.insert(key), "{key} in {language:?}");
        }
    }
}

#[test]
fn every_key_that_the_code_spells_out_exists() {
    let code: String = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui"))
        .split_whitespace()
        .collect();
    let keys = code
        .split("say!(scene,\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let (keys, english): (BTreeSet<_>, _) = (keys.collect(), messages(Language::English));
    assert!(keys.len() > 80);
    let missing: Vec<_> = keys
        .iter()
        .filter(|key| !english.contains_key(*key))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_name_from_the_rules_has_a_key() {
    use doudizhu::{Kind, Refusal, Word};
    let rules = games::Rules::PRESETS
        .into_iter()
        .flat_map(|it| it.house_rules());
    let kinds = Kind::ALL
        .iter()
        .flat_map(|kind| ["kind", "needs"].map(|it| format!("{it}-{}", kind.name())));
    let keys = kinds
        .chain(rules.flat_map(|rule| ["", "-why"].map(|it| format!("rule-{}{it}", rule.name))))
        .chain(games::Rules::PRESETS.map(|rules| format!("preset-{}", rules.preset())))
        .chain(Word::ALL.map(|word| format!("word-{}", word.name())))
        .chain(
            replay::Cause::NAMES
                .iter()
                .map(|name| format!("unreadable-{name}")),
        )
        .chain(Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(zhajinhua::Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(zhajinhua::Category::ALL.map(|category| format!("zjh-{}", category.name())))
        .chain(mahjong::Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(mahjong::Cause::ALL.map(|cause| format!("mj-cause-{}", cause.name())))
        .chain(mahjong::Pattern::ALL.map(|it| format!("mj-pattern-{}-why", it.name())))
        .chain(rules::Level::ALL.map(|level| format!("level-{}", level.name())));
    let english = messages(Language::English);
    for key in keys {
        assert!(english.contains_key(key.as_str()), "{key}");
    }
}

#[test]
fn a_name_is_never_read_as_a_message() {
    let words = Words::new(Language::English, Fonts::default());
    let said = words.say("table-name", &[("name", "{ quit }".into())]);
    assert_eq!(said, "{ quit }'s table");
}
