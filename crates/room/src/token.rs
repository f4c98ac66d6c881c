//! Strings of bytes: raw on the wire, and hex in files.

use std::fmt;

use rules::Dice;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Token(pub(crate) [u8; 32]);

impl Token {
    pub(crate) fn draw(dice: &mut Dice) -> Token {
        Token(dice.seed().0)
    }

    /// SHA-256 of "doudizhu", the label and "2", with a space between them, and then the parts.
    pub(crate) fn hash(label: &str, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Token {
        let mut hash = Sha256::new_with_prefix(format!("doudizhu {label} 2"));
        parts.into_iter().for_each(|part| hash.update(part));
        Token(hash.finalize().into())
    }
}

impl Serialize for Token {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match to.is_human_readable() {
            true => hex::serialize(self.0, to),
            false => self.0.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Token {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Token, D::Error> {
        match from.is_human_readable() {
            true => hex::deserialize(from).map(Token),
            false => Deserialize::deserialize(from).map(Token),
        }
    }
}

/// Enough to tell two apart, and too little to give a share away.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(&self.0[..3]))
    }
}

/// Of any length.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match to.is_human_readable() {
            true => hex::serialize(&self.0, to),
            false => to.serialize_bytes(&self.0),
        }
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Bytes, D::Error> {
        match from.is_human_readable() {
            true => hex::deserialize(from).map(Bytes),
            false => Deserialize::deserialize(from).map(Bytes),
        }
    }
}

/// A person's lasting identity: the public key that their handshake proved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(Token);

impl From<[u8; 32]> for Key {
    fn from(bytes: [u8; 32]) -> Key {
        Key(Token(bytes))
    }
}

/// A table keeps its id through every change of host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableId(pub(crate) Token);

impl TableId {
    /// For a view that no table sent, such as a replay's.
    pub const NONE: TableId = TableId(Token([0; 32]));
}

/// The short form that is announced.
impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(&self.0.0[..8]))
    }
}
