use std::io;

/// Why a connection was not made, or ended.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("no answer in time")]
    Timeout,
    #[error("the other end closed the connection")]
    Closed,
    #[error("the other end does not speak this game's protocol")]
    Garbled,
    #[error("the other end speaks wire version {theirs}, and this copy speaks {ours}")]
    Version { ours: u16, theirs: u16 },
    #[error("the code is wrong")]
    WrongCode,
    #[error("the table has no code")]
    NoCode,
    #[error("too many wrong codes were tried")]
    TooManyGuesses,
}

impl From<snow::Error> for Error {
    fn from(_: snow::Error) -> Error {
        Error::Garbled
    }
}
