//! The house rules, and their names.

use rules::HouseRule;
use serde::{Deserialize, Serialize};

/// The rules that a table plays by. Every combination is valid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub ting_discard: TingDiscard,
    pub claims: Claims,
}

/// How the discard that declares ting is laid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TingDiscard {
    Open,
    /// Face down, so that nobody can claim it.
    Hidden,
}

/// Which discards may be taken for a peng or a gang.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claims {
    Any,
    /// Those worth 6 or more.
    High,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::STANDARD
    }
}

impl Rules {
    /// Stored rules name a preset and how they differ from it, so a preset never changes.
    pub const STANDARD: Rules = Rules {
        ting_discard: TingDiscard::Open,
        claims: Claims::Any,
    };

    pub const HOUSE: [HouseRule; 2] = [
        HouseRule::one_of("ting-discard", &["open", "hidden"]),
        HouseRule::one_of("claims", &["any", "high"]),
    ];

    /// `None` unless `name` is in [`Rules::HOUSE`].
    pub fn value(&self, name: &str) -> Option<String> {
        let rule = Rules::HOUSE.iter().find(|rule| rule.name == name)?;
        let listed = (rule.values.iter()).find(|value| self.with(name, value) == Some(*self));
        listed.map(|&value| value.to_owned())
    }

    /// `None` unless [`Rules::HOUSE`] allows it.
    pub fn with(mut self, name: &str, value: &str) -> Option<Rules> {
        match (name, value) {
            ("ting-discard", "open") => self.ting_discard = TingDiscard::Open,
            ("ting-discard", "hidden") => self.ting_discard = TingDiscard::Hidden,
            ("claims", "any") => self.claims = Claims::Any,
            ("claims", "high") => self.claims = Claims::High,
            _ => return None,
        }
        Some(self)
    }
}
