//! The home folder: where it is, its files' names, and the keys that people may edit.
//! crates/store/tests/settings.rs has the settings that only the window reads.

use std::fs;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::compare::assert_kept;
use crate::history;
use crate::program::{GAME, Program, QUIET};

const ONE_HAND: &str = "--game zhajinhua --seats 2 --bots 1 --hands 1 --pace 0 --auto";

fn home_with(file: &str, text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join("profiles/1")).unwrap();
    fs::write(home.path().join(file), text).unwrap();
    home
}

fn play_one_hand(home: &TempDir) -> Program {
    let mut program = Program::start(home.path(), &format!("host {QUIET} {ONE_HAND}"));
    let (success, complaint) = program.end();
    assert!(success, "{complaint}");
    program
}

#[cfg(target_os = "linux")]
#[test]
fn without_doudizhu_home_the_files_are_under_dot_config() {
    let user = TempDir::new().unwrap();
    let mut game = Command::new(GAME);
    game.args(format!("host {QUIET} {ONE_HAND}").split_whitespace());
    let output = game.env_clear().env("HOME", user.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let profile = user.path().join(".config/doudizhu/profiles/1");
    for file in [
        "profile.toml",
        "identity.key",
        "history.sqlite",
        "history.lock",
    ] {
        assert!(profile.join(file).is_file(), "{file}");
    }
}

#[test]
fn a_profile_gives_the_nickname_and_the_avatar() {
    let home = home_with("profiles/1/profile.toml", "name = '老王'\navatar = 7\n");
    assert_eq!(play_one_hand(&home).state["players"][0]["name"], "老王");
    let history = history::read(home.path());
    let played = history["matches"].as_object().unwrap().values().next();
    let expected = json!({"name": "老王", "avatar": 7});
    assert_kept(&played.unwrap()["players"][0], &expected);
}

#[test]
fn the_language_setting_decides_the_first_nickname() {
    for (language, system) in [("en", "zh_CN"), ("zh-Hans", "en_GB"), ("zh-Hant", "en_GB")] {
        // Were the other value unknown, the file would not load.
        let settings = format!("language = '{language}'\nsort = 'rank'\n");
        let home = home_with("settings.toml", &settings);
        let mut game = Command::new(GAME);
        game.env("LANGUAGE", system);
        let state = Program::spawn(game, home.path(), &format!("host {QUIET}")).event("state");
        let name = state["players"][0]["name"].as_str().unwrap();
        assert_eq!(name.is_ascii(), language == "en", "{language}: {name}");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_a_trouble() {
    let unreadable_save = home_with("profiles/1/match.log", "not a match");
    let blocked_history = home_with("settings.toml", "");
    fs::create_dir(blocked_history.path().join("profiles/1/history.lock")).unwrap();
    for (home, reason) in [
        (unreadable_save, "cannot_load"),
        (blocked_history, "cannot_record"),
    ] {
        let events = &play_one_hand(&home).events;
        let trouble = events.iter().find(|it| it["event"] == "trouble").unwrap();
        let detail = trouble["detail"].as_str().unwrap();
        let expected = json!({"event": "trouble", "reason": reason, "detail": detail});
        assert_kept(trouble, &expected);
    }
}

#[test]
fn a_damaged_history_is_set_aside_under_its_name() {
    let junk = "not a database ".repeat(100);
    let home = home_with("profiles/1/history.sqlite", &junk);
    play_one_hand(&home);
    let aside = home.path().join("profiles/1/history-damaged-1.sqlite");
    assert_eq!(fs::read_to_string(aside).unwrap(), junk);
}
