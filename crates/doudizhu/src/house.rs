//! The house rules, and their names.

use std::num::NonZeroU32;

use rules::HouseRule;
use serde::{Deserialize, Serialize};

/// The rules that a table plays by. Every combination is valid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub rocket: Rocket,
    /// Whether springs and anti-springs double.
    pub spring: bool,
    pub bidding: Bidding,
    pub doubling: Doubling,
    /// 明牌
    pub open_hand: bool,
    pub kickers: Kickers,
    /// 癞子
    pub wild: bool,
    pub deal: Dealing,
    /// Whether players may open the card counter.
    pub counter: bool,
    /// The most that one peasant wins or loses in a hand.
    pub cap: Option<NonZeroU32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rocket {
    Triples,
    Doubles,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bidding {
    Points,
    /// 叫地主, 抢地主
    Rob,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubling {
    Off,
    /// Before the kitty, unseen by each other; the landlord may redouble.
    Peasants,
    /// Each player, after the kitty.
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kickers {
    Competitive,
    /// Single kickers are all of different ranks.
    Strict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealing {
    Shuffled,
    /// 不洗牌
    Clumped,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}

/// Stored rules name a preset and how they differ from it, so a preset never changes.
impl Rules {
    pub const CLASSIC: Rules = Rules {
        rocket: Rocket::Triples,
        spring: true,
        bidding: Bidding::Points,
        doubling: Doubling::Off,
        open_hand: false,
        kickers: Kickers::Competitive,
        wild: false,
        deal: Dealing::Shuffled,
        counter: true,
        cap: None,
    };

    pub const COMPETITIVE: Rules = Rules {
        rocket: Rocket::Doubles,
        doubling: Doubling::Peasants,
        ..Rules::CLASSIC
    };

    pub const HAPPY: Rules = Rules {
        rocket: Rocket::Doubles,
        bidding: Bidding::Rob,
        doubling: Doubling::All,
        open_hand: true,
        ..Rules::CLASSIC
    };
}

impl Rules {
    pub const HOUSE: [HouseRule; 10] = [
        HouseRule::one_of("rocket", &["3", "2"]),
        HouseRule::one_of("spring", &["on", "off"]),
        HouseRule::one_of("bidding", &["points", "rob"]),
        HouseRule::one_of("doubling", &["off", "peasants", "all"]),
        HouseRule::one_of("open-hand", &["off", "on"]),
        HouseRule::one_of("kickers", &["competitive", "strict"]),
        HouseRule::one_of("wild", &["off", "on"]),
        HouseRule::one_of("deal", &["shuffled", "clumped"]),
        HouseRule::one_of("counter", &["on", "off"]),
        HouseRule {
            name: "cap",
            values: &["off", "24", "48", "96", "192"],
            numeric: true,
        },
    ];

    /// `None` unless `name` is in [`Rules::HOUSE`].
    pub fn value(&self, name: &str) -> Option<String> {
        let rule = Rules::HOUSE.iter().find(|rule| rule.name == name)?;
        let listed = (rule.values.iter()).find(|value| self.with(name, value) == Some(*self));
        let number = || self.cap.map(|cap| cap.to_string());
        listed.map(|&value| value.to_owned()).or_else(number)
    }

    /// `None` unless [`Rules::HOUSE`] allows it.
    pub fn with(mut self, name: &str, value: &str) -> Option<Rules> {
        let switch = || matches!(value, "on" | "off").then_some(value == "on");
        match (name, value) {
            ("rocket", "3") => self.rocket = Rocket::Triples,
            ("rocket", "2") => self.rocket = Rocket::Doubles,
            ("spring", _) => self.spring = switch()?,
            ("bidding", "points") => self.bidding = Bidding::Points,
            ("bidding", "rob") => self.bidding = Bidding::Rob,
            ("doubling", "off") => self.doubling = Doubling::Off,
            ("doubling", "peasants") => self.doubling = Doubling::Peasants,
            ("doubling", "all") => self.doubling = Doubling::All,
            ("open-hand", _) => self.open_hand = switch()?,
            ("kickers", "competitive") => self.kickers = Kickers::Competitive,
            ("kickers", "strict") => self.kickers = Kickers::Strict,
            ("wild", _) => self.wild = switch()?,
            ("deal", "shuffled") => self.deal = Dealing::Shuffled,
            ("deal", "clumped") => self.deal = Dealing::Clumped,
            ("counter", _) => self.counter = switch()?,
            ("cap", "off") => self.cap = None,
            ("cap", number) => self.cap = Some(number.parse().ok()?),
            _ => return None,
        }
        Some(self)
    }
}
