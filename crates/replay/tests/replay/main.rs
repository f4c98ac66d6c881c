mod file;
mod properties;
mod review;
mod table;

use replay::Replay;

/// A file of format 1, which every later version must read.
const CLASSIC: &str = include_str!("../samples/classic.ddz.txt");

fn read(text: &str) -> Replay {
    Replay::read(text.as_bytes()).unwrap()
}

/// [`CLASSIC`] with the first `old` changed.
fn edited(old: &str, new: &str) -> String {
    assert!(CLASSIC.contains(old), "{old}");
    CLASSIC.replacen(old, new, 1)
}
