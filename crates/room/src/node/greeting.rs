//! The answer to a hello: a seat, a redirection, or a host's giving way.

use std::net::SocketAddr;

use super::links::Purpose;
use super::{LinkId, Node, Opened, Role};
use crate::host::{Arrival, Via};
use crate::message::{Body, CopySummary, Hello};
use crate::term::HostTerm;
use crate::{Key, LeaveReason, Wish};

/// Where a caller listens: the address that it called from, and the port that it names.
pub(super) fn listening_address(opened: &Opened, hello: &Hello) -> Option<SocketAddr> {
    hello
        .port
        .map(|port| SocketAddr::new(opened.address.ip(), port))
}

impl Node {
    pub(super) fn greet(&mut self, id: LinkId, hello: Hello) {
        let Some(opened) = self.links.opened(id) else {
            return;
        };
        if let Some(link) = self.links.get_mut(id) {
            link.session.id = Some(hello.session);
        }
        let same_table = (hello.copy.as_ref()).filter(|it| Some(it.table) == self.table_id());
        let is_sent_away = self
            .table()
            .is_some_and(|it| it.sent_away.contains(&opened.key));
        let member = self.id_of(opened.key).is_some() && !is_sent_away;
        let is_phone = self.is_phone(opened.key)
            || self
                .table()
                .is_some_and(|it| it.id_of(opened.key).is_some_and(|id| it.is_phone(id)));
        if opened.key == self.local.key || is_phone {
            return self.turn_away(id, LeaveReason::Replaced);
        }
        if same_table.is_none() && !hello.joining {
            return self.turn_away(id, LeaveReason::NotHosting);
        }
        if let Some(copy) = same_table.filter(|_| member) {
            self.compare_with(copy);
        }
        let is_from_a_host =
            same_table.is_some_and(|it| it.is_hosted && Some(it.branch.term()) >= self.promised);
        match &self.role {
            Role::Hosting(_) => self.admit(opened, hello),
            Role::Following if member || same_table.is_some() => self.redirect(id),
            Role::Seeking(_) if member && is_from_a_host && !self.links.has_called(opened.key) => {
                self.reverse(opened, &hello);
                self.say_hello(id);
            }
            Role::Seeking(_) if member => self.keep_waiting(opened, hello),
            _ => self.turn_away(id, LeaveReason::NotHosting),
        }
    }

    /// Handles the news that some member follows no term below `term`. If this node hosts in a
    /// lower one, it stops hosting.
    pub(super) fn hear_of(&mut self, term: HostTerm) {
        if Some(term) > self.promised && self.step_down() {
            self.promise(term);
        }
    }

    /// A host gives way to a member with a better copy: it follows them, or they all elect.
    fn compare_with(&mut self, copy: &CopySummary) {
        if (self.table()).is_some_and(|own| copy.branch.prevails(&own.branch, copy.is_hosted)) {
            self.step_down();
        }
        self.hear_of(copy.promised);
    }

    /// A seeker answers a host's call with a hello of its own, since that host may take no calls.
    /// From then on the link counts as the seeker's call.
    pub(super) fn reverse(&mut self, opened: Opened, hello: &Hello) {
        if let Some(link) = self.links.get_mut(opened.link) {
            link.opened.called = !opened.called;
            link.opened.address = listening_address(&opened, hello).unwrap_or(opened.address);
            link.purpose = match link.opened.called {
                true => Purpose::Called,
                false => Purpose::Silent,
            };
        }
    }

    pub(super) fn admit(&mut self, opened: Opened, hello: Hello) {
        let Role::Hosting(host) = &mut self.role else {
            return;
        };
        let (key, process, table) = (opened.key, hello.process, host.table());
        let is_member = table.id_of(key).is_some();
        let is_known = is_member || table.let_in.contains(&key);
        let has_code = table.code.is_some() && opened.knows_code;
        let is_friend = (self.local.friends.as_ref()).is_none_or(|it| it.contains(&key));
        // It had a seat in a copy of the table that did not go on, or in a lobby that gave it away.
        let has_lost_its_seat = !is_member && !hello.joining && hello.wish == Wish::Seat;
        let arrival = Arrival {
            key,
            via: Via::Computer(listening_address(&opened, &hello)),
            person: hello.person.clone(),
            returning: hello.returning,
            wish: if has_lost_its_seat {
                Wish::SeatOrWait
            } else {
                hello.wish
            },
        };
        let must_knock = !is_known && !has_code && !is_friend;
        let admitted = if table.sent_away.contains(&key) || (has_lost_its_seat && !table.in_match())
        {
            Err(LeaveReason::Removed)
        } else if !is_known && table.code.is_some() && !has_code {
            Err(LeaveReason::CodeNeeded)
        } else if must_knock {
            host.knock(arrival)
        } else {
            host.stop_knocking(key);
            if let Some(copy) = hello.copy.as_ref().filter(|it| it.table == host.table().id) {
                host.supersede(&copy.branch, is_member);
            }
            host.admit(arrival)
        };
        if let Err(reason) = admitted {
            return self.turn_away(opened.link, reason);
        }
        if let Some((earlier, _)) = self.knocking(key).filter(|(it, _)| it.link != opened.link) {
            self.turn_away(earlier.link, LeaveReason::Replaced);
        }
        if must_knock {
            self.send(opened.link, Body::Knocking);
            return (self.links).set_purpose(opened.link, Purpose::Knocking(Box::new(hello)));
        }
        match self.admitted(key) {
            Some((old, earlier)) if earlier != process => {
                self.turn_away(old, LeaveReason::Replaced)
            }
            Some((old, _)) => drop(self.close(old)),
            None => {}
        }
        self.links
            .set_purpose(opened.link, Purpose::Admitted { process });
    }

    pub(super) fn knocking(&self, key: Key) -> Option<(Opened, Hello)> {
        self.links.iter().find_map(|link| match &link.purpose {
            Purpose::Knocking(hello) if link.opened.key == key => {
                Some((link.opened, (**hello).clone()))
            }
            _ => None,
        })
    }
}
