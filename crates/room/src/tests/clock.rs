//! What the clock does for those who let it run out, and for those who are away.

use std::num::NonZeroU16;

use doudizhu_rules::{Action, Bid, Word};

use super::people::{act, bets, game};
use super::world::{World, setup_of};
use super::{ms, secs};
use crate::*;

fn timed(rules: &str, seats: u8, seconds: u16) -> Setup {
    Setup {
        clock: NonZeroU16::new(seconds),
        hands: None,
        ..setup_of(rules, seats)
    }
}

fn is_auto(world: &World, machine: usize) -> bool {
    matches!(
        world.view(0).places[machine].occupant,
        Occupant::Member { auto: true, .. }
    )
}

#[test]
fn a_stand_in_takes_an_absent_players_turn_before_the_clock_can_fold_them() {
    let mut world = World::seated(1, timed("zhajinhua", 3, 5), 3);
    while world.turn() != 1 {
        world.take_turn();
    }
    world.kill(1);
    let steps = bets(world.view(0)).steps().len();
    world.run_until(secs(6), |world| bets(world.view(0)).steps().len() > steps);
    assert!(is_auto(&world, 1) && bets(world.view(0)).record().is_live(super::seat(1)));
}

#[test]
fn the_moves_of_the_clock_and_of_the_computer_are_marked_for_a_new_host_too() {
    let mut world = World::seated(1, timed("doudizhu", 3, 30), 3);
    let marked = |world: &World, machine| Vec::from_iter(world.view(machine).unattended.iter());
    let steps = |world: &World| game(world.view(1)).record().actions().len();
    world.ask(world.turn(), act(Action::Bid(Bid::Three)));
    world.run_until(secs(40), |world| steps(world) == 2);
    world.run_for(ms(100));
    world.take_turn();
    assert_eq!(marked(&world, 1), [1]);
    world.ask(world.turn(), Intent::Auto(true));
    world.run_until(secs(5), |world| steps(world) == 4);
    world.kill(0);
    world.run_for(secs(8));
    assert!(marked(&world, 2).starts_with(&[1, 3]) && world.view(2).host != super::id(0));
}

#[test]
fn laying_a_hand_open_does_not_refill_the_clock() {
    let mut world = World::seated(1, timed("doudizhu open-hand=on", 3, 30), 3);
    let landlord = world.turn();
    world.ask(landlord, act(Action::Bid(Bid::Three)));
    world.run_for(secs(20));
    assert_eq!(world.ask(landlord, act(Action::Say(Word::Open))), None);
    assert!(world.view(0).clock.unwrap().left_ms <= 10_000);
}

#[test]
fn a_restart_forgets_a_timeout() {
    let mut world = World::seated(1, timed("doudizhu", 3, 5), 3);
    world.play_to_turn_of(1);
    let time_out = |world: &mut World| {
        while world.turn() != 1 {
            world.take_turn();
        }
        let turns = game(world.view(0)).record().turns().len();
        world.run_until(secs(6), |world| {
            game(world.view(1)).record().turns().len() > turns
        });
        world.run_for(ms(50));
    };
    time_out(&mut world);
    world.kill(1);
    world.resume(1);
    world.run_for(secs(1));
    time_out(&mut world);
    assert!(!is_auto(&world, 1));
    time_out(&mut world);
    assert!(is_auto(&world, 1));
}

#[test]
fn a_table_at_which_everybody_has_timed_out_pauses_until_somebody_is_back() {
    for come_back in [Intent::Pause(false), Intent::Auto(false)] {
        let mut world = World::seated(1, timed("doudizhu", 3, 5), 2);
        world.run_for(secs(3600));
        assert!(world.view(1).pause.unwrap().unattended);
        assert_eq!(world.view(1).scored, 0);
        assert_eq!(world.ask(1, come_back), None);
        assert_eq!(
            (world.view(1).pause, is_auto(&world, 0), is_auto(&world, 1)),
            (None, true, false)
        );
    }
}

#[test]
fn somebody_alone_with_bots_can_go_without_the_clock() {
    let setup = Setup {
        clock_when_alone: false,
        ..timed("doudizhu", 3, 5)
    };
    let mut alone = World::seated(1, setup.clone(), 1);
    alone.run_for(secs(3600));
    assert_eq!((alone.view(0).clock, is_auto(&alone, 0)), (None, false));
    assert!(World::seated(1, setup, 2).view(0).clock.is_some());
}
