//! Which move to try first. It decides only how fast the answer comes, and among equal moves.
//!
//! The weights were tuned for the fewest steps on random hands of 12 cards.

use doudizhu_rules::{Cards, for_each_play};

use super::counts::{chain_starts, run_from, size, with_at_least};
use crate::{Move, State};

/// The cost of a play that the other side tops with its last cards.
pub(super) const FATAL: i32 = i32::MAX;
/// The cost of a play that empties the hand.
pub(super) const FINAL: i32 = i32::MIN;

const A_PLAY: i32 = 16;
const A_WEAK_PLAY: i32 = 22;

/// The lower, the likelier the move is to win.
#[inline]
pub(super) fn cost(state: State, made: Move) -> i32 {
    let weak = [1, 2].map(|count| beaten_by(state.other, count));
    let Some(play) = made else {
        return burden(state.mover.bits(), weak) + 132;
    };
    let (cards, left) = (play.cards(), state.mover - play.cards());
    if left.is_empty() {
        return FINAL;
    }
    let (mut replies, mut is_fatal) = (0, false);
    for_each_play(state.other, made, |reply| {
        replies += 1;
        is_fatal |= reply.cards() == state.other;
    });
    if is_fatal {
        return FATAL;
    }
    let kickers: usize = (cards - play.body()).iter().map(|it| it.index()).sum();
    let split_ranks = size(with_at_least(cards.bits(), 1) & with_at_least(left.bits(), 1));
    burden(left.bits(), weak)
        + if replies == 0 {
            -20
        } else {
            2 * replies.min(4)
        }
        + 5 * play.low().index() as i32 / 2
        + 6 * kickers as i32
        + 8 * split_ranks
        + 34 * i32::from(play.kind().is_explosive())
        - 16 * cards.len() as i32
}

/// All the bits below the highest rank of which `hand` has `count`.
fn beaten_by(hand: Cards, count: u64) -> u64 {
    let highest = with_at_least(hand.bits(), count).checked_ilog2();
    highest.map_or(0, |bit| (1 << bit) - 1)
}

/// Roughly how hard a hand is to get rid of. `weak` has the singles and the pairs that can be topped.
fn burden(hand: u64, weak: [u64; 2]) -> i32 {
    let [ones, twos, threes, fours] = [1, 2, 3, 4].map(|count| with_at_least(hand, count));
    let carried = size(threes & !fours);
    let plays = (size(ones & !threes) - carried).max(0) + size(threes);
    let weak_plays = size(ones & !twos & weak[0]) + size(twos & !threes & weak[1]);
    let mut least = A_PLAY * plays + A_WEAK_PLAY * (weak_plays - carried).max(0);
    for (width, length) in [(1, 5), (2, 3), (3, 2)] {
        let starts = chain_starts(hand, width, length);
        if starts != 0 {
            let chain = run_from(hand, width, starts & starts.wrapping_neg());
            least = least.min(A_PLAY + burden(hand - chain * width, weak));
        }
    }
    least
}
