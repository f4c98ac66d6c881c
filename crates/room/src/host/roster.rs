//! Who sits where, who is away, and whether enough of them are here to play.

use std::cmp::Reverse;
use std::net::SocketAddr;
use std::time::Duration;

use rules::{Game, Level, Seat};

use super::{Host, HostEffect, SeatState};
use crate::table::{Chair, Member, Presence, Sitter};
use crate::{Key, LeaveReason, Person, Refusal, Stage};

const STAND_IN_AFTER: Duration = Duration::from_secs(10);

pub(crate) struct Arrival {
    pub(crate) key: Key,
    pub(crate) person: Person,
    pub(crate) address: Option<SocketAddr>,
    /// Whether it is the process that had the seat before, which keeps its 托管 setting.
    pub(crate) returning: bool,
}

impl Arrival {
    pub(super) fn sitter(self, was_auto: bool) -> Sitter {
        Sitter::Member(Member {
            key: self.key,
            person: self.person,
            address: self.address,
            presence: Presence::Here,
            auto: was_auto && self.returning,
            stand_in: false,
        })
    }
}

impl Host {
    /// Gives a member their own seat back, and a newcomer a free one.
    pub(crate) fn admit(&mut self, arrival: Arrival) -> Result<(), LeaveReason> {
        let known = self.table.seat_of(arrival.key);
        let seat = known.or_else(|| self.vacancy()).ok_or(LeaveReason::Full)?;
        let was_auto = known
            .and_then(|seat| self.table.member(seat))
            .is_some_and(|it| it.auto);
        self.lose_watcher(arrival.key);
        let member = arrival.sitter(was_auto);
        match known {
            Some(_) => self.table.chairs[seat.index()].sitter = member,
            None => self.reseat(seat, member),
        }
        if let Some(live) = &self.live {
            self.notices.push((seat, live.hand.snapshot(seat)));
        }
        self.going_on &= !self.reaches_half();
        self.changed();
        Ok(())
    }

    /// In the lobby, a seat is held for somebody away only until a newcomer needs it.
    fn vacancy(&self) -> Option<Seat> {
        let table = &self.table;
        let free = table
            .seats()
            .find(|seat| table.chairs[seat.index()].sitter == Sitter::Free);
        let held = table
            .members()
            .find(|(_, member)| !member.is_here())
            .map(|(seat, _)| seat);
        free.or(held).filter(|_| table.stage == Stage::Lobby)
    }

    pub(crate) fn lose(&mut self, key: Key, presence: Presence) {
        let Some(seat) = self.table.seat_of(key) else {
            return self.lose_watcher(key);
        };
        if self.table.stage == Stage::Lobby && presence == Presence::Left {
            return self.reseat(seat, Sitter::Free);
        }
        if let Some(member) = self.table.member_mut(seat) {
            member.presence = presence;
            self.seat_states[seat.index()].away_since = self.play_time;
            self.changed();
        }
    }

    /// Returns to the lobby, since the standings on show would not be the new occupant's.
    pub(super) fn reseat(&mut self, seat: Seat, sitter: Sitter) {
        self.open_lobby();
        self.table.chairs[seat.index()] = Chair::of(sitter);
        self.seat_states[seat.index()] = SeatState::default();
    }

    pub(super) fn resize(&mut self, seats: u8) -> Result<(), Refusal> {
        let count = usize::from(seats);
        let mut leaving = self.spare_seats();
        let surplus = self.table.chairs.len().saturating_sub(count);
        if leaving.len() < surplus {
            return Err(Refusal::TooManyPlayers);
        }
        leaving.truncate(surplus);
        leaving.sort_unstable();

        self.open_lobby();
        let (mut reign, table) = (self.table.history.reign, &mut self.table);
        for seat in leaving.into_iter().rev() {
            table.chairs.remove(seat.index());
            self.seat_states.remove(seat.index());
            self.watchers.drop_claims();
            if seat < reign.host {
                reign.host = reign.host.after(Seat::MAX - 1, Seat::MAX);
            }
        }
        // Within a term the reign with the lower seat wins, so every member accepts the host in its
        // new seat.
        if reign != table.history.reign {
            table.history.begin(reign);
        }
        table.chairs.resize(count, Chair::of(Sitter::Free));
        table.setup.seats = seats;
        self.seat_states.resize_with(count, SeatState::default);
        Ok(())
    }

    /// Those that a smaller table can do without, the first to go first.
    fn spare_seats(&self) -> Vec<Seat> {
        let mut spare: Vec<_> = (self.table.seats())
            .filter(|&seat| self.table.is_spare(seat))
            .collect();
        spare.sort_by_key(|&seat| match self.table.chairs[seat.index()].sitter {
            Sitter::Free => (0, Reverse(seat)),
            Sitter::Member(_) => (1, Reverse(seat)),
            Sitter::Bot(_) => (2, Reverse(seat)),
        });
        spare
    }

    pub(super) fn seat_bot(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        let taken = self.table.is_here(seat) || seat.index() >= self.table.chairs.len();
        if taken || self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        match &mut self.table.chairs[seat.index()].sitter {
            Sitter::Bot(old) => *old = level,
            _ => self.reseat(seat, Sitter::Bot(level)),
        }
        self.changed();
        Ok(())
    }

    pub(super) fn free_seat(&mut self, seat: Seat) -> Result<(), Refusal> {
        let chair = self.table.chairs.get(seat.index());
        let taken = chair.is_some_and(|chair| chair.sitter != Sitter::Free);
        if !taken || self.table.in_match() || seat == self.table.host() {
            return Err(Refusal::NotNow);
        }
        let member = self.table.member(seat);
        self.effects
            .extend(member.map(|it| HostEffect::Remove(it.key)));
        self.reseat(seat, Sitter::Free);
        Ok(())
    }

    pub(super) fn stand_in(&mut self, seat: Seat) -> Result<(), Refusal> {
        let in_match = self.table.in_match();
        let away = self
            .table
            .member_mut(seat)
            .filter(|member| in_match && !member.is_here());
        away.ok_or(Refusal::NotNow)?.stand_in = true;
        self.changed();
        Ok(())
    }

    pub(super) fn stand_in_due(&self, seat: Seat) -> Option<Duration> {
        let member = self.table.member(seat)?;
        let timed = self.table.setup.clock.is_some() && self.table.in_match();
        let due = self.seat_states[seat.index()].away_since + STAND_IN_AFTER;
        (timed && !member.is_here() && !member.stand_in).then_some(due)
    }

    pub(super) fn start_stand_ins(&mut self) {
        for seat in self.table.seats() {
            if self
                .stand_in_due(seat)
                .is_some_and(|due| due <= self.play_time)
            {
                let _ = self.stand_in(seat);
            }
        }
    }

    fn reaches_half(&self) -> bool {
        let here = self.table.members().filter(|(_, member)| member.is_here());
        2 * here.count() >= self.table.members().count()
    }

    /// The others may have a majority and a new host, so whatever were played here would be lost.
    pub(super) fn is_stalled(&self) -> bool {
        self.table.in_match() && !self.going_on && !self.reaches_half()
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
