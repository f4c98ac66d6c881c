//! Those who watch a table.

use rules::Seat;

use super::people::{act, game};
use super::world::{World, setup};
use super::{id, seat, secs};
use crate::*;

fn watched(people: usize) -> World {
    let mut world = World::seated(5, setup(), people);
    world.watch(3, 0, false);
    world.run_for(secs(1));
    world
}

#[test]
fn a_watcher_sees_what_is_public_and_may_only_chat() {
    let mut world = watched(3);
    world.play_to_turn_of(1);
    let (view, seen) = (world.view(3), game(world.view(3)));
    assert_eq!(
        (view.you, seen.record()),
        (None, game(world.view(1)).record())
    );
    assert!(Seat::all(3).all(|seat| seen.hand_of(seat).is_none()));

    for intent in [
        act(doudizhu_rules::Action::Pass),
        Intent::Pause(true),
        Intent::Dissolve,
        Intent::Ready,
        Intent::GoOn,
    ] {
        assert_eq!(world.ask(3, intent), Some(Refusal::Watching));
    }
    assert_eq!(world.ask(3, Intent::Sit(seat(0))), Some(Refusal::NotNow));
    let chat = Chat::Phrase(1);
    world.ask(3, Intent::Say(chat.clone()));
    world.ask(1, Intent::Say(chat.clone()));
    let speaker = Speaker::Watcher(world.view(1).watchers[0].clone());
    assert!(world.was_told(
        1,
        Report::Said {
            speaker,
            chat: chat.clone()
        }
    ));
    assert!(world.was_told(
        3,
        Report::Said {
            speaker: Speaker::Seat(seat(1)),
            chat
        }
    ));

    world.finish(&[0, 1, 2, 3]);
    assert_eq!(world.verdicts(3), [ShuffleVerdict::Unverified; 2]);
    assert!(world.machines[3].written.is_none());
}

#[test]
fn sixteen_watch_and_their_coming_and_going_changes_nothing_for_the_players() {
    let mut world = World::seated(5, setup(), 3);
    world.play_to_turn_of(1);
    let before = (world.view(1).clone(), world.machines[1].flags);
    for watcher in 3..20 {
        world.watch(watcher, 0, false);
        world.run_for(secs(1));
    }
    assert_eq!(world.view(1).watchers.len(), 16);
    assert!(
        world.machines[19]
            .endings
            .contains(&LeaveReason::NoRoomToWatch)
    );
    world.handle(3, Input::Leave);
    (4..19).for_each(|watcher| world.cut_power(watcher));
    world.run_for(secs(5));
    assert_eq!((world.view(1).clone(), world.machines[1].flags), before);
}

#[test]
fn a_watcher_needs_the_code_and_follows_a_change_of_host() {
    let mut world = World::new(5, setup(), 0, "123456".parse().ok());
    world.watch(3, 0, false);
    world.run_for(secs(1));
    assert!(world.machines[3].endings.contains(&LeaveReason::CodeNeeded));
    world.watch(3, 0, true);
    for guest in 1..3 {
        world.join(guest, 0, true);
        world.run_for(secs(1));
    }
    world.cut_power(0);
    world.run_until(secs(10), |world| world.view(3).host == id(1));
}

#[test]
fn watchers_make_no_majority() {
    let mut world = watched(2);
    world.cut_power(0);
    world.run_for(secs(60));
    assert_eq!(world.ask(3, Intent::GoOn), Some(Refusal::Offline));
    assert!(!world.machines[1].has_hosted);
}

#[test]
fn a_watcher_takes_a_bots_seat_once_the_players_are_ready() {
    let mut world = watched(2);
    world.finish(&[0, 1]);
    for taken in [1, 7] {
        assert_eq!(
            world.ask(3, Intent::Sit(seat(taken))),
            Some(Refusal::NotNow)
        );
    }
    assert_eq!(world.ask(3, Intent::Sit(seat(2))), None);
    world.ask(0, Intent::Ready);
    assert_eq!(
        (world.view(1).scored, world.view(1).waiting[0].next_seat),
        (2, Some(seat(2)))
    );
    world.ask(1, Intent::Ready);
    assert_eq!(
        (world.view(3).you, world.view(3).match_no),
        (Some(seat(2)), 2)
    );
    assert!(world.view(1).watchers.is_empty());
    world.finish(&[0, 1, 3]);
    assert_eq!(world.verdicts(3)[2..], [ShuffleVerdict::Verified; 2]);
}

#[test]
fn in_the_lobby_a_watcher_sits_down_at_once() {
    let mut world = World::new(5, setup(), 0, None);
    world.watch(3, 0, false);
    world.run_for(secs(1));
    world.ask(3, Intent::Sit(seat(2)));
    assert_eq!(
        (world.view(3).you, world.view(3).stage),
        (Some(seat(2)), Stage::Lobby)
    );
}

#[test]
fn a_member_who_asks_to_watch_gets_their_seat_back() {
    let mut world = World::seated(5, setup(), 3);
    world.kill(1);
    world.watch(1, 0, false);
    world.run_for(secs(1));
    assert_eq!(world.view(1).you, Some(seat(1)));
}
