//! Saves a file where a player will look for it, and shows them the folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use store::{Error, Home};

/// Under the first free name such as `hand-2.txt`. It blocks on the disk.
pub(super) fn export(name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    let downloads = std::env::home_dir().map(|home| home.join("Downloads"));
    let folder = match downloads
        .filter(|folder| folder.is_dir() && std::env::var_os("DOUDIZHU_HOME").is_none())
    {
        Some(downloads) => downloads,
        None => Home::find()?.folder().join("replays"),
    };
    let write = || {
        fs::create_dir_all(&folder)?;
        for number in 1..10_000 {
            let path = folder.join(format!("{name}-{number}.{extension}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return file?.write_all(bytes).map(|()| path),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    };
    let path = write().map_err(|cause| Error::Io {
        path: folder.clone(),
        cause,
    })?;
    // Without a file manager, the alert still gives the path.
    let _ = open::that_detached(&folder);
    Ok(path)
}
