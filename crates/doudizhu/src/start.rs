//! How a hand lies before anybody speaks.

use rules::{Pile, Seat};

use crate::{DEALT, KITTY, Rank, Rules, SEATS};

/// Everything that is fixed before the first bid, secrets included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StartPosition {
    pub rules: Rules,
    /// By seat, without the kitty.
    pub hands: [Pile; SEATS],
    pub kitty: Pile,
    pub first_bidder: Seat,
    /// Whether the first bidder becomes landlord if everybody passes.
    pub last_chance: bool,
    /// The rank that turns wild once the landlord is known.
    pub wild: Option<Rank>,
}

/// Why no deal gives a [`StartPosition`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadStart {
    #[error("seat {0} has {1} cards, not {DEALT}")]
    HandSize(Seat, usize),
    #[error("the kitty has {0} cards, not {KITTY}")]
    KittySize(usize),
    #[error("a card is dealt twice")]
    DealtTwice,
    #[error("the first bidder is not at the table")]
    FirstBidder,
    #[error("a wild rank is named, but the rules have no wild cards")]
    NoWilds,
    #[error("wild cards need a wild rank from 3 to 2")]
    WildRank,
}

impl StartPosition {
    pub(crate) fn check(&self) -> Result<(), BadStart> {
        for (seat, hand) in Seat::all(SEATS).zip(self.hands) {
            if hand.len() != DEALT {
                return Err(BadStart::HandSize(seat, hand.len()));
            }
        }
        let all = self.hands.iter().fold(self.kitty, |all, &hand| all | hand);
        if self.kitty.len() != KITTY {
            Err(BadStart::KittySize(self.kitty.len()))
        } else if all != Pile::DECK {
            Err(BadStart::DealtTwice)
        } else if self.first_bidder.index() >= SEATS {
            Err(BadStart::FirstBidder)
        } else if self.wild.is_some() && !self.rules.wild {
            Err(BadStart::NoWilds)
        } else if self.rules.wild && self.wild.is_none_or(Rank::is_joker) {
            Err(BadStart::WildRank)
        } else {
            Ok(())
        }
    }
}
