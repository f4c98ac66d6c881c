//! Those who watch and have had no seat. They are no members, so no vote, majority or wait counts them.

use std::time::Duration;

use super::Host;
use super::arrivals::Arrival;
use super::requests::Limits;
use crate::rate_limit::RateLimit;
use crate::{Key, LeaveReason, Person, TableView, Visitor};

pub(super) struct Watchers {
    all: Vec<(Arrival, Limits)>,
    /// Each arrival sends an update to everybody, so their rate is limited.
    pub(super) arrivals: RateLimit,
}

impl Default for Watchers {
    fn default() -> Watchers {
        Watchers {
            all: Vec::new(),
            arrivals: RateLimit::new(32, Duration::from_secs(1)),
        }
    }
}

impl Watchers {
    pub(super) fn list(&self) -> Vec<Visitor> {
        self.all.iter().map(|(it, _)| it.visitor()).collect()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.all.iter().map(|(arrival, _)| arrival.key)
    }

    pub(super) fn person(&self, key: Key) -> Option<&Person> {
        Some(&self.all[self.find(key)?].0.person)
    }

    pub(super) fn limits(&mut self, key: Key) -> Option<&mut Limits> {
        let index = self.find(key)?;
        Some(&mut self.all[index].1)
    }

    pub(super) fn arrival(&mut self, key: Key) -> Option<&mut Arrival> {
        let index = self.find(key)?;
        Some(&mut self.all[index].0)
    }

    pub(super) fn remove(&mut self, key: Key) -> Option<Arrival> {
        Some(self.all.remove(self.find(key)?).0)
    }

    fn find(&self, key: Key) -> Option<usize> {
        self.keys().position(|watching| watching == key)
    }
}

impl Host {
    pub(super) fn admit_watcher(&mut self, arrival: Arrival) -> Result<(), LeaveReason> {
        let watchers = &mut self.watchers;
        let known = watchers.find(arrival.key);
        let full = known.is_none() && watchers.all.len() == TableView::MOST_WATCHERS;
        if full || !watchers.arrivals.take(self.now, 1) {
            return Err(LeaveReason::NoRoomToWatch);
        }
        match known {
            Some(index) => watchers.all[index].0 = arrival,
            None => watchers.all.push((arrival, Limits::default())),
        }
        Ok(())
    }

    pub(super) fn lose_watcher(&mut self, key: Key) {
        if self.watchers.remove(key).is_some() {
            self.table.queue.retain(|request| request.key != key);
            self.changed();
        }
    }
}
