//! Without a host: look for it, and keep in touch with the others who have lost it.

use std::mem;
use std::time::Duration;

use super::election::{Election, Pledge};
use super::greeting::listening_address;
use super::links::{Link, Purpose};
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::host::Secrets;
use crate::message::{Body, Hello, Seeker};
use crate::table::Table;
use crate::term::HostTerm;
use crate::{Contact, Key, LeaveReason, PlayerId, Sought, Stage};

/// How long a restarted host looks for a live table.
const LOOK: Duration = Duration::from_millis(1500);
/// The guests of a lobby give up after this long.
const LOBBY_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Search {
    /// Of this node's copy of the table, if it has been hosting that.
    pub(super) secrets: Secrets,
    /// The host that a member last pointed to. It is trusted as the members of the copy are.
    pub(super) named_host: Option<Key>,
    since: Duration,
    /// It was the host when its process ended, and has heard of no better copy or later term.
    resuming: bool,
    pub(super) election: Election,
}

impl Search {
    pub(super) fn new(now: Duration, secrets: Secrets, resuming: bool) -> Search {
        Search {
            secrets,
            named_host: None,
            since: now,
            resuming,
            election: Election::default(),
        }
    }
}

/// A member who has called this seeker, and waits for it to host.
pub(super) struct Caller {
    pub(super) hello: Hello,
    pub(super) copy: Option<Table>,
    pub(super) pledge: Option<Pledge>,
}

impl Node {
    pub(super) fn begin_seeking(&mut self) {
        let mut secrets = Secrets::default();
        if let Role::Hosting(host) = mem::replace(&mut self.role, Role::Ended) {
            secrets = host.secrets().clone();
            self.effects.push(Effect::Hosting(false));
        }
        self.role = Role::Seeking(Box::new(Search::new(self.now, secrets, false)));
        self.close_all(|link| !matches!(link.purpose, Purpose::Silent));
    }

    pub(super) fn promise(&mut self, term: HostTerm) {
        self.promised = Some(term);
        self.must_save(Unsaved::Promise);
        // Those who wait were told of an earlier promise. They call again, and hear of this one.
        self.close_callers();
    }

    fn close_callers(&mut self) {
        self.close_all(|link| matches!(link.purpose, Purpose::Waiting(_)));
    }

    /// Stops hosting, or meaning to. Returns whether it was.
    pub(super) fn step_down(&mut self) -> bool {
        match &mut self.role {
            Role::Hosting(_) => self.begin_seeking(),
            Role::Seeking(search) if search.resuming => {
                search.resuming = false;
                self.close_callers();
            }
            _ => return false,
        }
        true
    }

    pub(super) fn keep_waiting(&mut self, opened: Opened, hello: Hello) {
        let (Role::Seeking(search), Some(player)) = (&self.role, &mut self.player) else {
            return;
        };
        let table = &mut player.snapshot.table;
        if let Some(member) = table.id_of(opened.key).and_then(|id| table.member_mut(id)) {
            member.address = listening_address(&opened, &hello);
        }
        let answer = match search.resuming {
            true => Some(Body::Resuming),
            false => self.as_seeker().map(Body::Lost),
        };
        self.close_all(|it| {
            it.opened.key == opened.key && matches!(it.purpose, Purpose::Waiting(_))
        });
        answer.into_iter().for_each(|it| self.send(opened.link, it));
        let caller = Caller {
            hello,
            copy: None,
            pledge: None,
        };
        (self.links).set_purpose(opened.link, Purpose::Waiting(Box::new(caller)));
    }

    pub(super) fn as_seeker(&self) -> Option<Seeker> {
        let Role::Seeking(search) = &self.role else {
            return None;
        };
        Some(Seeker {
            table: self.table_id()?,
            promised: self.promised?,
            is_candidate: search.election.is_candidate,
        })
    }

    /// From a caller who waits.
    pub(super) fn hear_caller(&mut self, id: LinkId, body: Body) {
        let (own, promised) = (self.table_id(), self.promised);
        let Some(Link {
            purpose: Purpose::Waiting(caller),
            ..
        }) = self.links.get_mut(id)
        else {
            return;
        };
        match body {
            Body::Copy(table) if own == Some(table.id) => caller.copy = Some(*table),
            Body::Pledge { term, share }
                if caller.copy.is_some() && promised.is_some_and(|it| term > it.number) =>
            {
                caller.pledge = Some(Pledge { term, share })
            }
            _ => self.drop_link(id),
        }
    }

    pub(super) fn callers(&self) -> impl Iterator<Item = (Key, &Caller)> + Clone {
        self.links.iter().filter_map(|link| match &link.purpose {
            Purpose::Waiting(caller) => Some((link.opened.key, &**caller)),
            _ => None,
        })
    }

    /// The members without a host whom this one is in touch with, itself included.
    fn found(&self, table: &Table) -> Vec<PlayerId> {
        let is_lost = |link: &&Link| matches!(link.purpose, Purpose::Lost(_));
        let called = self.links.iter().filter(is_lost).map(|it| it.opened.key);
        let callers = self.callers().filter(|(_, it)| it.copy.is_some());
        let keys = called
            .chain(callers.map(|(key, _)| key))
            .chain([self.local.key]);
        let mut found: Vec<_> = keys.filter_map(|key| table.id_of(key)).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    pub(super) fn seek(&mut self) {
        let (Role::Seeking(search), Some(table)) = (&self.role, self.table()) else {
            return;
        };
        let (sought, found) = (self.now - search.since, self.found(table));
        // Somebody who had left counts again once they are back and looking.
        let missing = table.electors().filter(|(id, _)| !found.contains(id));
        let needed = (found.len() + missing.count()) / 2 + 1;
        let whom = Sought::of(table, self.local.key, &found);

        if search.resuming {
            if sought >= LOOK || self.callers().count() + 1 >= table.computers().count() {
                return self.host_again();
            }
        } else if table.stage == Stage::Lobby && sought >= LOBBY_PATIENCE {
            self.end(LeaveReason::HostLeft);
        } else if self.is_member() && table.has_had_a_match() {
            self.elect(needed);
        }
        if let Role::Seeking(_) = self.role {
            self.set_contact(Contact::Seeking {
                found: found.len() as u8,
                needed: needed as u8,
                sought: whom,
            });
        }
    }

    fn host_again(&mut self) {
        if let Some(mut table) = self.table().cloned() {
            (table.branch).begin(table.branch.term(), table.host(), &mut self.dice);
            self.begin_hosting(table, Secrets::default());
        }
    }
}
