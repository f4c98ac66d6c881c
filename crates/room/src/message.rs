//! Everything that crosses the wire. Any change here raises [`crate::WIRE_VERSION`].

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::snapshot::Snapshot;
use crate::term::HostTerm;
use crate::token::Token;
use crate::{
    Chat, Decision, Intent, Key, LeaveReason, Person, PlayerId, Refusal, Speaker, Stage, TableId,
    TableView,
};

const MOST_PARCEL: usize = 16 * 1024;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message(pub(crate) Body);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Body {
    Ping,
    /// The caller's first message.
    Hello(Box<Hello>),
    /// The sender leaves by choice.
    Bye,

    // From the host.
    Update {
        snapshot: Box<Snapshot>,
        notices: Vec<games::Notice>,
    },
    Refused(Refusal),
    Said(Speaker, Chat),
    TurnedAway(LeaveReason),
    /// The host has to let the caller in first.
    Knocking,

    // To the host.
    Request(Request),
    Commit {
        round: Token,
        commitment: Token,
    },
    Reveal {
        round: Token,
        share: Token,
    },

    // Between members, while one of them looks for the host.
    /// The sender follows a host at that address.
    Elsewhere {
        table: TableId,
        term: HostTerm,
        address: SocketAddr,
        /// The caller may not know the host, who may have come since.
        host: Key,
    },
    /// The sender has no host either, and follows none below that term.
    Lost(TableId, HostTerm),
    /// The sender was the host, and will be again in a moment.
    Resuming,
    /// Asks the receiver to host, and promises to follow no term below that one.
    Pledge {
        term: u32,
        snapshot: Box<Snapshot>,
    },

    /// Between two members of a circle's table. The id is the receiver's on the way to the
    /// host, and the sender's on the way from it.
    Parcel(PlayerId, String),
    /// From the host: how a match ended while the receiver was away.
    MissedEnd(Box<Snapshot>),
}

impl Body {
    pub(crate) fn is_sound(&self) -> bool {
        match self {
            Body::Update { snapshot, .. }
            | Body::Pledge { snapshot, .. }
            | Body::MissedEnd(snapshot) => snapshot.is_sound(),
            Body::Parcel(_, text) => text.len() <= MOST_PARCEL,
            _ => true,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) person: Person,
    /// Where the caller listens.
    pub(crate) port: Option<u16>,
    /// Tells a process that calls again from a second one with the same identity.
    pub(crate) process: Token,
    /// The table that the caller has a copy of, and the lowest term that it follows there.
    pub(crate) copy: Option<(TableId, HostTerm)>,
    /// Whether any table will do.
    pub(crate) joining: bool,
    /// Whether this process has had the seat before. A new one starts with 托管 off.
    pub(crate) returning: bool,
    pub(crate) wish: Wish,
}

/// What a caller wants, unless they have a seat already.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// A free seat in the lobby, or nothing.
    Seat,
    /// Failing that, to watch and wait for one.
    SeatOrWait,
    Watch,
}

/// An intent, with what the player was looking at.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) intent: Intent,
    pub(crate) decision: Decision,
    /// The match and hand that `Ready` names.
    pub(crate) next_hand: (u32, u32),
}

impl Request {
    pub fn new(intent: Intent, seen: &TableView) -> Request {
        Request {
            intent,
            decision: seen.decision,
            next_hand: next_hand(seen.stage, seen.match_no, seen.hand_no),
        }
    }

    /// For an intent that answers nothing on the screen, such as going on alone.
    pub fn unseen(intent: Intent) -> Request {
        Request {
            intent,
            decision: Decision::default(),
            next_hand: (0, 0),
        }
    }
}

pub(crate) fn next_hand(stage: Stage, match_no: u32, hand_no: u32) -> (u32, u32) {
    match stage {
        Stage::Lobby | Stage::MatchOver { .. } => (match_no + 1, 1),
        Stage::Playing | Stage::HandOver => (match_no, hand_no + 1),
    }
}
