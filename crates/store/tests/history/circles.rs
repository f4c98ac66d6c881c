use rules::Level;
use serde_json::json;
use store::Error;
use store::history::{CircleId, End, History, MOST_PARCEL, Match, RecordedPlayer, Tally};

use crate::evening::{circle, key, member, name, result};
use crate::{ME, machine};

const FAMILY: CircleId = CircleId([1; 16]);

/// Returns how many results the asker took.
fn fetch(asker: &History, giver: &History) -> usize {
    let (mut parcel, mut imported) = (asker.ask(FAMILY).unwrap(), 0);
    for side in [giver, asker].iter().cycle().take(200) {
        assert!(parcel.len() <= MOST_PARCEL);
        let answer = side.answer(FAMILY, &parcel).unwrap();
        imported += answer.imported;
        match answer.reply {
            Some(reply) => parcel = reply,
            None => return imported,
        }
    }
    panic!("the exchange does not end");
}

fn offer(to: &History, results: &[Match]) -> usize {
    let parcel = json!({"give": {"results": results}}).to_string();
    to.answer(FAMILY, &parcel).unwrap().imported
}

fn unfinished(number: u32, hands: u32, points: i64) -> Match {
    Match {
        hands,
        end: End::Unfinished,
        ..result(number, [points, -points, 0])
    }
}

#[test]
fn a_circle_is_founded_found_again_and_numbers_its_tables() {
    let machine = machine();
    let history = &machine.history;
    let found = |text| history.found_circle(name(text), key(1), name("老王"));
    let (club, twin) = (found("Club").unwrap(), found("王家").unwrap());
    assert_ne!(club.id, twin.id);
    assert_eq!(history.next_table(FAMILY).unwrap(), 1);
    history.record(&result(7, [0; 3]), ME, &[]).unwrap();
    assert_eq!(history.next_table(FAMILY).unwrap(), 8);
    assert_eq!(history.circles().unwrap(), [circle(1), twin, club]);
    let named = |text| history.circle_named(&name(text)).unwrap();
    assert_eq!([named("王家"), named("%")], [Some(circle(1)), None]);
}

#[test]
fn standings_add_up_each_member_and_leave_out_bots() {
    let machine = machine();
    let mut with_bot = result(2, [-9, 3, 6]);
    with_bot.players = vec![
        member(2, "Mei"),
        member(1, "老王"),
        RecordedPlayer::Bot(Level::Easy),
    ];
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
    let (one, other) = (machine(), machine());
    let (one, other) = (&one.history, &other.history);
    let fill = |history, numbers: std::ops::Range<u32>| {
        let results: Vec<_> = numbers.map(|n| result(n, [2, -1, -1])).collect();
        for some in results.chunks(16) {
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
    assert_eq!(one.matches(0, 10).unwrap().total, 1);
}

#[test]
fn only_the_circles_own_results_are_given() {
    let (one, other) = (machine(), machine());
    let mut private = [result(1, [0; 3]), result(2, [0; 3])];
    private[0].circle = None;
    private[1].circle.as_mut().unwrap().circle = circle(2);
    for result in &private {
        one.history.record(result, ME, &[]).unwrap();
    }
    let asked = other.history.ask(FAMILY).unwrap();
    assert_eq!(one.history.answer(FAMILY, &asked).unwrap().reply, None);
    assert_eq!(offer(&other.history, &private), 0);
}

#[test]
fn a_member_cannot_rewrite_what_was_seen_here() {
    let machine = machine();
    let history = &machine.history;
    for seen in [result(1, [2, -1, -1]), unfinished(2, 3, 5)] {
        history.record(&seen, ME, &[]).unwrap();
    }
    let before = history.standings(FAMILY, "doudizhu").unwrap();
    let mut strangers = result(2, [0; 3]);
    strangers.players[0] = member(9, "老王");
    let wrong = [
        result(1, [-2, 1, 1]),
        unfinished(2, 2, 50),
        strangers,
        result(3, [1, 1, 1]),
        result(4, [i64::MAX, -i64::MAX, 0]),
    ];
    assert_eq!(offer(history, &wrong), 0);
    assert_eq!(history.standings(FAMILY, "doudizhu").unwrap(), before);

    let mut renamed = result(5, [0; 3]);
    renamed.players[0] = member(1, "Cheat");
    assert_eq!(offer(history, &[renamed]), 1);
    let members = history.standings(FAMILY, "doudizhu").unwrap().members;
    assert_eq!(members[0].person.name, name("老王"));
}

#[test]
fn a_bad_parcel_is_refused_and_a_bad_result_is_skipped() {
    let machine = machine();
    let answer = |parcel: &str| machine.history.answer(FAMILY, parcel);
    let padded = format!(
        "{}{}",
        json!({"ask": {"have": []}}),
        " ".repeat(MOST_PARCEL)
    );
    let odd_id = json!({"ask": {"after": "'; --", "have": []}}).to_string();
    for parcel in ["", "{}", &"[".repeat(9000), &padded, &odd_id] {
        assert!(matches!(answer(parcel), Err(Error::BadResult(_))));
    }
    let mixed = json!({"give": {"results": [{"rules": "go"}, result(1, [0; 3])]}});
    assert_eq!(answer(&mixed.to_string()).unwrap().imported, 1);
}

#[test]
fn a_full_circle_takes_no_new_results_but_finishes_old_ones() {
    let machine = machine();
    assert_eq!(offer(&machine.history, &[unfinished(1, 1, 2)]), 1);
    let nearly_full = "UPDATE tallies SET played = 19999 WHERE kind = 'matches'";
    let db = rusqlite::Connection::open(&machine.file).unwrap();
    db.execute_batch(nearly_full).unwrap();
    let taken = [2, 3, 1].map(|number| offer(&machine.history, &[result(number, [0; 3])]));
    assert_eq!(taken, [1, 0, 1]);
}
