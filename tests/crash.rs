//! What a crash leaves behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// The last line that it prints.
fn crash(home: &Path) -> String {
    let mut game = Command::new(env!("CARGO_BIN_EXE_doudizhu"));
    let output = game
        .arg("crash")
        .env("DOUDIZHU_HOME", home)
        .output()
        .unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("a crash was asked for"), "{said}");
    said.lines().last().unwrap().to_owned()
}

fn log_named_in(line: &str) -> PathBuf {
    let path = line.strip_prefix("doudizhu: the game has crashed, and its log is ");
    path.expect(line).into()
}

#[test]
fn a_crash_leaves_a_log_and_says_where() {
    let folder = TempDir::new().unwrap();
    let home = folder.path().join("老王 的/new home");
    let path = log_named_in(&crash(&home));
    assert_eq!(path.parent().unwrap(), home.join("crashes"));
    let log = fs::read_to_string(path).unwrap();
    for line in [
        concat!("version: ", env!("CARGO_PKG_VERSION")),
        "thread: main",
        "main.rs:",
        "message: a crash was asked for",
        "doudizhu::run",
    ] {
        assert!(log.contains(line), "{line} in {log}");
    }
}

#[test]
fn the_newest_ten_logs_are_kept_and_no_other_file_is_touched() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("crashes");
    fs::create_dir(&folder).unwrap();
    let old: Vec<_> = (10..22)
        .map(|second| folder.join(format!("crash-17000000{second}-1.log")))
        .collect();
    let notes = folder.join("a note.log");
    for path in old.iter().chain([&notes]) {
        fs::write(path, "").unwrap();
    }
    assert!(log_named_in(&crash(home.path())).exists() && notes.exists());
    let left: Vec<_> = old.iter().filter(|path| path.exists()).cloned().collect();
    assert_eq!(left, old[3..]);
}

#[test]
fn where_no_log_can_be_written_it_says_so() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("crashes"), "in the way").unwrap();
    let said = crash(home.path());
    assert!(
        said.contains("crashed, and no log could be written: "),
        "{said}"
    );
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_log() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let log = log_named_in(&crash(&folder.path().join("home")));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let modes = Vec::from_iter(log.ancestors().take(3).map(mode));
    assert_eq!(modes, [0o600, 0o700, 0o700]);
}
