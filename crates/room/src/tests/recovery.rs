//! One fault at a time, with the times that are promised.

use std::num::NonZeroU16;

use doudizhu_rules::{Action, Bid};
use rules::Seat;

use super::people::{act, game};
use super::world::{World, setup};
use super::{ms, seat, secs};
use crate::*;

/// Mid-hand, at `machine`'s turn.
pub(super) fn playing(setup: Setup, machine: usize) -> World {
    let mut world = World::seated(2, setup, 3);
    world.play_to_turn_of(machine);
    world
}

pub(super) fn occupant(world: &World, viewer: usize, of: usize) -> (bool, bool) {
    match world.view(viewer).places[of].occupant {
        Occupant::Member { away, auto, .. } => (away, auto),
        _ => panic!("no member sits there"),
    }
}

fn is_away(world: &World, viewer: usize, of: usize) -> bool {
    occupant(world, viewer, of).0
}

fn screen(world: &World, machine: usize) -> (Option<Seat>, Option<games::View>, games::TurnFlags) {
    let view = world.view(machine);
    (view.you, view.game.clone(), world.machines[machine].flags)
}

pub(super) fn follows(world: &World, machine: usize, host: usize) -> bool {
    world.machines[machine]
        .view
        .as_ref()
        .is_some_and(|view| view.seat_of(view.host) == Some(seat(host)))
}

pub(super) fn turns(world: &World, machine: usize) -> usize {
    game(world.view(machine)).record().turns().len()
}

#[test]
fn a_lost_guest_is_noticed_in_five_seconds_and_back_in_two() {
    let mut world = playing(setup(), 1);
    let before = screen(&world, 1);
    world.unplug(1, true);
    world.run_until(secs(5), |world| is_away(world, 2, 1));
    world.run_for(secs(600));
    assert_eq!(world.ask(1, act(Action::Pass)), Some(Refusal::Offline));
    assert_eq!(turns(&world, 0), turns(&world, 1), "it did not wait");
    world.move_house(1);
    world.unplug(1, false);
    world.run_until(secs(2), |world| {
        world.was_told(1, Report::Contact(Contact::Seated))
    });
    assert_eq!(screen(&world, 1), before);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
}

#[test]
fn with_a_clock_a_bot_stands_in_after_ten_seconds_and_hands_back() {
    let mut world = playing(
        Setup {
            clock: NonZeroU16::new(30),
            ..setup()
        },
        1,
    );
    let before = turns(&world, 0);
    world.kill(1);
    world.run_for(ms(9900));
    assert_eq!(
        (occupant(&world, 2, 1), turns(&world, 2)),
        ((true, false), before)
    );
    world.run_for(ms(200));
    assert_eq!(
        (occupant(&world, 2, 1), turns(&world, 2)),
        ((true, true), before + 1)
    );
    world.resume(1);
    world.run_until(secs(2), |world| occupant(world, 2, 1) == (false, false));
}

#[test]
fn without_a_clock_the_host_may_let_the_bot_in_and_missed_hands_are_reported() {
    let mut world = playing(setup(), 1);
    assert_eq!(
        world.ask(0, Intent::StandIn(seat(1))),
        Some(Refusal::NotNow)
    );
    world.kill(1);
    world.run_for(secs(1));
    assert_eq!(
        world.ask(2, Intent::StandIn(seat(1))),
        Some(Refusal::HostOnly)
    );
    assert_eq!(world.ask(0, Intent::StandIn(seat(1))), None);
    world.finish(&[0, 2]);
    world.resume(1);
    world.run_for(secs(2));
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Unverified; 2]);
    assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 2]);
}

#[test]
fn an_action_sent_just_before_a_drop_happens_once_or_not_at_all() {
    for arrives in [false, true] {
        let mut world = playing(setup(), 1);
        let before = turns(&world, 0);
        let request = Request::new(world.good_move(1), world.view(1));
        world.network.blocked[0][1] = true;
        world.network.blocked[1][0] = !arrives;
        world.request(1, request.clone());
        world.run_for(secs(5));
        world.move_house(1);
        world.unplug(1, false);
        world.run_for(secs(6));
        assert_eq!(turns(&world, 1), before + usize::from(arrives));
        assert_eq!(world.request(1, request), arrives.then_some(Refusal::Stale));
        assert_eq!(turns(&world, 1), before + 1);
    }
}

#[test]
fn the_survivors_continue_the_same_hand_and_the_old_host_returns_as_a_guest() {
    let mut world = playing(setup(), 0);
    let before = [0, 1, 2].map(|machine| screen(&world, machine));
    world.cut_power(0);
    world.run_until(secs(10), |world| {
        follows(world, 1, 1) && follows(world, 2, 1)
    });
    assert!(world.machines[1].has_hosted);
    world.resume(0);
    world.run_until(secs(2), |world| follows(world, 0, 1));
    assert_eq!([0, 1, 2].map(|machine| screen(&world, machine)), before);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 2]);
}

#[test]
fn a_death_between_the_two_sends_keeps_the_play_and_one_before_both_voids_it() {
    for sends in [0, 1] {
        let mut world = playing(setup(), 0);
        let before = turns(&world, 1);
        world.machines[0].dies_after = Some(sends);
        world.take_turn();
        assert_eq!([0, 1, 2].map(|it| turns(&world, it)), [before; 3]);
        world.run_until(secs(10), |world| follows(world, 2, 1));
        world.run_for(ms(50));
        assert_eq!(turns(&world, 2), before + sends);
        world.resume(0);
        world.run_until(secs(2), |world| follows(world, 0, 1));
        assert_eq!(turns(&world, 0), before + sends);
        world.finish(&[0, 1, 2]);
    }
}

#[test]
fn a_new_host_that_missed_the_last_play_adopts_it() {
    let mut world = playing(setup(), 2);
    let before = turns(&world, 1);
    world.network.blocked[0][1] = true;
    world.take_turn();
    world.cut_power(0);
    world.run_until(secs(10), |world| follows(world, 1, 1));
    assert_eq!(turns(&world, 1), before + 1);
}

#[test]
fn a_host_with_fewer_than_half_pauses_and_with_half_plays_on() {
    let mut world = playing(setup(), 0);
    world.kill(1);
    world.kill(2);
    world.run_for(secs(1));
    assert!(world.view(0).standstill.is_some());
    let intent = world.good_move(0);
    assert_eq!(world.ask(0, intent), Some(Refusal::Paused));
    world.ask(0, Intent::GoOn);
    assert_eq!(
        (world.view(0).standstill, world.view(0).abandoned),
        (None, 1)
    );

    let mut world = World::seated(
        2,
        Setup {
            clock: NonZeroU16::new(30),
            ..setup()
        },
        2,
    );
    world.kill(1);
    world.finish(&[0]);
}

#[test]
fn one_of_two_goes_on_only_by_choice_and_a_bots_hand_is_dealt_again() {
    let mut world = World::seated(2, setup(), 2);
    (0..2).for_each(|machine| world.attend(machine));
    world.run_until(secs(600), |world| {
        let view = world.view(1);
        view.hand_no == 2 && view.game.is_some() && turns(world, 1) > 1
    });
    world.machines[1].attended = false;
    world.cut_power(0);
    world.run_for(secs(600));
    let before = world.view(1).clone();
    assert!(world.machines[1].endings.is_empty() && !world.machines[1].has_hosted);
    assert!(matches!(
        world.machines[1].reports.last(),
        Some(Report::Contact(Contact::Seeking {
            found: 1,
            needed: 2,
            ..
        }))
    ));
    world.ask(1, Intent::GoOn);
    let view = world.view(1);
    assert_eq!(
        (view.host, view.hand_no, view.deal_no),
        (view.me.unwrap(), 2, before.deal_no + 1)
    );
    assert_eq!(view.hands, before.hands);
}

#[test]
fn a_guest_that_alone_lost_the_host_takes_nothing_over() {
    let mut world = playing(setup(), 0);
    world.network.blocked[0][1] = true;
    world.run_for(secs(600));
    assert!(follows(&world, 2, 0) && !world.machines[1].has_hosted);
}

#[test]
fn after_a_power_cut_everywhere_the_match_goes_on_at_the_same_turn() {
    let mut world = World::seated(2, setup(), 3);
    world.ask(world.turn(), act(Action::Bid(Bid::One)));
    let before = [0, 1, 2].map(|machine| screen(&world, machine));
    (0..3).for_each(|machine| world.cut_power(machine));
    world.resume(0);
    world.run_for(secs(60));
    assert!(world.view(0).standstill.is_some());
    world.resume(1);
    world.join(2, 0, false);
    world.run_for(secs(1));
    assert_eq!([0, 1, 2].map(|machine| screen(&world, machine)), before);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
}

#[test]
fn a_host_at_a_new_address_calls_its_guests_back() {
    let mut world = playing(setup(), 0);
    world.move_house(0);
    world.run_for(secs(10));
    assert!(!is_away(&world, 0, 1) && !is_away(&world, 0, 2) && follows(&world, 1, 0));
}
