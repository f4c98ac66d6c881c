//! Somebody who was away at the end of a match, and meets one of its players at any table.

use serde_json::json;
use store::history::{End, History, Match, Meeting, PlayedHand, Turning};

use crate::evening::{after, circle, hand, line, member, result};
use crate::meetings::{FAMILY, fetch_at, gift, meeting, told};
use crate::{ME, everything, hands, machine, missed};

fn outside(hands: &[PlayedHand], end: End) -> Match {
    Match {
        circle: None,
        end,
        ..after(1, hands)
    }
}

fn keep(history: &History, hands: &[PlayedHand], end: End) {
    history.record(&outside(hands, end), ME, hands).unwrap();
}

/// As they are learnt from another player.
fn heard(hands: &[PlayedHand]) -> Vec<PlayedHand> {
    let at = result(1, [0; 3]).at;
    Vec::from_iter(hands.iter().map(|it| PlayedHand { at, ..missed(it) }))
}

#[test]
fn the_result_and_the_missed_hands_come_from_another_player() {
    let (away, present, hands) = (machine(), machine(), hands(5));
    keep(&away.history, &hands[..2], End::Unfinished);
    keep(&present.history, &hands, End::Finished);
    let id = after(1, &hands).id;
    assert!(!away.history.is_over(&id).unwrap());
    let fetch = || fetch_at(None, (&away.history, 1), (&present.history, 2));
    assert_eq!([fetch(), fetch()], [1, 0]);
    let (result, _, statistics) = everything(&present.history);
    let kept = [&hands[..2], &heard(&hands[2..])].concat();
    assert_eq!(everything(&away.history), (result, kept, statistics));
    assert!(away.history.is_over(&id).unwrap());
}

#[test]
fn a_match_with_no_score_yet_is_taken_only_by_somebody_who_was_at_it() {
    let (away, present, hands) = (machine(), machine(), hands(2));
    keep(&present.history, &hands, End::Finished);
    let fetch = || fetch_at(None, (&away.history, 1), (&present.history, 2));
    assert_eq!(fetch(), 0);
    let came = Turning::Came {
        to: after(1, &hands).id,
        circle: None,
        left: None,
        lost_contact: false,
    };
    away.history.follow(came).unwrap();
    assert_eq!(fetch(), 1);
    assert_eq!(everything(&away.history).1, heard(&hands));
    assert_eq!(away.history.matches(0, 1).unwrap().items[0].me, ME);
}

#[test]
fn a_match_too_long_for_one_parcel_comes_whole() {
    let (away, present, dealt) = (machine(), machine(), hands(7));
    let numbered = |number: u32| PlayedHand {
        number,
        ..missed(&dealt[number as usize % 7])
    };
    let hands = Vec::from_iter((1..=600).map(numbered));
    keep(&away.history, &hands[..1], End::Unfinished);
    keep(&present.history, &hands, End::Finished);
    fetch_at(None, (&away.history, 1), (&present.history, 2));
    let statistics = everything(&away.history).2;
    assert_eq!(statistics.all.played, 600);
    assert_eq!(statistics, everything(&present.history).2);
}

#[test]
fn somebody_who_sat_down_later_can_tell_the_end_but_not_change_a_hand() {
    let (away, honest, liar, mut hands) = (machine(), machine(), machine(), hands(3));
    keep(&away.history, &hands[..2], End::Unfinished);
    (hands[2].seats[2].line, hands[2].seats[2].player) = (3, member(4, "Dan"));
    keep(&honest.history, &hands, End::Finished);
    let other = [hand(1, 99), hands[1].clone(), hands[2].clone()];
    assert_ne!(other[0].scores(), hands[0].scores());
    keep(&liar.history, &other, End::Finished);
    let fetch = |from| fetch_at(None, (&away.history, 1), (from, 4));
    assert_eq!([fetch(&liar.history), fetch(&honest.history)], [0, 1]);
    let kept = [&hands[..2], &heard(&hands[2..])].concat();
    assert_eq!(everything(&away.history).1, kept);
}

#[test]
fn the_hands_follow_when_the_totals_came_first_from_the_circle() {
    let (away, present, hands) = (machine(), machine(), hands(3));
    let mut with_dan = result(2, [0; 3]);
    with_dan.sheet[2].player = member(4, "Dan");
    away.history.record(&with_dan, ME, &[]).unwrap();
    (away.history.record(&after(1, &hands[..1]), ME, &hands[..1])).unwrap();
    let mut over = after(1, &hands);
    over.end = End::Finished;
    present.history.record(&over, ME, &hands).unwrap();
    let from_dan = meeting(1, 4, Some(FAMILY));
    (away.history.answer(&from_dan, &gift([told(&over)]))).unwrap();
    assert!(away.history.is_over(&over.id).unwrap());
    fetch_at(None, (&away.history, 1), (&present.history, 2));
    assert_eq!(away.history.hands(&over.id, 0, 9).unwrap().total, 3);
}

#[test]
fn nobody_else_is_given_it_or_heard() {
    let (machine, hands) = (machine(), hands(2));
    let history = &machine.history;
    keep(history, &hands[..1], End::Unfinished);
    let before = everything(history);
    let id = json!(before.0.id).to_string();
    let ask = json!({"ask": {"circle": true, "have": []}}).to_string();
    for (other, is_player) in [(2, true), (9, false)] {
        let meeting = meeting(1, other, Some(FAMILY));
        let given = history.answer(&meeting, &ask).unwrap().reply.unwrap();
        assert_eq!(given.contains(&id), is_player);
        assert_eq!(history.ask(&meeting).unwrap().contains(&id), is_player);
    }
    let over = told(&outside(&hands, End::Finished));
    let mut impossible = over.clone();
    impossible["hands"] = json!({"scored": [[2, [[7, 0, true, null]], null]], "is_last": true});
    let during = Meeting {
        playing: Some(before.0.id.clone()),
        ..meeting(1, 2, None)
    };
    for (meeting, told) in [
        (meeting(1, 9, None), over.clone()),
        (meeting(1, 2, None), impossible),
        (during, over),
    ] {
        assert_eq!(history.answer(&meeting, &gift([told])).unwrap().imported, 0);
    }
    assert_eq!(everything(history), before);
}

#[test]
fn a_player_cannot_move_their_match_into_a_circle() {
    let (machine, hands) = (machine(), hands(2));
    let history = &machine.history;
    keep(history, &hands[..1], End::Unfinished);
    let mut claimed = after(1, &hands);
    claimed.sheet.push(line(member(9, "Friend"), 0, 1));
    let outcome = history.answer(&meeting(1, 2, Some(FAMILY)), &gift([told(&claimed)]));
    assert_eq!(outcome.unwrap().imported, 1);
    assert_eq!(everything(history).0.circle, None);
    let standings = history.standings(circle(1).id, "doudizhu").unwrap();
    assert_eq!((standings.matches, history.circles().unwrap()), (0, vec![]));
}
