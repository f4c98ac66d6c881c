//! Whether multicast works on each interface: asks mDNS's group what it offers, and listens.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use strum::{IntoStaticStr, VariantNames};
use tokio::net::UdpSocket;
use tokio::time::{sleep, timeout};

use crate::discovered::MOST_TABLES;
use crate::interfaces::interfaces;
use crate::mdns_packet::{GROUP, MOST_PACKET, query, read, send};
use crate::udp::{bind_shared, receive};
use crate::{Discovered, Interface, InterfaceKind};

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
    /// The likeliest to reach other players first. IPv6 is here only for a LAN without IPv4.
    pub interfaces: Vec<(Interface, Multicast)>,
    ipv6: Vec<Interface>,
    /// Every address that was heard, this machine's too.
    pub senders: BTreeSet<IpAddr>,
    /// The tables that announced themselves, of whatever subnet.
    pub discovered: Vec<Discovered>,
}

impl Survey {
    /// With every IPv6 address too.
    pub fn all_interfaces(&self) -> impl Iterator<Item = &Interface> {
        self.interfaces.iter().map(|(it, _)| it).chain(&self.ipv6)
    }

    pub async fn take() -> Survey {
        let (interfaces, ipv6): (Vec<_>, Vec<_>) =
            (interfaces().into_iter()).partition(|it| it.address.is_ipv4());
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
        let is_lan = |it: &&Interface| it.kind == InterfaceKind::Lan;
        let has_ipv4 = interfaces.iter().any(|it| is_lan(&it));
        let instead = ipv6.iter().find(is_lan).filter(|_| !has_ipv4);
        Survey {
            interfaces: (instead.map(|it| (it.clone(), Multicast::Alone)).into_iter())
                .chain(interfaces.iter().map(|it| (it.clone(), judge(it))))
                .collect(),
            ipv6,
            senders,
            discovered: tables.into_values().collect(),
        }
    }
}

/// The port is shared with the system's own responder, and with any table on this machine.
fn join_group(interfaces: &[Interface]) -> io::Result<UdpSocket> {
    let socket = bind_shared((Ipv4Addr::UNSPECIFIED, GROUP.1).into())?;
    socket.set_multicast_loop_v4(true)?;
    socket.set_multicast_ttl_v4(255)?;
    for address in interfaces.iter().filter_map(Interface::ipv4) {
        // An interface that cannot join the group hears nothing, and is then reported as blocked.
        let _ = socket.join_multicast_v4(GROUP.0, address);
    }
    Ok(socket)
}

async fn ask(socket: &UdpSocket, interfaces: &[Interface], sent: &mut BTreeSet<IpAddr>) {
    let query = query(ALL_SERVICES);
    loop {
        for interface in interfaces {
            if send(socket, interface, &query).await.is_ok() {
                sent.insert(interface.address);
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
        let (length, sender) = receive(socket, &mut bytes).await;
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
