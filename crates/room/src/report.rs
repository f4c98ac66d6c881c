//! What a node tells its own player.

use serde::{Deserialize, Serialize};

use crate::{Chat, Refusal, ShuffleVerdict, Sought, Speaker, TableView};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    /// After every change. Only the host's notices move the flags in `flags`.
    Update {
        view: Box<TableView>,
        flags: games::TurnFlags,
    },
    /// Follows the update that shows the hand scored. Hands missed while away are reported on return.
    /// The scores and totals are by the seats of that hand.
    HandOver {
        hand_no: u32,
        scores: Vec<i64>,
        totals: Vec<i64>,
        shuffle: ShuffleVerdict,
    },
    /// Follows the standings, and the last hand's result.
    MatchOver {
        totals: Vec<i64>,
        dissolved: bool,
    },
    Refused(Refusal),
    Said {
        speaker: Speaker,
        chat: Chat,
    },
    /// The host has been asked to let this player in.
    Knocking,
    /// The host is lost, or found again.
    Contact(Contact),
    /// The table goes on from an earlier point than this player saw.
    Dropped(Dropped),
}

/// Whether this player is in touch with the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Contact {
    /// At the table again, after `Seeking`. An update follows.
    Seated,
    /// Looking for the host, and for the other people. Both numbers count this player.
    Seeking {
        /// People found who have lost the host too.
        found: u8,
        /// How many it takes to go on without anybody's choice.
        needed: u8,
        sought: Box<Sought>,
    },
}

/// How much play this player saw that is missing from the copy with which the table goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dropped {
    pub actions: u64,
    /// Scored hands among those actions.
    pub hands: u64,
    /// The last match that both copies have. Any later one that this player saw is dropped whole.
    pub last_shared_match: u32,
}

/// Why a node has no more part in a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeaveReason {
    Full,
    CodeNeeded,
    /// Whoever answered hosts no table, or not the one that was asked for.
    NotHosting,
    Removed,
    /// Another process with the same identity has the seat.
    Replaced,
    /// The host went while no match was on.
    HostLeft,
    /// The connection ended before a seat was given.
    NoAnswer,
    NoRoomToWatch,
    /// The host did not let them in.
    NotLetIn,
    TooManyKnocking,
}
