//! The only module that knows bincode.

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Message;
use crate::message::Body;

/// Raise it at any change to the bytes of a message. Peers compare it before they decode anything.
pub const WIRE_VERSION: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the message is malformed")]
pub struct Malformed;

/// The limit counts integers at full width, so it is several times the largest frame.
fn format() -> impl Config {
    config::standard().with_limit::<{ 256 * 1024 }>()
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, format()).expect("it is plain data")
}

/// Returns how many bytes it took, too.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, usize)> {
    bincode::serde::decode_from_slice(bytes, format()).ok()
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        encode(&self.0)
    }

    /// A message that it returns is consistent: every seat in it is at its table, and so on.
    pub fn decode(bytes: &[u8]) -> Result<Message, Malformed> {
        match decode::<Body>(bytes) {
            Some((body, read)) if read == bytes.len() && body.is_sound() => Ok(Message(body)),
            _ => Err(Malformed),
        }
    }
}
