//! Whether multicast works on each interface: asks mDNS's group what it offers, and listens.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, Type};
use strum::{IntoStaticStr, VariantNames};
use tokio::net::UdpSocket;
use tokio::time::{sleep, timeout};

use crate::discovered::MOST_TABLES;
use crate::interfaces::interfaces;
use crate::unicast_query::{GROUP, MOST_PACKET, query_packet, read};
use crate::{Discovered, Interface};

/// Printers, televisions and phones answer it as well as tables do.
const ALL_SERVICES: &str = "_services._dns-sd._udp.local.";
/// Longer than a table waits between announcements.
const LISTENING: Duration = Duration::from_secs(4);
const REPEAT: Duration = Duration::from_secs(1);
const MOST_SENDERS: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Multicast {
    /// Another machine of the subnet was heard.
    Works,
    /// Only this machine's own packets came back.
    Alone,
    /// They could not be sent, or not even they came back.
    Blocked,
}

#[derive(Debug, Clone, Default)]
pub struct Survey {
    /// The likeliest to reach other players first.
    pub interfaces: Vec<(Interface, Multicast)>,
    /// Every address that was heard, this machine's too.
    pub senders: BTreeSet<IpAddr>,
    /// The tables that announced themselves, of whatever subnet.
    pub discovered: Vec<Discovered>,
}

impl Survey {
    pub async fn take() -> Survey {
        let interfaces = interfaces();
        let (mut senders, mut tables, mut sent) = Default::default();
        if let Ok(socket) = join_group(&interfaces) {
            let both = async {
                tokio::join!(
                    ask(&socket, &interfaces, &mut sent),
                    listen(&socket, &mut senders, &mut tables)
                )
            };
            let _ = timeout(LISTENING, both).await;
        }
        let is_own = |ip: IpAddr| interfaces.iter().any(|own| own.address == ip);
        let judge = |interface: &Interface| {
            let mut near = senders
                .iter()
                .filter(|&&ip| interface.shares_subnet_with(ip));
            match near.clone().next() {
                _ if !sent.contains(&interface.address) => Multicast::Blocked,
                None => Multicast::Blocked,
                Some(_) if near.all(|&ip| is_own(ip)) => Multicast::Alone,
                Some(_) => Multicast::Works,
            }
        };
        Survey {
            interfaces: (interfaces.iter().map(|it| (it.clone(), judge(it)))).collect(),
            senders,
            discovered: tables.into_values().collect(),
        }
    }
}

/// The port is shared with the system's own responder, and with any table on this machine.
fn join_group(interfaces: &[Interface]) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.set_nonblocking(true)?;
    socket.set_multicast_loop_v4(true)?;
    socket.set_multicast_ttl_v4(255)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, GROUP.1)).into())?;
    for interface in interfaces {
        // An interface that cannot join the group hears nothing, and is then reported as blocked.
        let _ = socket.join_multicast_v4(&GROUP.0, &interface.address);
    }
    UdpSocket::from_std(socket.into())
}

async fn ask(socket: &UdpSocket, interfaces: &[Interface], sent: &mut BTreeSet<Ipv4Addr>) {
    let query = query_packet(ALL_SERVICES);
    loop {
        for Interface { address, .. } in interfaces {
            let aimed = SockRef::from(socket).set_multicast_if_v4(address);
            if aimed.is_ok() && socket.send_to(&query, GROUP).await.is_ok() {
                sent.insert(*address);
            }
        }
        sleep(REPEAT).await;
    }
}

async fn listen(
    socket: &UdpSocket,
    senders: &mut BTreeSet<IpAddr>,
    tables: &mut BTreeMap<String, Discovered>,
) {
    let mut bytes = vec![0; MOST_PACKET];
    loop {
        // Windows fails a read for a packet that is too long.
        let Ok((length, sender)) = socket.recv_from(&mut bytes).await else {
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        // A unicast query comes from another port and may get through where announcements are
        // blocked, so it proves nothing.
        if sender.port() == GROUP.1 && senders.len() < MOST_SENDERS {
            senders.insert(sender.ip());
        }
        if let Some((name, discovered)) = read(&bytes[..length])
            && discovered.is_whole()
            && tables.len() < MOST_TABLES
        {
            tables.entry(name).or_insert(discovered);
        }
    }
}
