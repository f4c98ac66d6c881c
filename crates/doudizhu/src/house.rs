//! The house rules, and their names.

use std::num::NonZeroU32;

use rules::HouseRule;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Variant;

/// The rules that a table plays by. Those that a variant lacks stay as in its preset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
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
    #[serde(default)]
    pub variant: Variant,
    #[serde(default)]
    pub spare: Spare,
    #[serde(default)]
    pub bombs: Bombs,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Rules::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let read = Rules::deserialize(deserializer)?;
        let copy = |rules: Rules, rule: &HouseRule| rules.with(rule.name, &read.value(rule.name)?);
        let chosen = read
            .house()
            .iter()
            .try_fold(Rules::standard(read.variant), copy);
        let chosen = chosen.filter(|&it| it == read);
        chosen.ok_or_else(|| de::Error::custom("a rule belongs to another number of players"))
    }
}

/// 让牌, in the game for two: what lets the peasant win with a card still in hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spare {
    #[default]
    Robs,
    /// The call and each rob.
    Call,
    Off,
}

/// Which bombs raise the stake, in the game for four. Those of four and five cards never do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bombs {
    /// Six or seven cards double it; eight, and the rocket, treble it.
    #[default]
    Large,
    /// All of those double it.
    Double,
    Flat,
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
        variant: Variant::Three,
        spare: Spare::Robs,
        bombs: Bombs::Large,
    };

    pub const FOR_TWO: Rules = Rules {
        variant: Variant::Two,
        bidding: Bidding::Rob,
        ..Rules::CLASSIC
    };

    pub const FOR_FOUR: Rules = Rules {
        variant: Variant::Four,
        ..Rules::CLASSIC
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

const ROCKET: HouseRule = HouseRule::one_of("rocket", &["3", "2"]);
const SPRING: HouseRule = HouseRule::one_of("spring", &["on", "off"]);
const BIDDING: HouseRule = HouseRule::one_of("bidding", &["points", "rob"]);
const DOUBLING: HouseRule = HouseRule::one_of("doubling", &["off", "peasants", "all"]);
const OPEN_HAND: HouseRule = HouseRule::one_of("open-hand", &["off", "on"]);
const KICKERS: HouseRule = HouseRule::one_of("kickers", &["competitive", "strict"]);
const WILD: HouseRule = HouseRule::one_of("wild", &["off", "on"]);
const DEAL: HouseRule = HouseRule::one_of("deal", &["shuffled", "clumped"]);
const COUNTER: HouseRule = HouseRule::one_of("counter", &["on", "off"]);
const SPARE: HouseRule = HouseRule::one_of("spare", &["robs", "call", "off"]);
const BOMBS: HouseRule = HouseRule::one_of("bombs", &["large", "double", "flat"]);
const CAP: HouseRule = HouseRule {
    name: "cap",
    values: &["off", "24", "48", "96", "192"],
    numeric: true,
};

impl Rules {
    /// A variant's default.
    pub const fn standard(variant: Variant) -> Rules {
        match variant {
            Variant::Two => Rules::FOR_TWO,
            Variant::Three => Rules::CLASSIC,
            Variant::Four => Rules::FOR_FOUR,
        }
    }

    /// All that a table of this variant can choose.
    pub fn house(&self) -> &'static [HouseRule] {
        match self.variant {
            Variant::Two => &[
                ROCKET, SPRING, SPARE, DOUBLING, OPEN_HAND, KICKERS, WILD, DEAL, COUNTER, CAP,
            ],
            Variant::Three => &[
                ROCKET, SPRING, BIDDING, DOUBLING, OPEN_HAND, KICKERS, WILD, DEAL, COUNTER, CAP,
            ],
            Variant::Four => &[
                BOMBS, SPRING, BIDDING, DOUBLING, OPEN_HAND, DEAL, COUNTER, CAP,
            ],
        }
    }

    /// `None` unless `name` is in [`Rules::house`].
    pub fn value(&self, name: &str) -> Option<String> {
        let rule = self.house().iter().find(|rule| rule.name == name)?;
        let listed = (rule.values.iter()).find(|value| self.with(name, value) == Some(*self));
        let number = || self.cap.map(|cap| cap.to_string());
        listed.map(|&value| value.to_owned()).or_else(number)
    }

    /// `None` unless [`Rules::house`] allows it.
    pub fn with(mut self, name: &str, value: &str) -> Option<Rules> {
        self.house().iter().find(|rule| rule.name == name)?;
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
            ("spare", "robs") => self.spare = Spare::Robs,
            ("spare", "call") => self.spare = Spare::Call,
            ("spare", "off") => self.spare = Spare::Off,
            ("bombs", "large") => self.bombs = Bombs::Large,
            ("bombs", "double") => self.bombs = Bombs::Double,
            ("bombs", "flat") => self.bombs = Bombs::Flat,
            ("cap", "off") => self.cap = None,
            ("cap", number) => self.cap = Some(number.parse().ok()?),
            _ => return None,
        }
        Some(self)
    }
}
