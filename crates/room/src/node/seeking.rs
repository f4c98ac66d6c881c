//! Without a host: find it again, or agree with the others on a new one.
//!
//! A seeker calls every member. Once more than half of the people have been without a host for a
//! moment, each pledges its copy to the earliest member among them, which then hosts in a new term.

use std::mem;
use std::time::Duration;

use super::hosting::listening_address;
use super::links::{Link, Purpose};
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::host::Secrets;
use crate::message::{Body, Hello};
use crate::participant::Presence;
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::term::HostTerm;
use crate::{Contact, Key, LeaveReason, PlayerId, Refusal, Report, Sought, Stage};

/// Gives the old host the first chance when a whole network comes back at once.
const GRACE: Duration = Duration::from_millis(1500);
/// How long a restarted host looks for a live table.
const LOOK: Duration = Duration::from_millis(1500);
/// A lobby is not taken over; its guests give up after this long.
const LOBBY_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Search {
    /// The secrets of this node's copy of the table, if it was the host of that copy.
    pub(super) secrets: Option<Secrets>,
    /// The host that a member last pointed to. It is trusted as the members of the copy are.
    pub(super) named_host: Option<Key>,
    since: Duration,
    /// It was the host when its process ended, and has heard of no later term.
    resuming: bool,
    majority_since: Option<Duration>,
    pledged: Option<LinkId>,
    /// Since when enough have pledged to this node.
    chosen_since: Option<Duration>,
}

impl Search {
    pub(super) fn new(now: Duration, secrets: Option<Secrets>, resuming: bool) -> Search {
        Search {
            secrets,
            named_host: None,
            since: now,
            resuming,
            majority_since: None,
            pledged: None,
            chosen_since: None,
        }
    }
}

/// How long `holds` has been true, kept track of in `since`.
fn held_for(since: &mut Option<Duration>, holds: bool, now: Duration) -> Option<Duration> {
    *since = holds.then(|| since.unwrap_or(now));
    since.map(|since| now - since)
}

impl Node {
    pub(super) fn begin_seeking(&mut self) {
        let mut secrets = None;
        if let Role::Hosting(host) = mem::replace(&mut self.role, Role::Ended) {
            secrets = Some(host.secrets().clone());
            self.effects.push(Effect::Hosting(false));
        }
        self.role = Role::Seeking(Box::new(Search::new(self.now, secrets, false)));
        self.close_all(|link| !matches!(link.purpose, Purpose::Silent));
    }

    pub(super) fn promise(&mut self, term: HostTerm) {
        self.promised = Some(term);
        self.must_save(Unsaved::Promise);
        // Those who wait were told of an earlier promise. They call again, and hear of this one.
        self.close_all(|link| matches!(link.purpose, Purpose::Waiting { .. }));
    }

    pub(super) fn give_up_resuming(&mut self, later: HostTerm) {
        if let Role::Seeking(search) = &mut self.role
            && mem::take(&mut search.resuming)
        {
            self.promise(later);
        }
    }

    pub(super) fn keep_waiting(&mut self, opened: Opened, hello: Hello) {
        let (Role::Seeking(search), Some(player), Some(promised)) =
            (&self.role, &mut self.player, self.promised)
        else {
            return;
        };
        let table = &mut player.snapshot.table;
        if let Some(member) = table.id_of(opened.key).and_then(|id| table.member_mut(id)) {
            member.address = listening_address(&opened, &hello);
        }
        let answer = if search.resuming {
            Body::Resuming
        } else {
            Body::Lost(table.id, promised)
        };
        self.close_all(|link| {
            link.opened.key == opened.key && matches!(link.purpose, Purpose::Waiting { .. })
        });
        self.send(opened.link, answer);
        self.links.set_purpose(
            opened.link,
            Purpose::Waiting {
                hello: Box::new(hello),
                pledge: None,
            },
        );
    }

    pub(super) fn take_pledge(&mut self, id: LinkId, term: u32, snapshot: Snapshot) {
        let table = &snapshot.table;
        let fit = self.table_id() == Some(table.id)
            && table.id_of(self.local.key).is_some()
            && self.promised.is_some_and(|promised| term > promised.number);
        match self.links.get_mut(id) {
            Some(Link {
                opened,
                purpose: Purpose::Waiting { pledge, .. },
                ..
            }) if fit && opened.key == snapshot.viewer => {
                *pledge = Some((term, Box::new(snapshot)));
            }
            _ => self.drop_link(id),
        }
    }

    fn pledges(&self) -> impl Iterator<Item = Option<&(u32, Box<Snapshot>)>> {
        self.links.iter().filter_map(|link| match &link.purpose {
            Purpose::Waiting { pledge, .. } => Some(pledge.as_ref()),
            _ => None,
        })
    }

    pub(super) fn seek(&mut self) {
        let (Role::Seeking(search), Some(table)) = (&self.role, self.table()) else {
            return;
        };
        let sought = self.now - search.since;
        let seeker = |link: &Link| match link.purpose {
            Purpose::Lost(promised) => {
                Some((table.id_of(link.opened.key)?, link.opened.link, promised))
            }
            _ => None,
        };
        let lost: Vec<_> = self.links.iter().filter_map(seeker).collect();
        let me = table.id_of(self.local.key);
        let found: Vec<_> = lost.iter().map(|&(id, ..)| id).chain(me).collect();
        let whom = Sought::of(table, self.local.key, &found);
        // Somebody who had left counts again once they are back and looking.
        let missing = table.electors().filter(|(id, _)| !found.contains(id));
        let (found, needed) = (found.len(), (found.len() + missing.count()) / 2 + 1);

        if search.resuming {
            if sought >= LOOK || self.pledges().count() + 1 >= table.members().count() {
                let (table, secrets) = (table.clone(), search.secrets.clone());
                self.begin_hosting(table, secrets.unwrap_or_default());
                return;
            }
        } else if table.stage == Stage::Lobby {
            if sought >= LOBBY_PATIENCE {
                self.end(LeaveReason::HostLeft);
            }
        } else if me.is_some() {
            self.elect(&lost, needed);
        }
        if let Role::Seeking(_) = self.role {
            self.set_contact(Contact::Seeking {
                found: found as u8,
                needed: needed as u8,
                sought: whom,
            });
        }
    }

    fn elect(&mut self, lost: &[(PlayerId, LinkId, HostTerm)], needed: usize) {
        let host_is_coming = self
            .links
            .iter()
            .any(|link| matches!(link.purpose, Purpose::Resuming));
        let (pledged, waiting) = (self.pledges().flatten().count(), self.pledges().count());
        let (Role::Seeking(search), Some(player)) = (&mut self.role, &self.player) else {
            return;
        };
        search
            .pledged
            .take_if(|link| self.links.opened(*link).is_none());

        let majority = lost.len() + 1 >= needed && !host_is_coming;
        let agreed = held_for(&mut search.majority_since, majority, self.now) >= Some(GRACE);
        let lowest = lost
            .iter()
            .min()
            .filter(|(id, ..)| agreed && Some(*id) < player.snapshot.me());
        let chosen = pledged + 1 >= needed && search.pledged.is_none();
        let chosen_for = held_for(&mut search.chosen_since, chosen, self.now);

        if let Some(&(id, link, theirs)) = lowest {
            if search.pledged != Some(link) {
                // Closing the link is what withdraws a pledge.
                let withdrawn = search.pledged.replace(link);
                self.close_all(|link| Some(link.opened.link) == withdrawn);
                self.pledge(id, link, theirs);
            }
        } else if chosen && (pledged == waiting || chosen_for >= Some(GRACE)) {
            // Takes the highest term that a majority has pledged to. With a higher one, this copy
            // could win over a later copy that has more progress.
            let mut terms: Vec<_> = self.pledges().flatten().map(|&(term, _)| term).collect();
            terms.push(u32::MAX);
            terms.sort_unstable();
            let alone = self
                .promised
                .map_or(1, |promised| promised.number.saturating_add(1));
            self.take_over(if needed == 1 {
                alone
            } else {
                terms[terms.len() - needed]
            });
        }
    }

    fn pledge(&mut self, host: PlayerId, link: LinkId, theirs: HostTerm) {
        let (Some(player), Some(promised)) = (&self.player, self.promised) else {
            return;
        };
        let mut snapshot = Box::new(player.snapshot.clone());
        snapshot.game.take_if(|view| !view.helps_rebuild());
        let term = promised.number.max(theirs.number).saturating_add(1);
        self.promise(HostTerm { number: term, host });
        self.send(link, Body::Pledge { term, snapshot });
    }

    /// The player's choice to host without a majority.
    pub(super) fn go_on(&mut self) {
        if self.table().is_none_or(|table| table.stage == Stage::Lobby) {
            return self.report(Report::Refused(Refusal::NotNow));
        }
        let known = self.links.iter().filter_map(|link| match &link.purpose {
            Purpose::Waiting {
                pledge: Some((term, _)),
                ..
            } => Some(*term),
            Purpose::Lost(term) => Some(term.number),
            _ => None,
        });
        let last = known
            .chain(self.promised.map(|promised| promised.number))
            .max();
        self.take_over(last.unwrap_or_default().saturating_add(1));
        if let Role::Hosting(host) = &mut self.role {
            // It is refused only where there are enough to play anyway.
            let _ = host.go_on();
        }
    }

    fn take_over(&mut self, term: u32) {
        let (Role::Seeking(search), Some(player)) = (&self.role, &self.player) else {
            return;
        };
        let own = &player.snapshot;
        let pledged = || self.pledges().flatten();
        // Of copies that are equally long, the last wins: this node's own.
        let copies = || pledged().map(|(_, snapshot)| &**snapshot).chain([own]);
        let longest = copies()
            .max_by_key(|copy| copy.table.history.length())
            .unwrap_or(own);

        let kept = search
            .secrets
            .clone()
            .filter(|_| std::ptr::eq(longest, own));
        let secrets = kept.unwrap_or_else(|| {
            let round = |table: &Table| table.dealing.round.as_ref().map(|round| round.id);
            let same_deal = copies().filter(|copy| round(&copy.table) == round(&longest.table));
            let others = same_deal.filter_map(|copy| copy.game.clone());
            match longest.game.clone() {
                Some(leading) => Secrets::rebuilt([leading].into_iter().chain(others).collect()),
                None => Secrets::default(),
            }
        });

        let mut table = longest.table.clone();
        let Some(host) = table.id_of(self.local.key) else {
            return;
        };
        // Not every copy need have heard the old host's goodbye.
        let (last_term, old_host) = (table.history.term, table.host());
        let has_left = |it: &Table| {
            it.history.term == last_term && it.member(old_host).is_some_and(|it| it.has_left())
        };
        if copies().any(|copy| has_left(&copy.table))
            && let Some(member) = table.member_mut(old_host)
        {
            member.presence = Presence::Left;
        }
        table.history.begin(HostTerm { number: term, host });
        self.begin_hosting(table, secrets);
    }
}
