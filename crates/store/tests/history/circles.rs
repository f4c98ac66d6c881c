use rules::Level;
use serde_json::json;
use store::Error;
use store::history::{End, History, MOST_PARCEL, Match, Meeting, RecordedPlayer, Tally};

use crate::evening::{circle, key, line, member, name, result};
use crate::meetings::{FAMILY, fetch_at, gift, meeting, told};
use crate::{ME, Machine, machine};

/// Of two who play in every [`result`].
fn regulars() -> Meeting {
    meeting(1, 2, Some(FAMILY))
}

/// It has one match of the circle, in a game that the tests here do not count.
fn member_machine() -> Machine {
    let (machine, mut first) = (machine(), result(1000, [0; 3]));
    first.rules = "mahjong".parse().unwrap();
    machine.history.record(&first, ME, &[]).unwrap();
    machine
}

fn fetch(asker: &History, giver: &History) -> usize {
    fetch_at(Some(FAMILY), (asker, 1), (giver, 2))
}

fn offer(to: &History, results: &[Match]) -> usize {
    let outcome = to.answer(&regulars(), &gift(results.iter().map(told)));
    outcome.unwrap().imported
}

/// What the player with that key is given, who says that they are a member and have nothing.
fn given(history: &History, me: u8, other: u8) -> usize {
    let ask = json!({"ask": {"circle": true, "have": []}}).to_string();
    let outcome = history.answer(&meeting(me, other, Some(FAMILY)), &ask);
    outcome.unwrap().reply.unwrap().matches("dropped").count()
}

fn unfinished(number: u32, hands: u32, points: i64) -> Match {
    let mut result = result(number, [points, -points, 0]);
    (result.hands, result.end) = (hands, End::Unfinished);
    result.sheet.iter_mut().for_each(|line| line.hands = hands);
    result
}

fn counted(history: &History) -> usize {
    history.standings(FAMILY, "doudizhu").unwrap().matches
}

#[test]
fn results_pass_only_between_those_who_have_finished_a_hand_in_the_circle() {
    let (machine, mut dealt_in) = (machine(), result(1, [0; 3]));
    let history = &machine.history;
    dealt_in.sheet.push(line(member(4, "Dealt in"), 0, 0));
    let mut elsewhere = result(2, [0; 3]);
    elsewhere.sheet[2].player = member(5, "Neighbour");
    elsewhere.circle.as_mut().unwrap().circle = circle(2);
    for result in [dealt_in, elsewhere] {
        history.record(&result, ME, &[]).unwrap();
    }
    assert_eq!(offer(history, &[result(3, [0; 3])]), 1);
    assert_eq!(given(history, 1, 2), 3);
    // Each is given only the match that they had a seat in.
    for (stranger, own) in [(4, 1), (5, 1), (6, 0)] {
        assert_eq!(given(history, 1, stranger), own);
        for (me, other) in [(1, stranger), (stranger, 1)] {
            let meeting = meeting(me, other, Some(FAMILY));
            let outcome = history.answer(&meeting, &gift([told(&result(4, [0; 3]))]));
            assert_eq!(outcome.unwrap().imported, 0);
        }
    }
    assert_eq!(counted(history), 2);
}

#[test]
fn a_match_counts_in_a_circle_once_a_second_person_has_finished_a_hand() {
    let (machine, mut alone) = (member_machine(), unfinished(1, 1, 2));
    alone.sheet[1].player = RecordedPlayer::Bot(Level::Easy);
    alone.sheet[2].hands = 0;
    assert_eq!(offer(&machine.history, &[alone.clone()]), 0);
    machine.history.record(&alone, ME, &[]).unwrap();
    assert_eq!(counted(&machine.history), 0);
    (alone.hands, alone.sheet[2].hands) = (2, 1);
    machine.history.record(&alone, ME, &[]).unwrap();
    assert_eq!(counted(&machine.history), 1);
}

#[test]
fn a_watched_match_counts_only_when_a_member_brings_it() {
    let (machine, mut watched) = (member_machine(), [result(1, [2, -1, -1])]);
    watched[0].sheet[1].player = member(4, "Dan");
    let history = &machine.history;
    history.record(&watched[0], None, &[]).unwrap();
    assert_eq!(offer(history, &[result(1, [4, -2, -2])]), 0);
    assert_eq!(counted(history), 0);
    assert_eq!(offer(history, &watched), 1);
    history.record(&watched[0], None, &[]).unwrap();
    assert_eq!(counted(history), 1);
}

#[test]
fn a_later_state_may_have_more_players_and_another_computer() {
    let (machine, mut later) = (member_machine(), unfinished(1, 2, 6));
    assert_eq!(offer(&machine.history, &[unfinished(1, 1, 2)]), 1);
    later.sheet[1].player = member(7, "Mei's laptop");
    let people = (10..23).map(|n| line(member(n, &"𠮷\u{e0100}".repeat(12)), 0, 1));
    let bots = (0..24).map(|_| line(RecordedPlayer::Bot(Level::Expert), 0, 1));
    later.sheet.extend(people.chain(bots));
    let giver = member_machine();
    giver.history.record(&later, ME, &[]).unwrap();
    assert_eq!(fetch(&machine.history, &giver.history), 1);
    let members = machine
        .history
        .standings(FAMILY, "doudizhu")
        .unwrap()
        .members;
    assert_eq!(members.len(), 16);
    assert_eq!((members[15].key, members[15].tally.points), (key(7), -6));
}

#[test]
fn standings_add_up_each_member_and_leave_out_bots() {
    let machine = machine();
    let mut with_bot = result(2, [-9, 3, 6]);
    with_bot.sheet[0].player = member(2, "Mei");
    with_bot.sheet[1].player = member(1, "老王");
    with_bot.sheet[2].player = RecordedPlayer::Bot(Level::Easy);
    let mut outside = result(3, [100, -50, -50]);
    outside.circle = None;
    for result in [
        unfinished(1, 1, 2),
        result(1, [4, 8, -12]),
        with_bot,
        outside,
    ] {
        machine.history.record(&result, ME, &[]).unwrap();
    }
    let standings = machine.history.standings(FAMILY, "doudizhu").unwrap();
    assert_eq!(standings.times, [1, 2].map(|n| result(n, [0; 3]).at));
    let rows = standings.members.iter().map(|it| {
        let Tally { played, won, .. } = it.tally;
        assert_eq!(it.series.last(), Some(&it.tally.points));
        (it.person.name.as_str(), played, won, it.series.clone())
    });
    let expected = [
        ("老王", 2, 0, vec![0, 4, 7]),
        ("Mei", 2, 1, vec![0, 8, -1]),
        ("O'Neil", 1, 0, vec![0, -12, -12]),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

/// More results than one list of ids holds, and many more than one parcel does.
#[test]
fn members_who_meet_end_with_the_same_standings() {
    let (one, other) = (member_machine(), member_machine());
    let (one, other) = (&one.history, &other.history);
    let fill = |history, numbers: std::ops::Range<u32>| {
        let results: Vec<_> = numbers.map(|n| result(n, [2, -1, -1])).collect();
        for some in results.chunks(12) {
            assert_eq!(offer(history, some), some.len());
        }
    };
    fill(one, 1..351);
    fill(other, 41..411);
    one.record(&unfinished(500, 2, 6), ME, &[]).unwrap();
    other.record(&unfinished(500, 5, 9), ME, &[]).unwrap();

    assert_eq!([fetch(one, other), fetch(other, one)], [61, 40]);
    assert_eq!([fetch(one, other), fetch(other, one)], [0, 0]);
    let standings = one.standings(FAMILY, "doudizhu").unwrap();
    assert_eq!(standings, other.standings(FAMILY, "doudizhu").unwrap());
    assert_eq!((standings.matches, standings.times.len()), (411, 100));
    let series = &standings.members[0].series;
    assert_eq!((series.len(), series[0], series[100]), (101, 622, 829));
    // Results that were only heard of are not among the player's own matches.
    assert_eq!(one.matches(0, 10).unwrap().total, 2);
}

#[test]
fn only_the_circles_own_results_are_given() {
    let (one, other) = (member_machine(), member_machine());
    let mut private = [result(1, [0; 3]), result(2, [0; 3])];
    private[0].circle = None;
    private[1].circle.as_mut().unwrap().circle = circle(2);
    for result in &mut private {
        result.sheet[1].player = member(4, "Dan");
        one.history.record(result, ME, &[]).unwrap();
    }
    assert_eq!(fetch(&other.history, &one.history), 0);
    assert_eq!(given(&one.history, 1, 2), 1);
    assert_eq!(offer(&other.history, &private), 0);
}

#[test]
fn a_member_cannot_rewrite_what_was_seen_here_without_them() {
    let machine = member_machine();
    let history = &machine.history;
    for mut seen in [result(1, [2, -1, -1]), unfinished(2, 3, 5)] {
        seen.sheet[1].player = member(4, "Dan");
        history.record(&seen, ME, &[]).unwrap();
    }
    let before = history.standings(FAMILY, "doudizhu").unwrap();
    let mut strangers = result(2, [0; 3]);
    for (line, number) in strangers.sheet.iter_mut().zip(7..) {
        line.player = member(number, "老王");
    }
    let mut with_bot = result(2, [0; 3]);
    with_bot.sheet[0].player = RecordedPlayer::Bot(Level::Easy);
    let mut wrong = [
        result(1, [-2, 1, 1]),
        unfinished(2, 2, 50),
        strangers,
        with_bot,
        result(3, [1, 1, 1]),
        result(4, [i64::MAX, -i64::MAX, 0]),
    ];
    wrong.iter_mut().for_each(|it| it.revision.merges = 9);
    assert_eq!(offer(history, &wrong), 0);
    assert_eq!(history.standings(FAMILY, "doudizhu").unwrap(), before);

    let mut renamed = result(5, [0; 3]);
    renamed.sheet[0].player = member(1, "Cheat");
    assert_eq!(offer(history, &[renamed]), 1);
    let members = history.standings(FAMILY, "doudizhu").unwrap().members;
    assert_eq!(members[0].person.name, name("老王"));
}

#[test]
fn a_bad_parcel_is_refused_and_a_bad_result_is_skipped() {
    let machine = member_machine();
    let answer = |parcel: &str| machine.history.answer(&regulars(), parcel);
    let padded = format!(
        "{}{}",
        json!({"ask": {"circle": true, "have": []}}),
        " ".repeat(MOST_PARCEL)
    );
    let odd_id = json!({"ask": {"circle": true, "have": [["'; --", 1]]}}).to_string();
    for parcel in ["", "{}", &"[".repeat(9000), &padded, &odd_id] {
        assert!(matches!(answer(parcel), Err(Error::BadResult(_))));
    }
    let mixed = gift([json!({"rules": "go"}), told(&result(1, [0; 3]))]);
    assert_eq!(answer(&mixed).unwrap().imported, 1);
}

#[test]
fn a_full_circle_takes_no_new_results_but_finishes_old_ones() {
    let machine = member_machine();
    assert_eq!(offer(&machine.history, &[unfinished(1, 1, 2)]), 1);
    let nearly_full = "UPDATE tallies SET played = 19999 WHERE kind = 'matches'";
    let db = rusqlite::Connection::open(&machine.file).unwrap();
    db.execute_batch(nearly_full).unwrap();
    let taken = [2, 3, 1].map(|number| offer(&machine.history, &[result(number, [0; 3])]));
    assert_eq!(taken, [1, 0, 1]);
}
