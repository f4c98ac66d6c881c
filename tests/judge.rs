//! `doudizhu judge`, as another program uses it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start() -> Child {
    Command::new(env!("CARGO_BIN_EXE_doudizhu"))
        .arg("judge")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn ask(input: &[u8]) -> Vec<String> {
    let mut judge = start();
    judge.stdin.take().unwrap().write_all(input).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert!(output.status.success());
    let answers = String::from_utf8(output.stdout).unwrap();
    answers.lines().map(str::to_owned).collect()
}

#[test]
fn every_line_gets_its_answer() {
    let endless = "3".repeat(20_000);
    let questions = [
        ("33344455", "legal aeroplane_with_singles 333444"),
        ("3333BR", "illegal these cards make no play"),
        ("小王 大王 OVER ４４４４", "yes"),
        ("3 over 4", "no single 3 does not beat single 4"),
        ("BR over 34", "no 34 is no play"),
        ("moves 33445", "3 4 5 33 44"),
        ("ｍｏｖｅｓ 33445 over 3", "4 5"),
        ("moves 33445 over 2", ""),
        ("moves 3333 over 34", ""),
        ("33333", "error a deck holds only 4 of 3"),
        ("3x", "error 'x' is no card; cards are 3456789TJQKA2BR"),
        (&endless, "error the line is longer than 16384 bytes"),
        (
            "",
            "error no cards; ask 33344455, BR over 4444, or moves 33445",
        ),
        ("10,j,q,k,a", "legal straight TJQKA"),
    ];
    let lines = questions.map(|(question, _)| question).join("\r\n");
    let input = format!("\u{feff}{lines}");
    let answers = questions.map(|(_, answer)| answer);
    assert_eq!(ask(input.as_bytes()), answers);
    let utf16: Vec<_> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ask(&utf16), answers);
}

#[test]
fn it_answers_while_the_input_stays_open() {
    let mut judge = start();
    writeln!(judge.stdin.as_ref().unwrap(), "3").unwrap();
    let mut answers = BufReader::new(judge.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "legal single 3");
    assert!(judge.wait().unwrap().success());
}
