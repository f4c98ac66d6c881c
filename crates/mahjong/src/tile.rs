use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// 万
    Characters,
    /// 筒
    Dots,
    /// 条
    Bamboo,
    /// 东南西北中发白, as ranks 1 to 7.
    Honours,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Characters, Suit::Dots, Suit::Bamboo, Suit::Honours];

    pub fn letter(self) -> char {
        ['m', 'p', 's', 'z'][self as usize]
    }

    /// The suit's tiles, from rank 1 up.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        (1..=9).filter_map(move |rank| Tile::of(self, rank))
    }
}

/// One of the 34 kinds, in the order 1m..9m 1p..9p 1s..9s 1z..7z. The four of a kind are alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tile(u8);

impl Tile {
    pub const KINDS: usize = 34;
    /// How many there are of each kind.
    pub const COPIES: u8 = 4;

    #[inline]
    pub fn new(index: usize) -> Option<Tile> {
        (index < Tile::KINDS).then_some(Tile(index as u8))
    }

    #[inline]
    pub fn of(suit: Suit, rank: u8) -> Option<Tile> {
        let step = rank.checked_sub(1).filter(|&step| step < 9)?;
        Tile::new(suit as usize * 9 + usize::from(step))
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Tile> + Clone {
        (0..Tile::KINDS as u8).map(Tile)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    /// From 1.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    #[inline]
    pub fn is_honour(self) -> bool {
        self.suit() == Suit::Honours
    }

    /// The points that it is worth: its rank, or 10 for an honour.
    #[inline]
    pub fn value(self) -> u8 {
        if self.is_honour() { 10 } else { self.rank() }
    }
}

impl TryFrom<u8> for Tile {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Tile, &'static str> {
        Tile::new(index.into()).ok_or("no such tile")
    }
}

impl From<Tile> for u8 {
    fn from(tile: Tile) -> u8 {
        tile.0
    }
}
