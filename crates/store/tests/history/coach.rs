//! Reviews, and the practice of mistakes.

use store::history::{Findings, History, PlayedHand};

use crate::{ME, evening, hands, machine, missed, play};

const NOON: u64 = 1_800_000_000;

/// Gives hand N an accuracy of N, and a mistake at step N.
fn review_all(history: &History) -> Vec<u32> {
    let mut order = Vec::new();
    while let Some((id, hand)) = history.next_to_review().unwrap() {
        let number = hand.unwrap().number;
        let reason = ["broke_chain", "spent_bomb"][number as usize % 2];
        let found = Findings {
            game: "doudizhu",
            accuracy: Some(number as f32),
            mistakes: vec![(number, Some(reason))],
        };
        history.keep_reviews(&[(id, found)]).unwrap();
        order.push(number);
    }
    order
}

#[test]
fn own_hands_are_reviewed_once_and_latest_first() {
    let (machine, mut all) = (machine(), hands(4));
    let whole = all.clone();
    all[1] = missed(&all[1]);
    play(&machine.history, &all);
    assert_eq!(
        machine
            .history
            .coaching("doudizhu", NOON)
            .unwrap()
            .unreviewed,
        3
    );
    assert_eq!(review_all(&machine.history), [4, 3, 1]);
    machine
        .history
        .record(&evening::after(1, &whole), ME, &whole)
        .unwrap();
    assert_eq!(review_all(&machine.history), [2]);

    let coaching = machine.history.coaching("doudizhu", NOON).unwrap();
    assert_eq!(coaching.accuracies, [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(
        coaching.reasons,
        [("broke_chain".into(), 2), ("spent_bomb".into(), 2)]
    );
    assert_eq!(
        (coaching.open, coaching.due, coaching.unreviewed),
        (4, 4, 0)
    );
    assert!(
        machine
            .history
            .coaching("doudizhu4", NOON)
            .unwrap()
            .accuracies
            .is_empty()
    );
}

#[test]
fn a_hand_that_its_table_replaces_takes_its_findings_along() {
    let (machine, mut all) = (machine(), hands(2));
    play(&machine.history, &all);
    review_all(&machine.history);
    all[1] = PlayedHand {
        at: all[1].at,
        ..evening::hand(2, 99)
    };
    machine
        .history
        .record(&evening::after(1, &all), ME, &all)
        .unwrap();
    let coaching = machine.history.coaching("doudizhu", NOON).unwrap();
    assert_eq!(
        (coaching.accuracies, coaching.open, coaching.unreviewed),
        (vec![1.0], 1, 1)
    );
}

#[test]
fn a_missed_position_comes_back_until_it_is_right_on_two_days() {
    let machine = machine();
    let history = &machine.history;
    play(history, &hands(3));
    review_all(history);
    let attempt = |was_right, now| {
        let (id, _) = history.next_mistake("doudizhu", now).unwrap()?;
        history.keep_try(&id, was_right, now).unwrap();
        Some(id.step)
    };
    assert_eq!(
        [attempt(false, NOON), attempt(true, NOON + 10)],
        [Some(3), Some(2)]
    );
    assert_eq!(
        [attempt(false, NOON + 200), attempt(true, NOON + 210)],
        [Some(3), Some(1)]
    );
    assert_eq!(
        [attempt(true, NOON + 220), attempt(true, NOON + 230)],
        [Some(3), None]
    );
    let coaching = history.coaching("doudizhu", NOON + 240).unwrap();
    assert_eq!((coaching.open, coaching.due), (1, 0));
    let tomorrow = NOON + 24 * 3600;
    assert_eq!(
        [attempt(true, tomorrow), attempt(true, 2 * tomorrow)],
        [Some(3), None]
    );
}

#[test]
fn the_hands_of_a_first_release_history_wait_for_review() {
    let machine = machine();
    let db = rusqlite::Connection::open(&machine.file).unwrap();
    db.execute_batch(include_str!("../samples/history-1.sql"))
        .unwrap();
    drop(db);
    let played = machine.history.statistics("doudizhu").unwrap().all.played;
    assert!(played > 0);
    assert_eq!(review_all(&machine.history).len() as u64, played);
}
