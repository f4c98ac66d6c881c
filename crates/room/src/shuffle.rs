//! A seed that nobody chose: each person commits to a share, and the seed is a hash of them all.

use rules::{Deal, Seat, Seed};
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
    pub(crate) last_opener: Option<Seat>,
    pub(crate) redeals: u8,
}

/// The shares of a round that is over, by seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub(crate) round: Token,
    pub(crate) shares: Vec<Option<Token>>,
}

impl Round {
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
    pub(crate) fn deal(&self, shares: &[Option<Token>]) -> Option<Deal> {
        let mut hash = Sha256::new_with_prefix(b"doudizhu seed 1").chain_update(self.id.0);
        for (seat, part) in Seat::all(self.parts.len()).zip(&self.parts) {
            if *part != Part::Out {
                hash.update([u8::from(seat)]);
                hash.update((*shares.get(seat.index())?)?.0);
            }
        }
        let seed = Seed(hash.finalize().into());
        Some(Deal::new(
            seed,
            self.parts.len() as u8,
            self.last_opener,
            self.redeals,
        ))
    }
}
