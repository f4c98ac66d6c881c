//! A profile's saved matches: a file for each table, in its folder `matches`.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use room::{Saved, TableId};

use crate::match_file::MatchFile;
use crate::{Error, Home, Loaded, Profile, held_file};

const FOLDER: &str = "matches";
/// Where format 1 kept a profile's only match.
const FORMAT_1_FILE: &str = "match.log";
/// The game leaves at most seven. Of more, only the latest are read.
const MOST_FILES: usize = 32;

/// Writes the saves of the profile that this process holds.
pub struct SavedMatches {
    profile: PathBuf,
    current: Option<(TableId, MatchFile)>,
}

/// What a profile has saved.
#[derive(Debug, Default)]
pub struct Saves {
    /// The latest first: up to [`Saves::MOST_UNFINISHED`] unfinished ones, and a finished one, whose
    /// table may go on to another match.
    pub matches: Vec<SavedMatch>,
    pub unreadable: Vec<Error>,
    /// Files beyond those limits.
    surplus: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct SavedMatch {
    pub saved: Saved,
    /// A later save was cut short, and is passed over.
    pub torn: bool,
    pub at: SystemTime,
    path: PathBuf,
}

impl Saves {
    pub(crate) const MOST_UNFINISHED: usize = 5;

    /// It changes nothing, so the profile need not be held.
    pub fn of_profile(home: &Home, number: u32) -> Saves {
        Saves::read(&home.profile_folder(number))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedMatch> {
        self.matches.iter().filter(|it| it.saved.is_unfinished())
    }

    fn read(profile: &Path) -> Saves {
        let mut saves = Saves::default();
        let mut found = Vec::<SavedMatch>::new();
        for (at, path) in files(profile) {
            match MatchFile::at(path.clone()).load() {
                Ok(None) => {}
                Err(error) => saves.unreadable.push(error),
                Ok(Some(Loaded { saved, .. }))
                    if found.iter().any(|it| it.saved.table() == saved.table()) =>
                {
                    saves.surplus.push(path)
                }
                Ok(Some(Loaded { saved, torn })) => found.push(SavedMatch {
                    saved,
                    torn,
                    at,
                    path,
                }),
            }
        }
        found.sort_by_key(|it| Reverse(it.at));
        for next in found {
            let is_unfinished = next.saved.is_unfinished();
            let alike = |it: &&SavedMatch| it.saved.is_unfinished() == is_unfinished;
            let most = if is_unfinished {
                Self::MOST_UNFINISHED
            } else {
                1
            };
            match saves.matches.iter().filter(alike).count() < most {
                true => saves.matches.push(next),
                false => saves.surplus.push(next.path),
            }
        }
        saves
    }
}

/// With the time of their last change. That of format 1 is last, so that its migrated copy counts
/// instead of it.
fn files(profile: &Path) -> Vec<(SystemTime, PathBuf)> {
    let dated = |path: PathBuf| {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some((metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH), path))
    };
    let entries = fs::read_dir(profile.join(FOLDER)).into_iter().flatten();
    let paths = entries.flatten().map(|entry| entry.path());
    let logs = paths.filter(|path| path.extension().is_some_and(|it| it == "log"));
    let mut files: Vec<_> = logs.filter_map(dated).collect();
    files.sort_by(|one, other| other.cmp(one));
    files.truncate(MOST_FILES);
    files.extend(dated(profile.join(FORMAT_1_FILE)));
    files
}

impl SavedMatches {
    pub fn of(profile: &Profile) -> SavedMatches {
        SavedMatches {
            profile: profile.folder().to_owned(),
            current: None,
        }
    }

    /// Reads the saves, migrates one of format 1, and removes the surplus. Nothing is removed at any
    /// other time, so the match that follows pushes out another only if it is left unfinished.
    ///
    /// Whatever cannot be written or removed now is read as it is, and tried again the next time.
    pub fn open(&self) -> Saves {
        let saves = Saves::read(&self.profile);
        for path in &saves.surplus {
            let _ = fs::remove_file(path);
        }
        let old = self.profile.join(FORMAT_1_FILE);
        if let Some(found) = saves.matches.iter().find(|it| it.path == old) {
            let new = self.path_of(found.saved.table());
            let file = MatchFile::at(new.clone());
            // The old file goes only once the new one would outlast a power cut.
            if !new.exists() && file.restore(&found.saved, found.torn, found.at).is_ok() {
                let _ = fs::remove_file(old);
            }
        }
        saves
    }

    /// With `sync` it returns only once the save would outlast a power cut.
    pub fn save(&mut self, saved: &Saved, sync: bool) -> Result<(), Error> {
        let table = saved.table();
        let current = match self.current.take().filter(|(id, _)| *id == table) {
            Some(current) => current,
            None => {
                self.set_aside_unreadable()?;
                (table, MatchFile::at(self.path_of(table)))
            }
        };
        self.current.insert(current).1.save(saved, sync)
    }

    /// For a table at which this player has no match to go on with.
    pub fn forget(&mut self, table: TableId) -> Result<(), Error> {
        self.current = None;
        for (_, path) in files(&self.profile) {
            let loaded = MatchFile::at(path.clone()).load().ok().flatten();
            if loaded.is_some_and(|it| it.saved.table() == table) {
                fs::remove_file(&path).map_err(Error::at(&path))?;
            }
        }
        Ok(())
    }

    pub fn folder(&self) -> PathBuf {
        self.profile.join(FOLDER)
    }

    fn path_of(&self, table: TableId) -> PathBuf {
        self.folder().join(format!("{table}.log"))
    }

    /// Keeps a damaged file, or a newer version's, under another name so that it can be recovered.
    fn set_aside_unreadable(&self) -> Result<(), Error> {
        for error in Saves::read(&self.profile).unreadable {
            let name = |number| self.profile.join(format!("match.unreadable-{number}.log"));
            if let Error::Broken { path, .. } | Error::Newer { path, .. } = error
                && let Some(aside) = (1..=u16::MAX).map(name).find(|it| !it.exists())
            {
                held_file::rename(&path, &aside).map_err(Error::at(&path))?;
            }
        }
        Ok(())
    }
}
