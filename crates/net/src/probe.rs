//! Whether the game answers at an address. It stops after the preambles, so no table notices.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use strum::{IntoStaticStr, VariantNames};
use tokio::time::timeout;

use crate::Error;
use crate::dial::connect;
use crate::handshake::exchange_preambles;

/// Linux takes 3 s to say that nobody has an address, and Windows 2 s that a port is closed.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ProbeResult {
    Game,
    /// The game, with that wire version.
    OtherVersion(u16),
    /// The call was taken, but not by the game.
    OtherProgram,
    /// A machine is there, and its port is closed.
    Refused,
    Silence,
    /// The system has no route to it, or a router said that there is none.
    Unreachable,
    /// This machine did not let the call out.
    Forbidden,
}

pub async fn probe(address: SocketAddr, version: u16) -> ProbeResult {
    let connected = timeout(PATIENCE, connect(address)).await;
    let mut stream = match connected.map(|it| it.map_err(|error| error.kind())) {
        Ok(Ok(stream)) => stream,
        Ok(Err(ErrorKind::ConnectionRefused)) => return ProbeResult::Refused,
        Ok(Err(ErrorKind::PermissionDenied)) => return ProbeResult::Forbidden,
        Ok(Err(ErrorKind::TimedOut)) | Err(_) => return ProbeResult::Silence,
        Ok(Err(_)) => return ProbeResult::Unreachable,
    };
    match timeout(PATIENCE, exchange_preambles(&mut stream, version, false)).await {
        Ok(Ok(_)) => ProbeResult::Game,
        Ok(Err(Error::Version { theirs, .. })) => ProbeResult::OtherVersion(theirs),
        _ => ProbeResult::OtherProgram,
    }
}
