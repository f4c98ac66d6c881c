//! Whether the game answers at an address. It stops after the preambles, so no table notices.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::Error;
use crate::handshake::exchange_preambles;

/// Linux takes 3 s to say that nobody has an address, and Windows 2 s that a port is closed.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Game,
    /// The game, with that wire version.
    OtherVersion(u16),
    /// The call was taken, but not by the game.
    OtherProgram,
    /// A machine is there, and its port is closed.
    Refused,
    Silence,
    /// The system found no way there, or was told of none.
    Unreachable,
    /// This machine did not let the call out.
    Forbidden,
}

impl Answer {
    /// Its name in JSON and translation keys.
    pub fn name(self) -> &'static str {
        match self {
            Answer::Game => "game",
            Answer::OtherVersion(_) => "other_version",
            Answer::OtherProgram => "other_program",
            Answer::Refused => "refused",
            Answer::Silence => "silence",
            Answer::Unreachable => "unreachable",
            Answer::Forbidden => "forbidden",
        }
    }
}

pub async fn knock(address: SocketAddr, version: u16) -> Answer {
    let connected = timeout(PATIENCE, TcpStream::connect(address)).await;
    let mut stream = match connected.map(|it| it.map_err(|error| error.kind())) {
        Ok(Ok(stream)) => stream,
        Ok(Err(ErrorKind::ConnectionRefused)) => return Answer::Refused,
        Ok(Err(ErrorKind::PermissionDenied)) => return Answer::Forbidden,
        Ok(Err(ErrorKind::TimedOut)) | Err(_) => return Answer::Silence,
        Ok(Err(_)) => return Answer::Unreachable,
    };
    match timeout(PATIENCE, exchange_preambles(&mut stream, version, false)).await {
        Ok(Ok(_)) => Answer::Game,
        Ok(Err(Error::Version { theirs, .. })) => Answer::OtherVersion(theirs),
        _ => Answer::OtherProgram,
    }
}
