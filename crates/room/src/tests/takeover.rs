//! The hand outlives its host, in every game.

use std::num::NonZeroU16;

use zhajinhua_rules::Action::Look;

use super::every_game::{play_a_little, screens, tables};
use super::faults::GAMES;
use super::people::{act, bets};
use super::recovery::{follows, occupant, playing, turns};
use super::world::{World, setup, setup_of};
use super::{id, ms, seat, secs};
use crate::*;

/// What each machine can see of the hand, and how it is numbered.
fn hands(world: &World, machines: &[usize]) -> impl PartialEq + std::fmt::Debug + use<> {
    let number = |&it: &usize| (world.view(it).deal_no, world.view(it).abandoned);
    (
        screens(world, machines),
        Vec::from_iter(machines.iter().map(number)),
    )
}

fn have_new_host(world: &World, guests: &[usize]) -> bool {
    let is_back = |it: &PlayerView| matches!(it.occupant, Occupant::Member { away: false, .. });
    guests.iter().map(|&it| world.view(it)).all(|view| {
        view.host != id(0) && view.players.iter().filter(|it| is_back(it)).count() == guests.len()
    })
}

#[test]
fn a_dead_hosts_hand_goes_on_within_ten_seconds_from_its_first_moment() {
    for actions in [0, 1, 6] {
        for (mut world, all) in tables(0) {
            (0..actions).for_each(|_| world.take_turn());
            world.run_for(ms(50));
            let before = hands(&world, &all);
            world.cut_power(0);
            world.run_until(secs(10), |world| have_new_host(world, &all[1..]));
            world.resume(0);
            world.run_for(secs(1));
            assert_eq!(hands(&world, &all), before);
            world.finish(&all);
            assert!(
                all.iter()
                    .all(|&it| world.verdicts(it) == [ShuffleVerdict::Verified; 2])
            );
        }
    }
}

#[test]
fn the_bots_keep_their_cards_when_the_host_dies() {
    for (game, seats) in [("zhajinhua", 6), ("mahjong", 4)] {
        let clock = NonZeroU16::new(600);
        let mut world = World::seated(
            1,
            Setup {
                clock,
                ..setup_of(game, seats)
            },
            3,
        );
        world.run_for(secs(1));
        let before = hands(&world, &[1, 2]);
        world.cut_power(0);
        world.run_until(secs(10), |world| have_new_host(world, &[1, 2]));
        assert_eq!(hands(&world, &[1, 2]), before);
        world.finish(&[1, 2]);
        assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn a_host_who_leaves_hands_the_same_cards_over_even_to_one_other_computer() {
    let variants = [
        ("doudizhu2", 2, 2),
        ("doudizhu4", 4, 2),
        ("doudizhu4", 4, 4),
    ];
    for (game, seats, people) in GAMES
        .into_iter()
        .flat_map(|it| [(it, 3, 2), (it, 3, 3)])
        .chain(variants)
    {
        let (mut world, all) = (
            World::seated(1, setup_of(game, seats), people),
            Vec::from_iter(0..people),
        );
        world.run_for(secs(1));
        let before = hands(&world, &all);
        world.leave(0);
        world.run_until(secs(1), |world| have_new_host(world, &all[1..]));
        // The new host's own restart loses nothing either.
        world.run_for(secs(1));
        world.cut_power(1);
        world.resume(1);
        world.resume(0);
        world.run_for(secs(10));
        assert_eq!(hands(&world, &all), before, "{game} for {people}");
        world.finish(&all);
        assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
    }
}

#[test]
fn an_evening_that_all_leave_in_mid_hand_goes_on_the_next_day() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 0, 2]] {
        for (mut world, _) in tables(30).take(1) {
            play_a_little(&mut world);
            let before = hands(&world, &[0, 1, 2]);
            for machine in order {
                world.leave(machine);
                world.run_for(secs(1));
            }
            for machine in order {
                world.resume(machine);
                world.run_for(secs(2));
            }
            assert_eq!(hands(&world, &[0, 1, 2]), before, "{order:?}");
        }
    }
}

#[test]
fn being_cut_off_buys_no_look() {
    for (people, looker, reached) in [(3, 0, 0), (4, 0, 0), (5, 0, 1), (5, 4, 1), (8, 7, 2)] {
        let mut world = World::seated(1, setup_of("zhajinhua", people as u8), people);
        let (cut_off, others): (Vec<_>, Vec<_>) =
            (0..people).partition(|&it| it == 0 || it >= people - reached);
        for (&one, &other) in itertools::iproduct!(&cut_off, &others) {
            (
                world.network.blocked[one][other],
                world.network.blocked[other][one],
            ) = (true, true);
        }
        assert_eq!(world.ask(looker, act(Look)), None);
        world.run_for(secs(20));
        assert_eq!(world.view(0).standstill, Some(Standstill::TooFew));
        assert_eq!(bets(world.view(looker)).hand(), None);
        world.network.blocked = Default::default();
        world.run_for(secs(5));
        assert!(
            follows(&world, looker, 1) && !bets(world.view(1)).record().has_looked(seat(looker))
        );
    }
}

#[test]
fn a_look_that_was_shown_outlives_the_host() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 3);
    world.network.blocked[0][1] = true;
    // Guest 2 is sent the step, and the host dies before it can tell anybody that it looked.
    world.machines[0].dies_after = Some(2);
    world.ask(0, act(Look));
    assert!(bets(world.view(0)).hand().is_some() && world.machines[0].node.is_none());
    world.run_until(secs(10), |world| {
        bets(world.view(1)).record().has_looked(seat(0))
    });
}

#[test]
fn going_on_alone_shows_no_card_of_the_others_hand() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 3);
    let deal_no = world.view(0).deal_no;
    world.unplug(0, true);
    world.ask(0, act(Look));
    world.run_for(secs(10));
    assert_eq!(world.ask(0, Intent::GoOn), None);
    assert_eq!(
        (world.view(0).deal_no, bets(world.view(0)).hand()),
        (deal_no + 1, None)
    );
}

#[test]
fn a_paused_table_keeps_its_hand_while_the_host_sleeps() {
    for (mut world, all) in tables(30) {
        play_a_little(&mut world);
        world.ask(1, Intent::Pause(true));
        let before = hands(&world, &all);
        world.sleep(0, secs(8));
        world.run_for(secs(3));
        assert_eq!(hands(&world, &all), before);
        assert!(world.view(0).pause.is_some() && follows(&world, 0, 1));
    }
}

#[test]
fn a_restarted_host_waits_for_those_who_have_not_been_back() {
    let clock = NonZeroU16::new(30);
    let mut world = playing(Setup { clock, ..setup() }, 2);
    let before = turns(&world, 0);
    (0..3).for_each(|machine| world.cut_power(machine));
    (0..2).for_each(|machine| world.resume(machine));
    world.run_for(secs(600));
    assert_eq!(
        (turns(&world, 1), occupant(&world, 1, 2)),
        (before, (true, false))
    );
    assert!(world.view(1).players[2].awaited);
    assert_eq!(world.ask(0, Intent::StandIn(seat(2))), None);
    assert_eq!(
        (turns(&world, 1), world.view(1).players[2].awaited),
        (before + 1, false)
    );
}

#[test]
fn a_host_of_two_cannot_open_the_hand_alone_and_says_so_before_dealing_again() {
    for choice in [None, Some(Intent::GoOn), Some(Intent::StandIn(seat(1)))] {
        let (clock, pace) = (NonZeroU16::new(30), 100);
        let mut world = World::seated(
            1,
            Setup {
                clock,
                pace,
                ..setup_of("zhajinhua", 3)
            },
            2,
        );
        world.run_for(ms(50));
        let before = hands(&world, &[0]);
        (0..2).for_each(|machine| world.cut_power(machine));
        world.resume(0);
        world.run_for(secs(600));
        assert_eq!(world.view(0).standstill, Some(Standstill::Locked));
        assert_eq!(hands(&world, &[0]), before);
        match choice.clone() {
            None => world.resume(1),
            Some(intent) => assert_eq!(world.ask(0, intent), None),
        }
        world.run_for(secs(1));
        let is_said = matches!(choice, Some(Intent::StandIn(_)));
        assert_eq!(
            world.view(0).standstill,
            is_said.then_some(Standstill::DealingAgain)
        );
        world.run_for(secs(4));
        assert_eq!(
            (world.view(0).standstill, world.view(0).abandoned),
            (None, choice.is_some().into())
        );
    }
}

#[test]
fn somebody_alone_with_bots_resumes_the_same_hand() {
    for game in GAMES {
        let mut world = World::seated(1, setup_of(game, 3), 1);
        world.run_for(secs(1));
        let before = hands(&world, &[0]);
        world.cut_power(0);
        world.resume(0);
        assert_eq!(
            (hands(&world, &[0]), world.view(0).standstill),
            (before, None)
        );
    }
}

#[test]
fn a_survivor_whose_firewall_takes_no_calls_holds_up_no_change_of_host() {
    for leaves in [false, true] {
        let mut world = playing(setup(), 1);
        let before = hands(&world, &[1, 2]);
        world.machines[1].has_firewall = true;
        match leaves {
            true => world.leave(0),
            false => world.cut_power(0),
        }
        world.run_until(secs(if leaves { 3 } else { 10 }), |world| {
            have_new_host(world, &[1, 2])
        });
        assert_eq!(hands(&world, &[1, 2]), before);
        world.take_turn();
    }
}

#[test]
fn a_handover_that_comes_on_a_link_just_given_up_counts() {
    let mut world = World::seated(1, setup(), 2);
    world.run_for(secs(1));
    let before = hands(&world, &[1]);
    world.network.hold_until(1, world.now + secs(3));
    world.tamper = Some(Box::new(|_, effects| {
        effects.retain(|it| !matches!(it, Effect::Send(_, Message(message::Body::Resume { .. }))))
    }));
    world.run_for(secs(2));
    // The closing of the new link would come first.
    world.network.blocked[0][1] = true;
    world.leave(0);
    world.run_for(secs(1));
    world.network.hold_until(1, world.now);
    world.network.blocked[0][1] = false;
    world.run_for(secs(1));
    assert!(world.view(1).is_hosting());
    assert_eq!(hands(&world, &[1]), before);
}

#[test]
fn somebody_who_is_back_too_briefly_to_open_the_hand_is_still_awaited() {
    let mut world = World::seated(1, setup(), 2);
    world.run_for(secs(1));
    (0..2).for_each(|machine| world.cut_power(machine));
    (0..2).for_each(|machine| world.resume(machine));
    world.tamper = Some(Box::new(|_, effects| {
        effects.retain(|it| !matches!(it, Effect::Send(_, Message(message::Body::Share { .. }))))
    }));
    world.run_for(secs(3));
    assert!(!world.view(0).players.iter().any(|it| it.awaited));
    world.kill(1);
    world.run_for(secs(1));
    let guest = world
        .view(0)
        .player(world.view(0).places[1].player.unwrap());
    assert_eq!(
        (world.view(0).standstill, guest.unwrap().awaited),
        (Some(Standstill::Locked), true)
    );
}
