//! Who hosts, and where two copies of a match diverged.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::{Dropped, PlayerId};

/// One member's time as host. Of two, the greater wins: the higher number, then the earlier member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HostTerm {
    pub(crate) number: u32,
    pub(crate) host: PlayerId,
}

impl Ord for HostTerm {
    fn cmp(&self, other: &HostTerm) -> Ordering {
        (self.number, Reverse(self.host)).cmp(&(other.number, Reverse(other.host)))
    }
}

impl PartialOrd for HostTerm {
    fn partial_cmp(&self, other: &HostTerm) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// How far the table has come, over all its matches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Everything that moves a match on: shuffles, deals, actions and a dissolving.
    pub(crate) steps: u64,
    pub(crate) actions: u64,
    pub(crate) hands: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TermLog {
    pub(crate) term: HostTerm,
    pub(crate) progress: Progress,
    /// The latest terms before this one, oldest first, and how much of each was kept.
    pub(crate) earlier: Vec<(HostTerm, Progress)>,
}

impl TermLog {
    const MOST_EARLIER: usize = 8;

    pub(crate) fn new(host: PlayerId) -> TermLog {
        TermLog {
            term: HostTerm { number: 1, host },
            progress: Progress::default(),
            earlier: Vec::new(),
        }
    }

    pub(crate) fn begin(&mut self, term: HostTerm) {
        if self.earlier.len() == Self::MOST_EARLIER {
            self.earlier.remove(0);
        }
        self.earlier.push((self.term, self.progress));
        self.term = term;
    }

    /// Of two copies, play continues from the one for which this is greater.
    pub(crate) fn length(&self) -> (HostTerm, u64) {
        (self.term, self.progress.steps)
    }

    /// What this copy holds and `other` does not.
    pub(crate) fn lost_to(&self, other: &TermLog) -> Option<Dropped> {
        let shared = self.latest_first().find_map(|(term, ours)| {
            let (_, theirs) = other.latest_first().find(|&(theirs, _)| theirs == term)?;
            Some(std::cmp::min_by_key(ours, theirs, |end| end.steps))
        });
        // If the copies share no term that is still listed, they are taken to differ since the
        // oldest one.
        let shared = shared
            .or(self.earlier.first().map(|&(_, end)| end))
            .unwrap_or_default();
        let dropped = Dropped {
            actions: self.progress.actions.saturating_sub(shared.actions),
            hands: self.progress.hands.saturating_sub(shared.hands),
            last_shared_match: u32::MAX,
        };
        (dropped.actions > 0).then_some(dropped)
    }

    fn latest_first(&self) -> impl Iterator<Item = (HostTerm, Progress)> {
        let earlier = self.earlier.iter().rev().copied();
        std::iter::once((self.term, self.progress)).chain(earlier)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let Progress {
            steps,
            actions,
            hands,
        } = self.progress;
        self.earlier.len() <= Self::MOST_EARLIER && steps.max(actions).max(hands) < u64::MAX / 2
    }
}
