//! Finding a host at the end of a link, and listening to it.

use super::links::Purpose;
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::message::Body;
use crate::participant::Presence;
use crate::player::{Audit, Player};
use crate::snapshot::Snapshot;
use crate::{Contact, LeaveReason, Report, Speaker, Wish};

impl Node {
    /// On a link that this node opened, to somebody who is not yet its host.
    pub(super) fn hear_answer(&mut self, id: LinkId, body: Body) {
        let Some(opened) = self.links.opened(id) else {
            return;
        };
        let joining = matches!(self.role, Role::Joining);
        match &body {
            Body::Update { snapshot, .. } => self.take_up_the_save_of(snapshot.table.id),
            Body::Lost(table, _) | Body::Elsewhere { table, .. } => {
                self.take_up_the_save_of(*table)
            }
            _ => {}
        }
        match body {
            Body::Update { ref snapshot, .. } if self.may_follow(&opened, snapshot) => {
                if matches!(self.role, Role::Hosting(_)) {
                    self.effects.push(Effect::Hosting(false));
                }
                if self.table_id() != Some(snapshot.table.id) {
                    self.player = Some(Player::new((**snapshot).clone(), Audit::default()));
                    self.promised = None;
                }
                self.role = Role::Following;
                self.close_all(|link| link.opened.link != id);
                self.links.set_purpose(id, Purpose::Host);
                self.set_contact(Contact::Seated);
                self.hear_host(id, body);
            }
            Body::TurnedAway(reason) if joining => self.end(reason),
            Body::TurnedAway(LeaveReason::Removed) if matches!(self.role, Role::Seeking(_)) => {
                self.end(LeaveReason::Removed)
            }
            Body::Knocking if !matches!(self.role, Role::Hosting(_)) => {
                self.links.set_purpose(id, Purpose::Knocked);
                self.report(Report::Knocking);
            }
            Body::Resuming => self.links.set_purpose(id, Purpose::Resuming),
            Body::Lost(table, _) | Body::Elsewhere { table, .. } if joining => {
                // A member of the saved table answered, so the table is to be found as after a loss.
                match self
                    .id_of(opened.key)
                    .filter(|_| self.table_id() == Some(table))
                {
                    Some(_) => self.begin_seeking(),
                    None => self.end(LeaveReason::NotHosting),
                }
            }
            Body::Lost(_, term) => {
                self.links.set_purpose(id, Purpose::Lost(term));
                self.hear_of(term);
                if matches!(self.role, Role::Hosting(_)) {
                    self.close(id);
                }
            }
            Body::Elsewhere {
                term,
                address,
                host,
                ..
            } => {
                self.close(id);
                self.hear_of(term);
                if let Role::Seeking(search) = &mut self.role {
                    search.named_host = Some(host);
                    self.call_once(address);
                }
            }
            _ => self.drop_link(id),
        }
    }

    fn may_follow(&self, from: &Opened, snapshot: &Snapshot) -> bool {
        let table = &snapshot.table;
        let fit = match self.table_id() == Some(table.id) {
            true => Some(table.history.term) >= self.promised,
            false => matches!(self.role, Role::Joining),
        };
        fit && table.id_of(from.key) == Some(table.host())
            && from.key != self.local.key
            && snapshot.viewer == self.local.key
    }

    pub(super) fn hear_host(&mut self, id: LinkId, mut body: Body) {
        let Some(opened) = self.links.opened(id) else {
            return;
        };
        match &mut body {
            Body::Update { snapshot, .. } => {
                if !self.may_follow(&opened, snapshot) {
                    return self.drop_link(id);
                }
                make_addresses_callable(snapshot, &opened);
            }
            Body::TurnedAway(reason) => return self.end(*reason),
            Body::Bye if self.table().is_some_and(|table| table.in_match()) => {
                // The host counts in no majority from here on.
                let table = self.player.as_mut().map(|it| &mut it.snapshot.table);
                if let Some(host) = table.and_then(|table| table.member_mut(table.host())) {
                    host.presence = Presence::Left;
                }
                self.must_save(Unsaved::Copy);
            }
            Body::Bye => return self.end(LeaveReason::HostLeft),
            _ => {}
        }
        if !self.take_from_host(body) {
            self.drop_link(id);
        }
    }

    /// Returns whether it is something that a host may say to a player.
    pub(super) fn take_from_host(&mut self, body: Body) -> bool {
        let seats = self.table().map_or(0, |table| table.seats.len());
        match body {
            Body::Update { snapshot, notices } => self.take_update(*snapshot, &notices),
            Body::Refused(refusal) => self.report(Report::Refused(refusal)),
            Body::Said(Speaker::Seat(seat), _) if seat.index() >= seats => {
                return false;
            }
            Body::Said(speaker, chat) => self.report(Report::Said { speaker, chat }),
            Body::Parcel(from, text) => self.effects.push(Effect::Parcel(from, text)),
            Body::MissedEnd(end)
                if Some(end.table.id) == self.table_id() && end.viewer == self.local.key =>
            {
                self.effects.push(Effect::MissedEnd(Box::new(end.view())))
            }
            _ => return false,
        }
        true
    }

    fn take_update(&mut self, snapshot: Snapshot, notices: &[games::Notice]) {
        self.has_sat = true;
        // What it asks for if it has to call again, and is no member by then.
        let waits = snapshot
            .table
            .queue
            .iter()
            .any(|it| it.key == self.local.key);
        self.wish = match snapshot.you() {
            Some(_) => Wish::Seat,
            None if waits => Wish::SeatOrWait,
            None => Wish::Watch,
        };
        let term = Some(snapshot.table.history.term);
        let new_term = self
            .player
            .as_ref()
            .map(|player| player.snapshot.table.history.term)
            != term;
        self.promised = term;
        let player = self
            .player
            .get_or_insert_with(|| Player::new(snapshot.clone(), Audit::default()));
        let reaction = player.update(snapshot, notices, &mut self.dice);
        self.must_save(match new_term || reaction.reply.is_some() {
            true => Unsaved::Promise,
            false => Unsaved::Copy,
        });
        for report in reaction.reports {
            self.report(report);
        }
        if let Some(reply) = reaction.reply {
            self.tell_host(reply);
        }
    }

    /// Sends somebody who looks for this table on to its host.
    pub(super) fn redirect(&mut self, id: LinkId) {
        let host = self
            .links
            .iter()
            .find(|link| matches!(link.purpose, Purpose::Host));
        let host = host.map(|link| link.opened);
        if let (Some(host), Some(table), Some(term)) = (host, self.table_id(), self.promised) {
            self.send(
                id,
                Body::Elsewhere {
                    table,
                    term,
                    address: host.address,
                    host: host.key,
                },
            );
        }
        self.close(id);
    }
}

/// Turns the addresses that the host sees into those that this node can call.
fn make_addresses_callable(snapshot: &mut Snapshot, host: &Opened) {
    for member in snapshot.table.members_mut() {
        match &mut member.address {
            address if member.key == host.key => *address = Some(host.address),
            Some(address) if address.ip().is_loopback() && !host.address.ip().is_loopback() => {
                address.set_ip(host.address.ip());
            }
            _ => {}
        }
    }
}
