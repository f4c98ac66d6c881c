//! One player's side of the table.

use rules::Seat;
use strum::{IntoStaticStr, VariantNames};

use crate::{DEALT, Tile, Tiles, waits};

/// Whose tile was claimed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supplier {
    pub seat: Seat,
    /// Whether they had declared before giving it up. If not, they pay for everybody.
    pub declared: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum MeldKind {
    Peng,
    /// On a discard.
    Gang,
    AddedGang,
    ConcealedGang,
}

impl MeldKind {
    /// How many tiles it has.
    pub fn size(self) -> u8 {
        if self == MeldKind::Peng { 3 } else { 4 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meld {
    pub kind: MeldKind,
    /// `None` for another's concealed gang, until the hand ends.
    pub tile: Option<Tile>,
    /// `None` for a concealed gang. An added gang keeps the supplier of its peng.
    pub from: Option<Supplier>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Discard {
    /// `None` for another's tile that lies face down, until the hand ends.
    pub tile: Option<Tile>,
    /// Whether ting was declared with it.
    pub ting: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Side {
    pub(crate) hand: Option<Tiles>,
    pub(crate) count: usize,
    pub(crate) drawn: Option<Tile>,
    pub(crate) melds: Vec<Meld>,
    pub(crate) discards: Vec<Discard>,
    pub(crate) declared: bool,
}

impl Side {
    pub(crate) fn new(dealt: Option<Tiles>) -> Side {
        Side {
            hand: dealt,
            count: DEALT,
            drawn: None,
            melds: Vec::new(),
            discards: Vec::new(),
            declared: false,
        }
    }

    /// The concealed tiles, with the one just drawn or won on, if the viewer may see them.
    pub fn hand(&self) -> Option<Tiles> {
        self.hand
    }

    /// How many tiles are concealed.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The tile just drawn or won on, if the viewer may see it.
    pub fn drawn(&self) -> Option<Tile> {
        self.drawn
    }

    /// In the order in which they were laid.
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// The tiles in the melds, as far as the viewer knows them.
    pub fn melded(&self) -> Tiles {
        let tiles = |meld: &Meld| Some(Tiles::of(meld.tile?, meld.kind.size()));
        let known = self.melds.iter().filter_map(tiles);
        known.fold(Tiles::NONE, |all, tiles| all + tiles)
    }

    /// In order, without those that somebody claimed.
    pub fn discards(&self) -> &[Discard] {
        &self.discards
    }

    /// Whether the player has declared ting.
    pub fn is_declared(&self) -> bool {
        self.declared
    }

    /// The hand as it was before the draw.
    pub(crate) fn standing(&self) -> Option<Tiles> {
        Some(self.hand? - self.drawn.map_or(Tiles::NONE, Tiles::from))
    }

    pub(crate) fn waits(&self) -> Option<Tiles> {
        Some(waits(self.standing()?, self.melded()))
    }

    /// Where among the melds a peng of `tile` is.
    pub(crate) fn peng_of(&self, tile: Tile) -> Option<usize> {
        let is_it = |meld: &Meld| meld.kind == MeldKind::Peng && meld.tile == Some(tile);
        self.melds.iter().position(is_it)
    }

    pub(crate) fn take(&mut self, tile: Option<Tile>) {
        self.hand = self.hand.zip(tile).map(|(hand, tile)| hand + tile);
        self.count += 1;
        self.drawn = tile;
    }

    pub(crate) fn give_up(&mut self, tile: Option<Tile>, count: u8) {
        let rest = |(hand, tile)| hand - Tiles::of(tile, count);
        self.hand = self.hand.zip(tile).map(rest);
        self.count -= usize::from(count);
        self.drawn = None;
    }
}
