//! Inviting phones, their sleep, and giving a lost seat back by a QR code.

use super::Host;
use super::arrivals::{Arrival, Via};
use crate::participant::Presence;
use crate::{Key, PlayerId, Refusal, Ticket};

impl Host {
    pub(super) fn invite_phones(&mut self) {
        if self.table.invitation.is_none() {
            self.table.invitation = Some(Ticket::draw(&mut self.dice));
            self.stepped();
        }
    }

    /// Or somebody who was sent away could come back in a new tab.
    pub(super) fn renew_invitation(&mut self) {
        if let Some(ticket) = &mut self.table.invitation {
            *ticket = Ticket::draw(&mut self.dice);
        }
    }

    pub(crate) fn note_asleep(&mut self, key: Key) {
        let member = (self.table.id_of(key)).and_then(|id| self.table.member_mut(id));
        if let Some(member) = member.filter(|it| it.is_awake()) {
            member.presence = Presence::Asleep;
            self.changed();
        } else if let Some(arrival) = self.watchers.arrival(key) {
            arrival.via = Via::Phone(Presence::Asleep);
        }
    }

    pub(super) fn offer_seat(&mut self, id: PlayerId) -> Result<(), Refusal> {
        self.replaceable_key(id)?;
        self.invite_phones();
        self.claim = Some((id, Ticket::draw(&mut self.dice)));
        self.changed();
        Ok(())
    }

    /// Returns whether the ticket was good. They go on under the name that the seat had.
    pub(crate) fn take_claim(&mut self, ticket: Ticket, arrival: Arrival) -> bool {
        let Some((id, _)) = self.claim.take_if(|claim| claim.1 == ticket) else {
            return false;
        };
        let (Ok(old), Some(member)) = (self.replaceable_key(id), self.table.member(id)) else {
            return false;
        };
        let (key, person) = (arrival.key, member.person.clone());
        self.stop_knocking(key);
        self.watchers.remove(key);
        self.remember_let_in(key);
        self.replace_device(id, old, Arrival { person, ..arrival });
        true
    }
}
