//! Seekers agree on a new host.
//!
//! One whom a majority has called is a candidate. Once there has been one for a moment, each seeker
//! pledges to the earliest, who then hosts the best of their copies in a new term.

use std::time::Duration;

use super::links::{Link, Purpose};
use super::seeking::Caller;
use super::{LinkId, Node, Role};
use crate::host::Secrets;
use crate::message::Body;
use crate::participant::Presence;
use crate::player::Share;
use crate::table::Table;
use crate::term::HostTerm;
use crate::{Key, PlayerId, Refusal, Report, Stage};

/// Gives the old host the first chance when a whole network comes back at once.
const GRACE: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(super) struct Election {
    /// As its callers were last told.
    pub(super) is_candidate: bool,
    any_candidate_since: Option<Duration>,
    pledged: Option<LinkId>,
    /// Since when enough have pledged to this node.
    chosen_since: Option<Duration>,
}

#[derive(Clone, Copy)]
pub(super) struct Pledge {
    pub(super) term: u32,
    pub(super) share: Option<Share>,
}

/// How long `holds` has been true, kept track of in `since`.
fn held_for(since: &mut Option<Duration>, holds: bool, now: Duration) -> Option<Duration> {
    *since = holds.then(|| since.unwrap_or(now));
    since.map(|since| now - since)
}

impl Node {
    pub(super) fn elect(&mut self, needed: usize) {
        let callers = self.callers().filter(|(_, it)| it.copy.is_some()).count();
        self.stand_for_election(callers + 1 >= needed);
        let candidate = |link: &Link| match link.purpose {
            Purpose::Lost(it) if it.is_candidate => {
                Some((self.id_of(link.opened.key)?, link.opened.link, it.promised))
            }
            _ => None,
        };
        let earliest = self.links.iter().filter_map(candidate).min();
        let host_is_coming = (self.links.iter()).any(|it| matches!(it.purpose, Purpose::Resuming));
        let pledges = self.callers().filter_map(|(_, caller)| caller.pledge);
        let mut terms: Vec<_> = pledges.map(|pledge| pledge.term).collect();
        let (waiting, me) = (self.callers().count(), self.id_of(self.local.key));
        let Role::Seeking(search) = &mut self.role else {
            return;
        };
        let election = &mut search.election;
        (election.pledged).take_if(|link| self.links.opened(*link).is_none());

        let any = (election.is_candidate || earliest.is_some()) && !host_is_coming;
        let is_time = held_for(&mut election.any_candidate_since, any, self.now) >= Some(GRACE);
        let comes_first = |id| !election.is_candidate || Some(id) < me;
        let choice = earliest.filter(|&(id, ..)| is_time && comes_first(id));
        let chosen = terms.len() + 1 >= needed && election.pledged.is_none();
        let chosen_for = held_for(&mut election.chosen_since, chosen, self.now);

        // Somebody who is a majority alone first looks for a host, as everybody does.
        let is_everybody = terms.len() == waiting && waiting > 0;

        if let Some((id, link, theirs)) = choice {
            if election.pledged != Some(link) {
                // Closing the link is what withdraws a pledge.
                let withdrawn = election.pledged.replace(link);
                self.close_all(|link| Some(link.opened.link) == withdrawn);
                self.pledge(id, link, theirs);
            }
        } else if let Some(link) = election.pledged.take_if(|_| is_time || !any) {
            self.close(link);
        } else if chosen
            && (is_everybody || chosen_for >= Some(GRACE))
            && let Some((host, promised)) = me.zip(self.promised)
        {
            // Takes the highest term that a majority has pledged to. With a higher one, this copy
            // could win over a later copy that has more progress.
            terms.sort_unstable();
            // Its own vote is one of those needed.
            let pledged = needed
                .checked_sub(2)
                .and_then(|it| terms.iter().rev().nth(it));
            let number = pledged.map_or(promised.number.saturating_add(1), |&it| it);
            if let Some((mut table, secrets)) = self.best_copy(HostTerm { number, host }) {
                // The old host may have recorded a result that is not in this copy.
                let merges = &mut table.branch.revision.merges;
                *merges = merges.saturating_add(1);
                self.begin_hosting(table, secrets);
            }
        }
    }

    fn stand_for_election(&mut self, is_candidate: bool) {
        if let Role::Seeking(search) = &mut self.role
            && std::mem::replace(&mut search.election.is_candidate, is_candidate) != is_candidate
            && let Some(seeker) = self.as_seeker()
        {
            for link in self
                .links
                .ids(|it| matches!(it.purpose, Purpose::Waiting(_)))
            {
                self.send(link, Body::Lost(seeker));
            }
        }
    }

    fn pledge(&mut self, host: PlayerId, link: LinkId, theirs: HostTerm) {
        let key = self.links.opened(link).map(|opened| opened.key);
        let (Some(player), Some(promised), Some(key)) = (&mut self.player, self.promised, key)
        else {
            return;
        };
        player.share.iter_mut().for_each(|it| it.entrust_to(key));
        let (share, term) = (
            player.share,
            promised.number.max(theirs.number).saturating_add(1),
        );
        self.promise(HostTerm { number: term, host });
        self.send(link, Body::Pledge { term, share });
    }

    /// The player's choice to host without a majority. It starts no new term, so that it wins over
    /// the table that it left only by what is played on it.
    pub(super) fn go_on(&mut self) {
        let promises = self.links.iter().filter_map(|link| match &link.purpose {
            Purpose::Waiting(caller) => Some(caller.hello.copy.as_ref()?.promised),
            Purpose::Lost(seeker) => Some(seeker.promised),
            _ => None,
        });
        let term = promises.chain(self.promised).max();
        let copy = term.and_then(|term| self.best_copy(term));
        let Some((mut table, _)) = copy.filter(|(table, _)| table.stage != Stage::Lobby) else {
            return self.report(Report::Refused(Refusal::NotNow));
        };
        table.branch.force();
        self.begin_hosting(table, Secrets::default())
            .go_on_regardless();
    }

    /// Of this node's copy and its callers', with this node as its host in `term`.
    fn best_copy(&mut self, term: HostTerm) -> Option<(Table, Secrets)> {
        let (Role::Seeking(search), Some(own)) = (&self.role, self.table()) else {
            return None;
        };
        let copies = || {
            self.callers()
                .filter_map(|(_, it)| it.copy.as_ref())
                .chain([own])
        };
        let mut best = own;
        for copy in copies().filter(|it| it.id_of(self.local.key).is_some()) {
            if copy.branch.beats(&best.branch) {
                best = copy;
            }
        }
        let mut table = best.clone();
        for copy in copies() {
            table.branch.supersede(&copy.branch);
        }
        // Not every copy need have heard the old host's goodbye.
        let (last, old_host) = (table.branch.hosting, table.host());
        let has_left = |it: &Table| {
            it.branch.hosting == last && it.member(old_host).is_some_and(|it| it.has_left())
        };
        if copies().any(has_left) {
            table.member_mut(old_host)?.presence = Presence::Left;
        }

        let round = table.round_id();
        let mut secrets = match round == own.round_id() {
            true => search.secrets.clone(),
            false => Secrets::default(),
        };
        let share_of =
            |(key, caller): (Key, &Caller)| Some((table.id_of(key)?, caller.pledge?.share?));
        for (id, share) in self.callers().filter_map(share_of) {
            secrets.add(round, id, &share);
        }
        let me = table.id_of(self.local.key)?;
        table.branch.begin(term, me, &mut self.dice);
        Some((table, secrets))
    }
}
