//! Looks for tables: listens to mDNS, and keeps asking.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::time::Duration;

use mdns_sd::{ResolvedService, ServiceEvent};
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at};

use crate::asker::{Answer, Asker, Search};
use crate::daemon::Daemon;
use crate::discovered::{Discovered, MOST_ENTRIES, SERVICE};
use crate::heard::Heard;
use crate::interfaces::interfaces;

const ASK_EVERY: Duration = Duration::from_secs(2);
const RESTART_EVERY: Duration = Duration::from_secs(3);
/// For this long after a table disappears the search keeps restarting, in case it comes back.
const MAY_RETURN_WITHIN: Duration = Duration::from_secs(120);

/// Calls `on_change` with every table, oldest first, at each change. It returns only on failure.
pub async fn browse(search: Search, mut on_change: impl FnMut(Vec<Discovered>)) -> io::Error {
    let browsing = async {
        let daemon = Daemon::start()?;
        let mut events = daemon.0.browse(SERVICE).map_err(io::Error::other)?;
        let mut asker = Asker::open(search).await;
        let mut asking = interval(ASK_EVERY);
        let mut restarting = interval_at(Instant::now() + RESTART_EVERY, RESTART_EVERY);
        // A laptop that wakes must not ask for all the time that it slept.
        for timer in [&mut asking, &mut restarting] {
            timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        }
        let (mut heard, mut shown, mut own) = (Heard::default(), Vec::new(), interfaces());
        let mut may_return_until = Instant::now();
        loop {
            tokio::select! {
                event = events.recv_async() => match event.map_err(io::Error::other)? {
                    ServiceEvent::ServiceResolved(service) => {
                        heard.announced(&service.fullname, table_of(&service), Instant::now());
                    }
                    ServiceEvent::ServiceRemoved(_, name) => {
                        heard.no_longer_announced(&name, Instant::now());
                        may_return_until = Instant::now() + MAY_RETURN_WITHIN;
                    }
                    _ => {}
                },
                answer = asker.next() => match answer {
                    Answer::Table(name, table) => heard.answered(&name, table, Instant::now()),
                    Answer::Goodbye(name) => heard.closed(&name, Instant::now()),
                },
                _ = asking.tick() => {
                    own = interfaces();
                    asker.ask().await;
                }
                // The library finds a table that expired once only by a new search.
                now = restarting.tick() => if !heard.has_announced() || now < may_return_until {
                    let restarted = daemon.0.stop_browse(SERVICE).and_then(|()| daemon.0.browse(SERVICE));
                    events = restarted.map_err(io::Error::other)?;
                    heard.search_restarted(now);
                },
            }
            let tables = heard.tables(Instant::now(), &own);
            if tables != shown {
                shown.clone_from(&tables);
                on_change(tables);
            }
        }
    };
    let Err::<Infallible, io::Error>(error) = browsing.await;
    error
}

fn table_of(service: &ResolvedService) -> Discovered {
    let ips = service.get_addresses_v4().into_iter().map(IpAddr::V4);
    let text = service.get_properties().iter().take(MOST_ENTRIES);
    let text = text.map(|entry| (entry.key().to_owned(), entry.val_str().to_owned()));
    Discovered::new(ips.collect(), service.port, text.collect())
}
