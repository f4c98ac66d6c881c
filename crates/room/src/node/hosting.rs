//! Running the host: handing it what guests say, and performing its effects.

use super::links::{Link, Purpose};
use super::{Effect, LinkId, Node, Role};
use crate::host::{Arrival, Host, HostEffect, Secrets, Via};
use crate::message::Body;
use crate::participant::Presence;
use crate::table::Table;
use crate::token::Token;
use crate::{Contact, Dismissal, Key};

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
            via: Via::Computer(None),
            returning: self.has_sat,
            wish: self.wish,
        };
        host.admit(own).expect("this node is a member");
        if !self.has_sat {
            host.await_the_absent();
        }
        self.phones = Default::default();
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

    /// The link of a guest or a watcher, and the process at its other end.
    pub(super) fn admitted(&self, key: Key) -> Option<(LinkId, Token)> {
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
        } else if let Some(&link) = self.links.ids(Link::leads_to_host).first() {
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
            HostEffect::Send(key, body) if self.is_phone(key) => self.tell_phone(key, body),
            HostEffect::Remove(key, reason) if self.is_phone(key) => {
                self.dismiss_phone(key, Dismissal::TurnedAway(reason))
            }
            HostEffect::LetIn(key) if self.is_phone(key) => self.let_phone_in(key),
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
