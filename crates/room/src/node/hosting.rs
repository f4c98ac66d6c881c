//! Answering those who call, and performing the host's effects.

use std::net::SocketAddr;

use super::links::Purpose;
use super::{Effect, LinkId, Node, Opened, Role};
use crate::host::{Arrival, Host, HostEffect, Secrets};
use crate::message::{Body, CopySummary, Hello};
use crate::participant::Presence;
use crate::table::Table;
use crate::term::HostTerm;
use crate::token::Token;
use crate::{Contact, Key, LeaveReason, Wish};

impl Node {
    /// Hosts `table` in the term that it names, and seats whoever is waiting for that.
    pub(super) fn begin_hosting(&mut self, table: Table, mut secrets: Secrets) -> &mut Host {
        if let Some(share) = self.player.as_mut().and_then(|it| it.share.as_mut()) {
            share.entrust_to(self.local.key);
            secrets.add(table.round_id(), table.host(), share);
        }
        self.promised = Some(table.branch.term());
        let mut host = Host::new(table, secrets, self.dice.seed().dice(), self.now);
        let own = Arrival {
            key: self.local.key,
            person: self.local.person.clone(),
            address: None,
            returning: self.has_sat,
            wish: self.wish,
        };
        host.admit(own).expect("this node is a member");
        if !self.has_sat {
            host.await_the_absent();
        }
        self.role = Role::Hosting(Box::new(host));
        self.effects.push(Effect::Hosting(true));
        self.set_contact(Contact::Seated);

        self.close_all(|link| link.opened.called);
        let waiting = self.links.iter().filter_map(|link| match &link.purpose {
            Purpose::Waiting(caller) => Some((link.opened, caller.hello.clone())),
            _ => None,
        });
        for (opened, hello) in Vec::from_iter(waiting) {
            self.admit(opened, hello);
        }
        let Role::Hosting(host) = &mut self.role else {
            unreachable!("admitting changes no role")
        };
        host
    }

    #[cfg(test)]
    pub(crate) fn as_host(&mut self) -> Option<&mut Host> {
        match &mut self.role {
            Role::Hosting(host) => Some(host),
            _ => None,
        }
    }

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
        if opened.key == self.local.key {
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
                self.links.set_purpose(id, Purpose::Called);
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
            link.purpose = Purpose::Silent;
        }
    }

    fn admit(&mut self, opened: Opened, hello: Hello) {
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
            address: listening_address(&opened, &hello),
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

    fn knocking(&self, key: Key) -> Option<(Opened, Hello)> {
        self.links.iter().find_map(|link| match &link.purpose {
            Purpose::Knocking(hello) if link.opened.key == key => {
                Some((link.opened, (**hello).clone()))
            }
            _ => None,
        })
    }

    /// The link of a guest or a watcher, and the process at its other end.
    fn admitted(&self, key: Key) -> Option<(LinkId, Token)> {
        self.links.iter().find_map(|link| match link.purpose {
            Purpose::Admitted { process } if link.opened.key == key => {
                Some((link.opened.link, process))
            }
            _ => None,
        })
    }

    pub(super) fn hear_guest(&mut self, id: LinkId, body: Body) {
        let (Role::Hosting(host), Some(opened)) = (&mut self.role, self.links.opened(id)) else {
            return;
        };
        match body {
            Body::Bye => {
                host.lose(opened.key, Presence::Left);
                self.close(id);
            }
            // The guest sent these before the update that seated them had arrived.
            Body::Copy(_) | Body::Pledge { .. } => {}
            body => {
                if !deliver(host, opened.key, body) {
                    self.drop_link(id);
                }
            }
        }
    }

    /// From this node's own player, wherever the host is.
    pub(super) fn tell_host(&mut self, body: Body) {
        if let Role::Hosting(host) = &mut self.role {
            deliver(host, self.local.key, body);
        } else if let Some(&link) = self
            .links
            .ids(|link| matches!(link.purpose, Purpose::Host | Purpose::Redialled))
            .first()
        {
            self.send(link, body);
        }
    }

    pub(super) fn run_host(&mut self) {
        while let Role::Hosting(host) = &mut self.role {
            let effects = host.settle();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                self.perform(effect);
            }
        }
    }

    fn perform(&mut self, effect: HostEffect) {
        match effect {
            HostEffect::AskBot(request) => self.effects.push(Effect::AskBot(request)),
            HostEffect::Send(key, body) if key == self.local.key => _ = self.take_from_host(body),
            HostEffect::Send(key, body) => {
                if let Some((link, _)) = self.admitted(key) {
                    self.send(link, body);
                }
            }
            HostEffect::Remove(key, reason) => {
                for link in self.links.ids(|link| link.opened.key == key) {
                    self.turn_away(link, reason);
                }
            }
            HostEffect::LetIn(key) => {
                if let Some((opened, hello)) = self.knocking(key) {
                    self.admit(opened, hello);
                }
            }
        }
    }
}

/// Where a caller listens: the address that it called from, and the port that it names.
pub(super) fn listening_address(opened: &Opened, hello: &Hello) -> Option<SocketAddr> {
    hello
        .port
        .map(|port| SocketAddr::new(opened.address.ip(), port))
}

/// Returns whether it is something that the sender may say to a host.
fn deliver(host: &mut Host, from: Key, body: Body) -> bool {
    let (id, seat) = (host.table().id_of(from), host.table().seat_of_key(from));
    match (body, id, seat) {
        (Body::Request(request), ..) => host.take_request(from, request),
        (Body::Commit { round, commitment }, _, Some(seat)) => {
            host.take_commitment(seat, round, commitment)
        }
        (Body::TimeUp(decision), _, Some(seat)) => host.take_time_up(seat, decision),
        (Body::Share { round, share }, Some(id), _) => host.take_share_from(id, round, share),
        (Body::Holds(steps), Some(id), _) => host.take_receipt(id, steps),
        // It was sent from a seat that its sender has given up since.
        (Body::Commit { .. } | Body::TimeUp(_), Some(_), None) => {}
        (Body::Parcel(to, text), Some(id), _) => host.pass_on(id, to, text),
        _ => return false,
    }
    true
}
