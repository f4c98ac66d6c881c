//! Without a host: find it again, or agree with the others on a new one.
//!
//! A seeker calls every member. Once more than half of the people have been without a host for a
//! moment, each pledges its copy to the lowest seat among them, which then hosts in a new term.

use std::mem;
use std::time::Duration;

use rules::Seat;

use super::hosting::listening_address;
use super::links::{Link, Purpose};
use super::{Effect, LinkId, Node, Opened, Role, Unsaved};
use crate::host::Secrets;
use crate::message::{Body, Hello, Snapshot};
use crate::reign::Reign;
use crate::table::Table;
use crate::{Contact, LeaveReason, Refusal, Report, Stage};

/// Gives the old host the first chance when a whole network comes back at once.
const GRACE: Duration = Duration::from_millis(1500);
/// How long a restarted host looks for a live table.
const LOOK: Duration = Duration::from_millis(1500);
/// A lobby is not taken over; its guests give up after this long.
const LOBBY_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Search {
    /// The secrets of this node's copy of the table, if it was the host of that copy.
    pub(super) secrets: Option<Secrets>,
    since: Duration,
    /// It was the host when its process ended, and has heard of no later reign.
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

    pub(super) fn promise(&mut self, reign: Reign) {
        self.promised = Some(reign);
        self.must_save(Unsaved::Promise);
        // Those who wait were told of an earlier promise. They call again, and hear of this one.
        self.close_all(|link| matches!(link.purpose, Purpose::Waiting { .. }));
    }

    pub(super) fn give_up_resuming(&mut self, later: Reign) {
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
        if let Some(member) = table
            .seat_of(opened.key)
            .and_then(|seat| table.member_mut(seat))
        {
            member.address = listening_address(&opened, &hello);
        }
        let answer = if search.resuming {
            Body::Resuming
        } else {
            Body::Lost(promised)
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
            && table.seat_of(self.local.key) == self.seat_of(self.local.key)
            && self.promised.is_some_and(|promised| term > promised.term);
        match self.links.get_mut(id) {
            Some(Link {
                opened,
                purpose: Purpose::Waiting { pledge, .. },
                ..
            }) if fit && table.seat_of(opened.key) == snapshot.you => {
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
                Some((table.seat_of(link.opened.key)?, link.opened.link, promised))
            }
            _ => None,
        };
        let lost: Vec<_> = self.links.iter().filter_map(seeker).collect();
        let (found, needed) = (lost.len() + usize::from(!self.watching), table.majority());

        if search.resuming {
            if sought >= LOOK || self.pledges().count() + 1 == table.members().count() {
                let (table, secrets) = (table.clone(), search.secrets.clone());
                self.begin_hosting(table, secrets.unwrap_or_default());
                return;
            }
        } else if table.stage == Stage::Lobby {
            if sought >= LOBBY_PATIENCE {
                self.end(LeaveReason::HostLeft);
            }
        } else if !self.watching {
            self.elect(&lost, needed);
        }
        if let Role::Seeking(_) = self.role {
            self.set_contact(Contact::Seeking {
                found: found as u8,
                needed: needed as u8,
            });
        }
    }

    fn elect(&mut self, lost: &[(Seat, LinkId, Reign)], needed: usize) {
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
            .filter(|(seat, ..)| agreed && Some(*seat) < player.snapshot.you);
        let chosen = pledged + 1 >= needed && search.pledged.is_none();
        let chosen_for = held_for(&mut search.chosen_since, chosen, self.now);

        if let Some(&(seat, link, theirs)) = lowest {
            if search.pledged != Some(link) {
                // Closing the link is what withdraws a pledge.
                let withdrawn = search.pledged.replace(link);
                self.close_all(|link| Some(link.opened.link) == withdrawn);
                self.pledge(seat, link, theirs);
            }
        } else if chosen && (pledged == waiting || chosen_for >= Some(GRACE)) {
            // Takes the highest term that a majority has pledged to. With a higher one, this copy
            // could win over a later copy that has more progress.
            let mut terms: Vec<_> = self.pledges().flatten().map(|&(term, _)| term).collect();
            terms.push(u32::MAX);
            terms.sort_unstable();
            let alone = self
                .promised
                .map_or(1, |promised| promised.term.saturating_add(1));
            self.take_over(if needed == 1 {
                alone
            } else {
                terms[terms.len() - needed]
            });
        }
    }

    fn pledge(&mut self, host: Seat, link: LinkId, theirs: Reign) {
        let (Some(player), Some(promised)) = (&self.player, self.promised) else {
            return;
        };
        let mut snapshot = Box::new(player.snapshot.clone());
        snapshot.game.take_if(|view| !view.helps_rebuild());
        let term = promised.term.max(theirs.term).saturating_add(1);
        self.promise(Reign { term, host });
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
            Purpose::Lost(reign) => Some(reign.term),
            _ => None,
        });
        let last = known
            .chain(self.promised.map(|promised| promised.term))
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
        let Some(you) = own.you else { return };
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
        table.history.begin(Reign { term, host: you });
        self.begin_hosting(table, secrets);
    }
}
