//! Actions that are no turn: looking at one's cards in Zha Jin Hua.

use std::num::NonZeroU16;

use zhajinhua_rules::Action::{Call, Fold, Look};
use zhajinhua_rules::Hand;

use super::people::{act, bets};
use super::world::{WATCHER, World, setup_of};
use super::{ms, seat, secs};
use crate::*;

/// Ten seconds a turn. Seat 1 holds `cards`, and acts first.
fn table(cards: &str) -> World {
    let setup = Setup {
        clock: NonZeroU16::new(10),
        ..setup_of("zhajinhua", 3)
    };
    let mut world = World::seated(1, setup, 3);
    world.watch(WATCHER, 0, false);
    let hands = ["2s7h9c", cards, "3s8hJc"].map(|hand| hand.parse().unwrap());
    world.stack(Hand::stacked(Default::default(), &hands, seat(0)).unwrap());
    world
}

#[test]
fn looking_keeps_the_clock_in_turn_and_out_of_it() {
    let mut world = table("AsAhAc");
    world.run_for(secs(6));
    for machine in [2, 1] {
        assert_eq!(world.ask(machine, act(Look)), None);
        assert!((3800..4000).contains(&world.view(0).clock.unwrap().left_ms));
    }
    world.run_for(ms(3800));
    assert_eq!(world.turn(), 1);
    world.run_for(ms(100));
    assert!(!bets(world.view(0)).record().is_live(seat(1)));
}

#[test]
fn a_look_and_anothers_turn_do_not_void_each_other() {
    let mut world = table("AsAhAc");
    let call = Request::new(act(Call), world.view(1));
    let look = Request::new(act(Look), world.view(2));
    assert_eq!(world.ask(0, act(Look)), None);
    assert_eq!(world.request(1, call), None);
    let blind_call = Request::new(act(Call), world.view(2));
    assert_eq!(world.request(2, look.clone()), None);
    assert_eq!(world.request(2, look), Some(Refusal::Stale));
    // It would now cost twice what its button said.
    assert_eq!(world.request(2, blind_call), Some(Refusal::Stale));
    assert_eq!(bets(world.view(0)).record().pot(), 4);
}

#[test]
fn a_blind_players_cards_are_in_no_message_until_the_hand_ends() {
    let everybody = [0, 1, 2, WATCHER];
    let heard = |cards, last| {
        let mut world = table(cards);
        let blind = world.transcribe(&everybody, |world| {
            world.ask(2, act(Look));
            for (machine, action) in [(1, Call), (2, Call), (0, Call), (1, Fold)] {
                assert_eq!(world.ask(machine, act(action)), None);
            }
            world.kill(1);
            world.resume(1);
            world.run_for(secs(1));
        });
        let (machine, action) = last;
        let then = world.transcribe(&everybody, |world| {
            assert_eq!(world.ask(machine, act(action)), None);
        });
        (blind, then)
    };
    for last in [(1, Look), (2, Fold)] {
        let (one, other) = (heard("AsAhAc", last), heard("4d5d6d", last));
        assert_eq!(one.0, other.0);
        let differs: Vec<_> = one.1.iter().zip(&other.1).map(|(a, b)| a != b).collect();
        assert_eq!(differs, [false, true, false, false]);
    }
}
