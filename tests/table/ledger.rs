//! A circle's ledger between real programs, and moving to a new computer.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::circles::play;
use crate::history::{QUICK, eventually, printed};
use crate::loopback::{host, join};
use crate::program::{Program, is_over};

fn run(home: &TempDir, arguments: &str) -> Vec<Value> {
    let mut program = Program::start(home.path(), arguments);
    let (success, complaint) = program.end();
    assert!(success, "{complaint}");
    program.events.clone()
}

/// That field of each of the ledger's lines of that kind.
fn ledger(home: &TempDir, arguments: &str, event: &str, field: &str) -> Vec<Value> {
    let lines = run(home, &format!("circle --json {arguments}")).into_iter();
    let lines = lines.filter(|it| it["event"] == event);
    lines.map(|it| it[field].clone()).collect()
}

/// One hand for two, who then stay at the table until their swap has done what `is_done` says.
fn meet(hosts: &TempDir, guests: &TempDir, options: &str, is_done: impl Fn() -> bool) -> Value {
    let options = format!("{QUICK} --seats 2 --hands 1 --stay {options}");
    let (mut table, address) = host(hosts, &options);
    let mut guest = join(guests, &address, "--auto --stay --name Guest");
    table.play(&["fold"], is_over);
    table.event("match_over");
    guest.event("match_over");
    eventually(is_done);
    table.state.clone()
}

fn refused(home: &TempDir, arguments: &str, cause: &str) {
    Program::start(home.path(), arguments).fails_with(cause);
}

#[test]
fn corrections_reach_the_other_members_at_the_next_table() {
    let [ann, ben, cat] = [(); 3].map(|()| TempDir::new().unwrap());
    play(&ann, &ben, "--name Ann --circle Club");
    let first = ledger(&ben, "Club", "match", "id").remove(0);
    let strike = format!("Club --strike {}", first.as_str().unwrap());
    assert_eq!(ledger(&ben, &strike, "circle", "matches"), [0]);
    ledger(&ben, "Club --rename Fridays", "circle", "name");

    // Cat hears of both from Ben. Ann, who knows only the old name, hears of them from Cat.
    let has_both = |home| {
        printed(home, "circle")[0]["name"] == "Fridays"
            && ledger(home, "Fridays", "correction", "did") == ["rename", "strike"]
            && ledger(home, "Fridays", "circle", "compared_at") != [Value::Null]
    };
    let table = meet(&ben, &cat, "--name Ben --circle Club", || has_both(&cat));
    assert_eq!(table["circle"], json!({"name": "Fridays", "table": 2}));
    let restore = format!(
        "circle Fridays --json --restore {}",
        first.as_str().unwrap()
    );
    refused(
        &cat,
        &restore,
        "only a match's players and the circle's founder",
    );
    let number = printed(&ann, "circle")[0]["number"].clone();
    let options = format!("--name Ann --circle {number}");
    meet(&ann, &cat, &options, || has_both(&ann));
    assert_eq!(ledger(&cat, "Fridays", "correction", "by"), ["Ben", "Ben"]);
    let struck = ledger(&cat, "Fridays", "match", "struck_by");
    assert_eq!(
        (
            struck.len(),
            struck.iter().filter(|it| **it == "Ben").count()
        ),
        (3, 1)
    );
    assert_eq!(
        ledger(&ann, "Fridays", "circle", "compared_with"),
        ["Guest"]
    );
    for field in ["id", "rank", "points"] {
        let standings = |home| ledger(home, "Fridays", "standing", field);
        assert_eq!(standings(&ann), standings(&cat));
    }

    // Ann knows both by the name that they had as her guests.
    refused(
        &ann,
        "circle Fridays --json --join GUEST --into Ann",
        "several members",
    );
    let names = ledger(&cat, "Fridays", "standing", "name");
    let ids = ledger(&cat, "Fridays", "standing", "id");
    let bens = &ids[names.iter().position(|it| it == "Ben").unwrap()];
    let join = format!("Fridays --join {} --into ann", &bens.as_str().unwrap()[..8]);
    let joined = ledger(&ann, &join, "standing", "joined");
    assert!(
        joined.len() == 2 && joined.contains(&json!([bens])),
        "{joined:?}"
    );
    let long_ago = "Fridays --period month --on 2020-02-17";
    assert_eq!(ledger(&ann, long_ago, "circle", "matches"), [0]);
    refused(
        &ann,
        "circle Fridays --json --period month --on 17/2/20",
        "like 2026-02-17",
    );
    refused(
        &ann,
        "circle Fridays --json --join Ann --into Zoe",
        "no such member",
    );
    refused(&ann, "circle Mondays --json", "no such circle");
}

#[test]
fn leaving_is_told_at_any_table_and_playing_in_the_circle_ends_it() {
    let [ann, ben] = [(); 2].map(|()| TempDir::new().unwrap());
    play(&ann, &ben, "--circle Club");
    assert_eq!(ledger(&ben, "Club --leave", "circle", "left"), [true]);
    let sees_left = || ledger(&ann, "Club", "standing", "left").contains(&json!(true));
    meet(&ann, &ben, "", sees_left);
    meet(&ann, &ben, "--circle Club", || !sees_left());
    assert_eq!(
        ledger(&ben, "Club", "correction", "did"),
        ["rejoin", "leave"]
    );
    assert_eq!(ledger(&ben, "Club", "circle", "left"), [false]);
}

#[test]
fn a_player_who_has_moved_keeps_their_row_and_their_history() {
    let [ann, old, new] = [(); 3].map(|()| TempDir::new().unwrap());
    play(&ann, &old, "--circle Club");
    play(&ann, &new, "");
    let file = old.path().join("Ben.ddzmove");
    let [out, into] = ["out", "in"].map(|way| format!("move --{way} {}", file.display()));
    assert!(run(&old, &out)[0].as_str().unwrap().contains("secret key"));
    refused(&old, &out, "exists already");
    run(&new, &into);
    assert_eq!(printed(&new, "match"), printed(&old, "match"));
    assert_eq!(run(&new, "history --json --profile 1").len(), 2);

    play(&new, &ann, "--circle Club");
    assert_eq!(ledger(&ann, "Club", "standing", "matches"), [2, 2]);
    fs::write(&file, &fs::read(&file).unwrap()[..200]).unwrap();
    refused(&ann, &into, "damaged or cut short");
}
