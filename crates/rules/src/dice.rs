use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Fixes everything random in one deal. Whoever knows it knows every card.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A seed that a test or a benchmark can name.
    pub fn numbered(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }

    /// The dice that shuffle the deck.
    pub fn dice(self) -> Dice {
        self.stream(0)
    }

    /// An independent stream, so that a draw for another purpose does not change the shuffle.
    pub(crate) fn stream(self, stream: u64) -> Dice {
        let mut chacha = ChaCha20Rng::from_seed(self.0);
        chacha.set_stream(stream);
        Dice(chacha)
    }
}

/// Keeps the cards out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Random draws that are the same on every machine and in every version.
///
/// Peers and saved hands recompute deals, and a library's shuffle may change between its
/// versions, so the two algorithms are spelled out here and pinned by a test.
#[derive(Clone)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// An even draw from `0..sides`: the next word that is below the largest multiple of `sides`
    /// up to 2³², modulo `sides`.
    ///
    /// # Panics
    /// If `sides` is 0.
    pub fn below(&mut self, sides: usize) -> usize {
        let sides = sides as u64;
        let fair = (1 << 32) / sides * sides;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair {
                return (word % sides) as usize;
            }
        }
    }

    /// Fisher–Yates, from the last place down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in (1..items.len()).rev() {
            items.swap(place, self.below(place + 1));
        }
    }

    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ChaCha20's first words under an all-zero key are ade0b876, 903df1a0 and e56a5d40.
    #[test]
    fn the_shuffle_is_pinned_to_the_chacha20_keystream() {
        let mut expected = [0, 1, 2, 3];
        expected.swap(3, 0xade0_b876 % 4);
        expected.swap(2, 0x903d_f1a0 % 3);
        expected.swap(1, 0xe56a_5d40 % 2);
        let mut items = [0, 1, 2, 3];
        Seed::numbered(0).dice().shuffle(&mut items);
        assert_eq!(items, expected);
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut dice = Seed::numbered(1).dice();
        let mut seen = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            dice.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|times| (880..1120).contains(times)));
    }
}
