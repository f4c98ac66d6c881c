//! What the system said went wrong, in a form that can be told in any language.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use strum::{IntoStaticStr, VariantNames};

/// It displays as the original words, which are English or the system's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub file: Option<PathBuf>,
    words: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum FaultKind {
    Refused,
    NoAnswer,
    Closed,
    NoRoute,
    NoNetwork,
    PortInUse,
    NotOwnAddress,
    Denied,
    ReadOnly,
    DiskFull,
    SlowDisk,
    Missing,
    NotAFile,
    NotAFolder,
    InUse,
    Damaged,
    Newer,
    NoHome,
    AllProfilesBusy,
    OutOfMemory,
    /// Only the original words say more.
    Other,
}

impl Fault {
    pub fn new(kind: FaultKind, words: impl fmt::Display) -> Fault {
        Fault {
            kind,
            file: None,
            words: words.to_string(),
        }
    }

    /// Puts what was being done before the original words.
    pub(crate) fn after(self, attempt: &str) -> Fault {
        let words = format!("{attempt}: {}", self.words);
        Fault { words, ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words.fmt(f)
    }
}

impl From<&io::Error> for Fault {
    fn from(error: &io::Error) -> Fault {
        use ErrorKind::*;
        let kind = match error.kind() {
            ConnectionRefused => FaultKind::Refused,
            TimedOut => FaultKind::NoAnswer,
            ConnectionReset | ConnectionAborted | BrokenPipe | NotConnected => FaultKind::Closed,
            HostUnreachable | NetworkUnreachable => FaultKind::NoRoute,
            NetworkDown => FaultKind::NoNetwork,
            AddrInUse => FaultKind::PortInUse,
            AddrNotAvailable => FaultKind::NotOwnAddress,
            PermissionDenied => FaultKind::Denied,
            ReadOnlyFilesystem => FaultKind::ReadOnly,
            StorageFull | QuotaExceeded | FileTooLarge => FaultKind::DiskFull,
            NotFound => FaultKind::Missing,
            IsADirectory => FaultKind::NotAFile,
            NotADirectory => FaultKind::NotAFolder,
            ResourceBusy | ExecutableFileBusy => FaultKind::InUse,
            InvalidData => FaultKind::Damaged,
            OutOfMemory => FaultKind::OutOfMemory,
            _ => FaultKind::Other,
        };
        Fault::new(kind, error)
    }
}

impl From<&net::Error> for Fault {
    fn from(error: &net::Error) -> Fault {
        match error {
            net::Error::Io(cause) => cause.into(),
            net::Error::Timeout => Fault::new(FaultKind::NoAnswer, error),
            net::Error::Closed => Fault::new(FaultKind::Closed, error),
            _ => Fault::new(FaultKind::Other, error),
        }
    }
}

impl From<&store::Error> for Fault {
    fn from(error: &store::Error) -> Fault {
        use store::Error::*;
        let (kind, file) = match error {
            Io { path, cause } | ReadOnly { path, cause } => (Fault::from(cause).kind, Some(path)),
            Broken { path, .. } | Slip { path, .. } => (FaultKind::Damaged, Some(path)),
            Newer { path, .. } => (FaultKind::Newer, Some(path)),
            Busy { path } => (FaultKind::InUse, Some(path)),
            NoHome => (FaultKind::NoHome, None),
            AllProfilesBusy(_) => (FaultKind::AllProfilesBusy, None),
            NotMoved { path, .. } => (FaultKind::Other, Some(path)),
            BadResult(_) | NoProfile(_) | NotCorrected(_) => (FaultKind::Other, None),
        };
        Fault {
            file: file.cloned(),
            ..Fault::new(kind, error)
        }
    }
}
