use std::ops::{Add, Sub};

use crate::Tile;

/// Some tiles in no order: a count of each kind, at most four.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tiles([u8; Tile::KINDS]);

impl Tiles {
    pub const NONE: Tiles = Tiles([0; Tile::KINDS]);
    /// All 136.
    pub const SET: Tiles = Tiles([Tile::COPIES; Tile::KINDS]);

    /// `count` alike, at most four.
    #[inline]
    pub fn of(tile: Tile, count: u8) -> Tiles {
        let mut tiles = Tiles::NONE;
        tiles.0[tile.index()] = count.min(Tile::COPIES);
        tiles
    }

    /// By [`Tile::index`].
    #[inline]
    pub fn counts(&self) -> &[u8; Tile::KINDS] {
        &self.0
    }

    #[inline]
    pub fn count(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    #[inline]
    pub fn has(&self, tile: Tile) -> bool {
        self.count(tile) > 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().sum::<u8>().into()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Tiles::NONE
    }

    #[inline]
    pub fn contains(&self, other: Tiles) -> bool {
        (other - *self).is_empty()
    }

    /// The two together, if one set has that many.
    #[inline]
    pub fn checked_add(self, other: Tiles) -> Option<Tiles> {
        (Tiles::SET - self).contains(other).then(|| self + other)
    }

    /// Each kind that is there, once, in order.
    #[inline]
    pub fn kinds(self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        Tile::all().filter(move |&tile| self.has(tile))
    }

    /// Every tile, in order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        let copies = move |tile| std::iter::repeat_n(tile, self.count(tile).into());
        Tile::all().flat_map(copies)
    }
}

impl Default for Tiles {
    fn default() -> Tiles {
        Tiles::NONE
    }
}

impl From<Tile> for Tiles {
    #[inline]
    fn from(tile: Tile) -> Tiles {
        Tiles::of(tile, 1)
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Tiles {
        tiles.into_iter().fold(Tiles::NONE, Tiles::add)
    }
}

/// A count stops at four.
impl<T: Into<Tiles>> Add<T> for Tiles {
    type Output = Tiles;

    #[inline]
    fn add(self, other: T) -> Tiles {
        let other = other.into();
        let sum = |kind: usize| (self.0[kind] + other.0[kind]).min(Tile::COPIES);
        Tiles(std::array::from_fn(sum))
    }
}

/// A count stops at none.
impl<T: Into<Tiles>> Sub<T> for Tiles {
    type Output = Tiles;

    #[inline]
    fn sub(self, other: T) -> Tiles {
        let other = other.into();
        let rest = |kind: usize| self.0[kind].saturating_sub(other.0[kind]);
        Tiles(std::array::from_fn(rest))
    }
}
