//! The games for two, three and four, and the cards that each is played with.

use rules::Pile;
use serde::{Deserialize, Serialize};

use crate::{Cards, Rank};

/// How many play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    /// 二人斗地主: no threes or fours, and nine cards that nobody is dealt.
    Two,
    #[default]
    Three,
    /// 四人斗地主: two decks, and a kitty that only the landlord sees.
    Four,
}

impl Variant {
    pub const ALL: [Variant; 3] = [Variant::Two, Variant::Three, Variant::Four];
    pub(crate) const MOST_SEATS: usize = Variant::Four.seats();

    pub const fn for_seats(seats: usize) -> Option<Variant> {
        match seats {
            2 => Some(Variant::Two),
            3 => Some(Variant::Three),
            4 => Some(Variant::Four),
            _ => None,
        }
    }

    pub const fn seats(self) -> usize {
        match self {
            Variant::Two => 2,
            Variant::Three => 3,
            Variant::Four => 4,
        }
    }

    /// The cards dealt to each player.
    pub const fn dealt(self) -> usize {
        match self {
            Variant::Two | Variant::Three => 17,
            Variant::Four => 25,
        }
    }

    pub const fn kitty(self) -> usize {
        match self {
            Variant::Two | Variant::Three => 3,
            Variant::Four => 8,
        }
    }

    /// The cards that are in no hand and not in the kitty.
    pub fn undealt(self) -> usize {
        self.deck().len() - self.seats() * self.dealt() - self.kitty()
    }

    pub const fn deck(self) -> Pile {
        match self {
            Variant::Two => Pile::deck_from(4 * self.lowest().0 as usize),
            Variant::Three => Pile::DECK,
            Variant::Four => Pile::TWO_DECKS,
        }
    }

    /// The deck's ranks.
    #[inline]
    pub const fn cards(self) -> Cards {
        match self {
            Variant::Two => Cards::FROM_FIVES,
            Variant::Three => Cards::DECK,
            Variant::Four => Cards::TWO_DECKS,
        }
    }

    pub const fn lowest(self) -> Rank {
        match self {
            Variant::Two => Rank::FIVE,
            Variant::Three | Variant::Four => Rank::THREE,
        }
    }

    pub fn may_be_wild(self, rank: Rank) -> bool {
        self != Variant::Four && rank >= self.lowest() && !rank.is_joker()
    }

    /// Whether everybody sees the kitty when the landlord takes it.
    pub const fn shows_kitty(self) -> bool {
        !matches!(self, Variant::Four)
    }

    /// How many bombs and rockets `hand` holds, each rank as one.
    pub fn bombs(self, hand: Cards) -> usize {
        hand.ranks_with(4).len() + usize::from(hand.contains(self.rocket().cards()))
    }
}
