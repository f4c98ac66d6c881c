//! The tables that a search has heard of. One stays while either mDNS or its answers keep it.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::time::Instant;

use crate::discovered::{Announcement, Discovered, LIFETIME, MOST_ADDRESSES, MOST_TABLES};
use crate::interfaces::{Interface, distance};

/// What was heard longer ago than this has missed two questions, and gives way to anything newer.
const FRESH: Duration = Duration::from_secs(5);
/// How long a table that mDNS has dropped has to answer.
const LAST_CHANCE: Duration = Duration::from_secs(3);
/// How long a new search of the library's has to find a table again.
const FOUND_AGAIN_WITHIN: Duration = Duration::from_secs(9);

/// Oldest first.
#[derive(Default)]
pub(crate) struct Heard(Vec<Entry>);

struct Entry {
    name: String,
    text: Announcement,
    text_at: Instant,
    announced: Vec<SocketAddr>,
    /// Set while the library's current search has not found it, and so would never expire it.
    announced_until: Option<Instant>,
    answers: Vec<Answered>,
    /// After a goodbye. Packets that it overtook must not bring the table back.
    hidden_until: Option<Instant>,
}

struct Answered {
    address: SocketAddr,
    at: Instant,
    until: Instant,
}

fn revision(text: &Announcement) -> Option<u64> {
    let (_, value) = text.iter().find(|(key, _)| key == "rev")?;
    value.parse().ok()
}

impl Heard {
    pub(crate) fn announced(&mut self, name: &str, table: Discovered, now: Instant) {
        if let Some(entry) = self.note(name, &table, now) {
            (entry.announced, entry.announced_until) = (table.addresses, None);
        }
    }

    pub(crate) fn answered(&mut self, name: &str, table: Discovered, now: Instant) {
        if let Some(Entry { answers, .. }) = self.note(name, &table, now) {
            answers.retain(|old| !table.addresses.contains(&old.address));
            answers.extend(table.addresses.into_iter().map(|address| Answered {
                address,
                at: now,
                until: now + LIFETIME,
            }));
            answers.drain(..answers.len().saturating_sub(MOST_ADDRESSES));
        }
    }

    /// The library does not say whether the table has closed or its announcements are being lost.
    pub(crate) fn no_longer_announced(&mut self, name: &str, now: Instant) {
        if let Some(entry) = self.find(name) {
            entry.announced.clear();
            for answer in &mut entry.answers {
                answer.until = answer.until.min(now + LAST_CHANCE);
            }
        }
    }

    pub(crate) fn closed(&mut self, name: &str, now: Instant) {
        if let Some(entry) = self.find(name) {
            entry.hidden_until = Some(now + LAST_CHANCE);
        }
    }

    pub(crate) fn search_restarted(&mut self, now: Instant) {
        for entry in &mut self.0 {
            (entry.announced_until).get_or_insert(now + FOUND_AGAIN_WITHIN);
        }
    }

    pub(crate) fn has_announced(&self) -> bool {
        self.0.iter().any(|entry| !entry.announced.is_empty())
    }

    /// Forgets what has expired, and gives the rest.
    pub(crate) fn tables(&mut self, now: Instant, own: &[Interface]) -> Vec<Discovered> {
        let is_over = |until: Option<Instant>| until.is_some_and(|it| it <= now);
        self.0.retain_mut(|entry| {
            entry.answers.retain(|answer| now < answer.until);
            if is_over(entry.announced_until) {
                entry.announced.clear();
            }
            match entry.hidden_until {
                None => !entry.announced.is_empty() || !entry.answers.is_empty(),
                hidden => !is_over(hidden),
            }
        });
        let shown = self.0.iter().filter(|it| it.hidden_until.is_none());
        shown.map(|entry| entry.table(now, own)).collect()
    }

    fn find(&mut self, name: &str) -> Option<&mut Entry> {
        self.0.iter_mut().find(|entry| entry.name == name)
    }

    /// Takes the text, unless another way has just brought a later one.
    fn note(&mut self, name: &str, table: &Discovered, now: Instant) -> Option<&mut Entry> {
        if !table.is_whole() {
            return None;
        }
        if self.find(name).is_none() && self.0.len() < MOST_TABLES {
            self.0.push(Entry {
                name: name.to_owned(),
                text: Vec::new(),
                text_at: now,
                announced: Vec::new(),
                announced_until: None,
                answers: Vec::new(),
                hidden_until: None,
            });
        }
        let entry = self.find(name)?;
        if revision(&table.text) >= revision(&entry.text) || now - entry.text_at > FRESH {
            (entry.text, entry.text_at) = (table.text.clone(), now);
        }
        Some(entry)
    }
}

impl Entry {
    /// An address that answers comes before one that is announced, and that before one that has
    /// fallen silent.
    fn table(&self, now: Instant, own: &[Interface]) -> Discovered {
        let answered = |it: &Answered| (if now - it.at < FRESH { 0 } else { 2 }, it.address);
        let announced = self.announced.iter().map(|&address| (1, address));
        let mut ranked: Vec<_> = self.answers.iter().map(answered).chain(announced).collect();
        ranked.sort_by_key(|&(rank, it)| (it.ip().is_loopback(), rank, distance(own, it.ip())));
        let mut addresses = Vec::new();
        for (_, address) in ranked {
            if !addresses.contains(&address) && addresses.len() < MOST_ADDRESSES {
                addresses.push(address);
            }
        }
        Discovered {
            addresses,
            text: self.text.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(host: u8, revision: u8) -> Discovered {
        Discovered {
            addresses: vec![([10, 0, 0, host], 1).into()],
            text: vec![("rev".into(), revision.to_string())],
        }
    }

    /// An empty list, and the time at each second from now.
    fn start() -> (Heard, impl Fn(u64) -> Instant) {
        let began = Instant::now();
        (Heard::default(), move |it| began + Duration::from_secs(it))
    }

    #[test]
    fn answers_keep_a_table_that_mdns_has_dropped_until_they_stop() {
        let (mut heard, at) = start();
        heard.announced("a", table(1, 0), at(0));
        for second in (0..=60).step_by(2) {
            heard.answered("a", table(1, 0), at(second));
            if second == 12 {
                heard.no_longer_announced("a", at(second));
            }
            assert_eq!(heard.tables(at(second + 2), &[]), [table(1, 0)]);
        }
        assert_eq!(heard.tables(at(71), &[]).len(), 1);
        assert_eq!(heard.tables(at(72), &[]), []);
    }

    #[test]
    fn a_closed_table_goes_and_a_late_packet_does_not_bring_it_back() {
        let (mut heard, at) = start();
        for name in ["says goodbye", "by mDNS alone"] {
            heard.answered(name, table(1, 0), at(0));
        }
        heard.closed("says goodbye", at(0));
        heard.no_longer_announced("by mDNS alone", at(0));
        heard.answered("says goodbye", table(1, 0), at(1));
        assert_eq!(heard.tables(at(1), &[]).len(), 1);
        assert_eq!(heard.tables(at(3), &[]), []);
    }

    #[test]
    fn a_table_keeps_its_text_until_there_is_a_later_one() {
        let (mut heard, at) = start();
        heard.answered("a", table(1, 2), at(0));
        heard.announced("a", table(1, 1), at(0));
        let text = Vec::new();
        heard.announced(
            "a",
            Discovered {
                text,
                ..table(1, 3)
            },
            at(9),
        );
        assert_eq!(heard.tables(at(9), &[]), [table(1, 2)]);
    }

    #[test]
    fn an_address_that_has_fallen_silent_gives_way() {
        let (mut heard, at) = start();
        heard.announced("a", table(1, 0), at(0));
        heard.answered("a", table(1, 0), at(0));
        heard.answered("a", table(9, 0), at(4));
        let addresses = [table(9, 0).addresses, table(1, 0).addresses].concat();
        assert_eq!(heard.tables(at(5), &[])[0].addresses, addresses);
    }

    #[test]
    fn the_list_is_bounded() {
        let (mut heard, at) = start();
        for number in 0..=255 {
            heard.answered("a", table(number, 0), at(0));
            heard.announced(&number.to_string(), table(1, 0), at(0));
        }
        assert_eq!(heard.0.len(), MOST_TABLES);
        assert_eq!(heard.0[0].answers.len(), MOST_ADDRESSES);
    }
}
