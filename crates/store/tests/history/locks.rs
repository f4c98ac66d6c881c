//! Another program has the database open.

use rusqlite::Connection;

use crate::evening::{after, hand};
use crate::sample::released_machine;
use crate::{ME, Machine, everything, hands, machine, play};

const READ: &str = "BEGIN; SELECT count(*) FROM hands";

fn hold(machine: &Machine, lock: &str) -> Connection {
    let other = Connection::open(&machine.file).unwrap();
    other.execute_batch(lock).unwrap();
    other
}

#[test]
fn a_reader_is_in_nobodys_way() {
    let (machine, hands) = (machine(), hands(3));
    play(&machine.history, &hands[..1]);
    let _reader = hold(&machine, READ);
    play(&machine.history, &hands);
    assert!(machine.history.catch_up().unwrap());
    assert_eq!(everything(&machine.history).1, hands);
}

#[test]
fn records_wait_for_a_writer_and_keep_their_order() {
    let kept = [hand(1, 1), hand(2, 99)];
    let straight = machine();
    play(&straight.history, &kept);
    let exclusive = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE";
    for lock in ["BEGIN IMMEDIATE", exclusive] {
        let machine = machine();
        play(&machine.history, &kept[..1]);
        let writer = hold(&machine, lock);
        play(&machine.history, &hands(10));
        play(&machine.history, &kept);
        assert!(!machine.history.catch_up().unwrap());
        assert_eq!(machine.history.circles().unwrap().len(), 1);
        drop(writer);
        assert_eq!(everything(&machine.history), everything(&straight.history));
        assert!(machine.history.catch_up().unwrap());
    }
}

#[test]
fn a_released_history_that_is_being_read_opens_and_loses_nothing() {
    let (machine, hands) = (released_machine(""), hands(1));
    let (history, reader) = (&machine.history, hold(&machine, READ));
    assert_eq!(history.circles().unwrap().len(), 1);
    history.record(&after(9, &hands), ME, &hands).unwrap();
    drop(reader);
    assert_eq!(history.statistics("doudizhu").unwrap().all.played, 3);
}
