//! People who come, come back and go, and whether enough of them are here to play.

use std::net::SocketAddr;

use rules::{Game, Seat};

use super::Host;
use crate::participant::{Auto, Device, Member, Presence};
use crate::{Key, LeaveReason, Person, PlayerId, Refusal, Stage, Wish};

#[derive(Clone)]
pub(crate) struct Arrival {
    pub(crate) key: Key,
    pub(crate) person: Person,
    pub(crate) address: Option<SocketAddr>,
    /// Whether it is the process that had the seat before, which keeps its 托管 setting.
    pub(crate) returning: bool,
    pub(crate) wish: Wish,
}

impl Arrival {
    pub(super) fn device(self) -> Device {
        Device::Computer(Member::new(self.key, self.person, self.address))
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
        let member = self.table.member_mut(id).expect("the id is a member's");
        let had_left = member.has_left();
        (member.key, member.person, member.address) =
            (arrival.key, arrival.person, arrival.address);
        (member.presence, member.stand_in) = (Presence::Here, false);
        if !arrival.returning {
            member.auto = Auto::Off;
        }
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

    fn reaches_half(&self) -> bool {
        let here = self.table.electors().filter(|(_, member)| member.is_here());
        2 * here.count() >= self.table.electors().count()
    }

    /// The others may have a majority and a new host, so whatever were played here would be lost.
    pub(super) fn is_stalled(&self) -> bool {
        self.table.in_match() && !self.going_on && !self.reaches_half()
    }

    /// Whether those who are here would choose a new host if this one left.
    pub(crate) fn has_successor(&self) -> bool {
        let others = (self.table.electors()).filter(|&(id, _)| id != self.table.host());
        let here = others.clone().filter(|(_, member)| member.is_here());
        self.table.in_match() && 2 * here.count() > others.count()
    }

    pub(crate) fn go_on(&mut self) -> Result<(), Refusal> {
        if !self.is_stalled() {
            return Err(Refusal::NotNow);
        }
        self.going_on = true;
        self.changed();
        Ok(())
    }
}
