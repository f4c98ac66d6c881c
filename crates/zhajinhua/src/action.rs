//! What a player can ask to do, and what the table sees of it.

use rules::Seat;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// From a player to the host.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// 看牌. It needs no turn, and takes none.
    Look,
    Fold,
    Call,
    /// To this stake.
    Raise(u8),
    /// 比牌, with this seat.
    Compare(Seat),
}

/// An action as the table saw it happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Look,
    Fold,
    Call,
    Raise(u8),
    /// `won` is said of the challenger.
    Compare {
        with: Seat,
        won: bool,
    },
}

impl Deed {
    pub fn action(self) -> Action {
        match self {
            Deed::Look => Action::Look,
            Deed::Fold => Action::Fold,
            Deed::Call => Action::Call,
            Deed::Raise(stake) => Action::Raise(stake),
            Deed::Compare { with, .. } => Action::Compare(with),
        }
    }
}

/// One line of a hand's public record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub seat: Seat,
    pub deed: Deed,
    /// What it added to the pot.
    pub paid: u32,
    pub round: u8,
}

impl Step {
    /// The winner and the loser, if it was a comparison.
    pub fn face_off(&self) -> Option<(Seat, Seat)> {
        match self.deed {
            Deed::Compare { with, won: true } => Some((self.seat, with)),
            Deed::Compare { with, won: false } => Some((with, self.seat)),
            _ => None,
        }
    }
}
