//! What a member keeps on disk. Its names are a file format: stored matches must stay readable.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::host::Secrets;
use crate::message::Snapshot;
use crate::player::Audit;
use crate::reign::Reign;
use crate::{Code, Key, Setup, TableId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub(crate) snapshot: Snapshot,
    /// The lowest reign that this member still follows.
    pub(crate) promised: Reign,
    pub(crate) audit: Audit,
    /// Only a host has them.
    pub(crate) secrets: Option<Secrets>,
    /// Where the process listened. Solo play listens nowhere.
    pub(crate) listened: Option<SocketAddr>,
}

impl Saved {
    /// Whether its parts are consistent. The other methods may panic if they are not.
    pub fn is_sound(&self) -> bool {
        let table = &self.snapshot.table;
        self.snapshot.is_sound()
            && self.snapshot.you.is_some()
            && self.audit.is_sound(table)
            && self.secrets.iter().all(|secrets| secrets.is_sound(table))
    }

    pub fn is_unfinished(&self) -> bool {
        self.snapshot.table.in_match()
    }

    pub fn table(&self) -> TableId {
        self.snapshot.table.id
    }

    pub fn setup(&self) -> &Setup {
        &self.snapshot.table.setup
    }

    pub fn code(&self) -> Option<Code> {
        self.snapshot.table.code
    }

    pub fn hand_no(&self) -> u32 {
        self.snapshot.table.hand_no
    }

    pub fn listened(&self) -> Option<SocketAddr> {
        self.listened
    }

    /// Whether `key` has a seat at the table.
    pub fn seats(&self, key: Key) -> bool {
        self.snapshot.table.seat_of(key).is_some()
    }

    /// Whether it was saved by the member with that key.
    pub(crate) fn belongs_to(&self, key: Key) -> bool {
        self.snapshot.table.seat_of(key) == self.snapshot.you
    }
}
