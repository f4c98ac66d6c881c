//! What the room promises, with each game on the table in turn.

use std::num::NonZeroU16;

use games::View;
use rules::{Deal, Game, Seed};

use super::people::{act, bets, tiles};
use super::world::{WATCHER, World, setup_of};
use super::{id, seat, secs};
use crate::*;

/// Each with a person in every seat.
pub(super) fn tables(clock: u16) -> impl Iterator<Item = (World, Vec<usize>)> {
    let games = [
        ("doudizhu", 3),
        ("doudizhu4", 4),
        ("zhajinhua", 5),
        ("mahjong", 4),
    ];
    games.into_iter().map(move |(game, seats)| {
        let setup = Setup {
            clock: NonZeroU16::new(clock),
            ..setup_of(game, seats)
        };
        println!("{game}");
        let people = usize::from(seats);
        (World::seated(1, setup, people), Vec::from_iter(0..people))
    })
}

pub(super) fn screens(world: &World, machines: &[usize]) -> Vec<Option<View>> {
    let screen = |&machine: &usize| world.view(machine).game.clone();
    machines.iter().map(screen).collect()
}

pub(super) fn play_a_little(world: &mut World) {
    (0..6).for_each(|_| world.take_turn());
    assert_eq!(world.view(0).stage, Stage::Playing);
}

/// The host edits its own save, and plays on by the rules from there.
fn cheat(world: &mut World, edit: impl FnOnce(&mut serde_json::Value)) {
    world.referee = None;
    world.kill(0);
    let saved = world.machines[0].written.as_mut().unwrap();
    let mut json = serde_json::to_value(&saved).unwrap();
    edit(&mut json);
    *saved = serde_json::from_value(json).unwrap();
    world.resume(0);
    world.run_for(secs(1));
}

#[test]
fn the_first_dealer_is_drawn_and_then_the_deal_goes_round() {
    let first_dealer = |seed| {
        let mut world = World::seated(seed, setup_of("zhajinhua", 3), 2);
        let dealer = |world: &World| bets(world.view(1)).record().dealer();
        let first = dealer(&world);
        world.play_hand(&[0, 1]);
        world.deal_next(&[0, 1]);
        assert_eq!(dealer(&world), first.after(1, 3));
        first
    };
    let firsts: Vec<_> = (0..12).map(first_dealer).collect();
    assert!((0..3).all(|index| firsts.contains(&seat(index))));
}

#[test]
fn the_first_to_enter_is_banker_and_stays_until_another_wins() {
    let setup = Setup {
        hands: None,
        ..setup_of("mahjong", 3)
    };
    let (mut world, all) = (World::seated(1, setup, 3), [0, 1, 2]);
    // Nobody declares or claims, so the first hand is drawn.
    while world.view(0).stage == Stage::Playing {
        let turn = world.turn();
        let plainest = tiles(world.view(turn)).actions().pop().unwrap();
        assert_eq!(world.ask(turn, act(plainest)), None);
    }
    assert_eq!(super::people::scores(world.view(0)), [[0; 3]]);
    let (mut banker, mut stayed, mut moved) = (seat(0), 0, 0);
    while stayed < 1 || moved < 3 {
        world.deal_next(&all);
        assert_eq!(tiles(world.view(1)).banker(), banker);
        world.play_hand(&all);
        match tiles(world.view(1)).win() {
            Some(win) if win.seat == banker => stayed += 1,
            Some(_) => (banker, moved) = (banker.after(1, 3), moved + 1),
            None => {}
        }
        assert!(world.view(1).hand_no < 40);
    }
    world.deal_next(&all);
    assert_eq!(tiles(world.view(1)).banker(), banker);
    assert!(
        world
            .verdicts(1)
            .iter()
            .all(|&it| it == ShuffleVerdict::Verified)
    );
}

#[test]
fn a_host_that_picks_the_opener_is_caught() {
    for (mut world, all) in tables(0) {
        world.play_hand(&all);
        cheat(&mut world, |saved| {
            let opener = &mut saved["snapshot"]["table"]["dealing"]["next_opener"];
            *opener = ((opener.as_u64().unwrap() + 1) % 3).into();
        });
        world.finish(&all);
        assert_eq!(
            world.verdicts(1),
            [ShuffleVerdict::Verified, ShuffleVerdict::Failed]
        );
    }
}

#[test]
fn a_host_that_stacks_the_deck_is_caught_even_by_a_guest_that_restarted() {
    for (mut world, all) in tables(0) {
        let setup = world.view(0).setup.clone();
        let opener = world.view(0).game.as_ref().map(View::opener).unwrap();
        let (seed, seats, redeals) = (Seed::numbered(666), setup.seats, 0);
        world.stack(games::Hand::deal(
            &setup.rules,
            &Deal {
                seed,
                seats,
                opener,
                redeals,
            },
        ));
        play_a_little(&mut world);
        world.cut_power(2);
        world.resume(2);
        world.finish(&all);
        for guest in [1, 2] {
            assert_eq!(
                world.verdicts(guest),
                [ShuffleVerdict::Failed, ShuffleVerdict::Verified]
            );
        }
    }
}

#[test]
fn the_computer_plays_for_those_on_auto_and_those_away_while_another_watches() {
    for (mut world, all) in tables(30) {
        world.watch(WATCHER, 0, false);
        world.kill(1);
        for &machine in all.iter().filter(|&&it| it != 1) {
            assert_eq!(world.ask(machine, Intent::Auto(true)), None);
        }
        // Too soon for any clock to have run out.
        world.run_until(secs(25), |world| world.view(WATCHER).scored == 2);
        world.resume(1);
        world.run_for(secs(1));
        assert_eq!(
            super::people::scores(world.view(1)),
            super::people::scores(world.view(WATCHER))
        );
        assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn a_match_that_nobody_attends_pauses_unless_somebody_chose_autoplay() {
    for (mut world, all) in tables(1) {
        world.run_for(secs(600));
        if world.view(0).stage == Stage::HandOver {
            // The clock folds everybody in Zha Jin Hua, and the table then waits for them.
            all.iter().for_each(|&it| _ = world.ask(it, Intent::Ready));
        } else {
            assert!(world.view(0).pause.is_some_and(|it| it.unattended));
        }
        world.ask(0, Intent::Auto(true));
        world.run_until(secs(600), |world| world.view(1).scored == 2);
        assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn a_guest_and_then_everybody_come_back_to_the_same_turn() {
    for (mut world, all) in tables(0) {
        for failing in [&all[1..2], &all] {
            play_a_little(&mut world);
            let before = screens(&world, &all);
            failing.iter().for_each(|&it| world.cut_power(it));
            world.run_for(secs(60));
            failing.iter().for_each(|&it| world.resume(it));
            world.run_for(secs(2));
            assert_eq!(screens(&world, &all), before);
        }
        world.finish(&all);
        assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn a_result_stays_on_the_screens_through_a_change_of_host() {
    for (mut world, all) in tables(0) {
        world.play_hand(&all);
        let before = screens(&world, &all);
        world.cut_power(0);
        world.run_until(secs(10), |world| world.view(2).host == id(1));
        world.resume(0);
        world.run_for(secs(2));
        assert_eq!(screens(&world, &all), before);
        world.finish(&all);
        assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 2]);
    }
}
