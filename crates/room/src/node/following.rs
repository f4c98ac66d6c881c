//! Finding a host at the end of a link, and listening to it.

use super::links::Purpose;
use super::{Effect, LinkId, Node, Opened, Role};
use crate::message::{Body, Seeker};
use crate::player::{Audit, Player};
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::{Contact, LeaveReason, Report};

impl Node {
    /// On a link that this node opened, to somebody who is not yet its host.
    pub(super) fn hear_answer(&mut self, id: LinkId, body: Body) {
        let Some(opened) = self.links.opened(id) else {
            return;
        };
        let joining = matches!(self.role, Role::Joining);
        match body {
            Body::Update { ref snapshot, .. }
                if self.may_follow(&opened, snapshot) && !self.prevails_over(snapshot) =>
            {
                if matches!(self.role, Role::Hosting(_)) {
                    self.effects.push(Effect::Hosting(false));
                }
                if self.table_id() != Some(snapshot.table.id) {
                    self.player = Some(Player::new((**snapshot).clone(), Audit::default(), None));
                    self.promised = None;
                }
                self.role = Role::Following;
                self.close_all(|link| link.opened.link != id);
                self.links.set_purpose(id, Purpose::Host);
                self.set_contact(Contact::Seated);
                self.hear_host(id, body);
            }
            Body::Hello(hello) if matches!(self.role, Role::Hosting(_)) => {
                self.reverse(opened, &hello);
                self.greet(id, *hello);
            }
            // This node's own copy is the better, and its next hello makes that host give way.
            Body::Update { snapshot, .. }
                if joining && self.table_id() == Some(snapshot.table.id) =>
            {
                self.seek_through(opened)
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
            Body::Lost(Seeker { table, .. }) | Body::Elsewhere { table, .. } if joining => {
                // A member of the saved table answered, so the table is to be found as after a loss.
                match self
                    .id_of(opened.key)
                    .filter(|_| self.table_id() == Some(table))
                {
                    Some(_) => self.seek_through(opened),
                    None => self.end(LeaveReason::NotHosting),
                }
            }
            // They must be given neither the table nor a share.
            Body::Lost(_)
                if self
                    .table()
                    .is_some_and(|it| it.sent_away.contains(&opened.key)) =>
            {
                self.drop_link(id)
            }
            Body::Lost(seeker) => self.meet_seeker(id, seeker),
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

    /// The member who answered may have moved since this node's copy was saved.
    fn seek_through(&mut self, opened: Opened) {
        let table = self.player.as_mut().map(|it| &mut it.snapshot.table);
        if let Some(member) = table.and_then(|it| it.member_mut(it.id_of(opened.key)?)) {
            member.address = Some(opened.address);
        }
        self.begin_seeking();
    }

    fn meet_seeker(&mut self, id: LinkId, seeker: Seeker) {
        let is_news =
            (self.links.get_mut(id)).is_some_and(|it| !matches!(it.purpose, Purpose::Lost(_)));
        self.links.set_purpose(id, Purpose::Lost(seeker));
        self.hear_of(seeker.promised);
        match (&self.role, self.table()) {
            (Role::Seeking(_), Some(table)) if is_news => {
                self.send(id, Body::Copy(Box::new(table.clone())))
            }
            (Role::Seeking(_), _) => {}
            _ => _ = self.close(id),
        }
    }

    /// Only a member's copy counts, and only with a host who knows them and so can give way.
    fn prevails_over(&self, snapshot: &Snapshot) -> bool {
        let (theirs, is_hosted) = (&snapshot.table, matches!(self.role, Role::Hosting(_)));
        let own = self.table().filter(|own| own.id == theirs.id);
        own.is_some_and(|own| own.branch.prevails(&theirs.branch, is_hosted))
            && self.is_member()
            && snapshot.me().is_some()
    }

    fn may_follow(&self, from: &Opened, snapshot: &Snapshot) -> bool {
        let table = &snapshot.table;
        let fit = match self.table_id() == Some(table.id) {
            true => Some(table.branch.term()) >= self.promised,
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
        match body {
            Body::Update {
                ref mut snapshot, ..
            } => {
                if !self.may_follow(&opened, snapshot) {
                    return self.drop_link(id);
                }
                make_addresses_callable(&mut snapshot.table, &opened);
            }
            Body::TurnedAway(reason) => return self.end(reason),
            Body::TakeOver { table, secrets } => return self.inherit(&opened, *table, secrets),
            Body::HandedTo(heir) => return self.see_host_off(id, Some(heir)),
            Body::Bye if self.table().is_some_and(Table::in_match) => {
                return self.see_host_off(id, None);
            }
            Body::Bye => return self.end(LeaveReason::HostLeft),
            _ => {}
        }
        if !self.take_from_host(body) {
            self.drop_link(id);
        }
    }

    /// Sends somebody who looks for this table on to its host.
    pub(super) fn redirect(&mut self, id: LinkId) {
        let host = self.host_link().map(|(link, _)| link.opened);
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
pub(super) fn make_addresses_callable(table: &mut Table, host: &Opened) {
    for member in table.members_mut() {
        match &mut member.address {
            address if member.key == host.key => *address = Some(host.address),
            Some(address) if address.ip().is_loopback() && !host.address.ip().is_loopback() => {
                address.set_ip(host.address.ip());
            }
            _ => {}
        }
    }
}
