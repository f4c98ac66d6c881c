use serde::{Deserialize, Serialize};

use crate::{Key, Name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CircleId(#[serde(with = "hex")] pub [u8; 16]);

impl CircleId {
    /// Six digits that friends can say aloud (群号). Only the id tells two circles apart for certain.
    pub fn number(self) -> u32 {
        let [a, b, c, d, ..] = self.0;
        100_000 + u32::from_be_bytes([a, b, c, d]) % 900_000
    }
}

/// A lasting group of friends (亲友圈).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    pub id: CircleId,
    pub name: Name,
    pub founder: Key,
    pub founder_name: Name,
}

/// One of a circle's tables, numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CircleTable {
    pub circle: Circle,
    pub number: u32,
}
