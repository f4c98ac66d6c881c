use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use replay::{EXTENSION, Replay};
use store::{Error, Home};

/// Saves the hand under the first free name, where a player will look for it.
pub(super) fn export(replay: &Replay) -> Result<PathBuf, Error> {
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
            let path = folder.join(format!("hand-{number}.{EXTENSION}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return file?.write_all(replay.text().as_bytes()).map(|()| path),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    };
    write().map_err(|cause| Error::Io {
        path: folder.clone(),
        cause,
    })
}
