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

/// "Classic", or "Happy + 2 changes".
pub fn rules_summary(texts: &Translations, rules: &Rules) -> String {
    let preset = say!(texts, format!("preset-{}", rules.preset()));
    let changes = rules.changes().len();
    say!(texts, "house-summary", preset = preset, changes = changes)
}

/// One value of a house rule. A number stands as it is.
pub fn rule_value(texts: &Translations, rule: &str, value: &str) -> String {
    let keys = [format!("value-{rule}-{value}"), format!("value-{value}")];
    let key = keys.iter().find(|key| texts.knows(key));
    key.map_or_else(|| value.to_owned(), |key| say!(texts, key))
}
