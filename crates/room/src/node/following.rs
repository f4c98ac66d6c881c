//! Finding a host at the end of a link, and listening to it.

use super::links::Purpose;
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::message::{Body, Snapshot};
use crate::player::{Audit, Player};
use crate::{Contact, LeaveReason, Report, Speaker};

impl Node {
    /// On a link that this node opened, to somebody who is not yet its host.
    pub(super) fn hear_answer(&mut self, id: LinkId, body: Body) {
        let Some(opened) = self.links.opened(id) else {
            return;
        };
        let joining = matches!(self.role, Role::Joining);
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
            Body::Resuming => self.links.set_purpose(id, Purpose::Resuming),
            Body::Lost(_) | Body::Elsewhere { .. } if joining => {
                // A member of the saved table answered, so the table is to be found as after a loss.
                match self.seat_of(opened.key) {
                    Some(_) => {
                        self.watching = false;
                        self.begin_seeking();
                    }
                    None => self.end(LeaveReason::NotHosting),
                }
            }
            Body::Lost(reign) => {
                self.links.set_purpose(id, Purpose::Lost(reign));
                self.hear_of(reign);
                if matches!(self.role, Role::Hosting(_)) {
                    self.close(id);
                }
            }
            Body::Elsewhere { reign, address } => {
                self.close(id);
                self.hear_of(reign);
                if matches!(self.role, Role::Seeking(_)) {
                    self.call_once(address);
                }
            }
            _ => self.drop_link(id),
        }
    }

    fn may_follow(&self, from: &Opened, snapshot: &Snapshot) -> bool {
        let table = &snapshot.table;
        let fit = match self.table_id() == Some(table.id) {
            true => Some(table.history.reign) >= self.promised,
            false => matches!(self.role, Role::Joining),
        };
        fit && table.seat_of(from.key) == Some(table.host())
            && table.seat_of(self.local.key) == snapshot.you
            && snapshot
                .you
                .map_or(self.watching, |you| you != table.host())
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
            Body::Bye if self.table().is_some_and(|table| !table.in_match()) => {
                return self.end(LeaveReason::HostLeft);
            }
            _ => {}
        }
        if !self.take_from_host(body) {
            self.drop_link(id);
        }
    }

    /// Returns whether it is something that a host may say to a player.
    pub(super) fn take_from_host(&mut self, body: Body) -> bool {
        let seats = self.table().map_or(0, |table| table.chairs.len());
        match body {
            Body::Update { snapshot, notices } => self.take_update(*snapshot, &notices),
            Body::Refused(refusal) => self.report(Report::Refused(refusal)),
            Body::Said(Speaker::Seat(seat), _) | Body::Parcel(seat, _) if seat.index() >= seats => {
                return false;
            }
            Body::Said(speaker, chat) => self.report(Report::Said { speaker, chat }),
            Body::Parcel(seat, text) => self.effects.push(Effect::Parcel(seat, text)),
            _ => return false,
        }
        true
    }

    fn take_update(&mut self, snapshot: Snapshot, notices: &[games::Notice]) {
        (self.has_sat, self.watching) = (true, snapshot.you.is_none());
        let reign = Some(snapshot.table.history.reign);
        let new_reign = self
            .player
            .as_ref()
            .map(|player| player.snapshot.table.history.reign)
            != reign;
        self.promised = reign;
        let player = self
            .player
            .get_or_insert_with(|| Player::new(snapshot.clone(), Audit::default()));
        let reaction = player.update(snapshot, notices, &mut self.dice);
        self.must_save(match new_reign || reaction.reply.is_some() {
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

    /// Sends a member who called this guest on to its host.
    pub(super) fn redirect(&mut self, id: LinkId) {
        let host = self
            .links
            .iter()
            .find(|link| matches!(link.purpose, Purpose::Host));
        if let Some((address, reign)) = host.map(|link| link.opened.address).zip(self.promised) {
            self.send(id, Body::Elsewhere { reign, address });
        }
        self.close(id);
    }
}

/// Turns the addresses that the host sees into those that this node can call.
fn make_addresses_callable(snapshot: &mut Snapshot, host: &Opened) {
    let table = &mut snapshot.table;
    for seat in table.seats() {
        match table.member_mut(seat) {
            Some(member) if member.key == host.key => member.address = Some(host.address),
            Some(member) => {
                let beside_host = member.address.as_mut().filter(|address| {
                    address.ip().is_loopback() && !host.address.ip().is_loopback()
                });
                if let Some(address) = beside_host {
                    address.set_ip(host.address.ip());
                }
            }
            None => {}
        }
    }
}
