//! A seed that nobody chose: each person commits to a share, and the seed is a hash of them all.

use games::{Hand, Rules};
use rules::{Deal, Game, Seat, Seed};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::token::Token;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// A bot, or somebody away or late.
    Out,
    Asked,
    Committed(Token),
}

/// The public side of one shuffle. All of it is fixed before any share is revealed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) id: Token,
    /// By seat.
    pub(crate) parts: Vec<Part>,
    /// `None` is the first deal of a match, whose opener the game takes from the seed.
    pub(crate) opener: Option<Seat>,
    pub(crate) redeals: u8,
}

/// The shares of a round that is over, by seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub(crate) round: Token,
    pub(crate) shares: Vec<Option<Token>>,
}

/// Who opens the deal after `finished`, which `opener` opened.
pub(crate) fn next_opener(finished: &Hand, opener: Seat, seats: u8) -> Seat {
    (finished.next_opener()).unwrap_or(opener.after(1, seats.into()))
}

impl Round {
    pub(crate) fn fits(&self, seats: usize) -> bool {
        self.parts.len() == seats && self.opener.is_none_or(|seat| seat.index() < seats)
    }

    /// Whether every commitment is in, so that shares may be revealed.
    pub(crate) fn is_sealed(&self) -> bool {
        !self.parts.contains(&Part::Asked)
    }

    pub(crate) fn commitment(&self, seat: Seat, share: Token) -> Token {
        let hash = Sha256::new_with_prefix(b"doudizhu commitment 1")
            .chain_update(self.id.0)
            .chain_update([u8::from(seat)])
            .chain_update(share.0);
        Token(hash.finalize().into())
    }

    pub(crate) fn is_opened_by(&self, seat: Seat, share: Token) -> bool {
        self.parts.get(seat.index()) == Some(&Part::Committed(self.commitment(seat, share)))
    }

    /// `None` unless every committed share is there.
    pub(crate) fn deal(&self, rules: &Rules, shares: &[Option<Token>]) -> Option<Deal> {
        let mut hash = Sha256::new_with_prefix(b"doudizhu seed 1").chain_update(self.id.0);
        for (seat, part) in Seat::all(self.parts.len()).zip(&self.parts) {
            if *part != Part::Out {
                hash.update([u8::from(seat)]);
                hash.update((*shares.get(seat.index())?)?.0);
            }
        }
        let (seed, seats) = (Seed(hash.finalize().into()), self.parts.len() as u8);
        let first = || Hand::first_opener(rules, seed, seats);
        Some(Deal {
            seed,
            seats,
            opener: self.opener.unwrap_or_else(first),
            redeals: self.redeals,
        })
    }
}
