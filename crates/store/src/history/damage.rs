//! Setting a damaged database aside, and telling its owner.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::History;
use super::database::Turn;
use crate::{Error, held_file, open_private};

const DAMAGED: &str = "history-damaged-";
/// The extension of an empty file beside a damaged one, of which nobody has been told.
const UNTOLD: &str = "untold";

impl Turn<'_> {
    pub(super) fn put_aside(&self, path: &Path) -> Result<(), Error> {
        let rename = || {
            let name = |n| self.folder.join(format!("{DAMAGED}{n}.sqlite"));
            let aside = (1..=u16::MAX).map(name).find(|name| !name.exists());
            let aside = aside.ok_or(io::ErrorKind::AlreadyExists)?;
            open_private(&aside.with_extension(UNTOLD))?;
            for side in ["sqlite-journal", "sqlite-wal", "sqlite-shm"] {
                if path.with_extension(side).exists() {
                    held_file::rename(&path.with_extension(side), &aside.with_extension(side))?;
                }
            }
            held_file::rename(path, &aside)
        };
        rename().map_err(Error::at(path))
    }
}

impl History {
    /// The damaged histories that were set aside, and that the player has not removed.
    pub fn set_aside(&self) -> Result<Vec<PathBuf>, Error> {
        set_aside(&self.folder)
    }

    /// A damaged history of which the player has not been told. Each is returned once.
    pub fn take_damage_news(&self) -> Result<Option<PathBuf>, Error> {
        let is_news = |it: &PathBuf| fs::remove_file(it.with_extension(UNTOLD)).is_ok();
        Ok(self.set_aside()?.into_iter().find(is_news))
    }
}

pub(super) fn set_aside(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::at(folder))? {
        let entry = entry.map_err(Error::at(folder))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(DAMAGED) && name.ends_with(".sqlite") {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}
