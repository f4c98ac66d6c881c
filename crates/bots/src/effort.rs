//! How long the computer may think.

use std::time::{Duration, Instant};

/// How far a search may go. It stops sooner once the choice is clear.
#[derive(Debug, Clone, Copy)]
pub enum Effort {
    None,
    /// So many deals of the unseen cards: the same seed then gives the same choice.
    Deals(usize),
    Until(Instant),
}

impl Effort {
    /// Bounds the memory of a search that is given all day.
    const MOST_DEALS: usize = 5000;

    /// For an answer within `time` from now.
    pub fn within(time: Duration) -> Effort {
        // The trial that is running at the deadline still has to be finished.
        let spare = time / 20 + Duration::from_millis(1);
        let deadline = time
            .checked_sub(spare)
            .and_then(|time| Instant::now().checked_add(time));
        deadline.map_or(Effort::None, Effort::Until)
    }

    /// Whether there may be another deal after `drawn` of them.
    pub(crate) fn allows(self, drawn: usize) -> bool {
        match self {
            Effort::None => false,
            Effort::Deals(most) => drawn < most,
            Effort::Until(deadline) => drawn < Self::MOST_DEALS && Instant::now() < deadline,
        }
    }
}
