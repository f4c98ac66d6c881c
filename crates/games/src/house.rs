//! Which game a table plays and by which rules, by name and as text.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use doudizhu_rules::Variant;
use rules::{Game, HouseRule, fold, normalise};
use serde::{Deserialize, Serialize};

of_any_game! {
    /// A game and its house rules.
    ///
    /// Its text is the game, the nearest preset and what differs from that: `doudizhu happy wild=on`.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Rules {}
}

/// Each game's default comes first.
const PRESETS: [(&str, Rules); 7] = [
    ("classic", Rules::Doudizhu(doudizhu_rules::Rules::CLASSIC)),
    (
        "competitive",
        Rules::Doudizhu(doudizhu_rules::Rules::COMPETITIVE),
    ),
    ("happy", Rules::Doudizhu(doudizhu_rules::Rules::HAPPY)),
    ("standard", Rules::Doudizhu(doudizhu_rules::Rules::FOR_TWO)),
    ("standard", Rules::Doudizhu(doudizhu_rules::Rules::FOR_FOUR)),
    (
        "standard",
        Rules::Zhajinhua(zhajinhua_rules::Rules::STANDARD),
    ),
    ("standard", Rules::Mahjong(mahjong_rules::Rules::STANDARD)),
];

/// Each holds what was typed, and lists what would have been valid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("no game is called {0:?}; the games are {games}", games = games())]
    Game(String),
    #[error("{game} has no preset {0:?}; its presets are {presets}", game = .1.game(), presets = list(.1.presets().map(|(name, _)| name)))]
    Preset(String, Rules),
    #[error("{game} has no rule {0:?}; its rules are {rules}", game = .1.game(), rules = list(.1.house_rules().iter().map(|rule| rule.name)))]
    Rule(String, Rules),
    #[error("rule {rule} has no value {0:?}; its values are {values}", rule = .1.name, values = values(.1))]
    Value(String, HouseRule),
}

fn list(names: impl Iterator<Item = &'static str>) -> String {
    let mut names: Vec<_> = names.collect();
    names.dedup();
    names.join(", ")
}

fn games() -> String {
    list(Rules::PRESETS.iter().map(Rules::game))
}

fn values(rule: &HouseRule) -> String {
    let values = rule.values.iter().copied();
    match rule.numeric {
        false => list(values),
        true => {
            let words = list(values.filter(|value| value.parse::<u32>().is_err()));
            format!("{words}, or a number from 1 to {}", u32::MAX)
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::PRESETS[0]
    }
}

impl Rules {
    /// Every game's presets, each game's default first.
    pub const PRESETS: [Rules; PRESETS.len()] = {
        let (mut all, mut index) = ([PRESETS[0].1; PRESETS.len()], 0);
        while index < all.len() {
            all[index] = PRESETS[index].1;
            index += 1;
        }
        all
    };

    /// A game's preset, or its default.
    pub fn named(game: &str, preset: Option<&str>) -> Result<Rules, RulesError> {
        let default = Rules::PRESETS
            .into_iter()
            .find(|it| it.game() == fold(game));
        let default = default.ok_or_else(|| RulesError::Game(game.to_owned()))?;
        let Some(preset) = preset else {
            return Ok(default);
        };
        let found = default.presets().find(|&(name, _)| name == fold(preset));
        (found.map(|(_, rules)| rules)).ok_or_else(|| RulesError::Preset(preset.into(), default))
    }

    /// The game's name on the command line, in announcements and in translation keys.
    pub fn game(&self) -> &'static str {
        match self {
            Rules::Doudizhu(rules) if rules.variant == Variant::Two => "doudizhu2",
            Rules::Doudizhu(rules) if rules.variant == Variant::Four => "doudizhu4",
            _ => self.family(),
        }
    }

    /// The name that a game shares with its variants for other numbers of players.
    pub fn family(&self) -> &'static str {
        match self {
            Rules::Doudizhu(_) => "doudizhu",
            Rules::Zhajinhua(_) => "zhajinhua",
            Rules::Mahjong(_) => "mahjong",
        }
    }

    /// How many may play.
    pub fn seats(&self) -> RangeInclusive<u8> {
        match self {
            Rules::Doudizhu(_) => self.usual_seats()..=self.usual_seats(),
            Rules::Zhajinhua(_) => zhajinhua_rules::SEATS,
            Rules::Mahjong(_) => {
                *mahjong_rules::SEATS.start() as u8..=*mahjong_rules::SEATS.end() as u8
            }
        }
    }

    /// These rules if they suit so many players, or else the default of the variant that does.
    pub fn for_seats(self, seats: u8) -> Option<Rules> {
        let variants = Rules::PRESETS
            .into_iter()
            .filter(|it| it.family() == self.family());
        [self]
            .into_iter()
            .chain(variants)
            .find(|it| it.seats().contains(&seats))
    }

    /// How many play unless the host says otherwise.
    pub fn usual_seats(&self) -> u8 {
        match self {
            Rules::Doudizhu(rules) => rules.variant.seats() as u8,
            Rules::Zhajinhua(_) => zhajinhua_rules::USUAL_SEATS,
            Rules::Mahjong(_) => *mahjong_rules::SEATS.end() as u8,
        }
    }

    /// The unshuffled deck as numbers, if some cards stay hidden for good.
    pub fn hidden_deck(&self) -> Option<Vec<u8>> {
        match self {
            Rules::Doudizhu(rules) => doudizhu_rules::Hand::hidden_deck(rules),
            Rules::Zhajinhua(rules) => zhajinhua_rules::Hand::hidden_deck(rules),
            Rules::Mahjong(rules) => mahjong_rules::Hand::hidden_deck(rules),
        }
    }

    /// This game's presets with their names, the default first.
    pub fn presets(self) -> impl Iterator<Item = (&'static str, Rules)> {
        (PRESETS.into_iter()).filter(move |(_, preset)| preset.game() == self.game())
    }

    /// The name of the preset from which the fewest rules differ.
    pub fn preset(&self) -> &'static str {
        self.nearest().0
    }

    /// The names and values of the rules that differ from that preset.
    pub fn changes(&self) -> Vec<(&'static str, String)> {
        self.changes_from(self.nearest().1)
    }

    fn nearest(&self) -> (&'static str, Rules) {
        let distance = |&(_, preset): &(&str, Rules)| self.changes_from(preset).len();
        let nearest = self.presets().min_by_key(distance);
        nearest.expect("every game has a preset")
    }

    fn changes_from(&self, other: Rules) -> Vec<(&'static str, String)> {
        let change = |rule: &HouseRule| {
            let value = self.value(rule.name)?;
            (other.value(rule.name).as_ref() != Some(&value)).then_some((rule.name, value))
        };
        self.house_rules().iter().filter_map(change).collect()
    }

    /// All that a table of this game can choose.
    pub fn house_rules(&self) -> &'static [HouseRule] {
        match self {
            Rules::Doudizhu(rules) => rules.house(),
            Rules::Zhajinhua(_) => &zhajinhua_rules::Rules::HOUSE,
            Rules::Mahjong(_) => &mahjong_rules::Rules::HOUSE,
        }
    }

    /// `None` if the game has no such rule.
    pub fn value(&self, name: &str) -> Option<String> {
        each!(Rules(rules) = self => rules.value(name))
    }

    pub fn with(self, name: &str, value: &str) -> Result<Rules, RulesError> {
        let rule = self.house_rules().iter().find(|it| it.name == fold(name));
        let rule = rule.ok_or_else(|| RulesError::Rule(name.to_owned(), self))?;
        let changed =
            each!(Rules(rules) = self => rules.with(rule.name, &fold(value)).map(Rules::from));
        changed.ok_or_else(|| RulesError::Value(value.to_owned(), *rule))
    }

    /// `setting` is `NAME=VALUE`.
    pub fn with_setting(self, setting: &str) -> Result<Rules, RulesError> {
        let (name, value) = setting.split_once(['=', '＝']).unwrap_or((setting, ""));
        self.with(name, value)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game(), self.preset())?;
        (self.changes().iter()).try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

/// The preset may be left out, and spaces may stand around `=`.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let text = normalise(text);
        let parts: Vec<_> = text.split('=').map(str::trim).collect();
        let text = parts.join("=");
        let mut words = text.split_whitespace().peekable();
        let game = words.next().unwrap_or_default();
        let preset = Rules::named(game, words.next_if(|word| !word.contains('=')))?;
        words.try_fold(preset, Rules::with_setting)
    }
}
