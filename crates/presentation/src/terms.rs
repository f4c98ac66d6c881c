//! A table's game, rules, hands and clock in words.

use std::num::NonZeroU16;

use games::Rules;
use room::Setup;

use crate::say;
use crate::translations::Translations;

/// "Dou Dizhu · Classic · 8 hands · 30 s a turn". `rules` is `None` if only a later version knows them.
pub fn terms(
    texts: &Translations,
    rules: Option<Rules>,
    hands: Option<NonZeroU16>,
    clock: Option<NonZeroU16>,
) -> String {
    let game = match rules {
        Some(rules) => game_and_rules(texts, &rules),
        None => say!(texts, "terms-unknown"),
    };
    let [hands, seconds] = [hands, clock].map(|it| it.map_or(0, NonZeroU16::get));
    let hands = say!(texts, "terms-hands", hands = hands);
    [game, hands, say!(texts, "terms-clock", seconds = seconds)].join(" · ")
}

fn game_and_rules(texts: &Translations, rules: &Rules) -> String {
    let game = say!(texts, format!("game-{}", rules.game()));
    format!("{game} · {}", rules_summary(texts, rules))
}

pub fn next_game(texts: &Translations, setup: &Setup) -> String {
    let game = terms(texts, Some(setup.rules), setup.hands, setup.clock);
    say!(texts, "next-game", game = game)
}

/// The most room that a summary with named changes may take, in Latin letters.
const SHORT: usize = 44;

/// "Classic rules", "Classic + Wild cards on", or with more to say "Happy + 3 changes". Changed rules
/// of a game that has only one preset are "Custom".
pub fn rules_summary(texts: &Translations, rules: &Rules) -> String {
    let preset = say!(texts, format!("preset-{}", rules.preset()));
    let changes = changed_rules(texts, rules);
    if changes.is_empty() {
        return say!(texts, "house-summary", preset = preset);
    }
    let summary = |changes: String| match rules.presets().count() {
        1 => say!(texts, "house-custom", changes = changes),
        _ => say!(
            texts,
            "house-changed",
            preset = preset.as_str(),
            changes = changes
        ),
    };
    let named = summary(changes.join(&say!(texts, "list-comma")));
    let width: usize = named
        .chars()
        .map(|it| if it < '\u{2e80}' { 1 } else { 2 })
        .sum();
    match changes.len() <= 2 && width <= SHORT {
        true => named,
        false => summary(say!(texts, "house-count", changes = changes.len())),
    }
}

/// Each house rule that differs from the nearest preset, by name and value: "Wild cards on".
pub fn changed_rules(texts: &Translations, rules: &Rules) -> Vec<String> {
    let change = |(rule, value): (&str, String)| {
        let own_words = format!("change-{rule}-{value}");
        if texts.knows(&own_words) {
            return say!(texts, own_words);
        }
        let (name, shown) = (
            say!(texts, format!("rule-{rule}")),
            rule_value(texts, rule, &value),
        );
        match &*value {
            "on" => say!(texts, "change-on", rule = name),
            "off" => say!(texts, "change-off", rule = name),
            _ => say!(texts, "change-to", rule = name, value = shown),
        }
    };
    rules.changes().into_iter().map(change).collect()
}

/// One value of a house rule. A number stands as it is.
pub fn rule_value(texts: &Translations, rule: &str, value: &str) -> String {
    let keys = [format!("value-{rule}-{value}"), format!("value-{value}")];
    let key = keys.iter().find(|key| texts.knows(key));
    key.map_or_else(|| value.to_owned(), |key| say!(texts, key))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    fn summaries(rules: &str) -> [String; 2] {
        [Language::English, Language::Simplified]
            .map(|language| rules_summary(&Translations::new(language), &rules.parse().unwrap()))
    }

    #[test]
    fn a_summary_names_one_or_two_changes_while_it_stays_short() {
        assert_eq!(summaries("doudizhu"), ["Classic rules", "经典玩法"]);
        assert_eq!(
            summaries("doudizhu wild=on"),
            ["Classic + Wild cards on", "经典 + 有癞子"]
        );
        assert_eq!(
            summaries("doudizhu happy wild=on counter=off"),
            [
                "Happy + Wild cards on, Card counter off",
                "欢乐 + 有癞子、无记牌器"
            ]
        );
        assert_eq!(
            summaries("doudizhu competitive counter=off kickers=strict"),
            ["Competitive + 2 changes", "竞技 + 严格带牌、无记牌器"]
        );
        assert_eq!(
            summaries("doudizhu wild=on cap=8 spring=off"),
            ["Classic + 3 changes", "经典 + 3 项改动"]
        );
    }

    #[test]
    fn changed_rules_are_never_called_standard() {
        assert_eq!(summaries("mahjong"), ["Standard rules", "标准玩法"]);
        assert_eq!(
            summaries("mahjong claims=high"),
            ["Custom: Claims from 6 up", "自定义：6 点起碰杠"]
        );
    }

    #[test]
    fn every_preset_is_explained_and_every_change_has_words_of_its_own() {
        for (language, preset) in
            (Language::ALL.into_iter()).flat_map(|it| Rules::PRESETS.map(|rules| (it, rules)))
        {
            let texts = Translations::new(language);
            assert!(texts.knows(&format!("preset-{}-why", preset.preset())));
            let mut said = std::collections::HashMap::new();
            for rule in preset.house_rules() {
                for value in rule.values {
                    let rules = preset.with(rule.name, value).unwrap();
                    let words = changed_rules(&texts, &rules);
                    assert_eq!(words.len(), rules.changes().len());
                    for (words, change) in words.into_iter().zip(rules.changes()) {
                        assert_eq!(*said.entry(words).or_insert(change.clone()), change);
                    }
                }
            }
        }
    }
}
