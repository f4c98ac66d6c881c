//! The hand on the table in the form that every member keeps, and that none can read alone.

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use games::{Action, Hand, Rules, View};
use rules::{Deal, Dice, Game, Seat};
use serde::{Deserialize, Serialize};

use crate::codec;
use crate::deal_key::DealKey;
use crate::locks::{Locks, Shares};
use crate::shuffle::Round;
use crate::token::{Bytes, Token};

const NONCE: usize = 24;
/// The longest encoding of an action that others cannot see, with its seat. Every action is padded
/// to that, so the length of a log tells nothing but how many there are.
const ACTION_BYTES: usize = 4;
/// For the origin and the count.
const HEAD_BYTES: usize = 4;
const MOST_BYTES: usize = 8 * 1024;

/// A hand with all its secrets: where it began, and the actions since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HandLog {
    pub(crate) origin: Origin,
    pub(crate) actions: Vec<(Seat, Action)>,
}

/// All but the first are hands that were saved in format 1, under these names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// From the key and the round.
    Shuffled,
    Dealt(Deal),
    /// From the views of those who outlived the host that dealt it.
    Rebuilt(Vec<View>),
}

impl Origin {
    pub(crate) fn hand(&self, key: DealKey, rules: &Rules, round: &Round) -> Option<Hand> {
        let seats = round.parts.len();
        match self {
            Origin::Shuffled => Some(key.deal(rules, round)),
            Origin::Dealt(deal) => {
                let fits = usize::from(deal.seats) == seats && deal.opener.index() < seats;
                fits.then(|| Hand::deal(rules, deal))
            }
            Origin::Rebuilt(views) => Hand::rebuild(rules, views),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SealedHand {
    pub(crate) locks: Locks,
    /// A nonce, and then the encrypted [`HandLog`] as of the last action that others could see.
    pub(crate) log: Bytes,
}

fn cipher(key: DealKey) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&Token::hash("log", [key.0.0]).0.into())
}

impl HandLog {
    pub(crate) fn seal(&self, key: DealKey, dice: &mut Dice) -> Bytes {
        let mut plain = codec::encode(self);
        plain.resize(
            plain
                .len()
                .max(HEAD_BYTES + ACTION_BYTES * self.actions.len()),
            0,
        );
        let random = Token::draw(dice).0;
        let nonce: &[u8; NONCE] = random.first_chunk().expect("a token is longer");
        let text = cipher(key).encrypt(nonce.into(), &*plain);
        Bytes([&nonce[..], &text.expect("a log is short")].concat())
    }
}

impl SealedHand {
    /// `None` unless it is the right key.
    pub(crate) fn read(&self, key: DealKey) -> Option<HandLog> {
        let (nonce, text) = self.log.0.split_first_chunk::<NONCE>()?;
        let plain = cipher(key).decrypt(nonce.into(), text).ok()?;
        Some(codec::decode(&plain)?.0)
    }

    pub(crate) fn find_key(&self, round: Token, shares: &Shares) -> Option<DealKey> {
        (self.locks.open(round, shares)).find(|&key| self.read(key).is_some())
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.locks.is_sound() && self.log.0.len() <= MOST_BYTES
    }
}
