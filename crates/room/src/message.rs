//! Everything that crosses the wire. Any change here raises [`crate::WIRE_VERSION`].

use std::net::SocketAddr;

use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::reign::Reign;
use crate::table::Table;
use crate::token::Token;
use crate::{
    Chat, Clock, Decision, Intent, LeaveReason, Person, Refusal, Speaker, Stage, TableId,
    TableView, Vote,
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
        reign: Reign,
        address: SocketAddr,
    },
    /// The sender has no host either, and follows none below that reign.
    Lost(Reign),
    /// The sender was the host, and will be again in a moment.
    Resuming,
    /// Asks the receiver to host, and promises to follow no reign below that one.
    Pledge {
        term: u32,
        snapshot: Box<Snapshot>,
    },

    /// Between two members of a circle's table. The seat is the receiver's on the way to the
    /// host, and the sender's on the way from it.
    Parcel(Seat, String),
}

impl Body {
    pub(crate) fn is_sound(&self) -> bool {
        match self {
            Body::Update { snapshot, .. } | Body::Pledge { snapshot, .. } => snapshot.is_sound(),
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
    /// The table that the caller has a copy of, and the lowest reign that it follows there.
    pub(crate) copy: Option<(TableId, Reign)>,
    /// Whether a free seat at any table will do.
    pub(crate) joining: bool,
    /// Whether this process has had the seat before. A new one starts with 托管 off.
    pub(crate) returning: bool,
    /// Unless the caller has a seat already.
    pub(crate) watching: bool,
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

/// All that one member may know at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) table: Table,
    pub(crate) you: Option<Seat>,
    pub(crate) game: Option<games::View>,
    pub(crate) decision: Decision,
    pub(crate) clock: Option<Clock>,
    pub(crate) poll_left_ms: u32,
    pub(crate) stalled: bool,
    /// Each with the seat that they have claimed.
    pub(crate) watchers: Vec<(Person, Option<Seat>)>,
}

impl Snapshot {
    pub(crate) fn is_sound(&self) -> bool {
        self.table.is_sound()
            && self.you.is_none_or(|you| self.table.member(you).is_some())
            && self.game.iter().all(|game| self.fits(game))
            && self.watchers.len() <= TableView::MOST_WATCHERS
            && self
                .claims()
                .all(|(seat, _)| seat.index() < self.table.chairs.len())
    }

    fn fits(&self, game: &games::View) -> bool {
        let setup = &self.table.setup;
        game.fits(&setup.rules, self.you) && game.seats() == setup.seats
    }

    /// A new host cannot show a scored hand whose cards it never held, so the old view of it stays.
    pub(crate) fn keep_result_of(&mut self, before: &Snapshot) {
        let table = &self.table;
        let same_deal = table.dealing.played_out && table.deal_no == before.table.deal_no;
        let is_it = |game: &&games::View| {
            let scores = game.scores();
            self.fits(game) && scores.is_some() && scores.as_ref() == table.scores.last()
        };
        if self.game.is_none() && same_deal {
            self.game = before.game.as_ref().filter(is_it).cloned();
        }
    }

    fn claims(&self) -> impl Iterator<Item = (Seat, Person)> {
        self.watchers
            .iter()
            .filter_map(|(person, claim)| Some(((*claim)?, person.clone())))
    }

    pub(crate) fn view(&self) -> TableView {
        let table = &self.table;
        TableView {
            setup: table.setup.clone(),
            you: self.you,
            host: table.host(),
            places: table.seats().map(|seat| table.place(seat)).collect(),
            stage: table.stage,
            hand_no: table.hand_no,
            deal_no: table.deal_no,
            game: self.game.clone(),
            scored: table.scored,
            scores: table.scores.clone(),
            clock: self.clock,
            paused_by: table.paused_by,
            vote: table.poll.as_ref().map(|poll| Vote {
                proposer: poll.proposer,
                answers: poll.answers.clone(),
                left_ms: self.poll_left_ms,
            }),
            match_no: table.match_no,
            decision: self.decision,
            code: table.code,
            stalled: self.stalled,
            abandoned: table.dealing.abandoned,
            late: table.dealing.late.clone(),
            watchers: self
                .watchers
                .iter()
                .map(|(person, _)| person.clone())
                .collect(),
            claims: self.claims().collect(),
            circle: table.circle.clone(),
        }
    }
}
