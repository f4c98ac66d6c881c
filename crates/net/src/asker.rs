//! Questions that each table answers by unicast, and at once.
//!
//! One goes to mDNS's group from another port than 5353 (RFC 6762, section 6.7): a firewall that
//! drops announcements lets such an answer in for a few seconds. The game's own goes to each
//! subnet's broadcast address and to known hosts, and needs no multicast at all.

use std::future::pending;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tokio::net::UdpSocket;

use crate::Discovered;
use crate::direct_packet::{self, BROADCAST_PORT};
use crate::discovered::SERVICE;
use crate::interfaces::interfaces_under;
use crate::mdns_packet::{self, MOST_PACKET};
use crate::udp::receive;

const MOST_HOSTS: usize = 16;

/// Whom a search asks, beside listening to mDNS.
#[derive(Debug, Clone)]
pub struct Search {
    /// The address of this machine to ask from; unspecified for all.
    pub from: IpAddr,
    /// Without it, only mDNS is used.
    pub direct: bool,
    /// Where tables were before.
    pub hosts: Vec<SocketAddr>,
}

pub(crate) struct Asker {
    search: Search,
    /// Without one the search only listens.
    socket: Option<UdpSocket>,
    bytes: Vec<u8>,
}

impl Asker {
    pub(crate) async fn open(search: Search) -> Asker {
        let from = Some(search.from).filter(|it| !it.is_unspecified());
        let socket = UdpSocket::bind((from.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), 0)).await;
        Asker {
            search,
            socket: socket.ok().filter(|it| it.set_broadcast(true).is_ok()),
            bytes: vec![0; MOST_PACKET],
        }
    }

    /// A question that cannot be sent is not reported: the others may do, or the next.
    pub(crate) async fn ask(&self) {
        let Some(socket) = &self.socket else {
            return;
        };
        let interfaces = interfaces_under(self.search.from);
        let query = mdns_packet::query(SERVICE);
        for interface in &interfaces {
            let _ = mdns_packet::send(socket, interface, &query).await;
        }
        if self.search.direct {
            let subnets = (interfaces.iter().filter_map(|it| it.broadcast()))
                .map(|ip| SocketAddr::from((ip, BROADCAST_PORT)));
            let hosts = self.search.hosts.iter().filter(|it| it.is_ipv4());
            let question = direct_packet::question();
            for to in subnets.chain(hosts.take(MOST_HOSTS).copied()) {
                let _ = socket.send_to(&question, to).await;
            }
        }
    }

    /// It is safe to cancel.
    pub(crate) async fn next(&mut self) -> Answer {
        let Some(socket) = &self.socket else {
            return pending().await;
        };
        loop {
            let (length, sender) = receive(socket, &mut self.bytes).await;
            let bytes = &self.bytes[..length];
            if let Some((label, table)) = direct_packet::read(bytes, sender.ip()) {
                let name = format!("{label}.{SERVICE}");
                return match table.text.is_empty() {
                    true => Answer::Goodbye(name),
                    false => Answer::Table(name, table),
                };
            } else if let Some((name, table)) = mdns_packet::read(bytes) {
                return Answer::Table(name, table);
            }
        }
    }
}

/// With the instance's full name.
pub(crate) enum Answer {
    Table(String, Discovered),
    Goodbye(String),
}
