//! What a hand is worth, and why.

use std::num::NonZeroU32;

use rules::Seat;
use strum::IntoStaticStr;

use crate::{Bid, Rocket, SEATS};

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Spring {
    /// Neither peasant played a card.
    Spring,
    /// The landlord played only the opening lead, and lost.
    AntiSpring,
}

/// A reason for a number in the product that makes the stake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Factor {
    /// The winning bid, or 1 for a call.
    Bid,
    Robs(u8),
    OpenHand,
    LandlordDouble,
    Bombs(u8),
    Rocket,
    #[strum(transparent)]
    Spring(Spring),
    /// This peasant's own.
    Double,
    Redouble,
}

/// What each peasant wins from or loses to the landlord, and how it was built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stake {
    pub bid: Bid,
    pub bombs: u8,
    pub rocket: bool,
    /// `None` also where the rules have no springs.
    pub spring: Option<Spring>,
    pub cap: Option<NonZeroU32>,
    pub(crate) rocket_rule: Rocket,
    pub(crate) robs: u8,
    pub(crate) open_hand: bool,
    pub(crate) landlord_doubled: bool,
    /// By seat; never the landlord's.
    pub(crate) doubled: [bool; SEATS],
    pub(crate) redoubled: bool,
}

impl Stake {
    pub const BOMB: i64 = 2;
    /// In the classic game.
    pub const ROCKET: i64 = 3;
    pub const SPRING: i64 = 2;
    /// Of a rob, an open hand, a double and a redouble.
    const RAISE: i64 = 2;

    /// What both peasants' stakes have in common, the bid first.
    pub fn factors(self) -> Vec<(Factor, i64)> {
        let rocket = match self.rocket_rule {
            Rocket::Triples => Self::ROCKET,
            Rocket::Doubles => Self::BOMB,
        };
        let (robs, bombs) = (self.robs, self.bombs);
        let factors = [
            Some((Factor::Bid, self.bid.points().into())),
            (robs > 0).then(|| (Factor::Robs(robs), Self::RAISE.pow(robs.into()))),
            self.open_hand.then_some((Factor::OpenHand, Self::RAISE)),
            (self.landlord_doubled).then_some((Factor::LandlordDouble, Self::RAISE)),
            (bombs > 0).then(|| (Factor::Bombs(bombs), Self::BOMB.pow(bombs.into()))),
            self.rocket.then_some((Factor::Rocket, rocket)),
            (self.spring).map(|spring| (Factor::Spring(spring), Self::SPRING)),
        ];
        factors.into_iter().flatten().collect()
    }

    /// The common factors, then those of `peasant` alone.
    pub fn factors_of(self, peasant: Seat) -> Vec<(Factor, i64)> {
        let mut factors = self.factors();
        if self.doubled.get(peasant.index()) == Some(&true) {
            factors.push((Factor::Double, Self::RAISE));
            factors.extend(self.redoubled.then_some((Factor::Redouble, Self::RAISE)));
        }
        factors
    }

    /// The common factors but the bid, whatever the cap.
    pub fn multiplier(self) -> i64 {
        product(&self.factors()[1..])
    }

    /// The stake of a peasant who has not doubled, within the cap.
    pub fn points(self) -> i64 {
        self.capped(product(&self.factors()))
    }

    /// What `peasant` settles, within the cap.
    pub(crate) fn points_of(self, peasant: Seat) -> i64 {
        self.capped(product(&self.factors_of(peasant)))
    }

    /// Whether the cap cuts what `peasant` settles.
    pub fn is_capped(self, peasant: Seat) -> bool {
        self.points_of(peasant) < product(&self.factors_of(peasant))
    }

    fn capped(self, points: i64) -> i64 {
        self.cap.map_or(points, |cap| points.min(cap.get().into()))
    }

    pub(crate) fn scores(self, landlord: Seat, winner: Seat) -> [i64; SEATS] {
        let sign = if winner == landlord { -1 } else { 1 };
        let mut scores = [0; SEATS];
        for peasant in Seat::all(SEATS).filter(|&seat| seat != landlord) {
            scores[peasant.index()] = sign * self.points_of(peasant);
            scores[landlord.index()] -= scores[peasant.index()];
        }
        scores
    }
}

fn product(factors: &[(Factor, i64)]) -> i64 {
    factors.iter().map(|&(_, value)| value).product()
}
