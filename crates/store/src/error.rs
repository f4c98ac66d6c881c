use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no home folder was found; set DOUDIZHU_HOME to a folder for the game's files")]
    NoHome,
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{}, line {line}: {cause}", path.display())]
    Broken {
        path: PathBuf,
        line: usize,
        cause: String,
    },
    #[error("{} was written by a newer version of the game (format {format})", path.display())]
    Newer { path: PathBuf, format: i64 },
    #[error("all {0} profiles are in use; close another copy of the game")]
    AllProfilesBusy(u32),
    #[error("{} is locked by another program", path.display())]
    Busy { path: PathBuf },
    #[error("the history refused a result: {0}")]
    BadResult(&'static str),
}

impl Error {
    /// For `map_err`: says which file an I/O error is about.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Io {
            path: path.to_owned(),
            cause,
        }
    }
}
