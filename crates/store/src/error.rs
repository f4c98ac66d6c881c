use std::io;
use std::path::{Path, PathBuf};

use strum::{IntoStaticStr, VariantNames};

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
    #[error("there is no profile {0} on this computer")]
    NoProfile(u32),
    #[error(transparent)]
    NotCorrected(#[from] NotCorrected),
    #[error("{}: {cause}", path.display())]
    NotMoved { path: PathBuf, cause: NotMoved },
}

/// Why a correction to a circle's ledger does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum NotCorrected {
    #[error("that circle is not known here")]
    UnknownCircle,
    #[error("only the circle's founder, and those who have finished a hand in it, can correct it")]
    NotAMember,
    #[error("the circle has no such match")]
    UnknownMatch,
    #[error("the circle has no such member")]
    UnknownMember,
    #[error("only a match's players and the circle's founder can strike or restore it")]
    NotYourMatch,
    #[error("only the two themselves and the circle's founder can join or separate two rows")]
    NotYourRow,
    #[error("those two are one row already")]
    OneRow,
    #[error("that device is joined to no other")]
    NotJoined,
    #[error("a circle takes at most 500 corrections from one member, and 5,000 in all")]
    TooMany,
}

/// What is wrong with the file that takes a player to another computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum NotMoved {
    #[error("it exists already; choose another name")]
    Exists,
    #[error("it is not a file that \"Move to a new computer\" or `doudizhu move --out` wrote")]
    WrongFile,
    #[error(
        "it is damaged or cut short, so nothing was imported; copy it from the old computer again"
    )]
    Damaged,
    #[error("a newer version of the game wrote it; install that version here")]
    Newer,
    #[error("this computer has 64 profiles, and no room for another")]
    NoRoom,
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
