//! Who may be at the table: strangers knock, and those who were sent away stay out.

use super::arrivals::Arrival;
use super::{Host, HostEffect};
use crate::participant::Presence;
use crate::table::MOST_REMEMBERED;
use crate::{Key, LeaveReason, PlayerId, Refusal, TableView, Wish};

fn remember(keys: &mut Vec<Key>, key: Key) {
    keys.retain(|&known| known != key);
    if keys.len() == MOST_REMEMBERED {
        keys.remove(0);
    }
    keys.push(key);
}

impl Host {
    pub(super) fn remember_let_in(&mut self, key: Key) {
        remember(&mut self.table.let_in, key);
    }

    pub(crate) fn knock(&mut self, arrival: Arrival) -> Result<(), LeaveReason> {
        if arrival.wish == Wish::Seat && self.vacancy().is_none() {
            return Err(LeaveReason::Full);
        }
        self.stop_knocking(arrival.key);
        if self.knocking.len() == TableView::MOST_KNOCKING
            || !self.watchers.arrivals.take(self.now, 1)
        {
            return Err(LeaveReason::TooManyKnocking);
        }
        self.knocking.push(arrival);
        self.changed();
        Ok(())
    }

    pub(crate) fn stop_knocking(&mut self, key: Key) -> Option<Arrival> {
        let index = self.knocking.iter().position(|it| it.key == key)?;
        self.changed();
        Some(self.knocking.remove(index))
    }

    pub(super) fn answer_knock(&mut self, key: Key, let_in: bool) -> Result<(), Refusal> {
        self.stop_knocking(key).ok_or(Refusal::NotNow)?;
        match let_in {
            true => self.let_in(key),
            false => self.keep_out(key, LeaveReason::NotLetIn),
        }
        Ok(())
    }

    fn let_in(&mut self, key: Key) {
        self.remember_let_in(key);
        self.effects.push(HostEffect::LetIn(key));
    }

    fn keep_out(&mut self, key: Key, reason: LeaveReason) {
        self.table.let_in.retain(|&known| known != key);
        remember(&mut self.table.sent_away, key);
        self.effects.push(HostEffect::Remove(key, reason));
        self.stepped();
    }

    pub(super) fn send_away(&mut self, key: Key) -> Result<(), Refusal> {
        let (id, seat) = (self.table.id_of(key), self.table.seat_of_key(key));
        let is_known = id.is_some() || self.watchers.person(key).is_some();
        if !is_known || id == Some(self.table.host()) {
            return Err(Refusal::NotNow);
        }
        self.lose(key, Presence::Left);
        match seat {
            Some(seat) if self.table.in_match() => {
                self.stand(seat, true);
                self.stand_in(seat)?;
            }
            Some(seat) => self.vacate(seat),
            None => {}
        }
        self.renew_invitation();
        self.keep_out(key, LeaveReason::Removed);
        Ok(())
    }

    /// Of a member who could be the same friend as somebody on another device.
    pub(super) fn replaceable_key(&self, id: PlayerId) -> Result<Key, Refusal> {
        let absent = self.table.member(id).filter(|it| !it.is_awake());
        let key = absent.map(|it| it.key);
        (key.filter(|key| !self.table.sent_away.contains(key))).ok_or(Refusal::NotNow)
    }

    pub(super) fn transfer(&mut self, from: PlayerId, to: Key) -> Result<(), Refusal> {
        let old = self.replaceable_key(from)?;
        let arrival = match self.stop_knocking(to) {
            Some(arrival) => {
                self.let_in(to);
                arrival
            }
            None => self.watchers.remove(to).ok_or(Refusal::NotNow)?,
        };
        self.replace_device(from, old, arrival);
        Ok(())
    }

    /// The device that had the seat is kept out, or there would be two of one friend.
    pub(super) fn replace_device(&mut self, id: PlayerId, old: Key, mut arrival: Arrival) {
        self.table.queue.retain(|it| it.key != arrival.key);
        for request in self.table.queue.iter_mut().filter(|it| it.key == old) {
            request.key = arrival.key;
        }
        arrival.returning = false;
        self.readmit(id, arrival);
        self.keep_out(old, LeaveReason::Replaced);
    }
}
