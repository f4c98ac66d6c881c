//! The house rule, and who wins under it.

use std::cmp::Ordering;

use rules::HouseRule;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{Category, Three};

/// The rules that a table plays by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Whether a 2-3-5 that is not all of one suit beats a triple.
    pub two_three_five: bool,
}

/// How one hand fares against another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Win,
    Lose,
    Tie,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::STANDARD
    }
}

impl Rules {
    /// Stored rules name a preset and how they differ from it, so a preset never changes.
    pub const STANDARD: Rules = Rules {
        two_three_five: true,
    };

    pub const HOUSE: [HouseRule; 1] = [HouseRule::one_of("235", &["on", "off"])];

    /// `None` unless `name` is in [`Rules::HOUSE`].
    pub fn value(&self, name: &str) -> Option<String> {
        let value = if self.two_three_five { "on" } else { "off" };
        (name == "235").then(|| value.to_owned())
    }

    /// `None` unless [`Rules::HOUSE`] allows it.
    pub fn with(mut self, name: &str, value: &str) -> Option<Rules> {
        match (name, value) {
            ("235", "on" | "off") => self.two_three_five = value == "on",
            _ => return None,
        }
        Some(self)
    }

    /// For `first`.
    pub fn verdict(&self, first: Three, second: Three) -> Verdict {
        match first.strength().cmp(&second.strength()) {
            Ordering::Equal => Verdict::Tie,
            order if order.is_gt() != self.is_upset(&[first, second]) => Verdict::Win,
            _ => Verdict::Lose,
        }
    }

    /// Whether `hand` is one of the winners when `shown` are all shown at once.
    pub(crate) fn wins_among(&self, hand: Three, shown: &[Three]) -> bool {
        match self.is_upset(shown) {
            true => hand.is_two_three_five(),
            false => shown
                .iter()
                .all(|other| other.strength() <= hand.strength()),
        }
    }

    /// Whether there is a 2-3-5, and every other hand is a triple or another 2-3-5.
    fn is_upset(&self, hands: &[Three]) -> bool {
        let falls = |hand: &Three| hand.is_two_three_five() || hand.category() == Category::Triple;
        let is_there = hands.iter().any(|hand| hand.is_two_three_five());
        self.two_three_five && is_there && hands.iter().all(falls)
    }
}
