//! The promises of [`Game`], checked by random play. A new game's tests call [`check`].

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Deal, Dice, Game, Outcome, Seat, Seed};

const MOST_ACTIONS: usize = 10_000;
/// Views are checked at a hand's start, at its end, and after one action in this many.
const VIEWS_EVERY: usize = 16;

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
    G::View: PartialEq + Debug + Serialize + DeserializeOwned,
{
    for number in 0..hands {
        let deal = Deal::new(Seed::numbered(number), seats, None, 0);
        let first = G::first_opener(rules, deal.seed, seats);
        assert!(first.index() < seats.into(), "seed {number}: {first} opens");
        let mut dice = deal.seed.stream(u64::MAX);
        let mut game = G::deal(rules, &deal);
        let mut replayed = G::deal(rules, &deal);
        let everyone = Seat::all(seats.into());
        let waited_for = |game: &G| -> Vec<_> {
            let waiting = everyone.clone().filter(|&seat| game.waits_for(seat));
            waiting.collect()
        };
        check_views(&game, rules, &deal, number);

        for _ in 0..MOST_ACTIONS {
            if game.outcome().is_some() {
                break;
            }
            let waiting = waited_for(&game);
            assert!(!waiting.is_empty(), "seed {number}: waits for nobody");
            check_timeouts(&game, seats, number);

            // Mostly a seat that is waited for; sometimes any seat, even one that is not there.
            let seat = match dice.below(5) {
                0 => Seat::FIRST.after(dice.below(Seat::MAX), Seat::MAX),
                _ => waiting[dice.below(waiting.len())],
            };
            let action = propose(&game.view(Some(seat)), &mut dice);
            if game.apply(seat, &action).is_ok() {
                if G::is_aside(&action) {
                    assert_eq!(waited_for(&game), waiting, "seed {number}: {action:?}");
                }
                if dice.below(VIEWS_EVERY) == 0 {
                    check_views(&game, rules, &deal, number);
                }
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
        check_views(&game, rules, &deal, number);
        let next = game.next_opener().unwrap_or(Seat::FIRST);
        assert!(next.index() < seats.into(), "seed {number}: {next} opens");
        for seat in everyone {
            assert!(!game.waits_for(seat), "seed {number}: waits after the end");
            let late = propose(&game.view(Some(seat)), &mut dice);
            assert!(game.apply(seat, &late).is_err(), "seed {number}: {late:?}");
        }
    }
}

/// What the host does in a seat's place is a turn, and is accepted.
fn check_timeouts<G: Game + Clone>(game: &G, seats: u8, number: u64) {
    for seat in Seat::all(seats.into()) {
        let (timeout, forced) = (game.timeout_action(seat), game.forced_action(seat));
        assert_eq!(timeout.is_some(), game.waits_for(seat), "seed {number}");
        assert!(forced.is_none() || game.waits_for(seat), "seed {number}");
        for action in [timeout, forced].into_iter().flatten() {
            let accepted = game.clone().apply(seat, &action).is_ok();
            assert!(accepted, "seed {number}: a timeout or forced action failed");
            assert!(!G::is_aside(&action), "seed {number}: it is no turn");
        }
    }
}

/// Every viewer can be sent their view, and can check it against the seed.
fn check_views<G: Game>(game: &G, rules: &G::Rules, deal: &Deal, number: u64)
where
    G::View: PartialEq + Debug + Serialize + DeserializeOwned,
{
    for viewer in Seat::all(deal.seats.into()).map(Some).chain([None]) {
        let view = game.view(viewer);
        let config = bincode::config::standard();
        let sent = bincode::serde::encode_to_vec(&view, config).expect("a view encodes");
        match bincode::serde::decode_from_slice::<G::View, _>(&sent, config) {
            Ok((received, _)) => assert_eq!(received, view, "seed {number}"),
            Err(error) => panic!("seed {number}: {error} in {view:?}"),
        }
        let Some(replayed) = G::replay(rules, deal, &view) else {
            panic!("seed {number}: no replay of {view:?}");
        };
        assert_eq!(replayed.view(viewer), view, "seed {number}");
        assert_eq!(replayed.outcome(), game.outcome(), "seed {number}");
        if game.outcome().is_some() {
            assert_eq!(replayed.next_opener(), game.next_opener(), "seed {number}");
        }
    }
}
