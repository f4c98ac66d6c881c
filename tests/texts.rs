//! Every key that the code asks for has a translation.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use presentation::{Language, Translations};
use rules::Named;
use strum::VariantNames;

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_key_that_the_code_spells_out_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = ["src", "crates/presentation/src"].map(|folder| sources(&root.join(folder)));
    let code: String = code.concat().split_whitespace().collect();
    let spelt_key = |call: &str| {
        let key = call.split_once(',')?.1.strip_prefix('"')?;
        Some(key.split_once('"')?.0.to_owned())
    };
    let keys: BTreeSet<_> = code.split("say!(").skip(1).filter_map(spelt_key).collect();
    assert!(keys.len() > 80);
    let english = Translations::new(Language::English);
    let missing: Vec<_> = keys.iter().filter(|key| !english.knows(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_name_from_the_rules_has_a_key() {
    use doudizhu_rules::{Kind, Refusal, Word};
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
        .chain(
            <replay::Reason as strum::VariantNames>::VARIANTS
                .iter()
                .flat_map(|name| [format!("reason-{name}"), format!("reasons-{name}")]),
        )
        .chain((store::NotCorrected::VARIANTS.iter()).map(|name| format!("not-corrected-{name}")))
        .chain((store::NotMoved::VARIANTS.iter()).map(|name| format!("not-moved-{name}")))
        .chain(Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(zhajinhua_rules::Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(zhajinhua_rules::Category::ALL.map(|category| format!("zjh-{}", category.name())))
        .chain(mahjong_rules::Refusal::ALL.map(|refusal| format!("refused-{}", refusal.name())))
        .chain(mahjong_rules::PaymentCause::ALL.map(|cause| format!("mj-cause-{}", cause.name())))
        .chain(mahjong_rules::Pattern::ALL.map(|it| format!("mj-pattern-{}-why", it.name())))
        .chain(rules::Level::ALL.map(|level| format!("level-{}", level.name())));
    let english = Translations::new(Language::English);
    for key in keys {
        assert!(english.knows(&key), "{key}");
    }
}
