//! Where each release's recordings are.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub(crate) const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/corpus");

/// What `folder` holds, by name.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// That file or folder of each release that has it.
pub(crate) fn of_each_release(path: &str) -> Vec<PathBuf> {
    let releases = entries(CORPUS.as_ref()).into_iter();
    let found = releases.map(|it| it.join(path)).filter(|it| it.exists());
    let found: Vec<_> = found.collect();
    assert!(!found.is_empty(), "no release has {path}");
    found
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

pub(crate) fn read_lines(file: &Path) -> Vec<Value> {
    let lines = json_lines(&fs::read_to_string(file).unwrap());
    assert!(!lines.is_empty(), "{} is empty", file.display());
    lines
}

pub(crate) fn write_lines(file: &Path, lines: &[Value]) {
    let lines = lines.iter().map(|line| format!("{line}\n"));
    fs::write(file, String::from_iter(lines)).unwrap();
}
