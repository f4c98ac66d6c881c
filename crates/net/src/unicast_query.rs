//! One query that every table answers by unicast, so that a search shows its first results at once.
//!
//! mDNS lets a responder multicast a record only once a second, so an ordinary question often
//! waits that long. One from another port than 5353 is answered to the asker alone, and at once
//! (RFC 6762, sections 6 and 6.7).

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use simple_dns::rdata::RData;
use simple_dns::{CLASS, Name, Packet, Question, TYPE};
use socket2::SockRef;
use tokio::net::UdpSocket;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::Discovered;
use crate::discovered::{MOST_ENTRIES, SERVICE};
use crate::interfaces::interfaces;

pub(crate) const GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
pub(crate) const MOST_PACKET: usize = 9000;
const PATIENCE: Duration = Duration::from_secs(1);

/// Each answer with its instance's full name. The ordinary search covers any failure of this one.
pub(crate) fn unicast_query() -> mpsc::Receiver<(String, Discovered)> {
    let (sender, answers) = mpsc::channel(16);
    for interface in interfaces() {
        tokio::spawn(timeout(PATIENCE, ask(interface.address, sender.clone())));
    }
    answers
}

/// The packet that asks for every instance of `service`.
pub(crate) fn query_packet(service: &str) -> Vec<u8> {
    let mut query = Packet::new_query(1);
    let (name, kind) = (Name::new_unchecked(service), TYPE::PTR.into());
    query
        .questions
        .push(Question::new(name, kind, CLASS::IN.into(), false));
    query.build_bytes_vec().expect("our own name fits")
}

async fn ask(from: Ipv4Addr, answers: mpsc::Sender<(String, Discovered)>) -> io::Result<()> {
    let socket = UdpSocket::bind((from, 0)).await?;
    // Only Linux takes the way out from the address that is bound.
    SockRef::from(&socket).set_multicast_if_v4(&from)?;
    socket.send_to(&query_packet(SERVICE), GROUP).await?;
    let mut bytes = vec![0; MOST_PACKET];
    loop {
        let length = socket.recv(&mut bytes).await?;
        if let Some(answer) = read(&bytes[..length]) {
            answers.send(answer).await.map_err(io::Error::other)?;
        }
    }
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
