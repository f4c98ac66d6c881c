//! The table as one member sees it. Every update carries all of it.

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{Person, Setup};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableView {
    pub setup: Setup,
    pub you: Seat,
    pub host: Seat,
    /// By seat.
    pub places: Vec<Place>,
    pub stage: Stage,
    /// The hand being played or just ended, from 1. In the lobby it is 0.
    pub hand_no: u32,
    /// Rises at every deal, also at redeals and across matches.
    pub deal_no: u32,
    /// The hand being played or just ended. A void hand leaves none.
    pub game: Option<games::View>,
    /// The latest hands' scores by seat, oldest first; at most [`TableView::MOST_SCORES`] of them.
    pub scores: Vec<Vec<i64>>,
    /// Set while somebody's turn is timed.
    pub clock: Option<Clock>,
    pub paused_by: Option<Seat>,
    pub vote: Option<Vote>,
}

impl TableView {
    pub const MOST_SCORES: usize = 100;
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub occupant: Occupant,
    /// For the next hand, or the next match.
    pub ready: bool,
    pub total: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub proposer: Seat,
    /// By seat; `None` for a bot, and for whoever has not answered.
    pub answers: Vec<Option<bool>>,
    /// Until it dissolves undecided, from when the view was sent.
    pub left_ms: u32,
}

/// What this seat could prove about a hand's shuffle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shuffle {
    Verified,
    Unverified,
    Failed,
}
