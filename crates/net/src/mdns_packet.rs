//! The mDNS packets that the game sends and reads itself, beside the library's.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use simple_dns::rdata::RData;
use simple_dns::{CLASS, Name, Packet, Question, TYPE};
use socket2::SockRef;
use tokio::net::UdpSocket;

use crate::discovered::{MOST_ENTRIES, SERVICE};
use crate::{Discovered, Interface};

pub(crate) const GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
pub(crate) const MOST_PACKET: usize = 9000;
/// A header, and no question.
pub(crate) const EMPTY_QUERY: [u8; 12] = [0; 12];

/// The packet that asks for every instance of `service`.
pub(crate) fn query(service: &str) -> Vec<u8> {
    let mut query = Packet::new_query(1);
    let (name, kind) = (Name::new_unchecked(service), TYPE::PTR.into());
    query
        .questions
        .push(Question::new(name, kind, CLASS::IN.into(), false));
    query.build_bytes_vec().expect("our own name fits")
}

/// To the group, by that interface.
pub(crate) async fn send(socket: &UdpSocket, by: &Interface, packet: &[u8]) -> io::Result<()> {
    let from = by.ipv4().ok_or(io::ErrorKind::Unsupported)?;
    SockRef::from(socket).set_multicast_if_v4(&from)?;
    socket.send_to(packet, GROUP).await.map(drop)
}

/// Each table has a responder of its own, so a packet describes one.
pub(crate) fn read(bytes: &[u8]) -> Option<(String, Discovered)> {
    let packet = Packet::parse(bytes).ok()?;
    let (mut service, mut ips, mut text) = (None, Vec::new(), Vec::new());
    for record in packet.answers.iter().chain(&packet.additional_records) {
        match &record.rdata {
            RData::SRV(srv) => service = Some((format!("{}.", record.name), srv.port)),
            RData::A(a) => ips.push(IpAddr::V4(a.address.into())),
            RData::TXT(txt) => {
                let lossy = |bytes| String::from_utf8_lossy(bytes).into_owned();
                let entries = txt.iter_raw().take(MOST_ENTRIES);
                text = entries
                    .map(|(key, value)| (lossy(key), lossy(value.unwrap_or_default())))
                    .collect();
            }
            _ => {}
        }
    }
    let (name, port) = service.filter(|(name, _)| name.ends_with(SERVICE))?;
    Some((name, Discovered::new(ips, port, text)))
}
