//! A parcel from a member of the circle. Whatever it says, the history can be read afterwards.
#![no_main]

use store::history::{CircleId, Filter, History, Meeting};
use store::{Home, Profile};
use tempfile::TempDir;

/// That of the sample, in which the key of player N is N repeated.
const CIRCLE: CircleId = CircleId([1; 16]);

fn meeting() -> Meeting {
    Meeting {
        me: [1; 32].into(),
        other: [2; 32].into(),
        circle: Some(CIRCLE),
        playing: None,
    }
}

fn sample() -> (History, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::take(&Home::at(folder.path())).unwrap();
    let db = rusqlite::Connection::open(profile.folder().join("history.sqlite")).unwrap();
    let dump = include_str!("../../crates/store/tests/samples/history-1.sql");
    db.execute_batch(dump).unwrap();
    (History::of(&profile), folder)
}

/// Puts a true question and a true answer in the corpus.
fn seed() {
    let (history, _folder) = sample();
    let lacks_all = r#"{"ask":{"circle":true,"have":[]}}"#;
    let given = history.answer(&meeting(), lacks_all).unwrap().reply;
    std::fs::write("corpus/parcel/given", given.unwrap()).unwrap();
    std::fs::write("corpus/parcel/asked", history.ask(&meeting()).unwrap()).unwrap();
}

libfuzzer_sys::fuzz_target!(init: seed(), |parcel: &str| {
    // Making a history is slow, and most inputs are not even JSON.
    if serde_json::from_str::<serde_json::Value>(parcel).is_err() {
        return;
    }
    let (history, _folder) = sample();
    if history.answer(&meeting(), parcel).is_ok() {
        history.ledger(CIRCLE, &Filter::default(), 0, 10).unwrap();
        history.statistics("doudizhu").unwrap();
    }
});
