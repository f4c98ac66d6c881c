//! What a hand is worth, and why.

use std::num::NonZeroU32;

use rules::Seat;
use strum::IntoStaticStr;

use crate::{Bid, Bombs, Kind, Play, Rocket, Rules, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Spring {
    /// No peasant played a card.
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
    pub(crate) explosions: Explosions,
    /// `None` also where the rules have no springs.
    pub spring: Option<Spring>,
    pub cap: Option<NonZeroU32>,
    pub(crate) variant: Variant,
    pub(crate) robs: u8,
    pub(crate) open_hand: bool,
    pub(crate) landlord_doubled: bool,
    /// By seat; never the landlord's.
    pub(crate) doubled: [bool; Variant::MOST_SEATS],
    pub(crate) redoubled: bool,
}

impl Rules {
    /// What playing `play` multiplies the stake by.
    #[inline]
    pub fn raise(&self, play: Play) -> i64 {
        let is_rocket = play.kind() == Kind::Rocket;
        match (self.variant, self.bombs) {
            _ if !play.kind().is_explosive() => 1,
            (Variant::Four, Bombs::Flat) => 1,
            (Variant::Four, _) if !is_rocket && play.width() < 6 => 1,
            (Variant::Four, Bombs::Large) if is_rocket || play.width() == 8 => 3,
            (Variant::Two | Variant::Three, _) if is_rocket && self.rocket == Rocket::Triples => 3,
            _ => 2,
        }
    }
}

/// The bombs and the rocket that raised the stake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Explosions {
    bombs: u8,
    by_bombs: i64,
    by_rocket: i64,
}

impl Explosions {
    pub(crate) fn of(rules: &Rules, plays: impl Iterator<Item = Play>) -> Explosions {
        let (mut bombs, mut by_bombs, mut by_rocket) = (0, 1, 1);
        for play in plays {
            match rules.raise(play) {
                1 => {}
                raise if play.kind() == Kind::Rocket => by_rocket = raise,
                raise => (bombs, by_bombs) = (bombs + 1, by_bombs * raise),
            }
        }
        Explosions {
            bombs,
            by_bombs,
            by_rocket,
        }
    }
}

impl Stake {
    pub const SPRING: i64 = 2;
    /// Of a rob, an open hand, a double and a redouble.
    const RAISE: i64 = 2;

    /// How many bombs raised it.
    pub fn bombs(self) -> u8 {
        self.explosions.bombs
    }

    /// Whether the rocket raised it.
    pub fn rocket(self) -> bool {
        self.explosions.by_rocket > 1
    }

    /// What all peasants' stakes have in common, the bid first.
    pub fn factors(self) -> Vec<(Factor, i64)> {
        let (
            robs,
            Explosions {
                bombs,
                by_bombs,
                by_rocket,
            },
        ) = (self.robs, self.explosions);
        let by_robs = match (self.variant, robs) {
            (Variant::Two, 3..) => i64::from(robs) + 2,
            _ => Self::RAISE.pow(robs.into()),
        };
        let factors = [
            Some((Factor::Bid, self.bid.points().into())),
            (robs > 0).then_some((Factor::Robs(robs), by_robs)),
            self.open_hand.then_some((Factor::OpenHand, Self::RAISE)),
            (self.landlord_doubled).then_some((Factor::LandlordDouble, Self::RAISE)),
            (bombs > 0).then_some((Factor::Bombs(bombs), by_bombs)),
            self.rocket().then_some((Factor::Rocket, by_rocket)),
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

    pub(crate) fn scores(self, landlord: Seat, winner: Seat) -> Vec<i64> {
        let sign = if winner == landlord { -1 } else { 1 };
        let mut scores = vec![0; self.variant.seats()];
        for peasant in Seat::all(scores.len()).filter(|&seat| seat != landlord) {
            scores[peasant.index()] = sign * self.points_of(peasant);
            scores[landlord.index()] -= scores[peasant.index()];
        }
        scores
    }
}

fn product(factors: &[(Factor, i64)]) -> i64 {
    factors.iter().map(|&(_, value)| value).product()
}
