//! Answering those who call, and performing the host's effects.

use std::net::SocketAddr;

use rules::Seat;

use super::links::{Link, Purpose};
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::host::{Arrival, Host, HostEffect, Secrets};
use crate::message::{Body, Hello};
use crate::reign::Reign;
use crate::table::{Presence, Table};
use crate::token::Token;
use crate::{Contact, Key, LeaveReason};

impl Node {
    /// Hosts `table` in the reign that it names, and seats whoever is waiting for that.
    pub(super) fn begin_hosting(&mut self, table: Table, secrets: Secrets) -> &mut Host {
        self.promised = Some(table.history.reign);
        let mut host = Host::new(table, secrets, self.dice.seed().dice(), self.now);
        let own = Arrival {
            key: self.local.key,
            person: self.local.person.clone(),
            address: None,
            returning: self.has_sat,
        };
        host.admit(own)
            .expect("the table is new, or has a seat for this node");
        self.role = Role::Hosting(Box::new(host));
        self.effects.push(Effect::Hosting(true));
        self.set_contact(Contact::Seated);

        self.close_all(|link| link.opened.called);
        let waiting = |link: &Link| match &link.purpose {
            Purpose::Waiting { hello, .. } => Some((link.opened, (**hello).clone())),
            _ => None,
        };
        for (opened, hello) in self.links.iter().filter_map(waiting).collect::<Vec<_>>() {
            self.admit(opened, hello);
        }
        let Role::Hosting(host) = &mut self.role else {
            unreachable!("admitting changes no role")
        };
        host.redeal_if_lost();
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
        let same_table = hello
            .copy
            .filter(|&(table, _)| Some(table) == self.table_id());
        let member = self.seat_of(opened.key).is_some();
        if opened.key == self.local.key {
            return self.turn_away(id, LeaveReason::Replaced);
        }
        if same_table.is_none() && !hello.joining {
            return self.turn_away(id, LeaveReason::NotHosting);
        }
        if let Some((_, reign)) = same_table.filter(|_| member) {
            self.hear_of(reign);
        }
        match &self.role {
            Role::Hosting(_) => self.admit(opened, hello),
            Role::Following if member => self.redirect(id),
            Role::Seeking(_) if member => self.keep_waiting(opened, hello),
            _ => self.turn_away(id, LeaveReason::NotHosting),
        }
    }

    /// Handles the news that some member follows no reign below `reign`. If this node hosts in a
    /// lower one, it stops hosting.
    pub(super) fn hear_of(&mut self, reign: Reign) {
        if Some(reign) <= self.promised {
            return;
        }
        match self.role {
            Role::Hosting(_) => {
                self.promise(reign);
                self.begin_seeking();
            }
            Role::Seeking(_) => self.give_up_resuming(reign),
            _ => {}
        }
    }

    fn admit(&mut self, opened: Opened, hello: Hello) {
        let Role::Hosting(host) = &mut self.role else {
            return;
        };
        let stranger = host.table().seat_of(opened.key).is_none();
        let Hello {
            process, returning, ..
        } = hello;
        let arrival = Arrival {
            key: opened.key,
            address: listening_address(&opened, &hello),
            person: hello.person,
            returning,
        };
        let admitted = if stranger && !hello.joining && !hello.watching {
            Err(LeaveReason::Removed)
        } else if stranger && host.table().code.is_some() && !opened.knows_code {
            Err(LeaveReason::CodeNeeded)
        } else if stranger && hello.watching {
            host.admit_watcher(arrival)
        } else {
            host.admit(arrival)
        };
        if let Err(reason) = admitted {
            return self.turn_away(opened.link, reason);
        }
        match self.admitted(opened.key) {
            Some((old, earlier)) if earlier != process => {
                self.turn_away(old, LeaveReason::Replaced)
            }
            Some((old, _)) => drop(self.close(old)),
            None => {}
        }
        self.links
            .set_purpose(opened.link, Purpose::Admitted { process });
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
        match (host.table().seat_of(opened.key), body) {
            (_, Body::Bye) => {
                host.lose(opened.key, Presence::Left);
                self.close(id);
            }
            // The guest sent it before the update that seated them had arrived.
            (Some(_), Body::Pledge { .. }) => {}
            (Some(seat), body) => {
                if !deliver(host, seat, body) {
                    self.drop_link(id);
                }
            }
            (None, Body::Request(request)) => host.take_watchers_request(opened.key, request),
            (None, _) => self.drop_link(id),
        }
    }

    /// From this node's own player, wherever the host is.
    pub(super) fn tell_host(&mut self, body: Body) {
        if let Role::Hosting(host) = &mut self.role {
            deliver(host, host.table().host(), body);
        } else if let Some(&link) = self
            .links
            .ids(|link| matches!(link.purpose, Purpose::Host))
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
            HostEffect::Save => self.must_save(Unsaved::Promise),
            HostEffect::Send(key, body) if key == self.local.key => {
                if matches!(body, Body::Update { .. }) {
                    self.must_save(Unsaved::Promise);
                }
                self.take_from_host(body);
            }
            HostEffect::Send(key, body) => {
                if let Some((link, _)) = self.admitted(key) {
                    self.send(link, body);
                }
            }
            HostEffect::Remove(key) => {
                if let Some((link, _)) = self.admitted(key) {
                    self.turn_away(link, LeaveReason::Removed);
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

/// Returns whether it is something that a player may say to a host.
fn deliver(host: &mut Host, seat: Seat, body: Body) -> bool {
    match body {
        Body::Request(request) => host.take_request(seat, request),
        Body::Commit { round, commitment } => host.take_commitment(seat, round, commitment),
        Body::Reveal { round, share } => host.take_share(seat, round, share),
        Body::Parcel(to, text) => host.pass_on(seat, to, text),
        _ => return false,
    }
    true
}
