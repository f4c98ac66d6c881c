//! Makes a table known: by mDNS, and to whoever asks directly.

use std::future::pending;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use mdns_sd::{DaemonEvent, Receiver, ServiceInfo};
use tokio::net::UdpSocket;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use crate::daemon::Daemon;
use crate::discovered::{Announcement, LIFETIME, SERVICE};
use crate::interfaces::interfaces_under;
use crate::mdns_packet;
use crate::responder::Responder;

const INTERVAL: Duration = Duration::from_secs(3);
/// A failure is told once it has lasted this long: an adapter that changes fails for a moment.
const LASTING: Duration = Duration::from_secs(2);

/// Announces the listener on `bound` until `text`'s sender is dropped, then says goodbye.
/// `label` must be ASCII, and new on the network. `on_failure` hears of each spell in which mDNS
/// cannot be sent; the attempts go on.
pub async fn announce(
    label: String,
    bound: SocketAddr,
    mut text: watch::Receiver<Announcement>,
    mut on_failure: impl FnMut(io::Error),
) {
    let mut responder = Responder::open(&label, bound).await;
    let (numbered, to_answer) = watch::channel(with_revision(&mut text, 0));
    let mut mdns = None;
    let announcing = async {
        let (mut revision, mut failing_since, mut told) = (0, None, false);
        loop {
            let registered = Mdns::register(&mut mdns, &label, bound, &numbered.borrow());
            match registered.and(try_multicast(bound.ip()).await) {
                Ok(()) => (failing_since, told) = (None, false),
                Err(error) => {
                    if failing_since.get_or_insert_with(Instant::now).elapsed() >= LASTING && !told
                    {
                        told = true;
                        on_failure(error);
                    }
                }
            }
            match timeout(INTERVAL, text.changed()).await {
                Ok(Ok(())) => revision += 1,
                Ok(Err(_)) => break,
                Err(_) => continue,
            }
            numbered.send_replace(with_revision(&mut text, revision));
        }
    };
    let answering = async {
        match &mut responder {
            Some(responder) => responder.serve(&to_answer).await,
            None => pending().await,
        }
    };
    tokio::select! {
        () = announcing => {}
        () = answering => {}
    }
    if let Some(Ok(stopped)) = mdns.as_ref().map(|it| it.daemon.0.shutdown()) {
        let _ = stopped.recv_async().await;
    }
    if let Some(responder) = responder {
        responder.say_goodbye().await;
    }
}

/// Browsers miss a change back to an earlier text, so no text is used twice.
fn with_revision(text: &mut watch::Receiver<Announcement>, revision: u64) -> Announcement {
    let mut entries = vec![("rev".to_owned(), revision.to_string())];
    entries.extend(text.borrow_and_update().clone());
    entries
}

struct Mdns {
    daemon: Daemon,
    monitor: Receiver<DaemonEvent>,
}

impl Mdns {
    /// Starts the library if it is not running, and leaves it stopped after a failure.
    fn register(
        running: &mut Option<Mdns>,
        label: &str,
        bound: SocketAddr,
        entries: &Announcement,
    ) -> io::Result<()> {
        let mdns = running.take().map_or_else(Mdns::start, Ok)?;
        for event in mdns.monitor.drain() {
            if let DaemonEvent::Error(error) = event {
                return Err(io::Error::other(error));
            }
        }
        (service(label, bound, entries).and_then(|it| mdns.daemon.0.register(it)))
            .map_err(io::Error::other)?;
        *running = Some(mdns);
        Ok(())
    }

    fn start() -> io::Result<Mdns> {
        let daemon = Daemon::start()?;
        let monitor = daemon.0.monitor().map_err(io::Error::other)?;
        Ok(Mdns { daemon, monitor })
    }
}

fn service(
    label: &str,
    bound: SocketAddr,
    entries: &[(String, String)],
) -> mdns_sd::Result<ServiceInfo> {
    let host = format!("{label}.local.");
    let mut service = match bound.ip() {
        ip if ip.is_unspecified() => {
            ServiceInfo::new(SERVICE, label, &host, (), bound.port(), entries)?.enable_addr_auto()
        }
        ip => ServiceInfo::new(SERVICE, label, &host, ip, bound.port(), entries)?,
    };
    service.set_requires_probe(false);
    service.set_host_ttl(LIFETIME.as_secs() as u32)?;
    Ok(service)
}

/// The library only traces a send that the system refuses, so this sends a packet that asks
/// nothing. It fails if it can leave by no adapter of the best kind that there is.
async fn try_multicast(bound: IpAddr) -> io::Result<()> {
    let interfaces = interfaces_under(bound);
    let mut outcome = Ok(());
    for interface in interfaces.iter().filter(|it| it.kind == interfaces[0].kind) {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await?;
        outcome = mdns_packet::send(&socket, interface, &mdns_packet::EMPTY_QUERY).await;
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}
