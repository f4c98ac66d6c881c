//! Takes the TCP port that a member listens on.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket};

use crate::interfaces::with_each_zone;

pub const DEFAULT_PORT: u16 = 7757;
const PORTS_TRIED: u16 = 64;
const BACKLOG: u32 = 1024;

/// Takes the next free port if the default one is busy. Any other port is taken as it is.
/// An unspecified address of either family means every address of both.
pub fn bind(mut address: SocketAddr) -> io::Result<TcpListener> {
    let mut bound = listen(address);
    if address.port() == DEFAULT_PORT {
        for port in DEFAULT_PORT + 1..DEFAULT_PORT + PORTS_TRIED {
            if !bound.as_ref().is_err_and(is_busy) {
                break;
            }
            address.set_port(port);
            bound = listen(address);
        }
    }
    bound
}

/// Windows says that permission is denied for a port that Hyper-V has reserved.
fn is_busy(error: &io::Error) -> bool {
    [ErrorKind::AddrInUse, ErrorKind::PermissionDenied].contains(&error.kind())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if !address.ip().is_unspecified() {
        let mut sockets = with_each_zone(address).into_iter().map(socket_at);
        let first = sockets
            .next()
            .expect("there is at least the address itself");
        return first
            .or_else(|error| sockets.flatten().next().ok_or(error))?
            .listen(BACKLOG);
    }
    let ipv4 = SocketAddr::from((Ipv4Addr::UNSPECIFIED, address.port()));
    // Not every system refuses a socket of both families a port that is taken for IPv4 alone.
    drop(socket_at(ipv4)?);
    socket_at((Ipv6Addr::UNSPECIFIED, address.port()).into())
        .and_then(|both| both.listen(BACKLOG))
        .or_else(|_| socket_at(ipv4)?.listen(BACKLOG))
}

fn socket_at(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    if address.is_ipv6() {
        SockRef::from(&socket).set_only_v6(false)?;
    }
    // On Windows it would let another program take the port over.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}
