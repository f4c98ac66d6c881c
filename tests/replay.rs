//! `doudizhu replay`, without a window.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

const BLUNDER: &str = include_str!("../crates/replay/tests/samples/blunder.ddz.txt");
const CLASSIC: &str = include_str!("../crates/replay/tests/samples/classic.ddz.txt");
const MAHJONG: &str = include_str!("../crates/replay/tests/samples/mahjong.ddz.txt");
const WILD: &str = include_str!("../crates/replay/tests/samples/wild.ddz.txt");
const ZHAJINHUA: &str = include_str!("../crates/replay/tests/samples/zhajinhua.ddz.txt");

fn replay(file: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("牌局 1.txt"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_doudizhu"));
    command.args(["replay", "牌局 1.txt"]).args(flags);
    command.current_dir(&folder).env("DOUDIZHU_HOME", "home");
    command.output().unwrap()
}

fn events(output: Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn complaint(output: Output) -> String {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_hand_is_printed_step_by_step() {
    let events = events(replay(CLASSIC, &["--json"]));
    let players = json!([
        {"name": "老王", "avatar": 3}, {"name": "Mei", "avatar": 7}, {"bot": "easy"},
    ]);
    let heading = json!({
        "event": "replay", "game": "doudizhu", "rules": "doudizhu classic", "players": players,
        "seat": 1, "at": 1_771_360_200, "steps": 19,
    });
    let bomb = json!({
        "event": "step", "step": 7, "seat": 0, "action": {"do": "play", "cards": "KKKK"},
        "hands": ["999JJAA22B", "33445678TTTTJQA2R", "35678JQQQA2"],
        "landlord": 0, "kitty": "KA2", "wild": null,
    });
    let over = json!({"event": "hand_over", "scores": [8, -4, -4]});
    assert_eq!([&events[0], &events[8]], [&heading, &bomb]);
    assert_eq!(events[21..], [over]);
}

#[test]
fn house_rules_have_their_words_and_readings() {
    let events = events(replay(WILD, &["--json"]));
    let has = |action: Value| events.iter().any(|event| event["action"] == action);
    assert!(has(json!({"do": "rob"})));
    assert!(has(
        json!({"do": "play", "cards": "345679", "as": "345678"})
    ));
}

#[test]
fn zha_jin_hua_is_printed_without_the_folded_hand() {
    let events = events(replay(ZHAJINHUA, &["--json"]));
    let last = json!({
        "event": "step", "step": 9, "seat": 0,
        "action": {"do": "compare", "with": 1, "cost": 8, "won": false},
        "hands": ["KcKd5s", "3c2hAs", null], "dealer": 2, "turn": null, "round": 3, "stake": 2,
        "pot": 26, "paid": [14, 9, 3], "looked": [true, true, false],
        "standing": ["out", "live", "folded"], "winners": [1],
    });
    let over = json!({"event": "hand_over", "scores": [-14, 17, -3]});
    assert_eq!(events[10..], [last, over]);
    let complaint = complaint(replay(ZHAJINHUA, &["--json", "--review", "0"]));
    assert!(complaint.contains("Dou Dizhu"), "{complaint}");
}

#[test]
fn mahjong_is_printed_face_up_with_its_payments() {
    let events = events(replay(MAHJONG, &["--json"]));
    let gang = json!({
        "event": "step", "step": 6, "seat": 3, "action": {"do": "concealed_gang", "tile": "2s"},
        "banker": 0, "turn": null, "wall": 82, "offer": null, "win": null, "payments": [],
        "hands": ["12378m456p789s11z", "1469m258p369s234z", "2456m379p14s6z", "3579m267p5s35z"],
        "counts": [13, 13, 10, 10], "declared": [true, false, false, false],
        "discards": [[], [], ["1p"], []],
        "melds": [
            [], [], [{"kind": "peng", "tile": "7z", "from": 0}],
            [{"kind": "concealed_gang", "tile": "2s", "from": null}],
        ],
    });
    let payments = json!([
        {"to": 0, "cause": "discard", "tile": "9m", "payers": [3], "each": 27},
        {"to": 3, "cause": "concealed_gang", "tile": "2s", "payers": [0, 1, 2], "each": 4},
    ]);
    assert_eq!((&events[7], &events[10]["payments"]), (&gang, &payments));
}

#[test]
fn a_file_from_notepad_prints_the_same() {
    let text = format!("\u{feff}{}", CLASSIC.replace('\n', " \r\n\r\n"));
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = events(replay(CLASSIC, &["--json"]));
    assert_eq!(events(replay(bytes, &["--json"])), expected);
}

#[test]
fn the_review_lists_a_seats_turns_and_the_costliest() {
    let mut events = events(replay(BLUNDER, &["--json", "--review", "0"]));
    let verdict = events.pop().unwrap();
    let steps: Value = events[1..].iter().map(|it| it["step"].clone()).collect();
    assert_eq!(steps, json!([3, 6, 9, 12, 15, 18, 21, 24]));
    assert!(
        verdict["costliest"]
            .as_array()
            .unwrap()
            .contains(&json!(18))
    );
    let blunder = &events[6];
    assert_eq!(blunder["played"], json!({"do": "play", "cards": "9"}));
    assert_eq!(blunder["best"], json!({"do": "play", "cards": "999JJ"}));
    assert!(blunder["best_chance"].as_f64() > blunder["chance"].as_f64());
}

#[test]
fn a_wrong_file_or_seat_fails_with_one_line() {
    let illegal = CLASSIC.replace("plays 4 5 6 7 8 9", "plays 3 4 5 6 7 8");
    let expected = "doudizhu: 牌局 1.txt: line 21: the rules do not allow this: too low\n";
    for flags in [&["--json"][..], &[]] {
        assert_eq!(complaint(replay(&illegal, flags)), expected);
    }
    for seat in ["3", "99"] {
        let complaint = complaint(replay(CLASSIC, &["--json", "--review", seat]));
        assert!(complaint.contains("no such seat"), "{complaint}");
    }
}
