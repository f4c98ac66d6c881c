//! The table as one member sees it. Every update carries all of it.

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{CircleTable, Code, Person, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableView {
    pub setup: Setup,
    /// `None` while watching.
    pub you: Option<Seat>,
    pub host: Seat,
    /// By seat.
    pub places: Vec<Place>,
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
    /// The latest hands' scores by seat, oldest first; at most [`TableView::MOST_SCORES`] of them.
    pub scores: Vec<Vec<i64>>,
    /// Set while somebody's turn is timed.
    pub clock: Option<Clock>,
    pub paused_by: Option<Seat>,
    pub vote: Option<Vote>,
    /// Rises when a match starts. In the first lobby it is 0.
    pub match_no: u32,
    /// What an action by this member would answer.
    pub decision: Decision,
    pub code: Option<Code>,
    /// The host reaches fewer than half of the seated people, so play stands still.
    pub stalled: bool,
    /// Deals of this match that were given up after their shares were revealed.
    pub abandoned: u32,
    /// Who did not answer in time for this deal's shuffle, which went on without them.
    pub late: Vec<Seat>,
    /// At most [`TableView::MOST_WATCHERS`], in the order of their coming.
    pub watchers: Vec<Person>,
    /// Seats that watchers will take for the next match.
    pub claims: Vec<(Seat, Person)>,
    pub circle: Option<CircleTable>,
}

/// Names one seat's chance to act, so that a double click or a late packet does nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub(crate) term: u32,
    pub(crate) deal_no: u32,
    /// Counted for each seat alone: one seat's answer never voids another's.
    pub(crate) number: u32,
}

impl TableView {
    pub const MOST_SCORES: usize = 100;
    pub const MOST_WATCHERS: usize = 16;

    pub fn is_hosting(&self) -> bool {
        self.you == Some(self.host)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Waiting for the seats to fill.
    Lobby,
    /// A hand is on. That includes shuffling, and the moment when a deal is thrown in.
    Playing,
    /// The hand is scored; the next starts when all are ready.
    HandOver,
    /// The last hand is scored or the room was dissolved; a new match starts when all are ready.
    MatchOver { dissolved: bool },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub occupant: Occupant,
    /// For the next hand, or the next match.
    pub ready: bool,
    pub total: i64,
    /// Away by their own choice. The seat is held all the same.
    pub left: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Occupant {
    Free,
    Bot(Level),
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
    pub proposer: Seat,
    /// By seat; `None` for a bot, and for whoever has not answered.
    pub answers: Vec<Option<bool>>,
    /// Until it dissolves undecided, from when the view was sent.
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
