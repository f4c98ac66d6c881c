//! `doudizhu engine`, as another program uses it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use doudizhu_rules::{Cards, Play};
use serde_json::{Value, json};

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start(options: &str) -> Engine {
        let mut command = Command::new(env!("CARGO_BIN_EXE_doudizhu"));
        command.arg("engine").args(options.split_whitespace());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Engine(child, answers)
    }

    fn ask(&mut self, line: impl std::fmt::Display) -> Value {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        serde_json::from_str(&self.1.next().unwrap().unwrap()).unwrap()
    }

    fn finish(mut self) {
        assert!(self.0.wait().unwrap().success());
        assert!(self.1.next().is_none());
    }
}

const LANDLORD: &str = "344556789TTJQKKKA22R";
const SECOND: &str = "3345678TTJQKA22B9";
const THIRD: &str = "34566778899JJQQAA";

#[test]
fn it_plays_a_whole_game_by_the_rules() {
    for options in [
        "--level easy",
        "--level normal --aim win",
        "--think-ms 0",
        "--aim points --think-ms 10",
    ] {
        let mut engine = Engine::start(options);
        let mut hands = [LANDLORD, SECOND, THIRD].map(|hand| hand.parse::<Cards>().unwrap());
        let mut plays: Vec<String> = Vec::new();
        while hands.iter().all(|hand| !hand.is_empty()) {
            let seat = plays.len() % 3;
            let answer = engine.ask(json!({"seat": seat, "hand": hands[seat].to_string(), "kitty": "5KR", "plays": plays}));
            let text = answer["play"]
                .as_str()
                .unwrap_or_else(|| panic!("{answer}"));
            let cards: Cards = text.parse().unwrap();
            let standing = plays
                .iter()
                .rev()
                .take(2)
                .find_map(|play| Play::of(play.parse().unwrap()));
            match Play::of(cards) {
                Some(play) => assert!(standing.is_none_or(|standing| play.beats(standing))),
                None => assert!(cards.is_empty() && standing.is_some()),
            }
            assert!(hands[seat].contains(cards));
            hands[seat] = hands[seat] - cards;
            plays.push(text.to_owned());
        }
        engine.finish();
    }
}

#[test]
fn a_position_that_cannot_arise_is_named_and_it_reads_on() {
    let mut engine = Engine::start("--think-ms 0");
    let cases: [(usize, &str, &str, &[&str], &str); 13] = [
        (1, SECOND, "5K", &["44"], "the kitty has 2 cards, not 3"),
        (1, SECOND, "5KR", &["45"], "turn 1: 45 is no play"),
        (
            2,
            THIRD,
            "5KR",
            &["44", "33"],
            "turn 2: 33 does not beat 44",
        ),
        (
            1,
            SECOND,
            "5KR",
            &[""],
            "turn 1: whoever leads may not pass",
        ),
        (
            0,
            "",
            "5KR",
            &["3456789TJQKA", "", "", "444555KK"],
            "turn 4: the seat has no cards left after it, or too few for it",
        ),
        (
            0,
            "R",
            "5KR",
            &["B", "", "", "B"],
            "the hand and the plays hold more of a rank than a deck does",
        ),
        (2, THIRD, "5KR", &["44"], "it is the turn of seat 1"),
        (
            1,
            "33",
            "5KR",
            &["44"],
            "the hand has 2 cards, but the plays leave it 17",
        ),
        (
            1,
            SECOND,
            "5KR",
            &["333"],
            "the hand and the plays hold more of a rank than a deck does",
        ),
        (
            1,
            SECOND,
            "5KB",
            &["44"],
            "the landlord cannot have held that kitty",
        ),
        (
            0,
            LANDLORD,
            "5KB",
            &[],
            "the landlord cannot have held that kitty",
        ),
        (
            1,
            "3x",
            "5KR",
            &["44"],
            "hand: 'x' is no card; cards are 3456789TJQKA2BR",
        ),
        (1, SECOND, "5KR", &["RR"], "plays: a deck holds only 1 of R"),
    ];
    for (seat, hand, kitty, plays, cause) in cases {
        let answer =
            engine.ask(json!({"seat": seat, "hand": hand, "kitty": kitty, "plays": plays}));
        assert_eq!(answer, json!({ "error": cause }));
    }
    for line in ["", "44", r#"{"seat":-1}"#, r#"{"seat":1}"#] {
        let answer = engine.ask(line);
        assert!(
            answer["error"]
                .as_str()
                .unwrap()
                .starts_with("not a position: ")
        );
    }
    assert_eq!(
        engine.ask("3".repeat(20_000))["error"],
        "the line is longer than 16384 bytes"
    );
    let mut after =
        |pass| engine.ask(json!({"seat": 2, "hand": THIRD, "kitty": "5KR", "plays": ["44", pass]}));
    for pass in ["pass", " ＰＡＳＳ", "不出"] {
        assert!(after(pass)["play"].is_string(), "{pass}");
    }
    let typed = json!({"seat": 1, "hand": "小王 2 2 a k q j 10 10 9 8 7 6 5 4 3 3", "kitty": "大王,k,5", "plays": ["ＫＫＫ"], "note": 1});
    assert_eq!(engine.ask(format!("{typed}\r")), json!({"play": ""}));
    engine.finish();
}
