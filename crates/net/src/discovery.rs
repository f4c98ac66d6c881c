//! mDNS. The library's defaults list a crashed table for two minutes, hence the short lifetimes.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use mdns_sd::{DaemonEvent, IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::sync::watch;
use tokio::time::{Instant, interval_at, timeout};

use crate::discovered::{Announcement, Discovered, MOST_ENTRIES, MOST_TABLES, SERVICE};
use crate::unicast_query::unicast_query;

const LIFETIME_S: u32 = 12;
/// Between announcements, and between new searches.
const INTERVAL: Duration = Duration::from_secs(3);
/// For this long after a table disappears the search keeps restarting, in case it comes back.
const MAY_RETURN_WITHIN: Duration = Duration::from_secs(120);

/// Shuts the library's thread down when dropped, which the library's own handle does not.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> mdns_sd::Result<Daemon> {
        let daemon = Daemon(ServiceDaemon::new()?);
        // With IPv6 on, some browsers get only a link-local address.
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
            match timeout(INTERVAL, text.changed()).await {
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
    discovered: Discovered,
    /// Set while the library's current search has not found it, and so would never expire it.
    unconfirmed_since: Option<Instant>,
}

/// Calls `on_change` with every table, oldest first, at each change. It returns only on failure.
pub async fn browse(mut on_change: impl FnMut(Vec<Discovered>)) -> String {
    let browsing = async {
        let daemon = Daemon::start()?;
        let mut events = daemon.0.browse(SERVICE)?;
        let mut first_answers = unicast_query();
        let mut interval = interval_at(Instant::now() + INTERVAL, INTERVAL);
        let (mut entries, mut shown) = (Vec::<Entry>::new(), Vec::new());
        let mut may_return_until = Instant::now();
        loop {
            tokio::select! {
                event = events.recv_async() => match event.map_err(|_| mdns_sd::Error::Msg("the search stopped".into()))? {
                    ServiceEvent::ServiceResolved(service) => note(&mut entries, Entry::resolved(&service)),
                    ServiceEvent::ServiceRemoved(_, name) => {
                        entries.retain(|entry| entry.name != name);
                        may_return_until = Instant::now() + MAY_RETURN_WITHIN;
                    }
                    _ => {}
                },
                Some((name, discovered)) = first_answers.recv() => {
                    note(&mut entries, Entry { name, discovered, unconfirmed_since: Some(Instant::now()) });
                }
                // A table that expired once is found again only by a new search.
                now = interval.tick() => {
                    entries.retain(|entry| entry.unconfirmed_since.is_none_or(|since| now - since < 3 * INTERVAL));
                    if entries.is_empty() || now < may_return_until {
                        daemon.0.stop_browse(SERVICE)?;
                        events = daemon.0.browse(SERVICE)?;
                        for entry in &mut entries {
                            entry.unconfirmed_since.get_or_insert(now);
                        }
                    }
                }
            }
            let discovered: Vec<_> = entries
                .iter()
                .map(|entry| entry.discovered.clone())
                .collect();
            if discovered != shown {
                shown.clone_from(&discovered);
                on_change(discovered);
            }
        }
    };
    let Err::<std::convert::Infallible, mdns_sd::Error>(error) = browsing.await;
    error.to_string()
}

impl Entry {
    fn resolved(service: &ResolvedService) -> Entry {
        let ips = service
            .get_addresses_v4()
            .into_iter()
            .map(IpAddr::V4)
            .collect();
        let text = service.get_properties().iter().take(MOST_ENTRIES);
        let text = text.map(|entry| (entry.key().to_owned(), entry.val_str().to_owned()));
        Entry {
            name: service.fullname.clone(),
            discovered: Discovered::new(ips, service.port, text.collect()),
            unconfirmed_since: None,
        }
    }
}

fn note(entries: &mut Vec<Entry>, entry: Entry) {
    match entries.iter().position(|old| old.name == entry.name) {
        _ if !entry.discovered.is_whole() => {}
        Some(index) if entry.unconfirmed_since.is_none() => entries[index] = entry,
        None if entries.len() < MOST_TABLES => entries.push(entry),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(name: usize, text: &[(&str, &str)]) -> Entry {
        let text = text
            .iter()
            .map(|&(key, value)| (key.into(), value.into()))
            .collect();
        let discovered = Discovered {
            addresses: vec![([10, 0, 0, 1], 1).into()],
            text,
        };
        Entry {
            name: name.to_string(),
            discovered,
            unconfirmed_since: None,
        }
    }

    #[test]
    fn a_table_keeps_its_text_until_there_is_another() {
        let mut entries = vec![entry(0, &[("name", "Ada")])];
        note(&mut entries, entry(0, &[]));
        assert_eq!(entries[0].discovered.text.len(), 1);
    }

    #[test]
    fn the_list_is_bounded() {
        let mut entries = Vec::new();
        (0..1000).for_each(|name| note(&mut entries, entry(name, &[("name", "Ada")])));
        assert_eq!(entries.len(), MOST_TABLES);
    }
}
