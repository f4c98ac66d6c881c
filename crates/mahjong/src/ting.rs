//! What a ready hand waits for, and what each wait is worth.

use crate::{Tile, Tiles, base, waits};

/// How a tile can win, which depends on its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wins {
    /// 1 and 2.
    Never,
    /// 3 to 5.
    BySelfDraw,
    /// 6 and more: also on a discard, or by robbing a gang.
    Always,
}

impl Tile {
    pub fn wins(self) -> Wins {
        match self.value() {
            ..=2 => Wins::Never,
            3..=5 => Wins::BySelfDraw,
            6.. => Wins::Always,
        }
    }

    /// Whether it is worth 6 or more, as one wait must be for ting.
    pub fn is_high(self) -> bool {
        self.wins() == Wins::Always
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wait {
    pub tile: Tile,
    /// The tile's value, doubled if the hand that it completes has a pattern.
    pub base: u8,
    /// How many of it the viewer has not seen.
    pub unseen: u8,
}

impl Wait {
    pub(crate) fn all(concealed: Tiles, melded: Tiles, unseen: Tiles) -> Vec<Wait> {
        let wait = |tile| Wait {
            tile,
            base: base(concealed + tile, melded, tile),
            unseen: unseen.count(tile),
        };
        waits(concealed, melded).kinds().map(wait).collect()
    }
}

/// A discard that allows ting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ting {
    pub discard: Tile,
    /// In tile order, with those that are too low to win.
    pub waits: Vec<Wait>,
}
