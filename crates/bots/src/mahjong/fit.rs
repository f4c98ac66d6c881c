//! How some tiles fit the hands that they could become.

use std::ops::{BitOr, BitOrAssign};

use mahjong_rules::Tile;

/// A set of kinds of tile, in one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Kinds(u64);

impl Kinds {
    pub(super) const NONE: Kinds = Kinds(0);

    pub(super) fn of(tile: Tile) -> Kinds {
        Kinds(1 << tile.index())
    }

    pub(super) fn has(self, tile: Tile) -> bool {
        self.0 >> tile.index() & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Tile> {
        Tile::all().filter(move |&tile| self.has(tile))
    }
}

impl BitOr for Kinds {
    type Output = Kinds;

    fn bitor(self, other: Kinds) -> Kinds {
        Kinds(self.0 | other.0)
    }
}

impl BitOrAssign for Kinds {
    fn bitor_assign(&mut self, other: Kinds) {
        self.0 |= other.0;
    }
}

impl FromIterator<Tile> for Kinds {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Kinds {
        let kinds = tiles.into_iter().map(Kinds::of);
        kinds.fold(Kinds::NONE, Kinds::bitor)
    }
}

/// The aims that keep the most tiles.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fit {
    pub(super) kept: i8,
    /// What any of them lacks.
    pub(super) wanted: Kinds,
    /// What any of them does not keep.
    pub(super) spare: Kinds,
}

impl Fit {
    pub(super) const EMPTY: Fit = Fit::sparing(Kinds::NONE);
    /// Stays the worst whatever a hand adds to it.
    pub(super) const IMPOSSIBLE: Fit = Fit {
        kept: -20,
        ..Fit::EMPTY
    };

    pub(super) const fn sparing(spare: Kinds) -> Fit {
        Fit {
            kept: 0,
            wanted: Kinds::NONE,
            spare,
        }
    }

    /// Two parts of one hand.
    #[inline]
    pub(super) fn and(self, other: Fit) -> Fit {
        Fit {
            kept: self.kept + other.kept,
            wanted: self.wanted | other.wanted,
            spare: self.spare | other.spare,
        }
    }

    /// The better of two ways to fit the same tiles, or both.
    #[inline]
    pub(super) fn or(self, other: Fit) -> Fit {
        let kept = self.kept.max(other.kept);
        let if_best = |fit: Fit| if fit.kept == kept { fit } else { Fit::EMPTY };
        Fit {
            kept,
            ..if_best(self).and(if_best(other))
        }
    }
}
