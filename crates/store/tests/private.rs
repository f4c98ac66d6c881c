//! Who may read the home folder.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use store::{Home, Profile};
use tempfile::TempDir;

const RELEASED: [&str; 5] = [
    "settings.toml",
    "crashes/crash-1-1.log",
    "profiles/1/history.sqlite",
    "profiles/1/lock",
    "profiles/2/history.sqlite",
];

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o7777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// A folder with those files, all of it open to everybody.
fn open_folder(files: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
        (Path::new(file).ancestors()).for_each(|it| set_mode(&folder.path().join(it), 0o755));
    }
    folder
}

#[track_caller]
fn assert_private(path: &Path) {
    assert_eq!(mode(path) & 0o077, 0, "{}", path.display());
    for entry in fs::read_dir(path).into_iter().flatten() {
        assert_private(&entry.unwrap().path());
    }
}

#[test]
fn a_new_home_and_a_released_one_are_their_owners_alone() {
    let above = open_folder(&["other"]);
    Profile::take(&Home::at(above.path().join("new"))).unwrap();
    assert_private(&above.path().join("new"));
    assert_eq!(mode(above.path()), 0o755);

    let released = open_folder(&RELEASED);
    Profile::take(&Home::at(released.path())).unwrap();
    assert_private(released.path());
}

#[test]
fn what_is_not_the_games_keeps_its_rights() {
    let folder = open_folder(&[&RELEASED[..], &["www/index.html"]].concat());
    let path = |name| folder.path().join(name);
    symlink(path("www"), path("profiles/1/link")).unwrap();
    Profile::take(&Home::at(folder.path())).unwrap();
    for name in ["", "www", "www/index.html"] {
        assert_eq!(mode(&path(name)), 0o755, "{name}");
    }
    fs::remove_file(path("profiles/1/link")).unwrap();
    for name in ["profiles", "crashes", "settings.toml"] {
        assert_private(&path(name));
    }

    let everybodys = TempDir::new().unwrap();
    set_mode(everybodys.path(), 0o1777);
    Profile::take(&Home::at(everybodys.path())).unwrap();
    assert_eq!(mode(everybodys.path()), 0o1777);
}
