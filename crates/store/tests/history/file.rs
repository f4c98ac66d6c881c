use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use rules::Seed;
use rusqlite::Connection;
use store::history::History;
use store::{Error, Home, Profile};

use crate::evening::{after, circle, hand, result};
use crate::meetings::meeting;
use crate::{ME, Machine, machine};

fn machine_with_a_match() -> Machine {
    let (machine, hands) = (machine(), [hand(1, 1), hand(2, 2)]);
    let result = after(1, &hands);
    machine.history.record(&result, ME, &hands).unwrap();
    machine
}

fn sql(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

fn is_sound(file: &Path) -> bool {
    let db = Connection::open(file).unwrap();
    let verdict = db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0));
    verdict.unwrap() == "ok"
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_recording_goes_on() {
    fn edit(file: &Path, change: fn(&mut Vec<u8>)) {
        let mut bytes = fs::read(file).unwrap();
        change(&mut bytes);
        fs::write(file, bytes).unwrap();
    }
    let damages: [fn(&Path); 8] = [
        |file| edit(file, Vec::clear),
        |file| edit(file, |bytes| *bytes = b"Dear diary, ".repeat(99)),
        |file| edit(file, |bytes| bytes.truncate(bytes.len() / 2)),
        |file| edit(file, |bytes| bytes[4096..].fill(0)),
        |file| edit(file, |bytes| bytes[47] = 99),
        |file| sql(file, "DROP TABLE hands"),
        |file| sql(file, "ALTER TABLE tallies RENAME won TO w0n"),
        |file| sql(file, "PRAGMA application_id = 7"),
    ];
    let machine = machine_with_a_match();
    let mut damaged = Vec::new();
    for damage in damages {
        damage(&machine.file);
        damaged.push(fs::read(&machine.file).unwrap());
        let next = result(2, [0; 3]);
        machine.history.record(&next, ME, &[]).unwrap();
        assert_eq!(machine.history.matches(0, 9).unwrap().total, 1);
        let aside = machine.history.set_aside().unwrap();
        let aside: Vec<_> = aside.iter().map(|it| fs::read(it).unwrap()).collect();
        assert!(aside == damaged, "damage {}", damaged.len());
        let news = [(); 2].map(|()| machine.history.take_damage_news().unwrap());
        assert_eq!(news, [machine.history.set_aside().unwrap().pop(), None]);
    }
}

/// Whether or not a call notices, nothing panics, and a file is only ever renamed.
#[test]
fn random_damage_leaves_a_history_that_works_or_an_error_that_names_it() {
    let machine = machine_with_a_match();
    let (history, sound) = (&machine.history, fs::read(&machine.file).unwrap());
    let used: Vec<_> = (0..sound.len()).filter(|&at| sound[at] != 0).collect();
    let (mut dice, mut noticed) = (Seed::numbered(1).dice(), 0);
    for _ in 0..200 {
        let mut bytes = sound.clone();
        bytes[used[dice.below(used.len())]] ^= 1 << dice.below(8);
        fs::write(&machine.file, &bytes).unwrap();
        let read = (history.matches(0, 9).map(drop))
            .and(history.hands(&result(1, [0; 3]).id, 0, 9))
            .and(history.statistics("doudizhu"))
            .and(history.standings(circle(1).id, "doudizhu"))
            .and(history.ask(&meeting(1, 2, Some(circle(1).id))));
        if let Err(error) = read {
            assert!(error.to_string().contains("history.sqlite"), "{error}");
        }
        let aside = history.set_aside().unwrap();
        let kept = aside.first().unwrap_or(&machine.file);
        assert!(fs::read(kept).unwrap() == bytes);
        noticed += aside.len();
        fs::remove_file(kept).unwrap();
    }
    assert!(noticed > 0);
}

#[test]
fn a_newer_file_is_left_alone() {
    let machine = machine_with_a_match();
    sql(&machine.file, "DROP TABLE hands; PRAGMA user_version = 99");
    let before = fs::read(&machine.file).unwrap();
    let refused = machine.history.record(&result(2, [0; 3]), ME, &[]);
    assert!(matches!(refused, Err(Error::Newer { format: 99, .. })));
    assert!(machine.history.matches(0, 1).is_err());
    assert!(fs::read(&machine.file).unwrap() == before);
    assert!(machine.history.set_aside().unwrap().is_empty());
}

#[test]
fn a_garbled_row_is_counted_and_hides_no_other() {
    let machine = machine_with_a_match();
    sql(
        &machine.file,
        "UPDATE hands SET json = '{' WHERE number = 1",
    );
    let page = machine.history.hands(&result(1, [0; 3]).id, 0, 9).unwrap();
    assert_eq!((page.items, page.unreadable), (vec![hand(2, 2)], 1));
}

#[test]
fn a_file_that_cannot_be_opened_is_named_and_not_set_aside() {
    let machine = machine();
    fs::create_dir(&machine.file).unwrap();
    let error = machine.history.matches(0, 1).unwrap_err().to_string();
    assert!(error.contains("history.sqlite"), "{error}");
    assert!(machine.history.set_aside().unwrap().is_empty());
}

const MATCHES: u32 = 12;

fn record_from_two_threads(history: &History) {
    let hands = [hand(1, 1)];
    let record = || {
        for number in 1..=MATCHES {
            history.record(&after(number, &hands), ME, &hands).unwrap();
            assert!(history.matches(0, 5).unwrap().total >= number as usize);
        }
    };
    thread::scope(|scope| [scope.spawn(record), scope.spawn(record)].map(drop));
}

/// Profiles keep copies of the game apart. Here each gives its profile up and goes on writing,
/// so that they do meet in one file. The test runs itself as the other copies.
#[test]
fn several_processes_and_threads_write_at_once() {
    const SHARED_HOME: &str = "HISTORY_TEST_HOME";
    let first_profile = |home: &Path| loop {
        let profile = Profile::take(&Home::at(home)).unwrap();
        if profile.folder().ends_with("1") {
            break History::of(&profile);
        }
    };
    if let Some(home) = env::var_os(SHARED_HOME) {
        return record_from_two_threads(&first_profile(home.as_ref()));
    }
    let home = tempfile::tempdir().unwrap();
    let history = first_profile(home.path());
    let copies = [(); 3].map(|()| {
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.arg("several_processes").env(SHARED_HOME, home.path());
        copy.stdout(Stdio::null()).spawn().unwrap()
    });
    for mut copy in copies {
        assert!(copy.wait().unwrap().success());
    }
    let played = history.statistics("doudizhu").unwrap().all.played;
    assert_eq!(played, u64::from(MATCHES));
    assert!(history.set_aside().unwrap().is_empty());
    assert!(is_sound(&home.path().join("profiles/1/history.sqlite")));
}
