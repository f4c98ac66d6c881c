//! Several unfinished matches, and several players on one computer.
//!
//! Saves hold addresses, so tables with guests have a loopback of their own.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lan::inside;
use crate::loopback::{host, join};
use crate::program::{Program, QUIET};
use crate::table::agree;

const GAME: &str = "--game zhajinhua --clock 0 --level easy";

fn resume(home: &TempDir, options: &str) -> Program {
    Program::start(home.path(), &format!("join --resume {QUIET} {options}"))
}

/// The seat, and the name that it has.
fn identity(program: &mut Program) -> Value {
    let state = program.event("state");
    let seat = state["seat"].as_u64().unwrap() as usize;
    json!([seat, state["players"][seat]["name"]])
}

/// Ada's table, at which Bo and Cy of one other computer have sat down and been cut off.
fn table_of_three(hosts: &TempDir, shared: &TempDir) -> (Program, String) {
    let (ada, address) = host(hosts, &format!("{GAME} --hands 1 --name Ada"));
    let guests = ["Bo", "Cy"].map(|name| {
        let mut guest = join(shared, &address, &format!("--name {name}"));
        guest.event("seated");
        guest
    });
    for mut guest in guests {
        guest.until(|state| state["phase"] == "betting");
    }
    (ada, address)
}

fn leave_unfinished(home: &TempDir, name: &str) {
    let options = format!("{GAME} --seats 2 --bots 1 --hands 2 --name {name}");
    host(home, &options).0.until(|state| state["deal_no"] == 1);
}

#[test]
fn the_latest_five_unfinished_matches_are_kept_and_a_finished_one_takes_no_place() {
    let home = TempDir::new().unwrap();
    for name in ["m1", "m2", "m3", "m4", "m5", "m6"] {
        leave_unfinished(&home, name);
    }
    let finished = format!("{GAME} --seats 2 --bots 1 --hands 1 --auto");
    agree(&mut [host(&home, &finished).0]);
    for (options, name) in [
        ("--name m3", "m3"),
        ("", "m6"),
        ("", "m5"),
        ("--name Other", "Other"),
        ("", "m2"),
    ] {
        let mut program = resume(&home, &format!("--auto {options}"));
        assert_eq!(identity(&mut program), json!([0, name]));
        agree(&mut [program]);
    }
    resume(&home, "").turned_away("no unfinished match");
}

#[test]
fn two_players_of_one_computer_get_their_own_seats_back_in_any_order() {
    inside(|_| {
        let [hosts, shared] = [(); 2].map(|()| TempDir::new().unwrap());
        let (_ada, address) = table_of_three(&hosts, &shared);
        let (bo, cy) = (json!([1, "Bo"]), json!([2, "Cy"]));
        for again in ["--resume", &address] {
            let start = |options| join(&shared, again, options);
            for order in [["--name Cy", ""], ["--name Bo", ""]] {
                let mut first = start(order[0]);
                let mut back = [identity(&mut first), identity(&mut start(order[1]))];
                if order[0] == "--name Cy" {
                    back.reverse();
                }
                assert_eq!(back, [bo.clone(), cy.clone()], "{again} {order:?}");
            }
            let mut at_once = ["--name Cy", "--name Bo"].map(start);
            assert_eq!(at_once.each_mut().map(identity), [cy.clone(), bo.clone()]);
        }
    });
}

#[test]
fn the_second_profile_is_taken_for_its_own_table_and_for_no_other() {
    inside(|_| {
        let [hosts, shared] = [(); 2].map(|()| TempDir::new().unwrap());
        let (first_profile, _) = host(&shared, "");
        let (ada, address) = table_of_three(&hosts, &shared);
        drop(first_profile);
        let mut bo = join(&shared, &address, "--name Bo");
        assert_eq!(identity(&mut bo), json!([1, "Bo"]));
        let mut watcher = join(&shared, &address, "--watch");
        assert_eq!(watcher.event("state")["seat"], Value::Null);
        drop(watcher);
        let mut cy = join(&shared, &address, "");
        assert_eq!(identity(&mut cy), json!([2, "Cy"]));
        let home = store::Home::at(shared.path());
        assert_eq!(store::Profile::free(&home), [1]);

        drop((ada, bo, cy));
        let (_ada, address) = host(&hosts, GAME);
        let mut guest = join(&shared, &address, "");
        guest.event("state");
        assert_eq!(store::Profile::free(&home), [2, 3]);
    });
}

#[test]
fn joining_finds_the_save_of_that_table_among_later_ones() {
    inside(|_| {
        let [hosts, own] = [(); 2].map(|()| TempDir::new().unwrap());
        let (mut ada, address) = host(&hosts, &format!("{GAME} --seats 2 --hands 1"));
        join(&own, &address, "").until(|state| state["phase"] == "betting");
        leave_unfinished(&own, "Later");
        let back = join(&own, &address, "--auto");
        ada.let_play();
        let mut both = [back, ada];
        agree(&mut both);
        // Only the save has the share that proves it.
        assert_eq!(both[0].seen("hand_over", "shuffle"), ["verified"]);
        assert_eq!(identity(&mut resume(&own, "")), json!([0, "Later"]));
    });
}

#[test]
fn a_match_that_ended_in_ones_absence_is_no_longer_offered() {
    inside(|_| {
        let [hosts, own] = [(); 2].map(|()| TempDir::new().unwrap());
        let (mut ada, address) = host(&hosts, &format!("{GAME} --seats 2 --hands 1 --stay"));
        join(&own, &address, "").until(|state| state["phase"] == "betting");
        ada.until(|state| state["players"][1]["away"] == true);
        ada.send(json!({"do": "stand_in", "seat": 1}));
        ada.play(&["fold"], crate::program::is_over);
        ada.send(json!({"do": "change_rules", "seats": 3}));
        ada.until(|state| state["phase"] == "lobby");
        let mut back = resume(&own, "");
        assert_eq!(back.event("state")["phase"], "lobby");
        back.send(json!({"do": "leave"}));
        assert!(back.end().0);
        resume(&own, "").turned_away("no unfinished match");
    });
}
