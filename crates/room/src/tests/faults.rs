//! Seeded faults, then a healed network on which the match must finish.
//!
//! `SEEDS=100000` runs more seeds, and `SEEDS=7..8` only seed 7.

use std::num::NonZeroU16;
use std::ops::Range;
use std::panic::catch_unwind;
use std::{env, thread};

use games::Rules;
use itertools::Itertools;
use rules::{Dice, Seed};

use super::machine::Machine;
use super::strikes::{LATECOMERS, come_or_go, heal, is_over, restart, strike};
use super::world::{World, key, setup, setup_of};
use super::{ms, secs};
use crate::{
    Input, Intent, LeaveReason, Occupant, PlayerView, Report, Request, Saved, Setup, TableView,
    Wish,
};

pub(super) const GAMES: [&str; 3] = ["doudizhu", "zhajinhua", "mahjong"];

fn random_setup(game: &str, dice: &mut Dice) -> Setup {
    let mut rules: Rules = game.parse().unwrap();
    if dice.below(2) == 0 {
        for rule in rules.house_rules() {
            let value = rule.values[dice.below(rule.values.len())];
            rules = rules.with(rule.name, value).unwrap();
        }
    }
    Setup {
        clock: NonZeroU16::new([0, 3, 30][dice.below(3)]),
        pace: [0, 100][dice.below(2)],
        seats: rules.seats().nth(dice.below(rules.seats().len())).unwrap(),
        rules,
        ..setup()
    }
}

/// A table that has played something else before, perhaps with more seats.
fn switched(seed: u64, setup: Setup, people: usize) -> World {
    let before = Setup {
        clock: setup.clock,
        hands: setup.hands,
        rotation: setup.rotation,
        pace: setup.pace,
        ..setup_of("zhajinhua", (setup.seats + 2).min(8))
    };
    let (mut world, all) = (
        World::seated(seed, before, people),
        Vec::from_iter(0..people),
    );
    world.dissolve(&all);
    world.switch(&all, setup.rules, setup.seats);
    world
}

/// Of Dou Dizhu's seeds, a quarter are for two players and a quarter for four.
fn game_of(seed: u64) -> &'static str {
    match seed % 12 {
        6 => "doudizhu2",
        9 => "doudizhu4",
        _ => GAMES[(seed % 3) as usize],
    }
}

fn simulate(game: &str, seed: u64, bug: fn(&mut World)) {
    let mut dice = Seed::numbered(!seed).dice();
    let mut setup = random_setup(game, &mut dice);
    let has_comers = seed % 5 < 2;
    if has_comers {
        (setup.hands, setup.rotation) = (NonZeroU16::new(4), dice.below(2) == 0);
    }
    let hands = setup.hands.map_or(0, NonZeroU16::get);
    let seats = usize::from(setup.seats);
    let people = [seats, 2 + dice.below(seats - 1)][dice.below(2)];
    let timed = setup.clock.is_some();
    let mut world = match dice.below(5) {
        0 => switched(seed, setup, people),
        _ => World::seated(seed, setup, people),
    };
    bug(&mut world);
    world.encodes = seed.is_multiple_of(16);
    world.most_delay_ms = [3, 40, 400][world.dice.below(3)];
    (0..people).for_each(|machine| world.attend(machine));

    let mover = world.dice.below(people);
    for _ in 0..world.dice.below(30) {
        let calm = [50, 1000, 6000, 15000][world.dice.below(4)];
        let calm = ms(world.dice.below(calm) as u64);
        world.run_for(calm);
        match has_comers && world.dice.below(2) == 0 {
            true => come_or_go(&mut world, people),
            false => strike(&mut world, people, mover, seed % 4 == 3),
        }
    }

    // With a clock, a bare majority must be able to finish without the rest.
    let mut living = Vec::from_iter(0..people);
    while timed && !has_comers && seed % 7 < 2 && living.len() > people / 2 + 1 {
        let gone = living.remove(world.dice.below(living.len()));
        world.cut_power(gone);
    }
    heal(&mut world);
    for &machine in &living {
        world.machines[machine].dies_after = None;
        restart(&mut world, machine);
    }
    for machine in LATECOMERS {
        world.machines[machine].dies_after = None;
        if world.machines[machine].written.is_some() {
            restart(&mut world, machine);
            living.push(machine);
        }
    }
    for round in 0.. {
        assert!(
            round < 600,
            "it did not happen:\n{}",
            describe(&world, &living)
        );
        world.run_for(secs(5));
        // A join that began during a stall can still run out of patience, and is tried again.
        for &machine in living.iter().filter(|_| round == 0) {
            if world.machines[machine].endings.last() == Some(&LeaveReason::NoAnswer) {
                restart(&mut world, machine);
            }
        }
        // Only where people come and go can somebody be turned away, or have no part in the match.
        let is_out = |it: usize| {
            world.machines[it]
                .node
                .as_ref()
                .is_some_and(|node| node.has_ended())
        };
        let was_removed = |it: usize| {
            matches!(
                world.machines[it].endings.last(),
                Some(LeaveReason::Removed | LeaveReason::Replaced)
            )
        };
        living.retain(|&it| !(has_comers && is_out(it) && was_removed(it)));
        if has_finished(&world, &living) {
            break;
        }
        if has_comers && round % 20 == 19 {
            join_an_unknown_host(&mut world, &living);
            // Somebody who was replaced while cut off may be out of reach, or on a fork of their own.
            let is_replaced = |it: usize| {
                let tables = world.machines.iter().filter(|it| it.is_hosting());
                let mut tables = tables.filter_map(|it| it.node.as_ref()?.table());
                tables.any(|table| table.sent_away.contains(&key(it)))
            };
            living.retain(|&it| !is_replaced(it));
        }
        if round % 10 == 9 {
            stop_waiting(&mut world, &living);
        }
        // Play waits while no person has a seat.
        for &machine in living.iter().filter(|_| has_comers) {
            for intent in [Intent::Wait(true), Intent::Stand(false)] {
                world.handle(machine, Input::Ask(Request::unseen(intent)));
            }
        }
    }
    check_agreement(&world, &living, hands.into());
    if living.len() == people && !has_comers && seed.is_multiple_of(2) {
        between_matches(&mut world, people);
    }
}

/// A host who has restarted, or has no clock, lets the computer play for those who are gone for good.
fn stop_waiting(world: &mut World, living: &[usize]) {
    for &machine in living {
        let Some(view) = world.machines[machine].view.clone() else {
            continue;
        };
        let is_waited_for = |it: &PlayerView| {
            it.awaited
                || (view.setup.clock.is_none() && it.key.is_some() && view.seat_of(it.id).is_some())
        };
        let is_gone = |key| !living.iter().any(|&it| Some(super::world::key(it)) == key);
        for player in view
            .players
            .iter()
            .filter(|it| is_waited_for(it) && is_gone(it.key))
        {
            let intent = view
                .seat_of(player.id)
                .map_or(Intent::GoOn, Intent::StandIn);
            world.handle(machine, Input::Ask(Request::unseen(intent)));
        }
    }
}

/// People ask for another match while the network fails. Afterwards there must be one table again.
fn between_matches(world: &mut World, people: usize) {
    (0..people).for_each(|machine| world.machines[machine].attended = false);
    for _ in 0..12 {
        let (machine, other) = (world.dice.below(people), world.dice.below(people));
        let time = ms(world.dice.below(9000) as u64);
        match world.dice.below(8) {
            0 | 1 => world.unplug(machine, true),
            2 => world.network.blocked[machine][other] = true,
            3 => world.network.blocked = Default::default(),
            4 => world.sleep(machine, time),
            _ => _ = world.ask(machine, Intent::Ready),
        }
        world.run_for(time);
    }
    heal(world);
    world.run_for(secs(60));
    let running = Vec::from_iter((0..people).filter(|&it| world.machines[it].is_running()));
    let hosts = Vec::from_iter(
        running
            .iter()
            .filter(|&&it| world.machines[it].is_hosting()),
    );
    assert!(
        hosts.len() <= 1,
        "there is not one table:\n{}",
        describe(world, &running)
    );
    for (&&host, &guest) in hosts.iter().cartesian_product(&running) {
        let hosting = |it| world.view(it).decision.hosting;
        assert!(
            hosting(host) == hosting(guest),
            "there is not one table:\n{}",
            describe(world, &running)
        );
    }
}

/// Whoever can reach nobody whom their save names picks the table from the list.
fn join_an_unknown_host(world: &mut World, living: &[usize]) {
    let hosts = |&it: &usize| {
        world.machines[it]
            .view
            .as_ref()
            .is_some_and(TableView::is_hosting)
    };
    let Some(host) = living.iter().copied().find(hosts) else {
        return;
    };
    for &index in living {
        let Machine { view, written, .. } = &world.machines[index];
        let is_unknown = |saved: &Saved| saved.snapshot.table.id_of(key(host)).is_none();
        // Such a host does not call them either, and may have moved.
        let is_forgotten = !world
            .view(host)
            .players
            .iter()
            .any(|it| it.key == Some(key(index)));
        if view.is_none() && (is_forgotten || written.as_deref().is_some_and(is_unknown)) {
            world.kill(index);
            world.arrive(index, host, false, Wish::SeatOrWait);
        }
    }
}

fn describe(world: &World, living: &[usize]) -> String {
    let line = |&index: &usize| {
        let machine = &world.machines[index];
        let view = machine.view.as_ref().map(|it| {
            let players = it.players.iter().filter_map(|it| match &it.occupant {
                Occupant::Member { person, away, .. } => {
                    Some((it.id.0, person.avatar.0, away, it.left))
                }
                _ => None,
            });
            (
                it.stage,
                it.me,
                it.you,
                it.host,
                it.decision.hosting,
                it.standstill,
                it.pause,
                Vec::from_iter(players),
            )
        });
        let contact = machine
            .reports
            .iter()
            .rfind(|it| matches!(it, Report::Contact(_)));
        format!("{index}: {view:?} {contact:?} {:?}\n", machine.endings)
    };
    living.iter().map(line).collect()
}

fn has_finished(world: &World, living: &[usize]) -> bool {
    let host = world.machines[living[0]]
        .view
        .as_ref()
        .map(|view| (view.host, view.decision.hosting));
    living
        .iter()
        .map(|&machine| &world.machines[machine])
        .all(|machine| {
            assert!(
                machine.is_running(),
                "a member was turned away:\n{}",
                describe(world, living)
            );
            machine.view.as_ref().is_some_and(|view| {
                is_over(view) && Some((view.host, view.decision.hosting)) == host
            })
        })
}

fn check_agreement(world: &World, living: &[usize], hands: usize) {
    let scores = &super::people::scores(world.view(living[0]));
    assert_eq!(scores.len(), hands);
    for &machine in living {
        assert_eq!(
            world.view(machine).standings,
            world.view(living[0]).standings,
            "the totals differ"
        );
        assert_eq!(
            &super::people::scores(world.view(machine)),
            scores,
            "the totals differ"
        );
        for (hand, scores) in (1..).zip(scores) {
            let told =
                world.machines[machine]
                    .reports
                    .iter()
                    .rev()
                    .find_map(|report| match report {
                        Report::HandOver {
                            hand_no, scores, ..
                        } if *hand_no == hand => Some(scores),
                        _ => None,
                    });
            assert!(
                told.is_none_or(|told| told == scores),
                "a result that was dropped still stands"
            );
        }
    }
}

/// What stopped the seed, if anything did.
pub(super) fn failure(game: &str, seed: u64, bug: fn(&mut World)) -> Option<String> {
    let panic = catch_unwind(|| simulate(game, seed, bug)).err()?;
    let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
    text.or(panic.downcast_ref::<String>().cloned())
        .or(Some(String::new()))
}

fn seeds() -> Range<u64> {
    let seeds = env::var("SEEDS").unwrap_or("240".into());
    let (first, end) = seeds.split_once("..").unwrap_or(("0", &seeds));
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn every_match_finishes_whatever_came_before() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let failed: Vec<u64> = thread::scope(|scope| {
        let share = |first| {
            let own = seeds().skip(first).step_by(threads);
            scope.spawn(|| {
                own.filter(|&seed| failure(game_of(seed), seed, |_| {}).is_some())
                    .take(5)
                    .collect::<Vec<_>>()
            })
        };
        let shares: Vec<_> = (0..threads).map(share).collect();
        shares
            .into_iter()
            .flat_map(|share| share.join().unwrap())
            .collect()
    });
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}
