//! What is kept on disk about graphics: the choice that was tried last, and a log of failures.
//!
//! A driver can end the process without a word, so a choice counts as failed until it has drawn.
//! The game runs all the same if neither file can be written.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use store::{Home, Profile, open_private};

use super::choice::Choice;

const MOST_LOG_BYTES: u64 = 64 * 1024;
const LONGEST_ENTRY: usize = 4 * 1024;

#[derive(Clone)]
pub(super) struct Record {
    home: Home,
    /// In the profile, since another copy of the game may be starting at the same moment.
    tried: PathBuf,
}

impl Record {
    pub(super) fn of(profile: &Profile) -> Record {
        Record {
            home: profile.home().clone(),
            tried: profile.folder().join("graphics"),
        }
    }

    /// The one that drew last time, or the next after one that did not.
    pub(super) fn choose(&self) -> Choice {
        let mut line = String::new();
        let read = File::open(&self.tried).and_then(|it| it.take(64).read_to_string(&mut line));
        let words = read.ok().and_then(|_| line.trim().split_once(' '));
        match words.map(|(name, outcome)| (Choice::named(name), outcome)) {
            Some((Some(choice), "works")) => choice,
            Some((Some(failed), _)) => {
                let (name, next) = (failed.name(), failed.next().name());
                self.log(&format!("{name} drew nothing; trying {next}"));
                failed.next()
            }
            _ => Choice::LowPower,
        }
    }

    pub(super) fn trying(&self, choice: Choice) {
        self.write(choice, "tried").ok();
    }

    pub(super) fn works(&self, choice: Choice) {
        match choice {
            Choice::LowPower => self.forget(),
            other => _ = self.write(other, "works"),
        }
    }

    pub(super) fn forget(&self) {
        fs::remove_file(&self.tried).ok();
    }

    fn write(&self, choice: Choice, outcome: &str) -> io::Result<()> {
        let mut file = open_private(&self.tried)?;
        file.set_len(0)?;
        writeln!(file, "{} {outcome}", choice.name())
    }

    pub(super) fn log_file(&self) -> PathBuf {
        self.home.crashes_folder().join("graphics.log")
    }

    /// A full log starts again.
    pub(super) fn log(&self, entry: &str) {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let entry = &entry[..entry.floor_char_boundary(LONGEST_ENTRY)];
        let line = format!("{now} {}: {entry}\n", env!("CARGO_PKG_VERSION"));
        let append = || {
            self.home.create_folder(&self.home.crashes_folder())?;
            let mut file = open_private(&self.log_file())?;
            if file.metadata()?.len() + line.len() as u64 > MOST_LOG_BYTES {
                file.set_len(0)?;
            }
            file.seek(SeekFrom::End(0))?;
            file.write_all(line.as_bytes())
        };
        append().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_start_that_draws_nothing_moves_on_and_one_that_draws_is_kept() {
        let folder = tempfile::TempDir::new().unwrap();
        let record = Record::of(&Profile::take(&Home::at(folder.path())).unwrap());
        assert_eq!(record.choose(), Choice::LowPower);
        record.trying(Choice::LowPower);
        let second = record.choose();
        assert_ne!(second, Choice::LowPower);
        record.works(second);
        assert_eq!(record.choose(), second);
        record.trying(second);
        assert_ne!(record.choose(), second);

        for _ in 0..40 {
            record.log(&"崩".repeat(LONGEST_ENTRY));
            assert!(fs::metadata(record.log_file()).unwrap().len() <= MOST_LOG_BYTES);
        }
    }
}
