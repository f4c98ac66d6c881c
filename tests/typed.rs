//! Names and files as people write them, when a seat starts.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

const ONE_HAND: &str = "host --json --bind 127.0.0.1 --port 0 --no-announce \
                        --GAME zhajinhua --seats ２ --bots 1 --level Easy --hands 1 --pace 0 --auto";

fn play(home: &TempDir, flags: &[&str]) -> (bool, String, String) {
    let mut game = Command::new(env!("CARGO_BIN_EXE_doudizhu"));
    game.args(ONE_HAND.split_whitespace()).args(flags);
    let Output {
        status,
        stdout,
        stderr,
    } = game.env("DOUDIZHU_HOME", home.path()).output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|it| String::from_utf8(it).unwrap());
    (status.success(), stdout, stderr)
}

#[test]
fn a_long_name_stays_whole_for_the_table_and_is_shortened_aloud_for_the_player() {
    let home = TempDir::new().unwrap();
    let (played, lines, said) = play(&home, &["--name", "Living room East"]);
    assert!(
        played && lines.contains(r#""name":"Living room…""#),
        "{said}"
    );
    assert!(said.contains("shortened to \"Living room…\""), "{said}");
    let profile = store::Profile::take(&store::Home::at(home.path())).unwrap();
    let saves = store::Saves::of_profile(profile.home(), 1);
    assert_eq!(
        saves.matches[0].saved.setup().name.as_str(),
        "Living room East"
    );
}

#[test]
fn a_name_that_cannot_be_used_is_refused_with_the_cause() {
    let home = TempDir::new().unwrap();
    for (flags, cause) in [
        (["--name", "\u{200d}\u{115f}"], "no visible character"),
        (["--name", &"x".repeat(31)], "at most 30 characters"),
        (["--circle", "Office lunch A"], "at most 12 characters"),
    ] {
        let (played, _, said) = play(&home, &flags);
        assert!(!played && said.contains(cause), "{said}");
    }
}

#[test]
fn faults_in_both_files_are_named_and_the_hand_is_played() {
    let home = TempDir::new().unwrap();
    let profile = home.path().join("profiles/1");
    fs::create_dir_all(&profile).unwrap();
    fs::write(profile.join("profile.toml"), "name = 'Ada'\navatar = ").unwrap();
    fs::write(home.path().join("settings.toml"), "\nsort = 'wild'").unwrap();
    let (played, lines, said) = play(&home, &[]);
    assert!(played && lines.contains(r#""name":"Ada""#), "{said}");
    for place in ["profile.toml, line 2: ", "settings.toml, line 2: sort: "] {
        assert!(said.contains(place), "{said}");
    }
}
