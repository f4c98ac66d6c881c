//! mDNS. The library's defaults list a crashed table for two minutes, hence the short lifetimes.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use mdns_sd::{DaemonEvent, IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::sync::watch;
use tokio::time::{Instant, interval_at, timeout};

use crate::interfaces::nearest_first;

const SERVICE: &str = "_doudizhu._tcp.local.";
const LIFETIME_S: u32 = 12;
/// Between announcements, and between new searches.
const BEAT: Duration = Duration::from_secs(3);
/// For how long after a table went that it may be one which comes back.
const WATCHFUL: Duration = Duration::from_secs(120);
const MOST_TABLES: usize = 64;
const MOST_ADDRESSES: usize = 8;
const MOST_ENTRIES: usize = 32;

/// TXT entries, each under 255 bytes.
pub type Announcement = Vec<(String, String)>;

/// A table as a stranger describes it. Nothing in it is checked, beyond its size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    pub addresses: Vec<SocketAddr>,
    pub text: Announcement,
}

/// Its thread would outlive the handle.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> mdns_sd::Result<Daemon> {
        let daemon = Daemon(ServiceDaemon::new()?);
        // With it on, some browsers get only a link-local address.
        daemon.0.disable_interface(IfKind::IPv6)?;
        daemon.0.set_ip_check_interval(1)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Announces the listener on `bound` until `text`'s sender is dropped, then says goodbye.
/// `label` must be ASCII, and new on the network.
pub async fn announce(
    label: String,
    bound: SocketAddr,
    mut text: watch::Receiver<Announcement>,
) -> Result<(), String> {
    let announcing = async {
        let daemon = Daemon::start()?;
        let monitor = daemon.0.monitor()?;
        // Browsers miss a change back to an earlier text, so no text is used twice.
        let mut revision = 0u64;
        loop {
            let mut entries = text.borrow_and_update().clone();
            entries.push(("rev".to_owned(), revision.to_string()));
            daemon.0.register(service(&label, bound, &entries)?)?;
            match timeout(BEAT, text.changed()).await {
                Ok(Ok(())) => revision += 1,
                Ok(Err(_)) => break,
                Err(_) => {}
            }
            for event in monitor.drain() {
                if let DaemonEvent::Error(error) = event {
                    return Err(error);
                }
            }
        }
        let _ = daemon.0.shutdown()?.recv_async().await;
        Ok(())
    };
    announcing
        .await
        .map_err(|error: mdns_sd::Error| error.to_string())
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
    service.set_host_ttl(LIFETIME_S)?;
    Ok(service)
}

struct Entry {
    name: String,
    sighting: Sighting,
    /// Set while a new search has not found it again: until then the library does not expire it.
    doubted_since: Option<Instant>,
}

/// Calls `on_change` with every table, oldest first, at each change. It returns only on failure.
pub async fn browse(mut on_change: impl FnMut(Vec<Sighting>)) -> String {
    let browsing = async {
        let daemon = Daemon::start()?;
        let mut events = daemon.0.browse(SERVICE)?;
        let mut beat = interval_at(Instant::now() + BEAT, BEAT);
        let (mut entries, mut shown) = (Vec::<Entry>::new(), Vec::new());
        let mut watchful_until = Instant::now();
        loop {
            tokio::select! {
                event = events.recv_async() => match event.map_err(|_| mdns_sd::Error::Msg("the search stopped".into()))? {
                    ServiceEvent::ServiceResolved(service) => note(&mut entries, &service),
                    ServiceEvent::ServiceRemoved(_, name) => {
                        entries.retain(|entry| entry.name != name);
                        watchful_until = Instant::now() + WATCHFUL;
                    }
                    _ => {}
                },
                // A table that expired once is found again only by a new search.
                now = beat.tick() => {
                    entries.retain(|entry| entry.doubted_since.is_none_or(|since| now - since < 3 * BEAT));
                    if entries.is_empty() || now < watchful_until {
                        daemon.0.stop_browse(SERVICE)?;
                        events = daemon.0.browse(SERVICE)?;
                        for entry in &mut entries {
                            entry.doubted_since.get_or_insert(now);
                        }
                    }
                }
            }
            let sightings: Vec<_> = entries.iter().map(|entry| entry.sighting.clone()).collect();
            if sightings != shown {
                shown.clone_from(&sightings);
                on_change(sightings);
            }
        }
    };
    let Err::<std::convert::Infallible, mdns_sd::Error>(error) = browsing.await;
    error.to_string()
}

fn note(entries: &mut Vec<Entry>, service: &ResolvedService) {
    let mut ips: Vec<_> = service
        .get_addresses_v4()
        .into_iter()
        .map(IpAddr::V4)
        .collect();
    ips.retain(|ip| !ip.is_unspecified() && !ip.is_multicast());
    nearest_first(&mut ips);
    let text = service.get_properties().iter().take(MOST_ENTRIES);
    let entry = Entry {
        name: service.fullname.clone(),
        sighting: Sighting {
            addresses: ips
                .iter()
                .take(MOST_ADDRESSES)
                .map(|&ip| SocketAddr::new(ip, service.port))
                .collect(),
            text: text
                .map(|entry| (entry.key().to_owned(), entry.val_str().to_owned()))
                .collect(),
        },
        doubted_since: None,
    };
    match entries.iter().position(|old| old.name == entry.name) {
        _ if ips.is_empty() => {}
        Some(index) => entries[index] = entry,
        None if entries.len() < MOST_TABLES => entries.push(entry),
        None => {}
    }
}
