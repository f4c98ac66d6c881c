//! A move file of a player whose circle has corrections, and the lines that its history printed.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::compare::assert_printed;
use crate::corpus::{json_lines, of_each_release, read_lines};
use crate::program::GAME;

pub(crate) const FILE: &str = "player.ddzmove";
pub(crate) const LINES: &str = "lines.jsonl";
pub(crate) const CIRCLE: &str = "老友";

pub(crate) fn run(binary: &Path, home: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(binary);
    let output = command.args(arguments).env("DOUDIZHU_HOME", home).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What a new computer prints once it has taken the file in.
pub(crate) fn lines_after_moving_in(binary: &Path, file: &Path) -> Vec<Value> {
    let home = TempDir::new().unwrap();
    let run = |arguments: &[&str]| run(binary, home.path(), arguments);
    run(&["move", "--in", file.to_str().unwrap()]);
    let history = run(&["history", "--json"]);
    json_lines(&(history + &run(&["circle", CIRCLE, "--json", "--period", "all"])))
}

#[test]
fn a_move_file_brings_the_whole_history_and_its_corrections() {
    for recording in of_each_release("moving") {
        let lines = lines_after_moving_in(GAME.as_ref(), &recording.join(FILE));
        assert_printed(&lines, &read_lines(&recording.join(LINES)));
    }
}
