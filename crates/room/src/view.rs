//! The table as one member sees it. Every update carries all of it.

use std::net::SocketAddr;

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    CircleTable, Code, Key, Person, PlayerId, ScoredHand, Setup, Standing, TableId, Ticket,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableView {
    pub id: TableId,
    pub setup: Setup,
    /// The viewer.
    pub key: Key,
    /// The viewer, if they have or have had a seat.
    pub me: Option<PlayerId>,
    /// `None` while watching or waiting.
    pub you: Option<Seat>,
    pub host: PlayerId,
    /// By seat.
    pub places: Vec<Place>,
    /// Every person and bot who has a seat or has had one in this match, and the host.
    pub players: Vec<PlayerView>,
    /// Everybody who has been dealt into this match, in the order of their first seats.
    pub standings: Vec<Standing>,
    /// How often each of them has done each thing in this match.
    pub feats: Vec<(PlayerId, games::Feat, u16)>,
    /// What the standings were played by. While they are up, `setup` may have moved on.
    pub match_rules: games::Rules,
    pub stage: Stage,
    /// The hand being played or just ended, from 1. In the lobby it is 0.
    pub hand_no: u32,
    /// Rises at every deal, also at redeals and across matches.
    pub deal_no: u32,
    /// The hand being played or just ended. A void hand leaves none, and so may one whose end this
    /// member missed before the host changed.
    pub game: Option<games::View>,
    /// How many hands of this match have a score.
    pub scored: u32,
    /// The latest of those, oldest first; at most [`TableView::MOST_SCORES`] of them.
    pub hands: Vec<ScoredHand>,
    /// Set while somebody's turn is timed.
    pub clock: Option<Clock>,
    pub pause: Option<Pause>,
    pub vote: Option<Vote>,
    /// Rises when a match starts. In the first lobby it is 0.
    pub match_no: u32,
    /// Tells apart the matches that two forks of a table start under one number. It is 0 for a
    /// match that was saved in format 1.
    pub match_tag: u32,
    pub revision: Revision,
    /// What an action by this member would answer.
    pub decision: Decision,
    pub code: Option<Code>,
    /// What lets a phone in, once the host has invited phones.
    pub invitation: Option<Ticket>,
    /// What gives a phone that player's seat and points. Only the host is shown it.
    pub claim: Option<(PlayerId, Ticket)>,
    pub standstill: Option<Standstill>,
    /// Whether the hand on the table could go on after this host's process has ended, given that
    /// the others come back. Not so if nobody else has been here since the deal.
    pub hand_outlives_host: bool,
    /// Deals of this match that were given up after their shares were revealed.
    pub abandoned: u32,
    /// Who did not answer in time for this deal's shuffle, which went on without them.
    pub late: Vec<Seat>,
    /// The steps of this hand at which the clock or the computer moved for a person.
    pub unattended: crate::StepSet,
    /// Everybody who is here without a seat: members first, then the rest in the order of their coming.
    pub watchers: Vec<Visitor>,
    /// Those of the watchers who want a seat, the first to ask first.
    pub waiting: Vec<Waiting>,
    /// Strangers who wait to be let in. Only the host is shown them.
    pub knocking: Vec<Visitor>,
    pub circle: Option<CircleTable>,
}

/// Why play stands still, when nobody has paused it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Standstill {
    /// The host reaches fewer than half of the people who have not left. Going on deals again.
    TooFew,
    /// The host has restarted, and needs one of the awaited to open the hand. Going on deals again.
    Locked,
    /// Nobody can open the hand any more, so it is dealt again in a moment.
    DealingAgain,
}

/// Of two accounts of one match, the one with the greater revision is the true or the later one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision {
    /// Rises at each election, and above that of any copy of the table whose play is dropped.
    pub merges: u32,
    /// Rises at each score by the number of people who were there. A dissolving counts for all the
    /// hands that were left.
    pub weight: u32,
}

/// Names one seat's chance to act, so that a double click or a late packet does nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// The tag of the hosting.
    pub(crate) hosting: u32,
    pub(crate) deal_no: u32,
    /// Counted for each seat alone: one seat's answer never voids another's.
    pub(crate) number: u32,
}

impl Occupant {
    /// Somebody who is connected and plays for themselves.
    pub fn present(person: Person) -> Occupant {
        Occupant::Member {
            person,
            away: false,
            auto: false,
        }
    }
}

impl TableView {
    pub(crate) const MOST_SCORES: usize = 100;
    /// Besides the members.
    pub const MOST_WATCHERS: usize = 16;
    /// Who can have had a seat in one match, those who left included.
    pub const MOST_PEOPLE: usize = 16;
    pub(crate) const MOST_KNOCKING: usize = 8;

    pub fn is_hosting(&self) -> bool {
        self.me == Some(self.host)
    }

    pub fn player(&self, id: PlayerId) -> Option<&PlayerView> {
        self.players.iter().find(|it| it.id == id)
    }

    pub fn place(&self, seat: Seat) -> Option<&Place> {
        self.places.get(seat.index())
    }

    pub fn player_at(&self, seat: Seat) -> Option<&PlayerView> {
        self.player(self.place(seat)?.player?)
    }

    /// `None` unless a person sits there.
    pub fn key_at(&self, seat: Seat) -> Option<Key> {
        self.player_at(seat)?.key
    }

    pub fn own_place(&self) -> Option<&Place> {
        self.place(self.you?)
    }

    /// Whether the computer plays the viewer's seat.
    pub fn is_auto(&self) -> bool {
        let own = self.own_place().map(|place| &place.occupant);
        matches!(own, Some(Occupant::Member { auto: true, .. }))
    }

    /// The seat from which the table is seen.
    pub fn front(&self) -> Seat {
        self.you.unwrap_or(Seat::FIRST)
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        let index = self.places.iter().position(|it| it.player == Some(id))?;
        Seat::new(index)
    }

    /// The hand of that number, from 1, if it is scored and among the latest.
    pub fn hand(&self, number: u32) -> Option<&ScoredHand> {
        let from_the_end = self.scored.checked_sub(number)?;
        self.hands.iter().rev().nth(from_the_end as usize)
    }
}

/// A person or a bot, with or without a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerView {
    pub id: PlayerId,
    /// Never `Free`.
    pub occupant: Occupant,
    /// A person's.
    pub key: Option<Key>,
    /// Where their computer listens, as the host sees it.
    pub address: Option<SocketAddr>,
    /// Set for a person on a phone.
    pub phone: Option<PhoneState>,
    /// Away by their own choice or the host's.
    pub left: bool,
    pub sent_away: bool,
    /// Not back since the host restarted. No bot plays for them unless the host says so.
    pub awaited: bool,
}

impl PlayerView {
    /// A person who could host.
    pub fn is_on_computer(&self) -> bool {
        self.key.is_some() && self.phone.is_none()
    }

    pub fn is_asleep(&self) -> bool {
        self.phone == Some(PhoneState::Asleep)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhoneState {
    Awake,
    /// Its page is not open just now.
    Asleep,
}

/// Somebody who is not, or not now, in a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub key: Key,
    pub person: Person,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Waiting {
    pub visitor: Visitor,
    /// The seat that they get at the next deal, as things stand. Without one they go on waiting.
    pub next_seat: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub by: PlayerId,
    /// Nobody asked for it: everybody has timed out, and `by` is one of them.
    pub unattended: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Waiting for the seats to fill, and after a change of game for everybody to be ready.
    Lobby,
    /// A hand is on. That includes shuffling, and the moment when a deal is thrown in.
    Playing,
    /// The hand is scored; the next starts when all are ready.
    HandOver,
    /// The last hand is scored or the room was dissolved; a new match starts when all are ready.
    MatchOver { dissolved: bool },
}

impl Stage {
    pub fn is_in_match(self) -> bool {
        matches!(self, Stage::Playing | Stage::HandOver)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub player: Option<PlayerId>,
    pub occupant: Occupant,
    /// For the next hand, or the next match.
    pub ready: bool,
    pub total: i64,
    /// Away by their own choice or the host's. The seat is held until somebody else wants it.
    pub left: bool,
    /// Its member gives it up at the next deal.
    pub standing_up: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Occupant {
    Free,
    /// With its own seat, which gives it its name and its face.
    Bot(Level, Seat),
    Member {
        person: Person,
        /// Not connected; the seat is held.
        away: bool,
        /// The computer plays the seat: 托管, or a stand-in for somebody who is away.
        auto: bool,
    },
}

/// Time left when the view was sent. It stands still while the table is paused or voting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub left_ms: u32,
}

/// A proposal to dissolve the room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Vote {
    pub proposer: PlayerId,
    /// Everybody who has a say, with their answer so far.
    pub answers: Vec<(PlayerId, Option<bool>)>,
    /// Until the answers given so far decide it, from when the view was sent.
    pub left_ms: u32,
}

/// What this seat could prove about a hand's shuffle.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum ShuffleVerdict {
    Verified,
    Unverified,
    Failed,
}
