//! Staying connected through stalls, sleeps, slow disks and long delays.

use std::num::NonZeroU16;
use std::time::Duration;

use zhajinhua_rules::Action::Call;
use zhajinhua_rules::Deed;

use super::people::{act, bets};
use super::recovery::{occupant, playing, turns};
use super::world::{World, setup, setup_of};
use super::{ms, secs};
use crate::*;

/// Zha Jin Hua with ten seconds a turn, just as it has come to machine 1.
fn timed(people: usize, delay: Duration) -> World {
    let clock = NonZeroU16::new(10);
    let mut world = World::seated(
        1,
        Setup {
            clock,
            ..setup_of("zhajinhua", people as u8)
        },
        people,
    );
    while world.turn() != 0 {
        world.take_turn();
    }
    world.least_delay = delay;
    world.handle(0, Input::Ask(Request::new(act(Call), world.view(0))));
    world.run_until(secs(5), |world| bets(world.view(1)).is_waited_for());
    world
}

fn deeds_of_one(world: &World, since: usize) -> Vec<Deed> {
    let steps = bets(world.view(1)).steps()[since..].iter();
    steps
        .filter(|it| it.seat.index() == 1)
        .map(|it| it.deed)
        .collect()
}

fn assert_nothing_was_said(world: &World) {
    for machine in &world.machines[..3] {
        let is_news = |it: &&Report| !matches!(it, Report::Said { .. });
        assert_eq!(machine.reports.iter().find(is_news), None);
    }
}

#[test]
fn a_stall_of_three_seconds_shows_nothing_and_loses_no_move_or_word() {
    for (stalled, mover, phase) in itertools::iproduct!(0..2, 0..2, [0, 130, 260, 390]) {
        let mut world = playing(setup(), mover);
        world.run_for(ms(phase));
        let before = turns(&world, 0);
        let seen = world.transcribe(&[2], |world| {
            world.network.hold_until(stalled, world.now + secs(6));
            world.unplug(stalled, true);
            world.run_for(secs(1));
            world.take_turn();
            world.ask(1, Intent::Say(Chat::Phrase(1)));
            world.run_for(ms(1900));
            world.unplug(stalled, false);
            world.run_for(secs(1));
            assert_eq!([0, 1, 2].map(|it| turns(world, it)), [before + 1; 3]);
            world.run_for(secs(10));
        });
        let count = |text| {
            seen[0]
                .iter()
                .filter(|(_, it)| it.starts_with(text))
                .count()
        };
        assert_eq!((count("Report(Update"), count("Report(Said")), (1, 1));
        assert_nothing_was_said(&world);
    }
}

#[test]
fn a_process_that_is_stopped_for_three_seconds_is_not_missed() {
    for stopped in 0..2 {
        let mut world = playing(setup(), 2);
        world.sleep(stopped, secs(3));
        world.run_for(secs(10));
        world.take_turn();
        assert_nothing_was_said(&world);
    }
}

#[test]
fn a_disk_that_takes_seconds_to_sync_only_slows_play() {
    for slow in 0..2 {
        let mut world = World::seated(1, setup(), 3);
        world.machines[slow].sync_time = secs(2);
        world.finish(&[0, 1, 2]);
        let is_contact = |it: &Report| matches!(it, Report::Contact(_));
        assert!(
            !world
                .machines
                .iter()
                .flat_map(|it| &it.reports)
                .any(is_contact)
        );
        assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn a_move_made_in_time_counts_at_any_delay_and_a_late_one_does_not() {
    for (people, delay, late) in itertools::iproduct!(2..4, [1, 400, 1000], [false, true]) {
        let mut world = timed(people, ms(delay));
        let (steps, request) = (
            bets(world.view(1)).steps().len(),
            Request::new(act(Call), world.view(1)),
        );
        world.run_for(ms(if late { 10_050 } else { 9_950 }));
        world.handle(1, Input::Ask(request));
        world.run_for(secs(5));
        assert_eq!(
            deeds_of_one(&world, steps),
            [if late { Deed::Fold } else { Deed::Call }]
        );
    }
}

#[test]
fn a_guest_that_never_admits_its_time_is_up_gains_five_seconds() {
    let mut world = timed(3, ms(1));
    let steps = bets(world.view(1)).steps().len();
    world.tamper = Some(Box::new(|_, effects| {
        effects.retain(|it| !matches!(it, Effect::Send(_, Message(message::Body::TimeUp(_)))))
    }));
    world.run_for(ms(14_900));
    assert_eq!(deeds_of_one(&world, steps), []);
    world.run_for(ms(200));
    assert_eq!(deeds_of_one(&world, steps), [Deed::Fold]);
}

#[test]
fn a_hosts_sleep_or_loss_of_the_network_is_not_the_guests_time() {
    for (people, sleeps) in [(2, true), (2, false), (3, false)] {
        let mut world = timed(people, ms(1));
        let steps = bets(world.view(1)).steps().len();
        world.run_for(secs(6));
        match sleeps {
            true => world.sleep(0, secs(600)),
            false => world.stall(0, secs(7)),
        }
        world.run_for(secs(1));
        assert_eq!(
            (deeds_of_one(&world, steps), occupant(&world, 1, 1)),
            (vec![], (false, false))
        );
        assert_eq!(world.ask(1, act(Call)), None);
    }
}

#[test]
fn a_guest_comes_back_and_a_host_is_elected_at_a_round_trip_of_over_a_second() {
    let mut world = playing(setup(), 1);
    world.least_delay = ms(600);
    world.kill(2);
    world.run_for(secs(2));
    world.resume(2);
    world.run_until(secs(6), |world| world.machines[2].view.is_some());
    world.cut_power(0);
    world.run_until(secs(15), |world| world.view(2).host == super::id(1));
}

#[test]
fn a_stall_shows_nothing_after_a_host_has_dropped_surplus_refusals() {
    let mut world = playing(setup(), 0);
    world.machines[0].sync_time = secs(1);
    world.take_turn();
    for _ in 0..300 {
        world.handle(1, Input::Ask(Request::unseen(Intent::Vote(true))));
    }
    world.run_for(secs(5));
    assert!((1..300).contains(&world.machines[1].reports.len()));
    world.machines.iter_mut().for_each(|it| it.reports.clear());
    world.network.hold_until(1, world.now + secs(6));
    world.run_for(secs(10));
    assert_nothing_was_said(&world);
}
