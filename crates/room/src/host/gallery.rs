//! Those who watch. They are no part of the table, so no vote, majority or wait counts them.

use std::time::Duration;

use rules::Seat;

use super::requests::Limits;
use super::{Arrival, Host, Mail};
use crate::allowance::Allowance;
use crate::message::Body;
use crate::{Intent, Key, Parting, Person, Refusal, Request, Speaker, Stage, TableView};

pub(super) struct Gallery {
    watchers: Vec<Watcher>,
    /// Everybody is told of each arrival, so a stranger may not come and go without end.
    arrivals: Allowance,
}

struct Watcher {
    arrival: Arrival,
    claim: Option<Seat>,
    limits: Limits,
}

impl Default for Gallery {
    fn default() -> Gallery {
        Gallery {
            watchers: Vec::new(),
            arrivals: Allowance::new(32, Duration::from_secs(1)),
        }
    }
}

impl Gallery {
    pub(super) fn list(&self) -> Vec<(Person, Option<Seat>)> {
        self.watchers
            .iter()
            .map(|it| (it.arrival.person.clone(), it.claim))
            .collect()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.watchers.iter().map(|watcher| watcher.arrival.key)
    }

    pub(super) fn drop_claims(&mut self) {
        self.watchers.iter_mut().for_each(|it| it.claim = None);
    }

    fn find(&self, key: Key) -> Option<usize> {
        self.keys().position(|watching| watching == key)
    }
}

impl Host {
    pub(crate) fn admit_watcher(&mut self, arrival: Arrival) -> Result<(), Parting> {
        let gallery = &mut self.gallery;
        let known = gallery.find(arrival.key);
        let full = known.is_none() && gallery.watchers.len() == TableView::MOST_WATCHERS;
        if full || !gallery.arrivals.take(self.now, 1) {
            return Err(Parting::NoRoomToWatch);
        }
        match known {
            Some(index) => gallery.watchers[index].arrival = arrival,
            None => gallery.watchers.push(Watcher {
                arrival,
                claim: None,
                limits: Limits::default(),
            }),
        }
        self.changed();
        Ok(())
    }

    pub(super) fn lose_watcher(&mut self, key: Key) {
        if let Some(index) = self.gallery.find(key) {
            self.gallery.watchers.remove(index);
            self.changed();
        }
    }

    pub(super) fn show_watchers(&mut self) {
        for key in self.gallery.keys() {
            let mut snapshot = Box::new(self.snapshot(None));
            // The shares would give away cards that a game never shows.
            (snapshot.table.dealing.round, snapshot.table.dealing.proof) = (None, None);
            self.mail.push(Mail::To(
                key,
                Body::Update {
                    snapshot,
                    notices: Vec::new(),
                },
            ));
        }
    }

    pub(crate) fn take_watchers_request(&mut self, key: Key, request: Request) {
        let Some(index) = self.gallery.find(key) else {
            return;
        };
        let Watcher {
            arrival, limits, ..
        } = &mut self.gallery.watchers[index];
        let speaker = Speaker::Watcher(arrival.person.clone());
        let answer = limits
            .spend_on_broadcast(self.now)
            .and_then(|()| match request.intent {
                Intent::Say(chat) => {
                    self.gallery.watchers[index]
                        .limits
                        .spend_on_chat(self.now)?;
                    self.relay(speaker, chat);
                    Ok(())
                }
                Intent::Sit(seat) => self.claim(index, seat),
                _ => Err(Refusal::Watching),
            });
        self.mail.extend(
            answer
                .err()
                .map(|refusal| Mail::To(key, Body::Refused(refusal))),
        );
    }

    fn claim(&mut self, index: usize, seat: Seat) -> Result<(), Refusal> {
        let claimed = self
            .gallery
            .watchers
            .iter()
            .any(|watcher| watcher.claim == Some(seat));
        if claimed || self.table.in_match() || !self.table.is_spare(seat) {
            return Err(Refusal::NotNow);
        }
        self.gallery.watchers[index].claim = Some(seat);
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
                let Watcher { arrival, .. } = self.gallery.watchers.remove(index);
                self.reseat(seat, arrival.sitter(false));
            }
            self.changed();
        }
    }

    fn next_claim(&mut self) -> Option<(usize, Seat)> {
        let mut watchers = self.gallery.watchers.iter_mut().enumerate();
        watchers.find_map(|(index, watcher)| Some((index, watcher.claim.take()?)))
    }
}
