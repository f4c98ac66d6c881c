//! Everything that crosses the wire. Any change here raises [`crate::WIRE_VERSION`].

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::branch::Branch;
use crate::host::Secrets;
use crate::player::Share;
use crate::sealed::SealedHand;
use crate::snapshot::Snapshot;
use crate::table::Table;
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
    /// With the number of messages that the sender has had in this session.
    Ping(u64),
    /// The caller's first message.
    Hello(Box<Hello>),
    /// In place of `Hello`: a guest carries on the session of a link that has gone quiet.
    Resume {
        session: Token,
        received: u64,
    },
    /// The host's answer, with the number of messages that it has had.
    Resumed(u64),
    /// The sender leaves by choice.
    Bye,

    // From the host.
    Update {
        snapshot: Box<Snapshot>,
        notices: Vec<games::Notice>,
    },
    /// A step that changes no view, or none yet.
    Hold {
        branch: Box<Branch>,
        hand: Option<SealedHand>,
    },
    /// The host leaves, and the receiver hosts from here on.
    TakeOver {
        table: Box<Table>,
        secrets: Secrets,
    },
    /// The host leaves, and has given the table to that member.
    HandedTo(Key),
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
    Share {
        round: Token,
        share: Token,
    },
    /// The sender holds the table up to that step.
    Holds(u64),
    /// The sender's own clock has run out on that decision, after any move that it made.
    TimeUp(Decision),

    // Between members, while one of them looks for the host.
    /// The sender follows a host at that address.
    Elsewhere {
        table: TableId,
        term: HostTerm,
        address: SocketAddr,
        /// The caller may not know the host, who may have come since.
        host: Key,
    },
    /// The sender has no host either.
    Lost(Seeker),
    /// The sender was the host, and will be again in a moment.
    Resuming,
    /// Answers `Lost`, so that the receiver could go on from the best copy.
    Copy(Box<Table>),
    /// Asks the receiver to host, and promises to follow no term below that one.
    Pledge {
        term: u32,
        share: Option<Share>,
    },

    /// Between two members. The id is the receiver's on the way to the
    /// host, and the sender's on the way from it.
    Parcel(PlayerId, String),
}

impl Body {
    pub(crate) fn is_sound(&self) -> bool {
        match self {
            Body::Update { snapshot, .. } => snapshot.is_sound(),
            Body::Hello(hello) => hello.copy.iter().all(|copy| copy.branch.is_sound()),
            Body::Hold { branch, hand } => {
                branch.is_sound() && hand.iter().all(SealedHand::is_sound)
            }
            Body::TakeOver { table, secrets } => table.is_sound() && secrets.is_sound(),
            Body::Copy(table) => table.is_sound(),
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
    /// Names what follows on this link, so that it can be resumed on another.
    pub(crate) session: Token,
    pub(crate) copy: Option<CopySummary>,
    /// Whether any table will do.
    pub(crate) joining: bool,
    /// Whether this process has had the seat before. A new one starts with 托管 off.
    pub(crate) returning: bool,
    pub(crate) wish: Wish,
}

/// Of the table that a caller has a copy of.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CopySummary {
    pub(crate) table: TableId,
    pub(crate) branch: Branch,
    /// The lowest term that the caller follows there.
    pub(crate) promised: HostTerm,
    pub(crate) is_hosted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seeker {
    pub(crate) table: TableId,
    /// It follows no term below this one.
    pub(crate) promised: HostTerm,
    /// Whether enough members have called it to elect it. One behind a firewall never is.
    pub(crate) is_candidate: bool,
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
    pub(crate) seen: Seen,
}

/// The part of a view that a request answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub(crate) decision: Decision,
    /// The match and hand that `Ready` names.
    pub(crate) next_hand: (u32, u32),
}

impl Seen {
    pub fn of(view: &TableView) -> Seen {
        Seen {
            decision: view.decision,
            next_hand: next_hand(view.stage, view.match_no, view.hand_no),
        }
    }

    pub fn answer(self, intent: Intent) -> Request {
        Request { intent, seen: self }
    }
}

impl Request {
    pub fn new(intent: Intent, seen: &TableView) -> Request {
        Seen::of(seen).answer(intent)
    }

    /// For an intent that answers nothing on the screen, such as going on alone.
    pub fn unseen(intent: Intent) -> Request {
        Seen::default().answer(intent)
    }
}

pub(crate) fn next_hand(stage: Stage, match_no: u32, hand_no: u32) -> (u32, u32) {
    match stage {
        Stage::Lobby | Stage::MatchOver { .. } => (match_no + 1, 1),
        Stage::Playing | Stage::HandOver => (match_no, hand_no + 1),
    }
}
