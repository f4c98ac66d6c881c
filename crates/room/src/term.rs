//! Elections are numbered, so that members can promise to follow no earlier one.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// Of two terms the greater wins: the higher number, then the earlier member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HostTerm {
    pub(crate) number: u32,
    /// Who opened the table or was elected. The table can pass to others within the term.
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
