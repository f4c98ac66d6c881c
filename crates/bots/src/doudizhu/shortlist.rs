//! Drops the kickers that are hardly ever best, to spare the model in games that it plays by itself.

use doudizhu_rules::{Cards, Play};

use super::plan::Plans;
use super::public_state::{Move, cards_of};

/// The choices of kickers that each body keeps.
const KEPT: usize = 2;

/// Keeps the kickers that leave the fewest plays, and of those the lowest. `moves` are in the order
/// in which they were listed.
pub(super) fn shortlist<const N: usize>(moves: &mut Vec<Move>, hand: Cards, plans: &mut Plans) {
    let body = |chosen: Move| chosen.map(|play: Play| (play.kind(), play.body()));
    let (mut start, mut kept) = (0, 0);
    while let Some(&first) = moves.get(start) {
        let is_alike = |&&other: &&Move| body(other) == body(first);
        let count = moves[start..].iter().take_while(is_alike).count();
        if count > KEPT {
            let cost = |&it: &Move| (plans.of::<N>(hand - cards_of(it)).turns, cards_of(it));
            moves[start..][..count].sort_by_cached_key(cost);
        }
        moves.copy_within(start..start + count.min(KEPT), kept);
        (start, kept) = (start + count, kept + count.min(KEPT));
    }
    moves.truncate(kept);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::public_state::PublicState;

    #[test]
    fn a_trio_keeps_the_lowest_kickers_that_break_nothing() {
        let hand: Cards = "345679JKKK2222".parse().unwrap();
        let mut public = PublicState::<3>::new(Cards::NONE, 0);
        public.to_beat = Play::of("3888".parse().unwrap());
        let mut moves = Vec::new();
        public.list_moves(hand, &mut moves);
        shortlist::<3>(&mut moves, hand, &mut Plans::new());
        let names: Vec<_> = moves.iter().map(|&it| cards_of(it).to_string()).collect();
        assert_eq!(names, ["", "9KKK", "JKKK", "9222", "J222", "2222"]);
    }
}
