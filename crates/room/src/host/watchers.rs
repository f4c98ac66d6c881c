//! Those who watch. They are no part of the table, so no vote, majority or wait counts them.

use std::time::Duration;

use rules::Seat;

use super::requests::Limits;
use super::{Arrival, Host, HostEffect};
use crate::message::Body;
use crate::rate_limit::RateLimit;
use crate::{Intent, Key, LeaveReason, Person, Refusal, Request, Speaker, Stage, TableView};

pub(super) struct Watchers {
    all: Vec<Watcher>,
    /// Each arrival sends an update to everybody, so their rate is limited.
    arrivals: RateLimit,
}

struct Watcher {
    arrival: Arrival,
    claim: Option<Seat>,
    limits: Limits,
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
    pub(super) fn list(&self) -> Vec<(Person, Option<Seat>)> {
        self.all
            .iter()
            .map(|it| (it.arrival.person.clone(), it.claim))
            .collect()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.all.iter().map(|watcher| watcher.arrival.key)
    }

    pub(super) fn drop_claims(&mut self) {
        self.all.iter_mut().for_each(|it| it.claim = None);
    }

    fn find(&self, key: Key) -> Option<usize> {
        self.keys().position(|watching| watching == key)
    }
}

impl Host {
    pub(crate) fn admit_watcher(&mut self, arrival: Arrival) -> Result<(), LeaveReason> {
        let watchers = &mut self.watchers;
        let known = watchers.find(arrival.key);
        let full = known.is_none() && watchers.all.len() == TableView::MOST_WATCHERS;
        if full || !watchers.arrivals.take(self.now, 1) {
            return Err(LeaveReason::NoRoomToWatch);
        }
        match known {
            Some(index) => watchers.all[index].arrival = arrival,
            None => watchers.all.push(Watcher {
                arrival,
                claim: None,
                limits: Limits::default(),
            }),
        }
        self.changed();
        Ok(())
    }

    pub(super) fn lose_watcher(&mut self, key: Key) {
        if let Some(index) = self.watchers.find(key) {
            self.watchers.all.remove(index);
            self.changed();
        }
    }

    pub(super) fn show_watchers(&mut self) {
        for key in self.watchers.keys() {
            let mut snapshot = Box::new(self.snapshot(None));
            // The shares would give away cards that a game never shows.
            (snapshot.table.dealing.round, snapshot.table.dealing.proof) = (None, None);
            self.effects.push(HostEffect::Send(
                key,
                Body::Update {
                    snapshot,
                    notices: Vec::new(),
                },
            ));
        }
    }

    pub(crate) fn take_watchers_request(&mut self, key: Key, request: Request) {
        let Some(index) = self.watchers.find(key) else {
            return;
        };
        let Watcher {
            arrival, limits, ..
        } = &mut self.watchers.all[index];
        let speaker = Speaker::Watcher(arrival.person.clone());
        let answer = limits
            .spend_on_broadcast(self.now)
            .and_then(|()| match request.intent {
                Intent::Say(chat) => {
                    self.watchers.all[index].limits.spend_on_chat(self.now)?;
                    self.relay(speaker, chat);
                    Ok(())
                }
                Intent::Sit(seat) => self.claim(index, seat),
                _ => Err(Refusal::Watching),
            });
        self.effects.extend(
            answer
                .err()
                .map(|refusal| HostEffect::Send(key, Body::Refused(refusal))),
        );
    }

    fn claim(&mut self, index: usize, seat: Seat) -> Result<(), Refusal> {
        let claimed = self
            .watchers
            .all
            .iter()
            .any(|watcher| watcher.claim == Some(seat));
        if claimed || self.table.in_match() || !self.table.is_spare(seat) {
            return Err(Refusal::NotNow);
        }
        self.watchers.all[index].claim = Some(seat);
        self.changed();
        if self.table.stage == Stage::Lobby {
            self.seat_claimants();
        }
        Ok(())
    }

    /// A claim lapses if the seat's member has come back meanwhile.
    pub(super) fn seat_claimants(&mut self) {
        while let Some((index, seat)) = self.next_claim() {
            if self.table.is_spare(seat) {
                let Watcher { arrival, .. } = self.watchers.all.remove(index);
                self.reseat(seat, arrival.sitter(false));
            }
            self.changed();
        }
    }

    fn next_claim(&mut self) -> Option<(usize, Seat)> {
        let mut watchers = self.watchers.all.iter_mut().enumerate();
        watchers.find_map(|(index, watcher)| Some((index, watcher.claim.take()?)))
    }
}
