//! Measures one level against a table of another.

use mahjong_rules::{Action, Hand, Rules};
use rules::{Deal, Game, Level, Seat, Seed};

use super::choose;
use crate::Estimate;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    /// The lone player's mean score a hand.
    pub points: Estimate,
    /// The share of hands that anybody won.
    pub finished: Estimate,
}

/// Each deal is played once with `lone` in each seat, so that nobody has the better tiles.
pub fn lone_against(
    [lone, others]: [Level; 2],
    rules: &Rules,
    seats: u8,
    deals: usize,
    seed: Seed,
) -> Score {
    let (mut points, mut finished) = (vec![0.0; deals], vec![0.0; deals]);
    let mut dice = seed.dice();
    for (points, finished) in points.iter_mut().zip(&mut finished) {
        let (deal, seed) = (Deal::new(dice.seed(), seats, None, 0), dice.seed());
        for own in Seat::all(seats.into()) {
            let level = |seat| if seat == own { lone } else { others };
            let end = play_out(Hand::deal(rules, &deal), level, seed, |_, _, _| ()).view(None);
            let score = end.scores().map_or(0, |scores| scores[own.index()]);
            *points += score as f32 / f32::from(seats);
            *finished += f32::from(end.win().is_some()) / f32::from(seats);
        }
    }
    Score {
        points: Estimate::of(&points),
        finished: Estimate::of(&finished),
    }
}

/// Plays to the end, and shows `watch` each choice before it is made.
///
/// # Panics
/// If the computer has no legal answer.
pub fn play_out(
    mut hand: Hand,
    level: impl Fn(Seat) -> Level,
    seed: Seed,
    mut watch: impl FnMut(&Hand, Seat, Action),
) -> Hand {
    let (seats, mut dice) = (hand.view(None).seats(), seed.dice());
    while let Some(seat) = Seat::all(seats).find(|&seat| hand.waits_for(seat)) {
        let action = hand.forced_action(seat).unwrap_or_else(|| {
            let action = choose(&hand.view(Some(seat)), level(seat), dice.seed());
            let action = action.expect("the computer answers in its turn");
            watch(&hand, seat, action);
            action
        });
        hand.apply(seat, &action)
            .expect("the computer acts legally");
    }
    hand
}
