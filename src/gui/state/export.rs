//! Saves a file where a player will look for it, and shows them the folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use store::{Error, Home};

/// Under the first free name such as `hand-2.txt`. It blocks on the disk.
pub(super) fn export(name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    export_with(name, extension, |path| {
        match File::create_new(path).and_then(|mut file| file.write_all(bytes)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            written => written.map(|()| true).map_err(|cause| failure(path, cause)),
        }
    })
}

/// `write` returns `false` for a name that is taken.
pub(super) fn export_with(
    name: &str,
    extension: &str,
    write: impl Fn(&Path) -> Result<bool, Error>,
) -> Result<PathBuf, Error> {
    let folder = export_folder()?;
    fs::create_dir_all(&folder).map_err(|cause| failure(&folder, cause))?;
    for number in 1..10_000 {
        let path = folder.join(format!("{name}-{number}.{extension}"));
        if write(&path)? {
            // Without a file manager, the alert still gives the path.
            let _ = open::that_detached(&folder);
            return Ok(path);
        }
    }
    Err(failure(&folder, io::ErrorKind::AlreadyExists.into()))
}

pub(super) fn export_folder() -> Result<PathBuf, Error> {
    let downloads = std::env::home_dir().map(|home| home.join("Downloads"));
    match downloads.filter(|it| it.is_dir() && std::env::var_os("DOUDIZHU_HOME").is_none()) {
        Some(downloads) => Ok(downloads),
        None => Ok(Home::find()?.folder().join("replays")),
    }
}

fn failure(path: &Path, cause: io::Error) -> Error {
    let path = path.to_owned();
    Error::Io { path, cause }
}
