//! The room on a good network: seats, readiness, refusals, clocks, breaks and votes.

use std::num::NonZeroU16;

use doudizhu_rules::{Action, Bid, Phase};
use rules::{Level, Named, Pile};

use super::people::change;
use super::people::{act, game};
use super::world::{World, setup};
use super::{id, ms, seat, secs};
use crate::*;

fn timed(seconds: u16) -> Setup {
    Setup {
        clock: NonZeroU16::new(seconds),
        ..setup()
    }
}

fn is_auto(world: &World, machine: usize) -> bool {
    matches!(
        world.view(0).places[machine].occupant,
        Occupant::Member { auto: true, .. }
    )
}

fn play_out_hand(world: &mut World) {
    world.play_to_turn_of(0);
    while world.view(0).stage == Stage::Playing {
        world.take_turn();
    }
}

#[test]
fn a_full_table_refuses_and_says_so() {
    let mut world = World::seated(1, setup(), 3);
    let before = world.view(0).clone();
    world.join(3, 0, false);
    world.run_for(secs(1));
    assert_eq!(world.machines[3].reports, []);
    assert_eq!(world.machines[3].endings, [LeaveReason::Full]);
    assert!(world.machines[3].view.is_none());
    assert_eq!(world.view(0), &before);
}

#[test]
fn a_newcomer_needs_the_code_and_a_member_does_not() {
    let mut world = World::new(1, setup(), 1, "123456".parse().ok());
    world.join(1, 0, false);
    world.run_for(secs(1));
    assert!(world.machines[1].endings.contains(&LeaveReason::CodeNeeded));
    world.join(1, 0, true);
    world.run_for(secs(1));
    world.kill(1);
    world.join(1, 0, false);
    world.finish(&[0, 1]);
}

#[test]
fn the_host_alone_seats_bots_and_frees_seats_and_only_before_the_match() {
    let mut world = World::new(1, setup(), 0, None);
    world.join(1, 0, false);
    world.run_for(secs(1));
    assert_eq!(
        world.ask(1, Intent::SeatBot(seat(2), Level::Easy)),
        Some(Refusal::HostOnly)
    );
    for intent in [
        Intent::SeatBot(seat(1), Level::Easy),
        Intent::SeatBot(seat(7), Level::Easy),
        Intent::FreeSeat(seat(0)),
        Intent::FreeSeat(seat(7)),
        Intent::StandIn(seat(7)),
        Intent::GoOn,
        Intent::Dissolve,
    ] {
        assert_eq!(world.ask(0, intent), Some(Refusal::NotNow));
    }
    assert_eq!(world.ask(0, Intent::FreeSeat(seat(1))), None);
    assert!(world.machines[1].endings.contains(&LeaveReason::Removed));
    world.ask(0, Intent::SeatBot(seat(1), Level::Easy));
    assert_eq!(world.view(0).stage, Stage::Lobby);
    world.ask(0, Intent::SeatBot(seat(2), Level::Expert));
    assert_eq!(world.view(0).stage, Stage::Playing);
    assert_eq!(
        world.ask(0, Intent::FreeSeat(seat(1))),
        Some(Refusal::NotNow)
    );
    world.finish(&[0]);
}

#[test]
fn in_the_lobby_a_lost_guests_seat_is_held_until_somebody_needs_it() {
    let mut world = World::new(1, setup(), 0, None);
    for guest in 1..4 {
        world.join(guest, 0, false);
        world.run_for(secs(1));
        if guest == 1 {
            world.kill(1);
            world.run_for(ms(50));
        }
        assert_eq!(world.view(0).stage == Stage::Lobby, guest < 3);
    }
    assert_eq!(
        (world.view(2).you, world.view(3).you),
        (Some(seat(2)), Some(seat(1)))
    );
}

#[test]
fn a_lobby_ends_with_its_host() {
    for (clean, wait) in [(true, ms(50)), (false, secs(20))] {
        let mut world = World::new(1, setup(), 0, None);
        world.join(1, 0, false);
        world.run_for(secs(1));
        if clean {
            world.handle(0, Input::Leave);
        } else {
            world.cut_power(0);
        }
        world.run_for(wait);
        assert!(world.machines[1].endings.contains(&LeaveReason::HostLeft));
    }
}

#[test]
fn a_refusal_names_its_reason_and_changes_nothing() {
    let mut world = World::seated(1, setup(), 3);
    let (turn, other) = (world.turn(), (world.turn() + 1) % 3);
    world.ask(turn, act(Action::Bid(Bid::Three)));
    let before = world.machines[0].written.clone();
    let claim = |cards: Pile| act(Action::IamIsBiggest { cards });
    let theirs = game(world.view(other)).hand().iter().take(1).collect();
    let cases = [
        (other, claim(theirs), "not_your_turn"),
        (turn, claim(theirs), "not_held"),
        (turn, claim(game(world.view(turn)).hand()), "not_a_play"),
        (turn, act(Action::Pass), "must_lead"),
        (turn, act(Action::Bid(Bid::One)), "wrong_phase"),
        (turn, Intent::Ready, "not_now"),
        (turn, Intent::Vote(true), "not_now"),
    ];
    for (machine, intent, reason) in cases {
        assert_eq!(world.ask(machine, intent).map(|it| it.name()), Some(reason));
    }
    assert_eq!(world.machines[0].written, before);
}

#[test]
fn a_double_click_or_a_late_packet_does_nothing() {
    let mut world = World::seated(1, setup(), 3);
    world.play_to_turn_of(1);
    let request = Request::new(world.good_move(1), world.view(1));
    assert_eq!(world.request(1, request.clone()), None);
    assert_eq!(world.request(1, request.clone()), Some(Refusal::Stale));
    let early = Request::new(act(Action::Pass), world.view(1));
    world.take_turn();
    world.take_turn();
    assert_eq!(world.request(1, request), Some(Refusal::Stale));
    assert_eq!(world.request(1, early), Some(Refusal::Stale));
}

#[test]
fn an_old_ready_never_starts_a_later_hand() {
    let mut world = World::seated(
        1,
        Setup {
            hands: None,
            ..setup()
        },
        3,
    );
    play_out_hand(&mut world);
    let old = Request::new(Intent::Ready, world.view(2));
    for machine in 0..3 {
        assert_eq!(world.view(0).stage, Stage::HandOver);
        world.ask(machine, Intent::Ready);
    }
    play_out_hand(&mut world);
    world.ask(0, Intent::Ready);
    world.ask(1, Intent::Ready);
    assert_eq!(world.request(2, old), Some(Refusal::Stale));
    assert_eq!(
        (world.view(0).stage, world.view(0).hand_no),
        (Stage::HandOver, 2)
    );
}

#[test]
fn the_same_people_play_again_from_nothing() {
    let mut world = World::seated(1, setup(), 3);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 2]);
    for machine in 0..3 {
        world.machines[machine].attended = false;
        assert_eq!(world.view(0).stage, Stage::MatchOver { dissolved: false });
        world.ask(machine, Intent::Ready);
    }
    let view = world.view(1);
    assert_eq!(
        (view.stage, view.match_no, view.hand_no),
        (Stage::Playing, 2, 1)
    );
    assert!(
        super::people::scores(view).is_empty() && view.places.iter().all(|place| place.total == 0)
    );
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Verified; 4]);
}

#[test]
fn the_host_changes_the_rules_between_matches() {
    let mut world = World::seated(1, setup(), 3);
    let happy = "doudizhu happy wild=on".parse().unwrap();
    assert_eq!(
        world.ask(0, change(&world, happy, 3)),
        Some(Refusal::NotNow)
    );
    world.finish(&[0, 1, 2]);
    assert_eq!(
        world.ask(1, change(&world, happy, 3)),
        Some(Refusal::HostOnly)
    );
    world.ask(1, Intent::Ready);
    assert_eq!(world.ask(0, change(&world, happy, 3)), None);
    assert_eq!(
        (world.view(2).scored, world.view(2).places[1].ready),
        (2, false)
    );
    for machine in 0..3 {
        world.ask(machine, Intent::Ready);
    }
    assert_eq!(world.view(2).game.as_ref().unwrap().rules(), happy);
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(2), [ShuffleVerdict::Verified; 4]);
}

#[test]
fn a_result_stays_up_when_the_computer_plays_every_seat() {
    let mut world = World::seated(
        1,
        Setup {
            pace: 100,
            ..setup()
        },
        1,
    );
    world.ask(0, Intent::Auto(true));
    world.run_until(secs(600), |world| world.view(0).stage == Stage::HandOver);
    world.run_for(ms(3900));
    assert_eq!(world.view(0).hand_no, 1);
    world.run_for(ms(200));
    assert_eq!(world.view(0).hand_no, 2);
}

#[test]
fn those_who_stay_for_another_match_wait_in_the_lobby() {
    let mut world = World::seated(1, setup(), 3);
    world.finish(&[0, 1, 2]);
    world.handle(2, Input::Leave);
    world.ask(0, Intent::Ready);
    world.ask(1, Intent::Ready);
    assert_eq!(world.view(1).stage, Stage::Lobby);
    world.join(3, 0, false);
    world.run_for(secs(1));
    assert_eq!(
        (world.view(3).you, world.view(3).match_no),
        (Some(seat(2)), 2)
    );
    world.finish(&[0, 1, 3]);
}

#[test]
fn the_clock_acts_and_two_timeouts_in_a_row_turn_auto_on() {
    let mut world = World::seated(1, timed(10), 3);
    let idler = world.turn();
    world.ask(idler, act(Action::Bid(Bid::Three)));
    let lowest: Pile = game(world.view(idler)).hand().iter().take(1).collect();
    world.run_for(ms(9800));
    assert_eq!(game(world.view(0)).record().played(), Pile::EMPTY);
    world.run_for(ms(300));
    assert_eq!(game(world.view(0)).record().played(), lowest);
    assert!(!is_auto(&world, idler));

    world.take_turn();
    world.take_turn();
    world.run_for(secs(10));
    assert!(is_auto(&world, idler));
    world.ask(idler, Intent::Auto(false));
    assert!(!is_auto(&world, idler));
}

#[test]
fn people_can_follow_a_deal_a_throw_in_and_a_bot() {
    let mut world = World::seated(
        1,
        Setup {
            pace: 100,
            ..timed(30)
        },
        3,
    );
    assert!(world.view(1).clock.unwrap().left_ms > 31_900);
    for _ in 0..3 {
        world.ask(world.turn(), act(Action::Bid(Bid::Pass)));
    }
    world.run_for(ms(1400));
    assert_eq!(game(world.view(1)).record().phase(), Phase::ThrownIn);
    world.run_for(ms(200));
    assert_eq!(
        (
            world.view(1).deal_no,
            world.view(1).hand_no,
            world.view(1).abandoned
        ),
        (2, 1, 0)
    );

    let landlord = world.turn();
    world.ask(landlord, Intent::Auto(true));
    world.run_for(ms(2700));
    assert_eq!(world.turn(), landlord);
    world.run_for(ms(200));
    assert_eq!(game(world.view(1)).record().bids().count(), 1);
}

#[test]
fn anybody_pauses_and_anybody_resumes_and_the_clock_waits() {
    let mut world = World::seated(1, timed(10), 3);
    world.run_for(secs(4));
    world.ask(1, Intent::Pause(true));
    world.run_for(secs(600));
    assert_eq!(
        world.ask(world.turn(), act(Action::Bid(Bid::One))),
        Some(Refusal::Paused)
    );
    world.ask(2, Intent::Pause(false));
    assert!((5900..=6000).contains(&world.view(0).clock.unwrap().left_ms));
    world.take_turn();
}

#[test]
fn a_strict_majority_dissolves_and_the_totals_stand() {
    let mut world = World::seated(1, setup(), 3);
    play_out_hand(&mut world);
    for machine in 0..3 {
        world.ask(machine, Intent::Ready);
    }
    let totals: Vec<_> = world
        .view(0)
        .places
        .iter()
        .map(|place| place.total)
        .collect();

    world.ask(1, Intent::Dissolve);
    assert_eq!(
        world.ask(world.turn(), act(Action::Bid(Bid::One))),
        Some(Refusal::Paused)
    );
    assert_eq!(world.ask(1, Intent::Vote(true)), Some(Refusal::NotNow));
    world.ask(0, Intent::Vote(false));
    assert_eq!(
        world.view(2).vote.as_ref().unwrap().answers,
        [(id(0), Some(false)), (id(1), Some(true)), (id(2), None)]
    );
    world.ask(2, Intent::Vote(false));
    assert_eq!(world.view(1).vote, None);
    world.take_turn();

    world.ask(1, Intent::Dissolve);
    world.ask(2, Intent::Vote(true));
    assert!(world.was_told(
        0,
        Report::MatchOver {
            totals,
            dissolved: true
        }
    ));
    assert_eq!(world.view(0).game, None);
}

#[test]
fn bots_do_not_vote_and_an_undecided_vote_dissolves() {
    let mut world = World::seated(1, setup(), 2);
    world.ask(0, Intent::Dissolve);
    world.ask(1, Intent::Vote(false));
    assert_eq!(world.view(0).vote, None);
    world.ask(0, Intent::Dissolve);
    world.run_for(secs(119));
    assert_eq!(world.view(1).stage, Stage::Playing);
    world.run_for(secs(1));
    assert_eq!(world.view(1).stage, Stage::MatchOver { dissolved: true });
}

#[test]
fn chat_and_requests_are_rationed() {
    let mut world = World::seated(1, setup(), 3);
    let say = || Intent::Say(Chat::Phrase(3));
    let answers: Vec<_> = (0..6).map(|_| world.ask(1, say())).collect();
    assert_eq!(answers[4..], [None, Some(Refusal::TooFast)]);
    let said = Report::Said {
        speaker: Speaker::Seat(seat(1)),
        chat: Chat::Phrase(3),
    };
    assert_eq!(world.machines[2].reports, vec![said; 5]);
    assert_eq!(world.machines[2].endings, []);
    world.run_for(secs(2));
    assert_eq!(world.ask(1, say()), None);

    for _ in 0..500 {
        world.handle(2, Input::Ask(Request::unseen(Intent::Vote(true))));
    }
    world.run_for(ms(10));
    assert!(!world.was_told(2, Report::Refused(Refusal::TooFast)));
    (0..9).for_each(|_| world.handle(2, Input::Ask(Request::unseen(Intent::Vote(true)))));
    world.run_for(ms(10));
    assert!(world.was_told(2, Report::Refused(Refusal::TooFast)));
    world.finish(&[0, 1, 2]);
}

#[test]
fn a_copy_of_an_identity_takes_the_seat_and_the_first_is_told() {
    let mut world = World::seated(1, setup(), 3);
    let first = world.machines[1].node.take().unwrap();
    world.join(1, 0, false);
    world.machines[1].node = Some(first);
    world.run_for(secs(1));
    assert!(world.machines[1].endings.contains(&LeaveReason::Replaced));
}
