//! What a hand is played for.

use doudizhu_rules::{Bombs, Rocket, Rules, Stake};

use super::public_state::{Move, PublicState, variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The highest mean score: a bomb raises a loss as much as a win.
    Points,
    /// The highest chance of winning, whatever it pays.
    Win,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub aim: Aim,
    /// Otherwise the rocket doubles, and so does a bomb of eight.
    pub rocket_triples: bool,
    pub springs: bool,
    /// Whether the landlord won the bidding, and so is likely to hold good cards.
    pub bidding: bool,
}

impl Terms {
    pub const CLASSIC: Terms = Terms {
        aim: Aim::Points,
        rocket_triples: true,
        springs: true,
        bidding: true,
    };

    /// The game that programs are compared at: no bidding, no springs, and the rocket doubles.
    pub const fn plain(aim: Aim) -> Terms {
        Terms {
            aim,
            rocket_triples: false,
            springs: false,
            bidding: false,
        }
    }

    /// What a move multiplies the stake by.
    #[inline]
    pub(crate) fn raise<const N: usize>(self, chosen: Move) -> f32 {
        let (rocket, bombs) = match self.rocket_triples {
            true => (Rocket::Triples, Bombs::Large),
            false => (Rocket::Doubles, Bombs::Double),
        };
        let rules = Rules {
            rocket,
            bombs,
            ..Rules::standard(variant::<N>())
        };
        chosen.map_or(1.0, |play| rules.raise(play) as f32)
    }

    /// What the stake is multiplied by if the seat to play goes out now.
    pub(crate) fn spring<const N: usize>(self, public: &PublicState<N>) -> f32 {
        match self.springs && public.spring_is_open(public.turn) {
            true => Stake::SPRING as f32,
            false => 1.0,
        }
    }
}

/// One side's prospects, in units of the present stake.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Value {
    pub(crate) win: f32,
    /// The mean of what is won, counting a loss as nothing.
    pub(crate) gain: f32,
    /// The mean of what is lost, counting a win as nothing.
    pub(crate) loss: f32,
}

impl Value {
    pub(crate) fn won(stake: f32) -> Value {
        Value {
            win: 1.0,
            gain: stake,
            loss: 0.0,
        }
    }

    pub(crate) fn points(self) -> f32 {
        self.gain - self.loss
    }

    /// What `aim` maximises: from -1 to 1 when nothing raises the stake.
    #[inline]
    pub(crate) fn worth(self, aim: Aim) -> f32 {
        match aim {
            Aim::Points => self.points(),
            Aim::Win => 2.0 * self.win - 1.0,
        }
    }

    /// How much a win or a loss moves [`Value::worth`], on average.
    pub(crate) fn spread(self, aim: Aim) -> f32 {
        match aim {
            Aim::Points => self.gain + self.loss,
            Aim::Win => 1.0,
        }
    }

    /// 1 for an even hand, and 0 for a decided one.
    pub(crate) fn openness(self) -> f32 {
        (4.0 * self.win * (1.0 - self.win)).sqrt()
    }

    /// The other side's prospects.
    pub(crate) fn reversed(self) -> Value {
        Value {
            win: 1.0 - self.win,
            gain: self.loss,
            loss: self.gain,
        }
    }

    pub(crate) fn raised(self, factor: f32) -> Value {
        Value {
            win: self.win,
            gain: self.gain * factor,
            loss: self.loss * factor,
        }
    }

    #[cfg(feature = "training")]
    pub(crate) fn distance(self, other: Value) -> f32 {
        (self.win - other.win).abs()
            + (self.gain - other.gain).abs()
            + (self.loss - other.loss).abs()
    }

    /// Moved `share` of the way to `other`.
    pub(crate) fn toward(self, other: Value, share: f32) -> Value {
        Value {
            win: self.win + share * (other.win - self.win),
            gain: self.gain + share * (other.gain - self.gain),
            loss: self.loss + share * (other.loss - self.loss),
        }
    }
}
