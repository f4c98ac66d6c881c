//! Which cards make a play, and which play beats which.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantNames};

use crate::{Cards, Rank, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Single,
    Pair,
    Trio,
    TrioWithSingle,
    TrioWithPair,
    Straight,
    PairChain,
    TrioChain,
    AeroplaneWithSingles,
    AeroplaneWithPairs,
    FourWithSingles,
    FourWithPairs,
    Bomb,
    Rocket,
}

/// How a kind is built: a body of consecutive ranks, and kickers for each of them.
pub(crate) struct Shape {
    /// Cards of each rank in the body.
    pub(crate) width: u8,
    /// Ranks in the body. The longest is what the landlord's cards, or 3..A, allow.
    pub(crate) lengths: RangeInclusive<u8>,
    /// Kickers for each rank in the body.
    pub(crate) kickers: u8,
    /// 1 for single kickers, 2 for pairs.
    pub(crate) kicker_width: u8,
}

impl Kind {
    pub const ALL: [Kind; 14] = {
        use Kind::*;
        [
            Single,
            Pair,
            Trio,
            TrioWithSingle,
            TrioWithPair,
            Straight,
            PairChain,
            TrioChain,
            AeroplaneWithSingles,
            AeroplaneWithPairs,
            FourWithSingles,
            FourWithPairs,
            Bomb,
            Rocket,
        ]
    };

    /// A bomb or the rocket: it beats other kinds, and raises the stake.
    #[inline]
    pub fn is_explosive(self) -> bool {
        self >= Kind::Bomb
    }

    /// The rocket has none, nor has a kind that the variant lacks. A bomb's is that of the smallest.
    #[inline]
    pub(crate) fn shape(self, variant: Variant) -> Option<Shape> {
        let two_decks = variant == Variant::Four;
        let (width, lengths, kickers, kicker_width) = match self {
            Kind::TrioWithSingle | Kind::AeroplaneWithSingles if two_decks => return None,
            Kind::FourWithSingles | Kind::FourWithPairs if two_decks => return None,
            Kind::PairChain if two_decks => (2, 3..=12, 0, 0),
            Kind::TrioChain if two_decks => (3, 2..=11, 0, 0),
            Kind::AeroplaneWithPairs if two_decks => (3, 2..=6, 1, 2),
            Kind::Single => (1, 1..=1, 0, 0),
            Kind::Pair => (2, 1..=1, 0, 0),
            Kind::Trio => (3, 1..=1, 0, 0),
            Kind::TrioWithSingle => (3, 1..=1, 1, 1),
            Kind::TrioWithPair => (3, 1..=1, 1, 2),
            Kind::Straight => (1, 5..=12, 0, 0),
            Kind::PairChain => (2, 3..=10, 0, 0),
            Kind::TrioChain => (3, 2..=6, 0, 0),
            Kind::AeroplaneWithSingles => (3, 2..=5, 1, 1),
            Kind::AeroplaneWithPairs => (3, 2..=4, 1, 2),
            Kind::FourWithSingles => (4, 1..=1, 2, 1),
            Kind::FourWithPairs => (4, 1..=1, 2, 2),
            Kind::Bomb => (4, 1..=1, 0, 0),
            Kind::Rocket => return None,
        };
        Some(Shape {
            width,
            lengths,
            kickers,
            kicker_width,
        })
    }
}

/// Cards that may be played together, with their one reading.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    pub(crate) cards: Cards,
    pub(crate) kind: Kind,
    pub(crate) low: Rank,
    pub(crate) length: u8,
}

impl Play {
    pub const ROCKET: Play = Play {
        cards: Cards::JOKERS,
        kind: Kind::Rocket,
        low: Rank::SMALL_JOKER,
        length: 2,
    };

    /// Reads cards as a play of the classic game, if they are one.
    pub fn of(cards: Cards) -> Option<Play> {
        Variant::Three.play(cards)
    }

    #[inline]
    pub(crate) fn bomb(rank: Rank, size: u8) -> Play {
        Play {
            cards: Cards::of(rank, size),
            kind: Kind::Bomb,
            low: rank,
            length: 1,
        }
    }

    #[inline]
    pub fn cards(self) -> Cards {
        self.cards
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of the body. Kickers never rank.
    #[inline]
    pub fn low(self) -> Rank {
        self.low
    }

    /// The highest rank of the body.
    #[inline]
    pub fn high(self) -> Rank {
        Rank(self.low.0 + self.length - 1)
    }

    /// How many ranks the body spans.
    #[inline]
    pub fn length(self) -> u8 {
        self.length
    }

    /// How many cards of each rank the body has.
    #[inline]
    pub fn width(self) -> u8 {
        self.cards.count(self.low)
    }

    /// The cards without the kickers.
    pub fn body(self) -> Cards {
        Cards::chain(self.low, self.length, self.width())
    }

    /// Whether the two are of one kind and length, so that only rank, or a bomb's size, tells them apart.
    #[inline]
    pub fn matches(self, other: Play) -> bool {
        (self.kind, self.length) == (other.kind, other.length)
    }

    #[inline]
    pub fn beats(self, other: Play) -> bool {
        if self.matches(other) {
            (self.width(), self.low) > (other.width(), other.low)
        } else {
            self.kind.is_explosive() && self.kind > other.kind
        }
    }
}

impl Variant {
    /// Every joker.
    #[inline]
    pub const fn rocket(self) -> Play {
        match self {
            Variant::Two | Variant::Three => Play::ROCKET,
            Variant::Four => Play {
                cards: Cards::FOUR_JOKERS,
                ..Play::ROCKET
            },
        }
    }

    /// Whether plays of this kind exist.
    pub fn has(self, kind: Kind) -> bool {
        kind == Kind::Rocket || kind.shape(self).is_some()
    }

    /// Reads cards as a play, if they are one.
    pub fn play(self, cards: Cards) -> Option<Play> {
        match cards.ranks_with(4).next() {
            _ if !self.cards().contains(cards) => None,
            _ if cards == self.rocket().cards => Some(self.rocket()),
            Some(rank) if cards.ranks_with(1).len() == 1 => {
                Some(Play::bomb(rank, cards.count(rank)))
            }
            _ => (Kind::ALL.into_iter()).find_map(|kind| read_as(kind, kind.shape(self)?, cards)),
        }
    }
}

fn read_as(kind: Kind, shape: Shape, cards: Cards) -> Option<Play> {
    let per_rank = shape.width + shape.kickers * shape.kicker_width;
    let size = cards.len() as u8;
    let length = size / per_rank;
    if !size.is_multiple_of(per_rank) || !shape.lengths.contains(&length) {
        return None;
    }
    Rank::all().find_map(|low| {
        let high = low.0 + length - 1;
        if length > 1 && high > Rank::ACE.0 {
            return None;
        }
        let body = Cards::chain(low, length, shape.width);
        if !cards.contains(body) {
            return None;
        }
        let kickers = cards - body;
        let extends = |rank: Rank| rank <= Rank::ACE && (rank.0 + 1 == low.0 || rank.0 == high + 1);
        let allowed = |rank: Rank| match (shape.kicker_width, kickers.count(rank)) {
            _ if body.count(rank) > 0 => false,
            (2, count) => count == 2,
            (_, 3) => !extends(rank),
            (_, count) => count < 3,
        };
        let hides_rocket = shape.kicker_width == 1 && kickers.contains(Cards::JOKERS);
        let legal = kickers.ranks_with(1).all(allowed) && !hides_rocket;
        legal.then_some(Play {
            cards,
            kind,
            low,
            length,
        })
    })
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({})", self.kind, self.cards)
    }
}
