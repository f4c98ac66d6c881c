//! How a hand lies before anybody speaks.

use rules::{Pile, Seat};

use crate::{Rank, Rules};

/// Everything that is fixed before the first bid, secrets included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StartPosition {
    pub rules: Rules,
    /// By seat, without the kitty.
    pub hands: Vec<Pile>,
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
    #[error("there are {0} hands, not {1}")]
    Seats(usize, usize),
    #[error("seat {0} has {1} cards, not {2}")]
    HandSize(Seat, usize, usize),
    #[error("the kitty has {0} cards, not {1}")]
    KittySize(usize, usize),
    #[error("a card is dealt twice, or is not in the deck")]
    DealtTwice,
    #[error("the first bidder is not at the table")]
    FirstBidder,
    #[error("a wild rank is named, but the rules have no wild cards")]
    NoWilds,
    #[error("wild cards need a wild rank from the deck, and no joker")]
    WildRank,
}

impl StartPosition {
    pub(crate) fn check(&self) -> Result<(), BadStart> {
        let variant = self.rules.variant;
        if self.hands.len() != variant.seats() {
            return Err(BadStart::Seats(self.hands.len(), variant.seats()));
        }
        for (seat, hand) in Seat::all(variant.seats()).zip(&self.hands) {
            if hand.len() != variant.dealt() {
                return Err(BadStart::HandSize(seat, hand.len(), variant.dealt()));
            }
        }
        let all = self.hands.iter().fold(self.kitty, |all, &hand| all | hand);
        if self.kitty.len() != variant.kitty() {
            Err(BadStart::KittySize(self.kitty.len(), variant.kitty()))
        } else if (variant.deck() - all).len() != variant.undealt() {
            Err(BadStart::DealtTwice)
        } else if self.first_bidder.index() >= variant.seats() {
            Err(BadStart::FirstBidder)
        } else if self.wild.is_some() && !self.rules.wild {
            Err(BadStart::NoWilds)
        } else if self.rules.wild && self.wild.is_none_or(|it| !variant.may_be_wild(it)) {
            Err(BadStart::WildRank)
        } else {
            Ok(())
        }
    }
}
