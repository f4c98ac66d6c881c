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
    /// One wrong value in a file whose others count.
    #[error("{}, line {line}: {cause}", path.display())]
    Slip {
        path: PathBuf,
        line: usize,
        cause: String,
    },
    #[error(
        "cannot write to {}: {cause}; make that folder writable, or set DOUDIZHU_HOME to one that is",
        path.display()
    )]
    ReadOnly { path: PathBuf, cause: io::Error },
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
    /// As [`Error::at`], with the remedy if nothing may be written there.
    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| match cause.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                let path = path.to_owned();
                Error::ReadOnly { path, cause }
            }
            _ => Error::at(path)(cause),
        }
    }

    /// For `map_err`: says which file an I/O error is about.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Io {
            path: path.to_owned(),
            cause,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_place_that_may_not_be_written_gets_that_remedy() {
        use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, StorageFull};
        let said = |kind: io::ErrorKind| Error::writing(Path::new("home"))(kind.into()).to_string();
        let has_remedy = |kind| said(kind).contains("set DOUDIZHU_HOME");
        let kinds = [PermissionDenied, ReadOnlyFilesystem, StorageFull];
        assert_eq!(kinds.map(has_remedy), [true, true, false]);
    }
}
