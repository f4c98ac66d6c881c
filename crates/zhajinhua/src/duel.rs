use rules::Seed;

use crate::{CardsError, Rules, Three, Verdict};

/// Two hands from one deck, turned up without a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Duel([Three; 2]);

impl Duel {
    /// What the quick duel is played by.
    pub const RULES: Rules = Rules {
        two_three_five: false,
    };

    pub fn new(first: Three, second: Three) -> Result<Duel, CardsError> {
        match (first.pile() & second.pile()).iter().next() {
            Some(card) => Err(CardsError::Twice(card)),
            None => Ok(Duel([first, second])),
        }
    }

    pub fn deal(seed: Seed) -> Duel {
        let hands = Three::dealt(seed, 2);
        Duel([hands[0], hands[1]])
    }

    pub fn hands(self) -> [Three; 2] {
        self.0
    }

    /// For the first hand, under [`Duel::RULES`].
    pub fn verdict(self) -> Verdict {
        Duel::RULES.verdict(self.0[0], self.0[1])
    }
}
