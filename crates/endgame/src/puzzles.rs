//! The puzzles that come with the game. `examples/generate.rs` writes their file.

use std::fmt;
use std::sync::LazyLock;

use crate::Position;

const FILE: &str = include_str!("../../../assets/endgames/puzzles.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// A blind guess at each turn of the winning line keeps the win once in so many tries.
    pub odds: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    #[default]
    Lesson,
    Easy,
    Medium,
    Tricky,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 5] = {
        use Grade::*;
        [Lesson, Easy, Medium, Tricky, Hard]
    };
}

impl Puzzle {
    /// From the easiest to the hardest.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = FILE.lines().filter(|line| !line.starts_with('#'));
            (lines.map(|line| read(line).expect("a test reads every line"))).collect()
        });
        &ALL
    }

    pub fn grade(self) -> Grade {
        match self.odds {
            0..30 => Grade::Lesson,
            30..300 => Grade::Easy,
            300..3_000 => Grade::Medium,
            3_000..30_000 => Grade::Tricky,
            _ => Grade::Hard,
        }
    }
}

fn read(line: &str) -> Option<Puzzle> {
    let (position, odds) = line.split_once(", 1 in ")?;
    Some(Puzzle {
        position: position.parse().ok()?,
        odds: odds.parse().ok()?,
    })
}

/// Its line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, 1 in {}", self.position, self.odds)
    }
}
