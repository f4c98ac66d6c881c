//! Which endgames a player has solved.

use std::collections::BTreeMap;

use endgame::{BadPosition, Position};
use serde::{Deserialize, Serialize};

use crate::toml_file::TomlFile;
use crate::{Error, Profile};

pub(crate) const FILE: &str = "endgames.toml";

/// The better is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solved {
    Hinted,
    Unaided,
}

/// By position and not by number, so that it stays true when puzzles are added or reordered.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct EndgameProgress(BTreeMap<Position, Solved>);

impl EndgameProgress {
    pub fn of(&self, position: Position) -> Option<Solved> {
        self.0.get(&position).copied()
    }

    /// A better result stays.
    pub fn record(&mut self, position: Position, solved: Solved) {
        let best = self.0.entry(position).or_insert(solved);
        *best = solved.max(*best);
    }

    pub fn add(&mut self, other: &EndgameProgress) {
        for (&position, &solved) in &other.0 {
            self.record(position, solved);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(default)]
    solved: BTreeMap<String, Solved>,
}

impl From<EndgameProgress> for Written {
    fn from(progress: EndgameProgress) -> Written {
        let solved = progress.0.iter().map(|(key, &it)| (key.to_string(), it));
        Written {
            solved: solved.collect(),
        }
    }
}

impl TryFrom<Written> for EndgameProgress {
    type Error = BadPosition;

    fn try_from(written: Written) -> Result<EndgameProgress, BadPosition> {
        let mut progress = EndgameProgress::default();
        for (position, solved) in written.solved {
            progress.record(position.parse()?, solved);
        }
        Ok(progress)
    }
}

pub struct EndgameProgressFile(TomlFile);

impl EndgameProgressFile {
    pub fn of(profile: &Profile) -> EndgameProgressFile {
        EndgameProgressFile(TomlFile(profile.folder().join(FILE)))
    }

    /// All that can be read, and what cannot.
    pub fn load(&self) -> (EndgameProgress, Vec<Error>) {
        let reading = self.0.load();
        let faults = reading.damage.into_iter().chain(reading.slips);
        (reading.value, faults.collect())
    }

    /// Adds to what the file holds. A broken one, or a newer version's, is reported and left as it is.
    pub fn save(&self, progress: &EndgameProgress) -> Result<(), Error> {
        let (old, _) = self.load();
        let mut new = old.clone();
        new.add(progress);
        self.0.save(&old, &new)
    }
}
