//! Records that wait, each in a numbered file, while another program has the database locked.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::database::Sql;
use super::forks::Turning;
use super::recording::Record;
use crate::{Error, home};

const MOST_RECORDS: usize = 10_000;
/// A hundred hands of eight people and one view fit several times over.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) enum Change {
    Record(Record),
    Turning(Turning),
}

pub(super) struct Waiting {
    folder: PathBuf,
    /// Oldest first.
    numbers: Vec<u32>,
}

impl Waiting {
    pub(super) fn in_folder(profile: &Path) -> Result<Waiting, Error> {
        let folder = profile.join("history-waiting");
        let mut numbers = Vec::new();
        if folder.is_dir() {
            for entry in fs::read_dir(&folder).map_err(Error::at(&folder))? {
                let name = entry.map_err(Error::at(&folder))?.file_name();
                numbers.extend(name.to_str().and_then(|name| name.parse::<u32>().ok()));
            }
        }
        numbers.sort_unstable();
        Ok(Waiting { folder, numbers })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    pub(super) fn add(self, change: &Change) -> Result<(), Error> {
        let failed = Error::at(&self.folder);
        if self.numbers.len() >= MOST_RECORDS {
            let cause = "too many results wait for another program to unlock the history";
            return Err(failed(io::Error::other(cause)));
        }
        let bytes = serde_json::to_vec(change).map_err(|error| failed(error.into()))?;
        let number = self.numbers.last().map_or(1, |it| it.saturating_add(1));
        home::replace(&self.path(number), &bytes)
    }

    /// A garbled record is skipped, like a garbled row.
    pub(super) fn keep(&self, db: &Connection) -> Sql<()> {
        for &number in &self.numbers {
            let bytes = super::read_at_most(&self.path(number), MOST_BYTES)
                .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
            match serde_json::from_slice(&bytes) {
                Ok(Change::Record(record)) if record.check().is_ok() => _ = record.keep(db)?,
                Ok(Change::Turning(turning)) => turning.keep(db)?,
                Ok(Change::Record(_)) | Err(_) => {}
            }
        }
        Ok(())
    }

    /// Oldest first, so that whatever a crash leaves can be kept again with the same result.
    pub(super) fn clear(&self) -> Result<(), Error> {
        for path in self.numbers.iter().map(|&number| self.path(number)) {
            fs::remove_file(&path).map_err(Error::at(&path))?;
        }
        let _ = fs::remove_dir(&self.folder);
        Ok(())
    }

    fn path(&self, number: u32) -> PathBuf {
        self.folder.join(number.to_string())
    }
}
