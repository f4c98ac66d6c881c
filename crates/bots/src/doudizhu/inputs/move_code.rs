//! Sorts moves into few enough kinds for each to be an input.

use doudizhu_rules::Kind;

use crate::doudizhu::public_state::Move;

pub(super) const fn codes(seats: usize) -> usize {
    if seats == 4 { 64 } else { 56 }
}

/// Singles, pairs and trios by rank; other plays by kind.
#[inline]
pub(super) fn code<const N: usize>(chosen: Move) -> usize {
    let Some(play) = chosen else { return 0 };
    let rank = play.low().index();
    match play.kind() {
        Kind::Single => 1 + rank,
        Kind::Pair => 16 + rank,
        // Pairs of jokers take the trios' codes, and the trios those of a kind that two decks lack.
        Kind::Trio if N == 4 => 33 + rank / 2,
        Kind::Bomb if N == 4 => 51 + 3 * usize::from(play.width() - 4).min(3) + rank / 5,
        Kind::Rocket if N == 4 => 63,
        Kind::Trio => 29 + rank / 4,
        Kind::TrioWithSingle => 33 + rank / 2,
        Kind::TrioWithPair => 40 + rank / 4,
        Kind::Straight => 44 + usize::from(play.length() - 5).min(3),
        Kind::PairChain => 48,
        Kind::TrioChain | Kind::AeroplaneWithSingles | Kind::AeroplaneWithPairs => 49,
        Kind::FourWithSingles | Kind::FourWithPairs => 50,
        Kind::Bomb => 51 + rank / 4,
        Kind::Rocket => 55,
    }
}
