//! What a member keeps on disk. Its names are a file format: stored matches must stay readable.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::player::{Audit, Share};
use crate::snapshot::Snapshot;
use crate::term::HostTerm;
use crate::{Code, Key, Person, Setup, TableId, TableView};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub(crate) snapshot: Snapshot,
    /// The lowest term that this member still follows.
    pub(crate) promised: HostTerm,
    pub(crate) audit: Audit,
    /// This member's own. Nobody else's is ever saved, nor is the deal's key.
    pub(crate) share: Option<Share>,
    /// Where the process listened. Solo play listens nowhere.
    pub(crate) listened: Option<SocketAddr>,
}

impl Saved {
    /// Whether its parts are consistent. The other methods may panic if they are not.
    pub fn is_sound(&self) -> bool {
        let table = &self.snapshot.table;
        self.snapshot.is_sound() && self.snapshot.me().is_some() && self.audit.is_sound(table)
    }

    pub fn is_unfinished(&self) -> bool {
        self.snapshot.table.in_match()
    }

    /// Whether one share opens other people's cards, as in a hand of format 1 until a guest is back.
    /// Such a save must not be kept once there is a later one.
    pub fn gives_cards_away(&self) -> bool {
        let table = &self.snapshot.table;
        let people = table.seats().filter_map(|seat| table.member_at(seat));
        people.count() > 1 && (table.dealing.hand.iter()).any(|it| it.locks.open_to_one())
    }

    pub fn table(&self) -> TableId {
        self.snapshot.table.id
    }

    pub fn view(&self) -> TableView {
        self.snapshot.view()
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

    /// Whether `key` is a member's, with or without a seat at the moment.
    pub fn has_member(&self, key: Key) -> bool {
        self.snapshot.table.id_of(key).is_some()
    }

    /// The member who saved it, as the table knew them.
    pub fn person(&self) -> &Person {
        let member = self
            .snapshot
            .me()
            .and_then(|id| self.snapshot.table.member(id));
        &member.expect("a sound save is a member's").person
    }

    /// Whether it was saved by the member with that key.
    pub(crate) fn belongs_to(&self, key: Key) -> bool {
        self.snapshot.viewer == key
    }
}
