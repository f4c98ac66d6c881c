//! What a player can ask to do, and what the table sees happen.

use rules::Seat;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::Tile;

/// From a player to the host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Discard(Tile),
    /// Discards the tile and declares.
    Ting(Tile),
    Peng,
    /// On a discard, added to a peng or concealed: the hand allows at most one of them.
    Gang(Tile),
    Hu,
    /// Declines to claim another's tile.
    Pass,
}

/// One entry in the log of a hand. Passes and claims that lost are not in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub seat: Seat,
    pub deed: Deed,
}

/// A tile is `None` where the viewer may not know it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    /// From the front of the wall, or after a gang from its back.
    Draw(Option<Tile>),
    Discard(Tile),
    Ting(Option<Tile>),
    Peng(Tile),
    /// On a discard.
    Gang(Tile),
    AddedGang(Tile),
    ConcealedGang(Option<Tile>),
    Hu(Tile),
    /// The seat would draw, but there is nothing left. The hand is drawn.
    WallEmpty,
}

impl Deed {
    pub fn tile(self) -> Option<Tile> {
        use Deed::*;
        match self {
            Draw(tile) | Ting(tile) | ConcealedGang(tile) => tile,
            Discard(tile) | Peng(tile) | Gang(tile) | AddedGang(tile) | Hu(tile) => Some(tile),
            WallEmpty => None,
        }
    }

    pub fn is_gang(self) -> bool {
        use Deed::*;
        matches!(self, Gang(_) | AddedGang(_) | ConcealedGang(_))
    }

    /// What a player asked for to bring it about, if anything and if the tile is known.
    pub fn action(self) -> Option<Action> {
        use Deed::*;
        match self {
            Draw(_) | WallEmpty => None,
            Discard(tile) => Some(Action::Discard(tile)),
            Ting(tile) => tile.map(Action::Ting),
            Peng(_) => Some(Action::Peng),
            Gang(_) | AddedGang(_) | ConcealedGang(_) => self.tile().map(Action::Gang),
            Hu(_) => Some(Action::Hu),
        }
    }
}
