//! Who hosts, and where two copies of a match diverged.

use std::cmp::{Ordering, Reverse};

use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::Dropped;

/// One seat's time as host. Of two, the greater wins: the higher term, then the lower seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reign {
    pub(crate) term: u32,
    pub(crate) host: Seat,
}

impl Ord for Reign {
    fn cmp(&self, other: &Reign) -> Ordering {
        (self.term, Reverse(self.host)).cmp(&(other.term, Reverse(other.host)))
    }
}

impl PartialOrd for Reign {
    fn partial_cmp(&self, other: &Reign) -> Option<Ordering> {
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
pub(crate) struct ReignLog {
    pub(crate) reign: Reign,
    pub(crate) progress: Progress,
    /// The latest reigns before this one, oldest first, and how much of each was kept.
    earlier: Vec<(Reign, Progress)>,
}

impl ReignLog {
    const MOST_EARLIER: usize = 8;

    pub(crate) fn new(host: Seat) -> ReignLog {
        ReignLog {
            reign: Reign { term: 1, host },
            progress: Progress::default(),
            earlier: Vec::new(),
        }
    }

    pub(crate) fn begin(&mut self, reign: Reign) {
        if self.earlier.len() == Self::MOST_EARLIER {
            self.earlier.remove(0);
        }
        self.earlier.push((self.reign, self.progress));
        self.reign = reign;
    }

    /// Of two copies, play continues from the one for which this is greater.
    pub(crate) fn length(&self) -> (Reign, u64) {
        (self.reign, self.progress.steps)
    }

    /// What this copy holds and `other` does not.
    pub(crate) fn lost_to(&self, other: &ReignLog) -> Option<Dropped> {
        let shared = self.latest_first().find_map(|(reign, ours)| {
            let (_, theirs) = other.latest_first().find(|&(theirs, _)| theirs == reign)?;
            Some(std::cmp::min_by_key(ours, theirs, |end| end.steps))
        });
        // If the copies share no reign that is still listed, they are taken to differ since the
        // oldest one.
        let shared = shared
            .or(self.earlier.first().map(|&(_, end)| end))
            .unwrap_or_default();
        let dropped = Dropped {
            actions: self.progress.actions.saturating_sub(shared.actions),
            hands: self.progress.hands.saturating_sub(shared.hands),
        };
        (dropped.actions > 0).then_some(dropped)
    }

    fn latest_first(&self) -> impl Iterator<Item = (Reign, Progress)> {
        let earlier = self.earlier.iter().rev().copied();
        std::iter::once((self.reign, self.progress)).chain(earlier)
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
