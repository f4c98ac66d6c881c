//! What discovery's UDP sockets have in common.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::UdpSocket;
use tokio::time::sleep;

/// On a port that other processes may have too. Each gets every multicast and broadcast.
pub(crate) fn bind_shared(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    UdpSocket::from_std(socket.into())
}

/// The next packet's length and sender. It is safe to cancel.
pub(crate) async fn receive(socket: &UdpSocket, bytes: &mut [u8]) -> (usize, SocketAddr) {
    loop {
        match socket.recv_from(bytes).await {
            Ok(received) => return received,
            // Windows fails a read for a packet that is too long, and after one that was refused.
            Err(_) => sleep(Duration::from_millis(10)).await,
        }
    }
}
