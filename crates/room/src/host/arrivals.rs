//! People who come, come back and go.

use std::net::SocketAddr;
use std::time::Duration;

use rules::{Game, Seat};

use super::Host;
use crate::branch::Branch;
use crate::participant::{Auto, Device, Member, Presence};
use crate::table::Table;
use crate::{Key, LeaveReason, Person, PlayerId, Stage, Visitor, Wish};

#[derive(Clone)]
pub(crate) struct Arrival {
    pub(crate) key: Key,
    pub(crate) person: Person,
    pub(crate) via: Via,
    /// Whether it is the process that had the seat before, which keeps its 托管 setting.
    pub(crate) returning: bool,
    pub(crate) wish: Wish,
}

#[derive(Clone, Copy)]
pub(crate) enum Via {
    /// Which listens there.
    Computer(Option<SocketAddr>),
    Phone(Presence),
}

impl Via {
    fn device(self, member: Member) -> Device {
        match self {
            Via::Computer(address) => Device::Computer(Member {
                address,
                presence: Presence::Here,
                ..member
            }),
            Via::Phone(presence) => Device::Phone(Member {
                address: None,
                presence,
                ..member
            }),
        }
    }
}

impl Arrival {
    pub(super) fn device(self) -> Device {
        self.via.device(Member::new(self.key, self.person))
    }

    pub(super) fn visitor(&self) -> Visitor {
        Visitor {
            key: self.key,
            person: self.person.clone(),
        }
    }
}

impl Host {
    /// Gives a member their place back. A newcomer gets a free seat, or else watches if they wish.
    pub(crate) fn admit(&mut self, arrival: Arrival) -> Result<(), LeaveReason> {
        let (key, wish) = (arrival.key, arrival.wish);
        match (self.table.id_of(key), self.vacancy(), wish) {
            (Some(id), ..) => self.readmit(id, arrival),
            (None, Some(seat), Wish::Seat | Wish::SeatOrWait) => {
                self.lose_watcher(key);
                self.vacate(seat);
                let id = self.table.add(arrival.device());
                self.put_in_seat(seat, id);
            }
            (None, None, Wish::Seat) => return Err(LeaveReason::Full),
            (None, _, Wish::SeatOrWait | Wish::Watch) => {
                self.admit_watcher(arrival)?;
                // Somebody for whom the match has no room can still watch it.
                let _ = self.wait(key, wish == Wish::SeatOrWait);
            }
        }
        self.remember_let_in(key);
        self.changed();
        Ok(())
    }

    pub(super) fn readmit(&mut self, id: PlayerId, arrival: Arrival) {
        let seat = self.table.seat_of(id);
        let participant = self.table.participants.iter_mut().find(|it| it.id == id);
        let participant = participant.expect("the id is a participant's");
        let before = participant.member().expect("the id is a member's");
        let had_left = before.has_left();
        participant.device = arrival.via.device(Member {
            key: arrival.key,
            person: arrival.person,
            stand_in: false,
            awaited: false,
            auto: if arrival.returning {
                before.auto
            } else {
                Auto::Off
            },
            ..*before
        });
        self.claim.take_if(|claim| claim.0 == id);
        match seat {
            Some(seat) => {
                self.seat_states[seat.index()].timeouts = 0;
                let notice = self.live.as_ref().map(|live| live.hand.snapshot(seat));
                self.notices.extend(notice.map(|notice| (seat, notice)));
            }
            None if had_left => _ = self.wait(arrival.key, arrival.wish != Wish::Watch),
            None => {}
        }
        self.going_on &= !self.reaches_half();
    }

    pub(super) fn appear(&mut self, key: Key, person: Person) {
        if let Some(member) = (self.table.id_of(key)).and_then(|id| self.table.member_mut(id)) {
            member.person = person;
        } else if let Some(arrival) = self.watchers.arrival(key) {
            arrival.person = person;
        }
        self.changed();
    }

    /// In the lobby, a seat is held for somebody away only until a newcomer needs it.
    pub(super) fn vacancy(&self) -> Option<Seat> {
        let table = &self.table;
        let free = table.seats().find(|&seat| table.id_at(seat).is_none());
        let is_away = |&seat: &Seat| table.member_at(seat).is_some_and(|it| !it.is_here());
        let is_open = table.stage == Stage::Lobby && self.has_room_for_a_member();
        (free.or(table.seats().find(is_away))).filter(|_| is_open)
    }

    pub(crate) fn lose(&mut self, key: Key, presence: Presence) {
        let Some(id) = self.table.id_of(key) else {
            return self.lose_watcher(key);
        };
        if let Some(member) = self.table.member_mut(id).filter(|it| !it.has_left()) {
            member.presence = presence;
        }
        let has_left = presence == Presence::Left;
        self.table.queue.retain(|it| it.key != key || !has_left);
        match self.table.seat_of(id) {
            Some(seat) if has_left && self.table.stage == Stage::Lobby => self.vacate(seat),
            Some(seat) => self.seat_states[seat.index()].away_since = self.play_time,
            None => {}
        }
        self.changed();
    }

    /// The link has ended after that much silence, which was not time to think in.
    pub(crate) fn lose_after(&mut self, key: Key, silence: Duration) {
        if let Some(seat) = self.table.seat_of_key(key) {
            self.give_back_time(seat, silence);
        }
        self.lose(key, Presence::Lost);
    }

    /// Somebody comes with that copy, and play goes on from this one. Only a member's count of
    /// merges is believed, or a watcher could use them all up.
    pub(crate) fn supersede(&mut self, theirs: &Branch, is_member: bool) {
        let (mut theirs, own) = (theirs.clone(), &mut self.table.branch);
        if !is_member {
            theirs.revision = theirs.revision.min(own.revision);
        }
        if own.supersede(&theirs) {
            self.stepped();
        }
    }

    /// This host leaves. Returns the table as the earliest guest who is here is to host it.
    pub(crate) fn hand_over(&mut self, is_heard: impl Fn(Key) -> bool) -> Option<Table> {
        let host = self.table.host();
        let guests = (self.table.electors()).filter(|&(id, it)| id != host && it.is_here());
        let (heir, _) = guests.min_by_key(|&(id, it)| (!is_heard(it.key), id))?;
        let mut table = self.table.in_match().then(|| self.table.clone())?;
        table.member_mut(host)?.presence = Presence::Left;
        table
            .branch
            .begin(table.branch.term(), heir, &mut self.dice);
        table.branch.progress.steps += 1;
        Some(table)
    }
}
