//! Answers the game's own questions: broadcasts, and those sent to the table's port.

use std::collections::VecDeque;
use std::future::pending;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::net::UdpSocket;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::Announcement;
use crate::direct_packet::{self, BROADCAST_PORT, QUESTION_LENGTH};
use crate::interfaces::interfaces;
use crate::udp::{bind_shared, receive};

/// Answers in any second: to one address, and to all.
const MOST_ANSWERS_EACH: usize = 8;
const MOST_ANSWERS: usize = 64;

pub(crate) struct Responder {
    label: String,
    port: u16,
    /// Every answer leaves by this one, so that it comes from an address where the table listens.
    own: UdpSocket,
    broadcasts: Option<UdpSocket>,
    answered: Answered,
}

impl Responder {
    /// `None` for a listener that has no IPv4 address, or where the system gives no socket.
    pub(crate) async fn open(label: &str, bound: SocketAddr) -> Option<Responder> {
        let ip = match bound.ip() {
            ip if ip.is_unspecified() => Ipv4Addr::UNSPECIFIED,
            IpAddr::V4(ip) => ip,
            IpAddr::V6(_) => return None,
        };
        // Only on Windows does a socket with an adapter's address hear that adapter's broadcasts.
        let hears_at = match ip.is_unspecified() || cfg!(windows) {
            true => Some(ip),
            false => {
                (interfaces().iter().find(|it| it.address == ip)).and_then(|it| it.broadcast())
            }
        };
        let broadcasts = hears_at.and_then(|ip| bind_shared((ip, BROADCAST_PORT).into()).ok());
        let ports = [bound.port(), 0].map(|port| SocketAddr::from((ip, port)));
        Some(Responder {
            label: label.to_owned(),
            port: bound.port(),
            own: UdpSocket::bind(&ports[..]).await.ok()?,
            broadcasts,
            answered: Answered::default(),
        })
    }

    /// It never returns.
    pub(crate) async fn serve(&mut self, text: &watch::Receiver<Announcement>) {
        loop {
            let by_broadcast = async {
                match &self.broadcasts {
                    Some(socket) => next_asker(socket).await,
                    None => pending().await,
                }
            };
            let asker = tokio::select! {
                asker = next_asker(&self.own) => asker,
                asker = by_broadcast => asker,
            };
            if self.answered.allow(asker, Instant::now()) && is_local(asker.ip()) {
                let answer = direct_packet::answer(&self.label, self.port, &text.borrow());
                let _ = self.own.send_to(&answer, asker).await;
            }
        }
    }

    /// To those who asked last, so that their lists drop the table at once.
    pub(crate) async fn say_goodbye(self) {
        let goodbye = direct_packet::answer(&self.label, self.port, &[]);
        let mut askers = Vec::from_iter(self.answered.0.into_iter().map(|(_, asker)| asker));
        askers.sort();
        askers.dedup();
        for asker in askers.into_iter().filter(|it| is_local(it.ip())) {
            let _ = self.own.send_to(&goodbye, asker).await;
        }
    }
}

async fn next_asker(socket: &UdpSocket) -> SocketAddr {
    let mut bytes = [0; QUESTION_LENGTH];
    loop {
        let (length, sender) = receive(socket, &mut bytes).await;
        if direct_packet::is_question(&bytes[..length]) {
            return sender;
        }
    }
}

/// A host with a public address tells the internet nothing.
fn is_local(asker: IpAddr) -> bool {
    matches!(asker, IpAddr::V4(ip) if ip.is_private() || ip.is_loopback())
        || interfaces().iter().any(|it| it.shares_subnet_with(asker))
}

/// The latest answers, oldest first.
#[derive(Default)]
struct Answered(VecDeque<(Instant, SocketAddr)>);

impl Answered {
    fn allow(&mut self, asker: SocketAddr, now: Instant) -> bool {
        let recent = (self.0.iter()).filter(|(when, _)| now - *when < Duration::from_secs(1));
        let own = recent.clone().filter(|(_, it)| it.ip() == asker.ip());
        if own.count() >= MOST_ANSWERS_EACH || recent.count() >= MOST_ANSWERS {
            return false;
        }
        if self.0.len() == MOST_ANSWERS {
            self.0.pop_front();
        }
        self.0.push_back((now, asker));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_limited_for_each_address_and_for_all() {
        let (mut answered, began) = (Answered::default(), Instant::now());
        for second in 0..3 {
            let now = began + Duration::from_secs(second);
            let mut allowed = |askers: Vec<SocketAddr>| {
                let allowed = askers.into_iter().filter(|&it| answered.allow(it, now));
                allowed.count()
            };
            let one = (1..999).map(|port| ([10, 0, 0, 1], port).into());
            assert_eq!(allowed(one.collect()), MOST_ANSWERS_EACH);
            let many = (2..255).map(|host| ([10, 0, 0, host], 1).into());
            assert_eq!(allowed(many.collect()), MOST_ANSWERS - MOST_ANSWERS_EACH);
            assert_eq!(answered.0.len(), MOST_ANSWERS);
        }
    }
}
