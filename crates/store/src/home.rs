use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::{Error, held_file, private};

const PROFILES: &str = "profiles";
const CRASHES: &str = "crashes";
pub(crate) const SETTINGS: &str = "settings.toml";
pub(crate) const PROFILES_LOCK: &str = "profiles.lock";
const PRIVATE: [&str; 4] = [PROFILES, CRASHES, SETTINGS, PROFILES_LOCK];
/// What else a folder may hold and still be the game's alone.
const HARMLESS: [&str; 2] = ["replays", ".DS_Store"];

/// The folder that holds all of the game's files.
#[derive(Debug, Clone)]
pub struct Home(PathBuf);

impl Home {
    /// `DOUDIZHU_HOME`, or else `doudizhu` in the system's folder for settings.
    pub fn find() -> Result<Home, Error> {
        if let Some(folder) = env::var_os("DOUDIZHU_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Home::at(folder));
        }
        Home::usual()
    }

    fn usual() -> Result<Home, Error> {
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

    pub fn crashes_folder(&self) -> PathBuf {
        self.0.join(CRASHES)
    }

    pub(crate) fn profiles_folder(&self) -> PathBuf {
        self.0.join(PROFILES)
    }

    pub(crate) fn profile_folder(&self, number: u32) -> PathBuf {
        self.profiles_folder().join(number.to_string())
    }

    /// Makes a folder in the home, or the home itself, for its owner alone.
    pub fn create_folder(&self, folder: &Path) -> io::Result<()> {
        private::create_folder(folder)?;
        self.tighten();
        Ok(())
    }

    /// Closes an existing home to other users. A folder that holds other things too keeps its
    /// rights, and so do they.
    fn tighten(&self) {
        let Ok(folder) = fs::canonicalize(&self.0) else {
            return;
        };
        let is_ours = |entry: fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            PRIVATE.contains(&&*name) || HARMLESS.contains(&&*name) || name.starts_with(".tmp")
        };
        let holds_only_ours = fs::read_dir(&folder).is_ok_and(|it| it.flatten().all(is_ours));
        let is_usual = Home::usual().is_ok_and(|usual| usual.0 == self.0);
        if (is_usual || holds_only_ours) && !private::is_shared(&folder) {
            private::tighten(&folder, 0);
        }
        for name in PRIVATE {
            private::tighten(&folder.join(name), 3);
        }
    }
}

/// Writes the whole file or leaves the old one, whenever the power fails. Only its owner can read it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace_dated(path, bytes, None)
}

/// The file gets `at` as the time of its last change.
pub(crate) fn replace_dated(
    path: &Path,
    bytes: &[u8],
    at: Option<SystemTime>,
) -> Result<(), Error> {
    // A settings file may be a symbolic link, which the rename must not replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let draft =
        private::create_folder(folder).and_then(|()| tempfile::NamedTempFile::new_in(folder));
    let mut file = draft.map_err(Error::writing(path))?;
    let write = || {
        file.write_all(bytes)?;
        at.map_or(Ok(()), |at| file.as_file().set_modified(at))?;
        file.as_file().sync_all()?;
        held_file::persist(file, &target)
    };
    write().map_err(Error::at(path))
}
