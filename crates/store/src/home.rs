use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::Error;

/// The folder that holds all of the game's files.
#[derive(Debug, Clone)]
pub struct Home(PathBuf);

impl Home {
    /// `DOUDIZHU_HOME`, or else `doudizhu` in the system's folder for settings.
    pub fn find() -> Result<Home, Error> {
        if let Some(folder) = env::var_os("DOUDIZHU_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Home::at(folder));
        }
        let system = etcetera::base_strategy::choose_native_strategy();
        let system = system.map_err(|_| Error::NoHome)?;
        // macOS keeps its Preferences folder for property lists.
        let folder = match cfg!(target_os = "macos") {
            true => system.data_dir(),
            false => system.config_dir(),
        };
        Ok(Home::at(folder.join("doudizhu")))
    }

    pub fn at(folder: impl Into<PathBuf>) -> Home {
        Home(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }
}

/// Writes the whole file or leaves the old one, whenever the power fails. Only its owner can read it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    // A settings file may be a symbolic link, which the rename must not replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target)?;
        Ok(())
    };
    write().map_err(Error::at(path))
}
