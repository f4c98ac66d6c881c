use rules::Seat;

use crate::{Bid, SEATS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spring {
    /// Neither peasant played a card.
    Spring,
    /// The landlord played only the opening lead, and lost.
    AntiSpring,
}

/// What each peasant wins from or loses to the landlord, and how it was built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stake {
    pub bid: Bid,
    pub bombs: u8,
    pub rocket: bool,
    pub spring: Option<Spring>,
}

impl Stake {
    pub const BOMB: i64 = 2;
    pub const ROCKET: i64 = 3;
    pub const SPRING: i64 = 2;

    pub fn multiplier(self) -> i64 {
        Self::BOMB.pow(self.bombs.into())
            * Self::ROCKET.pow(self.rocket.into())
            * Self::SPRING.pow(self.spring.is_some().into())
    }

    pub fn points(self) -> i64 {
        i64::from(self.bid.points()) * self.multiplier()
    }

    pub(crate) fn scores(self, landlord: Seat, winner: Seat) -> [i64; SEATS] {
        let peasant = self.points() * if winner == landlord { -1 } else { 1 };
        let mut scores = [peasant; SEATS];
        scores[landlord.index()] = -2 * peasant;
        scores
    }
}
