//! What reaches a player's history, as `history --json` prints it.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lines::list;
use crate::loopback::{host, join};
use crate::program::{PATIENCE, Program, QUIET, is_over};
use crate::table::agree;

pub(crate) const QUICK: &str = "--game zhajinhua --level easy --clock 0";

/// The lines of that kind.
#[track_caller]
pub(crate) fn printed(home: &TempDir, event: &str) -> Vec<Value> {
    let mut program = Program::start(home.path(), "history --json");
    let (success, complaint) = program.end();
    assert!(success, "{complaint}");
    program.events.retain(|line| line["event"] == event);
    program.events.clone()
}

/// A swap prints nothing, so its outcome has to be looked for.
#[track_caller]
pub(crate) fn eventually(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it did not happen");
        thread::sleep(Duration::from_millis(100));
    }
}

pub(crate) fn database(home: &TempDir) -> PathBuf {
    home.path().join("profiles/1/history.sqlite")
}

pub(crate) fn play_alone(home: &TempDir, options: &str) -> Program {
    let mut alone = [host(home, &format!("{QUICK} --auto --bots 2 {options}")).0];
    agree(&mut alone);
    let [program] = alone;
    program
}

/// Folds until that hand is dealt.
pub(crate) fn fold_until(program: &mut Program, hand_no: u32) {
    program.play(&["fold"], |state| state["hand_no"] == hand_no);
}

pub(crate) fn column(items: &Value, field: &str) -> Vec<Value> {
    list(items).iter().map(|it| it[field].clone()).collect()
}

#[test]
fn no_history_prints_nothing_and_creates_nothing() {
    let home = TempDir::new().unwrap();
    for arguments in ["history --json", "history --json --profile 2"] {
        let mut program = Program::start(&home.path().join("home"), arguments);
        assert_eq!(program.end(), (true, String::new()));
        assert_eq!(program.events, [Value::Null; 0]);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    Program::start(home.path(), "history --json --profile 0").fails_with("--profile");
}

#[test]
fn each_profile_prints_its_own_while_the_game_runs() {
    let home = TempDir::new().unwrap();
    let options = format!("{QUICK} --name Ada --hands 1 --bots 1 --circle Friday --stay");
    let (mut ada, address) = host(&home, &options);
    let mut bo = join(&home, &address, "--name Bo --auto --stay");
    ada.play(&["fold"], is_over);
    let totals = ada.event("match_over")["totals"].clone();
    bo.event("match_over");
    for (seat, arguments) in ["history --json", "history --json --profile 2"]
        .iter()
        .enumerate()
    {
        let mut program = Program::start(home.path(), arguments);
        assert!(program.end().0);
        let [circle, played, statistics] = &program.events[..] else {
            panic!("{:?}", program.events);
        };
        assert_eq!([&circle["event"], &circle["name"]], ["circle", "Friday"]);
        assert_eq!([&played["event"], &played["game"]], ["match", "zhajinhua"]);
        assert_eq!(played["circle"], circle["id"]);
        let players = json!([
            {"name": "Ada", "total": totals[0]},
            {"name": "Bo", "total": totals[1]},
            {"bot": "easy", "total": totals[2]},
        ]);
        assert_eq!(played["players"], players);
        assert_eq!(column(&played["hands"], "hand_no"), [1]);
        assert_eq!(played["hands"][0]["scores"], totals);
        let won = u8::from(totals[seat].as_i64() > Some(0));
        let expected = json!({
            "event": "statistics", "game": "zhajinhua", "hands": 1, "won": won, "points": totals[seat],
        });
        assert_eq!(*statistics, expected);
    }
}

#[test]
fn a_match_longer_than_a_page_is_printed_whole() {
    let home = TempDir::new().unwrap();
    let played = play_alone(&home, "--hands 103");
    let hands = &printed(&home, "match")[0]["hands"];
    assert_eq!(column(hands, "scores"), played.seen("hand_over", "scores"));
}

#[test]
fn hands_that_end_while_a_player_is_away_count_once() {
    let homes = [(); 3].map(|()| TempDir::new().unwrap());
    let (mut ada, address) = host(&homes[0], &format!("{QUICK} --hands 7"));
    let mut bo = join(&homes[1], &address, "");
    bo.event("seated");
    let mut cy = join(&homes[2], &address, "--auto");
    bo.until(|state| state["hand_no"] == 1);
    for hand_no in [3, 6] {
        ada.until(|state| state["players"][1]["away"] == false);
        bo.kill();
        ada.until(|state| state["players"][1]["away"] == true);
        ada.send(json!({"do": "stand_in", "seat": 1}));
        fold_until(&mut ada, hand_no);
        bo = Program::start(homes[1].path(), &format!("join --resume {QUIET}"));
        bo.until(|state| state["hand_no"] == hand_no);
    }
    for program in [&mut ada, &mut bo] {
        program.let_play();
    }
    assert!([&mut ada, &mut bo, &mut cy].iter_mut().all(|it| it.end().0));

    let hands = &printed(&homes[1], "match")[0]["hands"];
    assert_eq!(column(hands, "scores"), ada.seen("hand_over", "scores"));
    let won = column(hands, "won")
        .iter()
        .filter(|it| it[1] == true)
        .count();
    let expected = json!({
        "event": "statistics", "game": "zhajinhua", "hands": 7, "won": won,
        "points": ada.state["totals"][1],
    });
    assert_eq!(printed(&homes[1], "statistics"), [expected]);
}

#[test]
fn the_last_hands_count_for_somebody_who_returns_when_the_table_has_moved_on() {
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut ada, address) = host(&homes[0], &format!("{QUICK} --bots 1 --hands 3"));
    let mut bo = join(&homes[1], &address, "");
    bo.until(|state| state["hand_no"] == 1);
    bo.kill();
    ada.until(|state| state["players"].to_string().contains(r#""away":true"#));
    ada.send(json!({"do": "stand_in", "seat": bo.state["seat"]}));
    ada.play(&["fold"], is_over);
    ada.send(json!({"do": "ready"}));
    ada.until(|state| state["phase"] == "lobby");

    let mut bo = Program::start(homes[1].path(), &format!("join --resume {QUIET}"));
    bo.until(|state| state["hand_no"] == 1);
    eventually(|| printed(&homes[1], "statistics").len() == 1);
    bo.send(json!({"do": "leave"}));
    assert!(bo.end().0);
    assert!(bo.seen("match_over", "totals").is_empty());
    let played = &printed(&homes[1], "match")[0];
    assert_eq!(played["end"], "finished");
    assert_eq!(
        column(&played["hands"], "scores"),
        ada.seen("hand_over", "scores")
    );
    assert_eq!(printed(&homes[1], "statistics")[0]["hands"], 3);
}

#[test]
fn somebody_who_was_away_at_the_end_learns_the_result_at_another_table() {
    let [ada_home, bo_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut ada, address) = host(&ada_home, &format!("{QUICK} --bots 1 --hands 4"));
    let mut bo = join(&bo_home, &address, "--auto");
    fold_until(&mut ada, 2);
    eventually(|| printed(&bo_home, "match").len() == 1);
    bo.kill();
    ada.until(|state| state["players"].to_string().contains(r#""away":true"#));
    ada.send(json!({"do": "stand_in", "seat": 1}));
    ada.let_play();
    assert!(ada.end().0);
    assert_eq!(printed(&bo_home, "match")[0]["end"], "unfinished");

    let (mut bo, address) = host(&bo_home, &format!("{QUICK} --seats 2 --hands 1"));
    let mut ada = join(&ada_home, &address, "--auto");
    let saves = || fs::read_dir(bo_home.path().join("profiles/1/matches")).unwrap();
    eventually(|| printed(&bo_home, "match")[0]["end"] == "finished");
    bo.let_play();
    assert!(bo.end().0 && ada.end().0);
    let [theirs, ours] = [&ada_home, &bo_home].map(|home| printed(home, "match").remove(0));
    for field in ["id", "end", "players", "hands"] {
        assert_eq!(ours[field], theirs[field]);
    }
    assert_eq!(printed(&bo_home, "statistics")[0]["hands"], 5);
    assert_eq!(saves().count(), 1);
    Program::start(bo_home.path(), &format!("join --resume {QUIET}")).turned_away("unfinished");
}

#[test]
fn a_latecomer_is_credited_with_their_own_hands() {
    let [ada_home, bo_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut ada, address) = host(&ada_home, &format!("{QUICK} --name Ada --bots 2 --hands 4"));
    // Both bots may fold before her turn, and then the table waits for her at the result.
    ada.play(&["fold"], |it| {
        it["hand_no"] == 2 && (it["have_order"] == true || it["phase"] == "hand_over")
    });
    let mut bo = join(&bo_home, &address, "--name Bo --watch");
    bo.event("state");
    bo.send(json!({"do": "sit", "seat": 2}));
    ada.event("waiting");
    ada.let_play();
    bo.event("seated");
    bo.let_play();
    assert!(ada.end().0 && bo.end().0);

    let [played] = &printed(&bo_home, "match")[..] else {
        panic!("not one match");
    };
    assert_eq!(played["players"], printed(&ada_home, "match")[0]["players"]);
    assert_eq!(
        [&played["players"][3]["name"], &played["me"]],
        [&json!("Bo"), &json!(3)]
    );
    let seated = [[0, 1, 2], [0, 1, 2], [0, 1, 3], [0, 1, 3]].map(|it| json!(it));
    assert_eq!(column(&played["hands"], "players"), seated);
    let statistics = &printed(&bo_home, "statistics")[0];
    assert_eq!(statistics["hands"], 2);
    assert_eq!(statistics["points"], played["players"][3]["total"]);
}

/// The match ends while the lock is held, so it cannot have waited for it.
#[test]
fn another_programs_lock_costs_no_hand() {
    for lock in ["BEGIN; SELECT count(*) FROM hands", "BEGIN IMMEDIATE"] {
        let home = TempDir::new().unwrap();
        play_alone(&home, "--hands 1 --circle Club");
        let other = Connection::open(database(&home)).unwrap();
        other.execute_batch(lock).unwrap();
        let played = play_alone(&home, "--hands 5 --circle Club");
        assert_eq!(played.seen("trouble", "detail"), [""; 0]);
        assert_eq!(played.state["circle"]["table"], 2);
        drop(other);
        assert_eq!(printed(&home, "statistics")[0]["hands"], 6);
        let hands = &printed(&home, "match")[1]["hands"];
        assert_eq!(column(hands, "scores"), played.seen("hand_over", "scores"));
    }
}

#[test]
fn damage_is_told_once_at_a_table_and_always_by_the_history() {
    let home = TempDir::new().unwrap();
    play_alone(&home, "--hands 1");
    fs::write(database(&home), "Dear diary, ".repeat(99)).unwrap();
    Program::start(home.path(), "history --json").fails_with("history-damaged-1.sqlite");
    let troubles = [(); 2].map(|()| play_alone(&home, "--hands 2").seen("trouble", "reason"));
    assert_eq!(troubles, [vec!["damaged_history"], vec![]]);
    assert_eq!(printed(&home, "trouble")[0]["reason"], "damaged_history");
    assert_eq!(printed(&home, "statistics")[0]["hands"], 4);

    let garble = "UPDATE hands SET json = '{' WHERE number = 1";
    let db = Connection::open(database(&home)).unwrap();
    db.execute_batch(garble).unwrap();
    let mut program = Program::start(home.path(), "history --json");
    let (success, complaint) = program.end();
    assert!(!success && complaint.contains("2 of its"), "{complaint}");
    assert_eq!(program.seen("match", "game").len(), 2);
}
