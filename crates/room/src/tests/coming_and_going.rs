//! People who come late, stand up, take turns and leave, in one match with one sheet.

use std::num::NonZeroU16;

use super::people::{change, game};
use super::world::{World, key, setup, setup_of};
use super::{seat, secs};
use crate::*;

fn hands(count: u16, setup: Setup) -> Setup {
    Setup {
        hands: NonZeroU16::new(count),
        ..setup
    }
}

fn come_late(world: &mut World, machine: usize) {
    world.arrive(machine, 0, false, Wish::SeatOrWait);
    world.run_for(secs(1));
}

/// By seat: the machine, or `None` for a bot.
fn seated(view: &TableView) -> Vec<Option<u8>> {
    let machine = |place: &Place| match &place.occupant {
        Occupant::Member { person, .. } => Some(person.avatar.0),
        _ => None,
    };
    view.places.iter().map(machine).collect()
}

fn standing(world: &World, machine: usize) -> Standing {
    let view = world.view(machine);
    *view
        .standings
        .iter()
        .find(|it| Some(it.player) == view.me)
        .unwrap()
}

/// Those of `machines` who have a seat get ready.
fn deal_next(world: &mut World, machines: &[usize]) {
    let deal = world.view(machines[0]).deal_no;
    for &machine in machines {
        world.ask(machine, Intent::Ready);
    }
    world.run_until(secs(5), |world| {
        machines.iter().all(|&it| world.view(it).deal_no > deal)
    });
}

#[test]
fn a_latecomer_watches_at_once_and_takes_a_bots_seat_at_the_next_deal() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 2);
    world.join(3, 0, false);
    come_late(&mut world, 2);
    assert_eq!(world.machines[3].endings, [LeaveReason::Full]);
    assert!(world.view(2).you.is_none() && world.view(2).game.is_some());
    let waiting = &world.view(1).waiting[..];
    assert!(matches!(waiting, [it] if it.visitor.key == key(2) && it.next_seat == Some(seat(2))));

    world.play_hand(&[0, 1, 2]);
    let bots_total = world.view(0).places[2].total;
    assert_eq!(world.view(2).you, None);
    world.finish(&[0, 1, 2]);
    let view = world.view(2);
    assert_eq!((view.you, view.match_no), (Some(seat(2)), 1));
    let played = view.standings.iter().map(|it| it.hands);
    assert_eq!(Vec::from_iter(played), [2, 2, 1, 1]);
    assert_eq!(view.standings[2].total, bots_total);
    assert_eq!(view.places[2].total, view.hands[1][2].score);
    assert_eq!(world.verdicts(2)[1], ShuffleVerdict::Verified);
}

#[test]
fn the_host_stands_up_hosts_on_and_comes_back_to_its_points_in_another_seat() {
    let mut world = World::seated(1, hands(3, setup_of("zhajinhua", 3)), 3);
    let all = [0, 1, 2];
    assert_eq!(world.ask(0, Intent::Stand(true)), None);
    world.play_hand(&all);
    let first = standing(&world, 0);
    deal_next(&mut world, &all);
    assert_eq!(seated(world.view(0)), [None, Some(1), Some(2)]);
    assert!(world.view(0).is_hosting() && world.view(1).watchers[0].key == key(0));
    assert_eq!(world.view(0).game.as_ref().unwrap().seat(), None);

    world.ask(2, Intent::Stand(true));
    assert_eq!(world.ask(0, Intent::Sit(seat(2))), None);
    world.finish(&all);
    let view = world.view(0);
    assert_eq!(seated(view), [None, Some(1), Some(0)]);
    assert_eq!(
        standing(&world, 0).total,
        first.total + view.hands[2][2].score
    );
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 3]);
}

#[test]
fn four_friends_take_turns_at_a_table_for_three() {
    let mut world = World::seated(1, hands(8, setup()), 3);
    come_late(&mut world, 3);
    assert_eq!(world.view(0).waiting[0].next_seat, None);
    assert_eq!(world.ask(1, Intent::Rotate(true)), Some(Refusal::HostOnly));
    world.ask(0, Intent::Rotate(true));
    assert_eq!(world.view(0).waiting[0].next_seat, Some(seat(2)));
    world.finish(&[0, 1, 2, 3]);
    assert_eq!([0, 1, 2, 3].map(|it| standing(&world, it).hands), [6; 4]);
}

#[test]
fn play_waits_while_no_person_has_a_seat() {
    let mut world = World::seated(1, setup(), 1);
    world.play_hand(&[0]);
    world.ask(0, Intent::Stand(true));
    world.run_for(secs(60));
    assert_eq!(world.view(0).stage, Stage::HandOver);
    come_late(&mut world, 1);
    assert_eq!(seated(world.view(0)), [Some(1), None, None]);
}

#[test]
fn a_left_seat_goes_to_whoever_waits_and_its_player_keeps_their_line() {
    let mut world = World::seated(1, hands(3, setup()), 3);
    world.play_hand(&[0, 1, 2]);
    let left = standing(&world, 2);
    world.handle(2, Input::Leave);
    come_late(&mut world, 3);
    assert!(world.view(0).places[2].left);
    deal_next(&mut world, &[0, 1]);
    assert_eq!(seated(world.view(0)), [Some(0), Some(1), Some(3)]);
    assert_eq!(
        (world.view(0).standings[2], world.view(0).places[2].total),
        (left, 0)
    );

    world.resume(2);
    world.run_for(secs(2));
    assert_eq!((world.view(2).you, world.view(2).waiting.len()), (None, 1));
    assert_eq!(standing(&world, 2), left);
}

#[test]
fn a_member_without_a_seat_can_take_over_as_host() {
    let mut world = World::seated(1, hands(3, setup()), 3);
    world.ask(1, Intent::Stand(true));
    world.play_hand(&[0, 1, 2]);
    deal_next(&mut world, &[0, 1, 2]);
    world.cut_power(0);
    world.run_until(secs(10), |world| world.view(1).is_hosting());
    world.resume(0);
    world.finish(&[0, 1, 2]);
    assert_eq!((world.view(1).you, standing(&world, 1).hands), (None, 1));
}

#[test]
fn a_host_who_leaves_counts_in_no_majority_and_does_not_host_beside_the_next() {
    let mut world = World::seated(1, setup(), 2);
    world.handle(0, Input::Leave);
    world.run_until(secs(3), |world| world.view(1).is_hosting());
    assert!(world.view(1).places[0].left && world.view(1).standstill.is_none());

    world.unplug(0, true);
    world.resume(0);
    world.run_for(secs(30));
    assert_eq!(world.machines[0].view, None);
    world.unplug(0, false);
    world.finish(&[0, 1]);
}

#[test]
fn a_member_comes_back_to_a_host_who_came_while_they_were_away() {
    let mut world = World::seated(1, hands(4, setup_of("zhajinhua", 5)), 3);
    world.handle(2, Input::Leave);
    world.kill(2);
    come_late(&mut world, 3);
    come_late(&mut world, 4);
    assert_eq!(world.ask(0, Intent::StandIn(seat(2))), None);
    world.play_hand(&[0, 1]);
    deal_next(&mut world, &[0, 1]);
    world.cut_power(1);
    world.handle(0, Input::Leave);
    world.kill(0);
    world.run_until(secs(15), |world| world.view(3).is_hosting());

    assert_eq!(world.ask(3, Intent::StandIn(seat(0))), None);
    world.resume(1);
    world.resume(2);
    world.finish(&[1, 2, 3, 4]);
    assert_eq!(world.view(2).host, world.view(3).me.unwrap());
}

#[test]
fn an_absent_friends_seat_cards_and_points_go_to_their_other_computer() {
    let mut world = World::seated(1, setup(), 3);
    world.play_hand(&[0, 1, 2]);
    world.deal_next(&[0, 1, 2]);
    let (before, cards) = (standing(&world, 2), game(world.view(2)).hand());
    come_late(&mut world, 3);
    let transfer = Intent::Transfer(before.player, key(3));
    assert_eq!(world.ask(0, transfer.clone()), Some(Refusal::NotNow));
    world.cut_power(2);
    world.run_for(secs(5));
    assert_eq!(world.ask(1, transfer.clone()), Some(Refusal::HostOnly));
    assert_eq!(world.ask(0, transfer), None);
    assert_eq!(
        (standing(&world, 3), game(world.view(3)).hand()),
        (before, cards)
    );

    world.resume(2);
    world.finish(&[0, 1, 3]);
    assert_eq!(world.machines[2].endings, [LeaveReason::Removed]);
    assert_eq!(
        (world.view(0).standings.len(), standing(&world, 3).hands),
        (3, 2)
    );
}

#[test]
fn a_lobby_starts_with_those_who_came() {
    for (game, seats, expected) in [
        ("zhajinhua", 6, &[Some(0), Some(1)][..]),
        ("doudizhu", 3, &[Some(0), Some(1), None]),
    ] {
        let mut world = World::new(1, setup_of(game, seats), 0, None);
        come_late(&mut world, 1);
        assert_eq!(world.ask(1, Intent::Start), Some(Refusal::HostOnly));
        assert_eq!(world.ask(0, Intent::Start), None);
        assert_eq!(
            (&seated(world.view(1))[..], world.view(1).stage),
            (expected, Stage::Playing)
        );
    }
}

#[test]
fn another_game_seats_everybody_and_waits_until_they_are_ready() {
    let (mut world, all) = (World::seated(1, hands(1, setup()), 3), [0, 1, 2, 3]);
    come_late(&mut world, 3);
    world.finish(&all);
    let ask_again = |setup| Intent::ChangeSetup {
        setup,
        ask_again: true,
    };
    let next = Setup {
        clock: NonZeroU16::new(60),
        ..hands(1, setup_of("zhajinhua", 4))
    };
    assert_eq!(world.ask(0, ask_again(next.clone())), None);
    world.run_for(secs(10));
    let view = world.view(3);
    assert_eq!(
        (view.stage, view.you, &view.setup),
        (Stage::Lobby, Some(seat(3)), &next)
    );
    world.deal_next(&all);
    world.finish(&all);

    let smaller = change(&world, games::Rules::default(), 3);
    assert_eq!(world.ask(0, smaller), Some(Refusal::TooManyPlayers));
    assert_eq!(
        world.ask(
            0,
            ask_again(Setup {
                rotation: true,
                ..setup()
            })
        ),
        None
    );
    world.deal_next(&all[..3]);
    assert_eq!(seated(world.view(0)), [Some(0), Some(1), Some(2)]);
    world.finish(&all);
    assert_eq!(standing(&world, 3).hands, 1);
}

#[test]
fn a_match_has_room_for_sixteen_people() {
    let mut world = World::seated(1, setup_of("zhajinhua", 8), 8);
    (8..17).for_each(|machine| come_late(&mut world, machine));
    assert_eq!(
        (world.view(0).waiting.len(), world.view(0).watchers.len()),
        (8, 9)
    );
    assert_eq!(
        world.ask(16, Intent::Wait(true)),
        Some(Refusal::TooManyPeople)
    );
}
