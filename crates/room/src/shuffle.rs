//! The public side of a deal that nobody chose. The host commits to its key, and then each person
//! adds a coin that they had committed to as well.

use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::token::Token;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// A bot, or somebody away or late.
    Out,
    Asked,
    Committed(Token),
    /// Published at the deal.
    Coin(Token),
}

/// One shuffle. All of it but the coins is fixed before any share is given.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) id: Token,
    /// The host's; see [`crate::deal_key::DealKey::commitment`].
    pub(crate) commitment: Token,
    /// By seat.
    pub(crate) parts: Vec<Part>,
    /// `None` is the first deal of a match, whose opener the game takes from the seed.
    pub(crate) opener: Option<Seat>,
    pub(crate) redeals: u8,
}

/// What is published of a share. The share itself opens locks, so it never is.
pub(crate) fn coin(round: Token, share: Token) -> Token {
    Token::hash("coin", [round.0, share.0])
}

impl Round {
    pub(crate) fn fits(&self, seats: usize) -> bool {
        self.parts.len() == seats && self.opener.is_none_or(|seat| seat.index() < seats)
    }

    /// Whether every commitment is in, so that shares may be given.
    pub(crate) fn is_sealed(&self) -> bool {
        !self.parts.contains(&Part::Asked)
    }

    pub(crate) fn commitment_of(&self, seat: Seat, coin: Token) -> Token {
        Token::hash("commitment", [&self.id.0[..], &[seat.into()], &coin.0])
    }

    pub(crate) fn is_committed_to(&self, seat: Seat, coin: Token) -> bool {
        self.parts.get(seat.index()) == Some(&Part::Committed(self.commitment_of(seat, coin)))
    }

    /// This round with the coins in place of their commitments. `None` if one is missing or wrong.
    pub(crate) fn with_coins(&self, coin_of: impl Fn(Seat) -> Option<Token>) -> Option<Round> {
        let part = |(seat, &part)| match part {
            Part::Out => Some(part),
            _ => coin_of(seat)
                .filter(|&it| self.is_committed_to(seat, it))
                .map(Part::Coin),
        };
        let parts = Seat::all(self.parts.len()).zip(&self.parts).map(part);
        Some(Round {
            parts: parts.collect::<Option<_>>()?,
            ..self.clone()
        })
    }

    pub(crate) fn coin_of(&self, seat: Seat) -> Option<Token> {
        match self.parts.get(seat.index())? {
            Part::Coin(coin) => Some(*coin),
            _ => None,
        }
    }

    /// All the coins as one number, which anybody can compute.
    pub(crate) fn mixed_coins(&self) -> Token {
        let coins = Seat::all(self.parts.len()).filter_map(|seat| self.coin_of(seat));
        Token::hash("coins", [self.id].into_iter().chain(coins).map(|it| it.0))
    }
}
