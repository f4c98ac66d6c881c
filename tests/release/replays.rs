//! Replay files, and what `replay --json` prints of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::compare::{assert_kept, assert_printed};
use crate::corpus::{CORPUS, entries, json_lines, of_each_release, read_lines};
use crate::program::GAME;

fn run(binary: &Path, file: &Path, flags: &str) -> Output {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(binary);
    command.args(["replay", "--json"]).arg(file);
    command.args(flags.split_whitespace());
    command.env("DOUDIZHU_HOME", home.path()).output().unwrap()
}

pub(crate) fn print(binary: &Path, file: &Path, flags: &str) -> Vec<Value> {
    let output = run(binary, file, flags);
    assert!(output.status.success(), "{output:?}");
    json_lines(str::from_utf8(&output.stdout).unwrap())
}

/// `None` unless `file` is a replay.
pub(crate) fn pinned_lines_of(file: &Path) -> Option<PathBuf> {
    let stem = file.to_str()?.strip_suffix(".ddz.txt")?;
    Some(format!("{stem}.jsonl").into())
}

fn sample(name: &str) -> PathBuf {
    Path::new(CORPUS).join(format!("0.1.0/replays/{name}.ddz.txt"))
}

#[test]
fn each_file_prints_what_its_release_printed() {
    for file in of_each_release("replays").iter().flat_map(|it| entries(it)) {
        if let Some(pinned) = pinned_lines_of(&file) {
            println!("{}", file.display());
            let lines = print(GAME.as_ref(), &file, "");
            assert_printed(&lines, &read_lines(&pinned));
            assert_eq!(lines[0]["steps"], lines.len() - 3);
        }
    }
}

/// The chances and the advice may change with the computer player.
#[test]
fn a_review_keeps_its_fields() {
    let lines = print(GAME.as_ref(), &sample("classic"), "--review 2");
    let [heading, first, .., last_turn, review] = &lines[..] else {
        panic!("{lines:?}");
    };
    let pinned = read_lines(&pinned_lines_of(&sample("classic")).unwrap());
    assert_kept(heading, &pinned[0]);
    let [chance, best_chance] = ["chance", "best_chance"].map(|field| {
        let chance = first[field].as_f64().unwrap();
        assert!((0.0..=1.0).contains(&chance));
        (chance * 1000.0).round() / 1000.0
    });
    assert!(first["best"]["do"] == "play" || first["best"]["do"] == "pass");
    let expected = json!({
        "event": "turn", "step": 5, "played": {"do": "play", "cards": "456789"},
        "chance": chance, "best": first["best"], "best_chance": best_chance,
    });
    assert_kept(first, &expected);
    // Nothing beats the pair of twos, so passing is best.
    assert_kept(&last_turn["played"], &json!({"do": "pass"}));
    assert_kept(&last_turn["best"], &json!({"do": "pass"}));
    assert!(review["costliest"].is_array());
    let costliest = &review["costliest"];
    let expected = json!({"event": "review", "seat": 2, "costliest": costliest, "unjudged": []});
    assert_kept(review, &expected);
}

/// A seat meets these only in rare deals. A file can stack one, and is refused in the same words.
#[test]
fn mahjongs_rare_reasons_keep_their_names() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("edited.ddz.txt");
    for (name, old, new, reason) in [
        ("mahjong", "discards 1p", "discards 8m", "not_held"),
        ("mahjong", "discards 1p", "declares with 1p", "no_high_wait"),
        (
            "mahjong",
            "mahjong standard",
            "mahjong ting-discard=hidden",
            "unclaimable",
        ),
        (
            "robbing",
            "mahjong standard",
            "mahjong claims=high",
            "worth_too_little",
        ),
        ("robbing", "0 discards 4z", "0 discards 1z", "frozen"),
        ("robbing", "0 discards 4z", "0 wins on 4z", "not_a_win"),
        (
            "self-draw",
            "0 discards 6s",
            "0 conceals four 6s",
            "changes_waits",
        ),
        (
            "drawn",
            "3 finds the wall empty",
            "3 draws 4z",
            "wall_empty",
        ),
    ] {
        let text = fs::read_to_string(sample(name)).unwrap();
        fs::write(&file, text.replacen(old, new, 1)).unwrap();
        let said = String::from_utf8(run(GAME.as_ref(), &file, "").stderr).unwrap();
        let expected = format!("the rules do not allow this: {}", reason.replace('_', " "));
        assert!(said.trim_end().ends_with(&expected), "{reason}: {said}");
    }
}
