//! Who has hosted a copy of the table and how far it has come: enough to tell where two copies
//! parted, and which of them is the true one.

use std::cmp::min_by_key;

use rules::Dice;
use serde::{Deserialize, Serialize};

use crate::term::HostTerm;
use crate::{Dropped, PlayerId, Revision, TableView};

const MOST_EARLIER: usize = 16;

/// One process's time as host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hosting {
    pub(crate) term: HostTerm,
    pub(crate) host: PlayerId,
    /// Random, so that a host who restarts from an old save does not repeat an earlier hosting.
    pub(crate) tag: u32,
    /// It began with somebody's choice to go on, and not with a majority.
    pub(crate) forced: bool,
}

/// How far the table has come, over all its matches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Everything that moves a match on, such as shuffles, deals, locks and actions.
    pub(crate) steps: u64,
    /// Those that others can see. A dissolving counts as one.
    pub(crate) actions: u64,
    pub(crate) hands: u64,
    pub(crate) matches: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Branch {
    pub(crate) hosting: Hosting,
    pub(crate) progress: Progress,
    /// The latest hostings before this one, oldest first, and how much of each was kept.
    pub(crate) earlier: Vec<(Hosting, Progress)>,
    /// How many of the actions have been shown. The latest one waits until enough computers hold it.
    pub(crate) shown: u64,
    /// For each member, how many actions there were when their computer last held them all.
    pub(crate) held: Vec<(PlayerId, u64)>,
    pub(crate) revision: Revision,
}

/// Where two branches parted.
struct Fork {
    /// `None` if they share no hosting that is still listed.
    hosting: Option<Hosting>,
    progress: Progress,
}

impl Branch {
    pub(crate) fn new(host: PlayerId) -> Branch {
        Branch {
            hosting: Hosting {
                term: HostTerm { number: 1, host },
                host,
                tag: 0,
                forced: false,
            },
            progress: Progress::default(),
            earlier: Vec::new(),
            shown: 0,
            held: Vec::new(),
            revision: Revision::default(),
        }
    }

    pub(crate) fn term(&self) -> HostTerm {
        self.hosting.term
    }

    /// Changes at every step, and with the host.
    pub(crate) fn position(&self) -> (Hosting, u64) {
        (self.hosting, self.progress.steps)
    }

    pub(crate) fn begin(&mut self, term: HostTerm, host: PlayerId, dice: &mut Dice) {
        // A hosting without a step is left out, or restarts would push the useful ones off the list.
        let is_empty = (self.earlier.last()).is_some_and(|&(_, end)| end == self.progress);
        if !is_empty {
            self.earlier.push((self.hosting, self.progress));
        }
        if self.earlier.len() > MOST_EARLIER {
            self.earlier.remove(0);
        }
        self.hosting = Hosting {
            term,
            host,
            tag: dice.below(u32::MAX as usize) as u32,
            forced: false,
        };
    }

    /// Marks the hosting that has just begun. The step keeps it on the list.
    pub(crate) fn force(&mut self) {
        self.hosting.forced = true;
        self.progress.steps += 1;
    }

    pub(crate) fn note_held_by(&mut self, id: PlayerId) {
        self.held.retain(|&(other, _)| other != id);
        if self.held.len() == TableView::MOST_PEOPLE {
            self.held.remove(0);
        }
        self.held.push((id, self.progress.actions));
    }

    /// Whether play goes on from this branch rather than `other`: the one on which more people have
    /// played since they parted, then the one with more play. Without play, one that nobody forced.
    ///
    /// Unless somebody forced a fork or lost a save, at most one has play that was shown. If neither
    /// knows of any, the later term and then the longer has all that may have been.
    pub(crate) fn beats(&self, other: &Branch) -> bool {
        let fork = self.fork(other);
        let rank = |it: &Branch| {
            let play = it.shown.saturating_sub(fork.progress.actions);
            let players = it.held.iter().filter(|it| it.1 > fork.progress.actions);
            let people = if play > 0 { players.count().max(1) } else { 0 };
            let mut since = (it.latest_first()).take_while(|it| Some(it.0) != fork.hosting);
            let is_regular = !since.any(|(hosting, _)| hosting.forced);
            let length = (it.term(), it.progress.steps, it.shown, it.hosting.tag);
            (people, play, is_regular, length)
        };
        rank(self) > rank(other)
    }

    /// Whether the holder of this branch should refuse to follow the host of `other`. One who does
    /// not host has no reason to, if `other` has all its steps.
    pub(crate) fn prevails(&self, other: &Branch, is_hosted: bool) -> bool {
        let is_contained =
            self.fork(other).progress.steps == self.progress.steps && self.term() <= other.term();
        (is_hosted || !is_contained) && self.beats(other)
    }

    /// What was shown on this branch and is not on `other`.
    pub(crate) fn lost_to(&self, other: &Branch) -> Option<Dropped> {
        let shared = self.fork(other).progress;
        let dropped = Dropped {
            actions: self.shown.saturating_sub(shared.actions),
            hands: self.progress.hands.saturating_sub(shared.hands),
            last_shared_match: shared.matches,
        };
        (dropped.actions > 0).then_some(dropped)
    }

    /// Play goes on from this branch, so its results must outrank any that `other` recorded.
    /// Returns whether that took a change.
    pub(crate) fn supersede(&mut self, other: &Branch) -> bool {
        let is_dropped = other.lost_to(self).is_some();
        let least = other.revision.merges.saturating_add(is_dropped.into());
        let is_behind = self.revision.merges < least;
        self.revision.merges = self.revision.merges.max(least);
        is_behind
    }

    fn fork(&self, other: &Branch) -> Fork {
        let shared = self.latest_first().find_map(|(hosting, ours)| {
            let (_, theirs) = other.latest_first().find(|it| it.0 == hosting)?;
            Some((hosting, min_by_key(ours, theirs, |it| (it.steps, it.hands))))
        });
        Fork {
            hosting: shared.map(|(hosting, _)| hosting),
            progress: shared.map_or_else(|| self.unlisted_fork(other), |(_, progress)| progress),
        }
    }

    /// The hosting that they shared is older than a full list, so no later than that list's start.
    fn unlisted_fork(&self, other: &Branch) -> Progress {
        let starts = [self, other].map(|it| it.earlier.first().map_or(it.progress, |it| it.1));
        min_by_key(starts[0], starts[1], |it| it.steps)
    }

    fn latest_first(&self) -> impl Iterator<Item = (Hosting, Progress)> {
        let earlier = self.earlier.iter().rev().copied();
        std::iter::once((self.hosting, self.progress)).chain(earlier)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let Progress {
            steps,
            actions,
            hands,
            ..
        } = self.progress;
        self.earlier.len() <= MOST_EARLIER
            && self.held.len() <= TableView::MOST_PEOPLE
            && self.shown <= actions
            && steps.max(actions).max(hands) < u64::MAX / 2
    }
}
