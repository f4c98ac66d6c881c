//! The promises of [`Game`], checked by random play. A new game's tests call [`check`].

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Audit, Deal, Dice, Game, Outcome, Seat, Seed, Shown};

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
    G::View: Audit + PartialEq + Debug + Serialize + DeserializeOwned,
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
        let deck = shuffled_deck::<G>(rules, &deal, number);
        if let Some(deck) = &deck {
            check_nothing_else_shows::<G>(rules, &deal, deck, number);
        }
        let check_views = |game: &G| {
            for viewer in everyone.clone().map(Some).chain([None]) {
                check_view(&game.view(viewer), &deal, deck.as_deref(), number);
            }
        };
        check_views(&game);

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
                assert!(seat.index() < seats.into(), "seed {number}: {seat} acted");
                if dice.below(VIEWS_EVERY) == 0 {
                    check_views(&game);
                    let is_seen_by = |viewer| game.view(viewer) != replayed.view(viewer);
                    let mut others = everyone.clone().filter(|&other| other != seat);
                    let is_private = !others.any(|other| is_seen_by(Some(other)));
                    assert!(is_private || is_seen_by(None), "seed {number}: {action:?}");
                }
                assert!(replayed.apply(seat, &action).is_ok(), "seed {number}");
            }
            assert_eq!(game, replayed, "seed {number}: {action:?} left a trace");
        }

        match game.outcome() {
            None => panic!("seed {number}: the hand never ends"),
            Some(Outcome::Redeal) => {}
            Some(Outcome::Scores(scores)) => {
                assert_eq!(scores.len(), usize::from(seats), "seed {number}");
                assert_eq!(scores.iter().sum::<i64>(), 0, "seed {number}");
            }
        }
        check_views(&game);
        let next = game.view(None).next_opener();
        assert!(next.index() < seats.into(), "seed {number}: {next} opens");
        for seat in everyone {
            assert_eq!(game.view(Some(seat)).next_opener(), next, "seed {number}");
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

/// The hidden deck as the seed shuffles it. It gives the seed's hand, and no false deck gives any.
fn shuffled_deck<G>(rules: &G::Rules, deal: &Deal, number: u64) -> Option<Vec<u8>>
where
    G: Game + PartialEq + Debug,
{
    let mut deck = G::hidden_deck(rules)?;
    deal.seed.dice().shuffle(&mut deck);
    let seed = deal.seed.dice().seed();
    let from_deck = |deck: &[u8]| G::from_deck(rules, &Deal { seed, ..*deal }, deck);
    assert_eq!(
        from_deck(&deck),
        Some(G::deal(rules, deal)),
        "seed {number}"
    );
    let rest = &deck[1..];
    let (other, no_card) = (deck[0] ^ 1, u8::MAX);
    for top in [&[][..], &[other], &[no_card], &[deck[0], no_card]] {
        assert_eq!(from_deck(&[top, rest].concat()), None, "seed {number}");
    }
    Some(deck)
}

/// The viewer can be sent the view, and can check it against the deck, or else the seed.
fn check_view<V>(view: &V, deal: &Deal, deck: Option<&[u8]>, number: u64)
where
    V: Audit + PartialEq + Debug + Serialize + DeserializeOwned,
{
    let config = bincode::config::standard();
    let sent = bincode::serde::encode_to_vec(view, config).expect("a view encodes");
    match bincode::serde::decode_from_slice::<V, _>(&sent, config) {
        Ok((received, _)) => assert_eq!(&received, view, "seed {number}"),
        Err(error) => panic!("seed {number}: {error} in {view:?}"),
    }
    assert_eq!(view.opener(), deal.opener, "seed {number}");
    assert_eq!(
        view.follows(deal),
        deck.is_none(),
        "seed {number}: {view:?}"
    );
    for shown in view.shown() {
        let lying = deck.and_then(|deck| deck.get(shown.places.clone()));
        let lying = lying.map(|cards| Shown::at(shown.places.start, cards.iter().copied()));
        assert_eq!(Some(shown), lying, "seed {number}");
    }
}

/// The shown places are all that a first view tells: moving the other cards does not change it.
fn check_nothing_else_shows<G: Game>(rules: &G::Rules, deal: &Deal, deck: &[u8], number: u64)
where
    G::View: Audit + PartialEq + Debug,
{
    for viewer in Seat::all(deal.seats.into()).map(Some).chain([None]) {
        let view = G::deal(rules, deal).view(viewer);
        let shown = view.shown();
        let is_hidden = |place: &usize| !shown.iter().any(|it| it.places.contains(place));
        let hidden: Vec<_> = (0..deck.len()).filter(is_hidden).collect();
        let mut moved = deck.to_vec();
        hidden.windows(2).for_each(|two| moved.swap(two[0], two[1]));
        let other = G::from_deck(rules, deal, &moved).map(|hand| hand.view(viewer));
        assert_eq!(other, Some(view), "seed {number}");
    }
}
