//! Who gets in: strangers knock, and those who were sent away stay out.

use super::world::{World, key, setup};
use super::{seat, secs};
use crate::*;

/// Its host has played with machine 1.
fn guarded(code: Option<Code>) -> World {
    World::hosted_by_friend_of(Some(vec![key(1)]), 1, setup(), 0, code)
}

fn call(world: &mut World, machine: usize, host: usize, wish: Wish) {
    world.arrive(machine, host, false, wish);
    world.run_for(secs(1));
}

#[test]
fn a_stranger_gets_no_seat_chat_or_view_until_the_host_lets_them_in() {
    let mut world = guarded(None);
    call(&mut world, 1, 0, Wish::Seat);
    call(&mut world, 2, 0, Wish::Seat);
    world.ask(1, Intent::Say(Chat::Phrase(1)));
    world.run_for(secs(300));
    assert_eq!(
        (&world.machines[2].view, &world.machines[2].reports[..]),
        (&None, &[Report::Knocking][..])
    );
    assert_eq!(world.view(0).knocking[0].key, key(2));
    assert_eq!(
        (world.view(1).knocking.len(), world.view(1).stage),
        (0, Stage::Lobby)
    );

    let let_in = Intent::LetIn(key(2), true);
    assert_eq!(world.ask(1, let_in.clone()), Some(Refusal::HostOnly));
    assert_eq!(world.ask(0, let_in), None);
    assert_eq!(
        (world.view(2).you, world.view(2).stage),
        (Some(seat(2)), Stage::Playing)
    );
    assert!(world.view(0).knocking.is_empty());
}

#[test]
fn the_code_needs_no_knock() {
    let mut world = guarded("123456".parse().ok());
    world.join(2, 0, true);
    world.run_for(secs(1));
    assert_eq!(world.view(2).you, Some(seat(1)));
}

#[test]
fn whoever_is_not_let_in_cannot_knock_again_and_whoever_gives_up_is_forgotten() {
    let mut world = guarded(None);
    call(&mut world, 2, 0, Wish::Watch);
    world.ask(0, Intent::LetIn(key(2), false));
    call(&mut world, 2, 0, Wish::Seat);
    assert_eq!(
        world.machines[2].endings,
        [LeaveReason::NotLetIn, LeaveReason::Removed]
    );

    (3..12).for_each(|machine| call(&mut world, machine, 0, Wish::Seat));
    assert_eq!(world.machines[11].endings, [LeaveReason::TooManyKnocking]);
    world.kill(3);
    world.run_for(secs(1));
    assert_eq!(world.view(0).knocking.len(), TableView::MOST_KNOCKING - 1);
}

#[test]
fn those_who_are_sent_away_stay_out_and_the_rest_stay_in_under_a_new_host() {
    let mut world = World::new(1, super::world::setup_of("zhajinhua", 4), 0, None);
    for machine in 1..6 {
        world.machines[machine].friends = Some(Vec::new());
        call(&mut world, machine, 0, Wish::SeatOrWait);
    }
    assert_eq!(
        world.ask(0, Intent::SendAway(key(0))),
        Some(Refusal::NotNow)
    );
    assert_eq!(world.ask(0, Intent::FreeSeat(seat(3))), None);
    assert_eq!(world.ask(0, Intent::SendAway(key(4))), None);
    world.cut_power(0);
    world.run_until(secs(10), |world| world.view(5).host == super::id(1));
    for machine in [3, 4] {
        call(&mut world, machine, 1, Wish::SeatOrWait);
        assert_eq!(world.machines[machine].endings, [LeaveReason::Removed; 2]);
    }

    world.resume(0);
    world.finish(&[0, 1, 2, 5]);
    assert_eq!(world.view(5).you, Some(seat(3)));
}

#[test]
fn somebody_who_knocks_can_be_given_an_absent_friends_seat() {
    let mut world = World::hosted_by_friend_of(Some(vec![key(1)]), 1, setup(), 1, None);
    call(&mut world, 1, 0, Wish::Seat);
    let absent = world.view(1).me.unwrap();
    world.kill(1);
    call(&mut world, 2, 0, Wish::SeatOrWait);
    assert_eq!(world.ask(0, Intent::Transfer(absent, key(2))), None);
    assert_eq!(
        (world.view(2).me, world.view(2).you),
        (Some(absent), Some(seat(1)))
    );
    world.finish(&[0, 2]);
}
