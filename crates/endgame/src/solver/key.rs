//! One key for all the states that play alike.
//!
//! Only the order of the ranks in play matters, and which neighbours can make a chain or the rocket.
//! So `35 vs 4` and `9A vs Q` are solved once.

use doudizhu_rules::Cards;

use super::counts::{chained, with_at_least};
use crate::State;

/// Packed, so that a table entry takes 24 bytes and not 32.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub(super) struct Key {
    /// The counts of the ranks in play, closed up. A count's top bit says that its rank is chained
    /// to the next.
    mover: u64,
    /// Likewise. The highest bit says that one hand holds the rocket.
    other: u64,
    to_beat: u16,
}

impl Key {
    #[inline]
    pub(super) fn of(state: State) -> Key {
        let (mover, other) = (state.mover.bits(), state.other.bits());
        let marked = mover | (chained(mover) | chained(other)) << 3;
        let (mut key, mut place) = (Key::default(), 0);
        let in_play = with_at_least(mover | other, 1);
        let mut ranks = in_play;
        while ranks != 0 {
            let rank = ranks.trailing_zeros();
            key.mover |= (marked >> rank & 0xf) << place;
            key.other |= (other >> rank & 0xf) << place;
            (ranks, place) = (ranks & (ranks - 1), place + 4);
        }
        let has_rocket = state.mover.contains(Cards::JOKERS) || state.other.contains(Cards::JOKERS);
        key.other |= u64::from(has_rocket) << 63;
        if let Some(play) = state.to_beat {
            let too_low = (in_play << (60 - 4 * play.low().index())).count_ones() as u16;
            key.to_beat = (play.kind() as u16) << 8 | u16::from(play.length()) << 4 | too_low;
        }
        key
    }

    #[inline]
    pub(super) fn hash(self) -> u64 {
        let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(self.mover) ^ self.other) ^ u64::from(self.to_beat))
    }

    /// How many ranks are in play: the more, the more work its answer is likely to save.
    pub(super) fn size(self) -> u32 {
        with_at_least((self.mover | self.other) & 0x0777_7777_7777_7777, 1).count_ones()
    }
}
