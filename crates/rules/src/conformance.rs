//! The promises of [`Game`], checked by random play. A new game's tests call [`check`].

use std::fmt::Debug;

use crate::{Deal, Dice, Game, Outcome, Seat, Seed};

const MOST_ACTIONS: usize = 2_000;

/// Plays `hands` random hands.
///
/// `propose` invents an action from one seat's view. It should often be legal and often not.
///
/// # Panics
/// At the first broken promise, naming the hand's seed.
pub fn check<G>(
    rules: &G::Rules,
    seats: u8,
    hands: u64,
    propose: impl Fn(&G::View, &mut Dice) -> G::Action,
) where
    G: Game + Clone + PartialEq + Debug,
    G::Action: Debug,
{
    for number in 0..hands {
        let deal = Deal::new(Seed::numbered(number), seats, None, 0);
        let mut dice = deal.seed.stream(u64::MAX);
        let mut game = G::deal(rules, &deal);
        let mut replayed = G::deal(rules, &deal);
        let everyone = Seat::all(seats.into());

        for _ in 0..MOST_ACTIONS {
            if game.outcome().is_some() {
                break;
            }
            let waiting: Vec<_> = everyone.clone().filter(|&s| game.waits_for(s)).collect();
            assert!(!waiting.is_empty(), "seed {number}: waits for nobody");
            check_timeouts(&game, seats, number);

            // Mostly a seat that is waited for; sometimes any seat, even one that is not there.
            let seat = match dice.below(5) {
                0 => Seat::FIRST.after(dice.below(Seat::MAX), Seat::MAX),
                _ => waiting[dice.below(waiting.len())],
            };
            let action = propose(&game.view(Some(seat)), &mut dice);
            if game.apply(seat, &action).is_ok() {
                assert!(seat.index() < seats.into(), "seed {number}: {seat} acted");
                assert!(replayed.apply(seat, &action).is_ok(), "seed {number}");
            }
            assert_eq!(game, replayed, "seed {number}: {action:?} left a trace");
        }

        match game.outcome() {
            None => panic!("seed {number}: the hand never ends"),
            Some(Outcome::Redeal) => {}
            Some(Outcome::Scores(scores)) => {
                assert_eq!(scores.len(), seats.into(), "seed {number}");
                assert_eq!(scores.iter().sum::<i64>(), 0, "seed {number}");
            }
        }
        for seat in everyone {
            assert!(!game.waits_for(seat), "seed {number}: waits after the end");
            let late = propose(&game.view(Some(seat)), &mut dice);
            assert!(game.apply(seat, &late).is_err(), "seed {number}: {late:?}");
        }
    }
}

fn check_timeouts<G: Game + Clone>(game: &G, seats: u8, number: u64) {
    for seat in Seat::all(seats.into()) {
        let action = game.timeout_action(seat);
        assert_eq!(action.is_some(), game.waits_for(seat), "seed {number}");
        if let Some(action) = action {
            let accepted = game.clone().apply(seat, &action).is_ok();
            assert!(accepted, "seed {number}: a timeout was refused");
        }
    }
}
