//! One true table: which copy goes on when two meet.

use std::num::NonZeroU16;

use super::people::{change, game, scores};
use super::recovery::{follows, playing, turns};
use super::world::{World, setup, setup_of};
use super::{id, seat, secs};
use crate::*;

/// Without an end, and with a clock so that stand-ins play.
fn evening(people: usize) -> World {
    let (hands, clock) = (None, NonZeroU16::new(30));
    World::seated(
        1,
        Setup {
            hands,
            clock,
            ..setup_of("zhajinhua", 4)
        },
        people,
    )
}

fn play_hands(world: &mut World, machines: &[usize], count: usize) {
    (0..count).for_each(|_| world.play_hand(machines));
    world.run_for(secs(1));
}

fn dropped(world: &World, machine: usize) -> Option<Dropped> {
    world.machines[machine]
        .reports
        .iter()
        .find_map(|report| match report {
            Report::Dropped(dropped) => Some(*dropped),
            _ => None,
        })
}

fn assert_one_table(world: &World, machines: &[usize], expected: &[Vec<i64>]) {
    for &machine in machines {
        let view = world.view(machine);
        assert_eq!(
            view.decision.hosting,
            world.view(machines[0]).decision.hosting
        );
        assert_eq!(scores(view), expected, "machine {machine}");
    }
}

#[test]
fn the_branch_on_which_more_people_played_wins_over_a_longer_one() {
    for (alone, others) in [(2, [0, 1]), (0, [1, 2])] {
        for restarts in [false, true] {
            let mut world = evening(3);
            world.unplug(alone, true);
            world.run_for(secs(8));
            assert_eq!(world.ask(alone, Intent::GoOn), None);
            play_hands(&mut world, &[alone], 5);
            play_hands(&mut world, &others, 2);
            let (expected, forked) = (scores(world.view(others[0])), world.view(alone).revision);
            if restarts {
                world.leave(alone);
            }
            world.unplug(alone, false);
            if restarts {
                world.join(alone, others[0], false);
            }
            world.run_for(secs(5));
            assert_one_table(&world, &[0, 1, 2], &expected);
            assert_eq!(others.map(|it| dropped(&world, it)), [None; 2]);
            assert_eq!(dropped(&world, alone).map(|it| it.hands), Some(5));
            assert!(world.view(alone).revision > forked);
        }
    }
}

#[test]
fn of_two_branches_of_one_person_each_the_longer_wins() {
    for longer in [0, 1] {
        let mut world = evening(2);
        world.unplug(1, true);
        world.run_for(secs(8));
        world.ask(1, Intent::GoOn);
        play_hands(&mut world, &[longer], 6);
        play_hands(&mut world, &[1 - longer], 1);
        let expected = scores(world.view(longer));
        world.unplug(1, false);
        world.run_for(secs(5));
        assert_one_table(&world, &[0, 1], &expected);
        assert!(follows(&world, 1 - longer, longer));
    }
}

#[test]
fn going_on_without_playing_costs_the_others_nothing() {
    for alone in [0, 2] {
        let mut world = playing(setup(), 1);
        let before = world.view(1).game.clone();
        world.unplug(alone, true);
        world.run_for(secs(8));
        assert_eq!(world.ask(alone, Intent::GoOn), None);
        world.unplug(alone, false);
        world.run_for(secs(5));
        assert_one_table(&world, &[0, 1, 2], &[]);
        assert_eq!(world.view(alone).abandoned, 0);
        assert_eq!(
            (&world.view(1).game, turns(&world, alone)),
            (&before, turns(&world, 1))
        );
    }
}

#[test]
fn a_host_that_restarts_from_an_old_save_gives_way_to_longer_copies() {
    for (people, is_first) in [(2, false), (2, true), (3, false), (3, true), (4, false)] {
        let (mut world, all) = (evening(people), Vec::from_iter(0..people));
        play_hands(&mut world, &all, 1);
        world.machines[0].disk_is_full = true;
        play_hands(&mut world, &all, 3);
        let expected = scores(world.view(1));
        world.kill(0);
        world.machines[0].disk_is_full = false;
        if is_first {
            all[1..].iter().for_each(|&it| world.kill(it));
        }
        world.resume(0);
        if is_first {
            world.run_for(secs(60));
            all[1..].iter().for_each(|&it| world.join(it, 0, false));
        }
        world.run_for(secs(8));
        assert_one_table(&world, &all, &expected);
        assert!(all.iter().all(|&it| dropped(&world, it).is_none()));
    }
}

#[test]
fn a_host_cut_off_before_the_last_move_reports_no_ending_of_its_own() {
    let hands = NonZeroU16::new(1);
    let is_last = |world: &mut World| {
        let hand = game(world.view(0)).hand();
        world.turn() == 0
            && game(world.view(0))
                .cheapest_plays()
                .iter()
                .any(|it| it.cards == hand)
    };
    let about_to_win = |seed| {
        let mut world = World::seated(seed, Setup { hands, ..setup() }, 3);
        world.play_to_turn_of(0);
        while world.view(0).stage == Stage::Playing && !is_last(&mut world) {
            world.take_turn();
        }
        (world.view(0).stage == Stage::Playing).then_some(world)
    };
    let mut world = (0..).find_map(about_to_win).unwrap();
    world.unplug(0, true);
    world.take_turn();
    world.run_for(secs(60));
    assert_eq!(
        (world.view(0).stage, world.verdicts(0)),
        (Stage::Playing, Vec::new())
    );
    world.unplug(0, false);
    world.run_for(secs(3));
    world.finish(&[0, 1, 2]);
    assert_one_table(&world, &[0, 1, 2], &scores(world.view(1)));
    assert_eq!(world.verdicts(0), [ShuffleVerdict::Verified]);
}

#[test]
fn a_host_cut_off_does_not_dissolve_the_table_by_itself() {
    let mut world = playing(setup(), 0);
    world.ask(1, Intent::Dissolve);
    world.unplug(0, true);
    assert_eq!(world.ask(0, Intent::Vote(true)), None);
    world.run_for(secs(60));
    assert_eq!(world.view(0).stage, Stage::Playing);
}

#[test]
fn after_a_match_a_host_who_is_ready_and_loses_the_network_opens_no_second_lobby() {
    for ready in [&[0][..], &[0, 1], &[0, 2]] {
        let mut world = World::seated(1, setup(), 3);
        world.finish(&[0, 1, 2]);
        ready
            .iter()
            .for_each(|&it| _ = world.ask(it, Intent::Ready));
        world.unplug(0, true);
        world.run_for(secs(8));
        (1..3).for_each(|it| _ = world.ask(it, Intent::Ready));
        world.unplug(0, false);
        world.run_for(secs(5));
        assert_eq!(
            [0, 1, 2].map(|it| world.view(it).host),
            [id(1); 3],
            "{ready:?}"
        );
        assert_eq!(world.view(0).you, Some(seat(0)));
    }
}

#[test]
fn the_matches_that_two_forks_start_have_different_tags() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 2);
    world.finish(&[0, 1]);
    world.unplug(1, true);
    world.run_for(secs(8));
    world.ask(1, Intent::GoOn);
    for machine in 0..2 {
        world.ask(machine, Intent::Ready);
        world.ask(machine, Intent::Start);
        assert_eq!(world.view(machine).match_no, 2);
    }
    assert_ne!(world.view(0).match_tag, world.view(1).match_tag);
}

#[test]
fn a_lobby_after_a_match_drops_nothing() {
    let mut world = World::seated(1, setup(), 3);
    world.finish(&[0, 1, 2]);
    let larger = change(&world, "zhajinhua".parse().unwrap(), 5);
    assert_eq!(world.ask(0, larger), None);
    assert_eq!(world.view(1).stage, Stage::Lobby);
    assert_eq!([0, 1, 2].map(|it| dropped(&world, it)), [None; 3]);
}
