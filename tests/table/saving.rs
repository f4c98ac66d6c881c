//! The saved match, through kills, torn writes and a full disk.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::group::{Group, UNTIMED, is_hosted_by};
use crate::history::eventually;
use crate::lan::{inside, timed};
use crate::loopback::host;
use crate::program::{Program, QUIET};
use crate::table::{agree, position};

fn file(home: &TempDir) -> PathBuf {
    let mut files = fs::read_dir(home.path().join("profiles/1/matches")).unwrap();
    files.next().unwrap().unwrap().path()
}

fn resume(home: &TempDir, options: &str) -> Program {
    Program::start(home.path(), &format!("host {QUIET} --resume {options}"))
}

/// Rises with every action of a match.
fn progress(state: &Value) -> (u64, bool, usize) {
    let dealt = state["phase"] != "shuffling";
    let plays = state["plays"].as_array().unwrap().len();
    (state["deal_no"].as_u64().unwrap(), !dealt, plays)
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_shown() {
    let home = TempDir::new().unwrap();
    let (mut program, _) = host(&home, "--auto --bots 2 --hands 0 --level easy");
    for states in 0..25 {
        program.until(|state| state["deal_no"] != 0);
        (0..states).for_each(|_| drop(program.event("state")));
        program.kill();
        program.end();
        let shown = progress(&program.state);
        program = resume(&home, "--auto");
        assert!(
            progress(&program.event("state")) >= shown,
            "{} < {shown:?}",
            program.state
        );
    }
}

#[test]
fn a_torn_last_write_is_named_and_passed_over() {
    let home = TempDir::new().unwrap();
    let (mut program, _) = host(&home, "--bots 2 --hands 1 --clock 0");
    let before = program.until(|state| state["have_order"] == true);
    program.send(json!({"do": "pause", "on": true}));
    // A pause is shown without waiting for the disk.
    eventually(|| {
        let saves = fs::read_to_string(file(&home)).unwrap_or_default();
        saves.ends_with('\n') && saves.contains(r#""pause":{"#)
    });
    program.kill();
    let bytes = fs::read(file(&home)).unwrap();
    fs::write(file(&home), &bytes[..bytes.len() - 100]).unwrap();

    let mut program = resume(&home, "");
    assert_eq!(program.event("trouble")["reason"], "torn_save");
    let state = program.event("state");
    assert_eq!(
        (position(&state), &state["paused_by"]),
        (position(&before), &Value::Null)
    );
    program.let_play();
    agree(&mut [program]);
    resume(&home, "").turned_away("no unfinished match");
}

#[test]
fn an_unreadable_save_is_named_and_kept() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("profiles/1/match.log");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, "doudizhu match, format 99\n").unwrap();
    resume(&home, "").turned_away("match.log was written by a newer version");
    agree(&mut [host(&home, "--auto --bots 2 --hands 1").0]);
    let kept = fs::read_to_string(file.with_file_name("match.unreadable-1.log"));
    assert_eq!(kept.unwrap(), "doudizhu match, format 99\n");
}

#[test]
fn a_full_disk_is_named_and_loses_no_earlier_action() {
    // The private network has mounts of its own too.
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let folder = home.path().display();
        lan.shell(&format!("mount -t tmpfs -o size=16m full {folder}"));
        let fill = || lan.shell(&format!("! cat /dev/zero >> {folder}/filler"));
        let (mut program, _) = host(&home, "--auto --bots 2 --hands 0 --level easy");
        program.event("hand_over");
        fill();
        // The history shares the disk, and may be the first to find it full.
        let mut trouble = program.event("trouble");
        while trouble["reason"] == "cannot_record" {
            trouble = program.event("trouble");
        }
        assert_eq!(trouble["reason"], "cannot_save");
        assert!(
            trouble["detail"]
                .as_str()
                .unwrap()
                .contains("No space left"),
            "{trouble}"
        );
        let last_saved = progress(&program.state);
        program.event("hand_over");
        program.kill();

        // A hand's end shortens the save, which may have made room.
        fill();
        let mut program = resume(&home, "--auto");
        assert!(progress(&program.event("state")) >= last_saved);
        while !(program.seen("trouble", "reason")).contains(&json!("cannot_save")) {
            program.event("trouble");
        }
        lan.shell(&format!("rm {folder}/filler"));
        while program.event("trouble")["reason"] != "saving_again" {}
        program.kill();
        lan.shell(&format!("umount --lazy {folder}"));
    });
}

#[test]
fn a_disk_that_takes_a_second_to_sync_is_named_and_only_slows_play() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 2, 0, UNTIMED);
        group.seats[0].slow_down_syncs(Duration::from_secs(1));
        for _ in 0..3 {
            timed("a round on a slow disk", || group.play_to_turn_of(1));
        }
        let before = group.positions();
        group.seats.iter().for_each(Program::assert_undisturbed);
        let folder = group.home(0).join("profiles/1/matches");
        let host = &mut group.seats[0];
        assert_eq!(host.seen("trouble", "reason"), ["slow_disk"]);
        let detail = &host.seen("trouble", "detail")[0];
        assert!(detail.as_str().unwrap().ends_with(folder.to_str().unwrap()));

        // A save is under way, and the handover waits for another.
        host.send(json!({"do": "pause", "on": true}));
        host.send(json!({"do": "leave"}));
        timed("a host with a slow disk hands over", || {
            group.seats[1].until(is_hosted_by(1))
        });
        assert_eq!(group.seats[1].state["log"], before[1]["log"]);
        assert!(group.seats[0].end().0);
        assert_eq!(group.resume(0).event("state")["host"], 1);
    });
}

#[test]
fn a_disk_that_hangs_is_named_and_its_host_can_still_hand_over() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 2, 0, UNTIMED);
        let before = group.positions();
        let host = &mut group.seats[0];
        host.slow_down_syncs(Duration::from_secs(600));
        host.send(json!({"do": "look"}));
        assert_eq!(host.event("trouble")["reason"], "slow_disk");
        host.send(json!({"do": "leave"}));
        let guest = &mut group.seats[1];
        let state = timed("a host with a hung disk hands over", || {
            guest.until(is_hosted_by(1))
        });
        assert_eq!(state["deal_no"], before[1]["deal_no"]);
        assert_eq!(state["phase"], "betting");
        assert_eq!(guest.seen("seeking", "found"), [0; 0]);
    });
}
