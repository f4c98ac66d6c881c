use std::fmt;

use rules::{Card, Face};

/// A card's strength: 3 < … < K < A < 2 < small joker < big joker.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub(crate) u8);

impl Rank {
    pub const COUNT: usize = 15;
    pub const THREE: Rank = Rank(0);
    pub const FIVE: Rank = Rank(2);
    pub const ACE: Rank = Rank(11);
    pub const TWO: Rank = Rank(12);
    pub const SMALL_JOKER: Rank = Rank(13);
    pub const BIG_JOKER: Rank = Rank(14);

    pub fn new(index: usize) -> Option<Rank> {
        (index < Self::COUNT).then_some(Rank(index as u8))
    }

    /// Low to high.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (0..Self::COUNT as u8).map(Rank)
    }

    pub fn of(card: Card) -> Rank {
        card.face().into()
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn face(self) -> Face {
        Face::ALL[self.index()]
    }

    pub fn is_joker(self) -> bool {
        self >= Rank::SMALL_JOKER
    }
}

/// A fresh deck is already in Dou Dizhu's order.
impl From<Face> for Rank {
    fn from(face: Face) -> Rank {
        Rank(face as u8)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.face().letter().fmt(f)
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
