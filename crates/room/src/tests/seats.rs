//! Tables of two to eight, and changes of game and size between matches.

use rules::Level;

use super::people::change;
use super::world::{WATCHER, World, setup, setup_of};
use super::{id, seat, secs};
use crate::*;

fn change_to(world: &World, game: &str, seats: u8) -> Intent {
    let rules = game.parse().unwrap();
    change(world, rules, seats)
}

/// The second hand is dealt.
fn full_table(seats: u8) -> World {
    let mut world = World::seated(1, setup_of("zhajinhua", seats), seats.into());
    let all = Vec::from_iter(0..seats.into());
    world.play_hand(&all);
    world.deal_next(&all);
    world
}

#[test]
fn every_game_is_played_at_each_of_its_sizes() {
    for (game, sizes) in [("zhajinhua", 2..=8), ("mahjong", 2..=4)] {
        for seats in sizes {
            let all = Vec::from_iter(0..seats.into());
            let mut world = World::seated(1, setup_of(game, seats), all.len());
            world.join(WATCHER, 0, false);
            world.finish(&all);
            assert!(world.machines[WATCHER].endings.contains(&LeaveReason::Full));
            for machine in all {
                assert_eq!(world.verdicts(machine), [ShuffleVerdict::Verified; 2]);
            }
        }
    }
}

#[test]
fn the_friends_go_through_the_games_without_leaving() {
    let (mut world, all) = (World::seated(1, setup(), 3), [0, 1, 2]);
    world.watch(WATCHER, 0, false);
    world.finish(&all);
    let games = [
        ("zhajinhua", 3),
        ("zhajinhua", 8),
        ("mahjong", 4),
        ("doudizhu", 3),
    ];
    for (match_no, (game, seats)) in (2..).zip(games) {
        world.switch(&all, game.parse().unwrap(), seats);
        world.finish(&[0, 1, 2, WATCHER]);
        for machine in [2, WATCHER] {
            let (view, hand) = (
                world.view(machine),
                world.view(machine).game.as_ref().unwrap(),
            );
            assert_eq!((hand.rules().game(), hand.seats()), (game, seats));
            assert_eq!((view.match_no, view.scored), (match_no, 2));
        }
    }
    assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 10]);
    let is_contact = |it: &Report| matches!(it, Report::Contact(_));
    assert!(!world.machines[2].reports.iter().any(is_contact));
    assert_eq!(world.machines[2].endings, []);
}

#[test]
fn a_size_that_does_not_fit_the_game_or_the_people_is_refused() {
    let mut world = World::seated(1, setup_of("zhajinhua", 5), 4);
    world.dissolve(&[0, 1, 2, 3]);
    let before = world.view(1).clone();
    for (game, seats, refusal) in [
        ("mahjong", 5, Refusal::BadSeats),
        ("zhajinhua", 1, Refusal::BadSeats),
        ("zhajinhua", 9, Refusal::BadSeats),
        ("doudizhu", 3, Refusal::TooManyPlayers),
    ] {
        assert_eq!(world.ask(0, change_to(&world, game, seats)), Some(refusal));
    }
    assert_eq!(world.view(1), &before);
}

#[test]
fn a_larger_table_waits_for_the_friend_who_is_coming() {
    let mut world = World::seated(1, setup(), 3);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.ask(0, change_to(&world, "mahjong", 4)), None);
    world.run_for(secs(60));
    assert_eq!(world.view(1).stage, Stage::Lobby);
    world.join(3, 0, false);
    world.run_for(secs(1));
    world.finish(&[0, 1, 2, 3]);
    assert_eq!(world.verdicts(3), [ShuffleVerdict::Verified; 2]);
}

#[test]
fn at_a_smaller_table_people_close_up_and_a_host_that_moved_can_still_restart() {
    let mut world = World::seated(1, setup_of("zhajinhua", 5), 5);
    world.cut_power(0);
    world.run_until(secs(10), |world| world.view(4).host == id(1));
    world.dissolve(&[1, 2, 3, 4]);
    world.handle(2, Input::Leave);
    world.run_for(secs(1));
    assert_eq!(world.ask(1, Intent::SeatBot(seat(0), Level::Easy)), None);
    assert_eq!(world.ask(1, change_to(&world, "mahjong", 3)), None);
    world.run_for(secs(1));
    let staying = [1, 3, 4];
    staying.iter().for_each(|&it| world.cut_power(it));
    staying.iter().for_each(|&it| world.resume(it));
    world.finish(&staying);
    let seats = staying.map(|it| world.view(it).you.unwrap().index());
    assert_eq!((seats, world.view(4).host), ([0, 1, 2], id(1)));
    assert_eq!(world.verdicts(4), [ShuffleVerdict::Verified; 2]);
    world.resume(0);
    world.run_for(secs(2));
    assert!(world.machines[0].endings.contains(&LeaveReason::Removed));
}

#[test]
fn of_eight_it_takes_five_to_choose_a_new_host() {
    let mut world = full_table(8);
    let before = world.view(7).clone();
    (0..4).for_each(|machine| world.cut_power(machine));
    world.run_for(secs(60));
    let Some(Report::Contact(Contact::Seeking {
        found: 4,
        needed: 5,
        sought,
    })) = world.machines[7].reports.last()
    else {
        panic!("{:?}", world.machines[7].reports.last());
    };
    let found: Vec<_> = sought.members.iter().map(|it| it.found).collect();
    assert_eq!(found, [[false; 4], [true; 4]].concat());
    assert!(sought.members[0].is_host && sought.members[7].is_viewer);
    assert_eq!(world.machines[7].endings, []);
    world.resume(3);
    world.run_until(secs(10), |world| world.view(7).host == id(3));
    assert_eq!(
        (&world.view(7).game, &world.view(7).hands),
        (&before.game, &before.hands)
    );
}

#[test]
fn of_eight_split_in_half_only_the_hosts_side_plays_on() {
    let mut world = full_table(8);
    for (one, other) in (0..4).flat_map(|one| (4..8).map(move |other| (one, other))) {
        world.network.blocked[one][other] = true;
        world.network.blocked[other][one] = true;
    }
    world.run_for(secs(60));
    assert!(world.view(0).standstill.is_none());
    assert!((4..8).all(|it| !world.machines[it].has_hosted));
    world.kill(3);
    world.run_for(secs(1));
    assert!(world.view(0).standstill.is_some());
}

#[test]
fn of_two_the_guest_hosts_only_by_choice() {
    let mut world = full_table(2);
    let before = world.view(1).clone();
    world.cut_power(0);
    world.run_for(secs(60));
    assert_eq!(world.view(1), &before);
    assert_eq!(world.ask(1, Intent::GoOn), None);
    let view = world.view(1);
    assert_eq!((view.host, view.deal_no), (id(1), before.deal_no + 1));
    world.resume(0);
    world.finish(&[0, 1]);
    assert_eq!(world.view(0).hands[0], before.hands[0]);
}
