//! How a hand stands against what the others' bets say.
//!
//! Each player is taken to hold the best of some number of random hands: one while blind, and more
//! the more they have paid since looking. A hand that beats a share `u` of all hands beats the
//! best of `n` with a chance of `uⁿ`, and the winner of a comparison holds the best of both
//! players' hands, so their numbers add.

use std::sync::LazyLock;

use rules::Seat;
use zhajinhua_rules::{ANTE, Deed, Record, Strength, Three};

use super::style::Style;

/// The share of all hands that `hand` beats, with half of those that it ties.
pub(super) fn share_beaten(hand: Three) -> f32 {
    static ALL: LazyLock<Vec<Strength>> = LazyLock::new(|| {
        let mut all: Vec<_> = Three::all().into_iter().map(Three::strength).collect();
        all.sort_unstable();
        all
    });
    let strength = hand.strength();
    let below = ALL.partition_point(|&other| other < strength);
    let up_to = ALL.partition_point(|&other| other <= strength);
    (below + up_to) as f32 / (2 * ALL.len()) as f32
}

/// What the table has learnt of one player's cards.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub(super) seat: Seat,
    /// The best of how many hands they hold by their comparisons alone.
    proven: f32,
    /// How many more their bets claim, and those of the players that they beat.
    claimed: f32,
}

impl Range {
    /// By seat.
    pub(super) fn read(record: &Record, style: &Style) -> Vec<Range> {
        let unknown = |seat| Range {
            seat,
            proven: 1.0,
            claimed: 0.0,
        };
        let mut ranges: Vec<_> = Seat::all(record.seats()).map(unknown).collect();
        let mut has_looked = [false; Seat::MAX];
        // A bet is judged by its size relative to the money that was bet blind.
        let mut unseen_money = (ANTE as usize * record.seats()) as f32;
        for step in record.steps() {
            let (index, paid) = (step.seat.index(), step.paid as f32);
            has_looked[index] |= step.deed == Deed::Look;
            if has_looked[index] {
                let each = unseen_money / record.seats() as f32;
                let weight = match step.deed {
                    Deed::Compare { .. } => style.trust / 4.0,
                    _ => style.trust,
                };
                ranges[index].claimed += weight * (paid / each).sqrt();
            } else {
                unseen_money += paid;
            }
            if let Some((winner, loser)) = step.face_off() {
                let loser = ranges[loser.index()];
                ranges[winner.index()].proven += loser.proven;
                ranges[winner.index()].claimed += loser.claimed;
            }
        }
        ranges
    }

    /// The best of how many hands they are taken to hold.
    pub(super) fn best_of(&self) -> f32 {
        self.proven + self.claimed
    }

    /// The chance that they lose to a hand that beats `share` of all hands. Their bets may lie.
    pub(super) fn loses_to(&self, share: f32, style: &Style) -> f32 {
        let (honest, lying) = (share.powf(self.best_of()), share.powf(self.proven));
        honest + style.doubt * (lying - honest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_pair_beats_the_high_cards_and_ties_with_its_like() {
        let share = share_beaten("2s2h3c".parse().unwrap());
        assert_eq!(share, (16_440.0 + 24.0 / 2.0) / 22_100.0);
    }
}
