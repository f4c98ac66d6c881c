//! What a player can ask for, and why the table may say no.

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Person, Remark};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Act(games::Action),
    /// For the next hand; after the last one, for another match.
    Ready,
    /// 托管.
    Auto(bool),
    Pause(bool),
    /// Proposes to dissolve the room.
    Dissolve,
    Vote(bool),
    Say(Chat),
    /// Host only, outside a match: puts a bot in a free seat, or changes a bot's level.
    SeatBot(Seat, Level),
    /// Host only, outside a match: removes a bot or a guest.
    FreeSeat(Seat),
    /// Host only: lets the computer play for somebody who is away.
    StandIn(Seat),
    /// Plays on without a majority, as a stalled host or in a lost host's place. It can fork the match.
    GoOn,
    /// A watcher, outside a match: takes a seat that is free, a bot's, or one whose member left.
    /// While the standings are up it is only claimed, until the players are ready to go on.
    Sit(Seat),
    /// Host only, outside a match: another game, other house rules or another number of seats.
    /// New seats are free. Free seats, those who left and bots make way, and the rest close up.
    ChangeRules {
        rules: games::Rules,
        seats: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speaker {
    Seat(Seat),
    Watcher(Person),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chat {
    /// A quick phrase, which each player reads in their own language.
    Phrase(u8),
    Typed(Remark),
}

/// A refused request changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[strum(transparent)]
    Game(games::Refusal),
    /// It answers a decision that is already made.
    Stale,
    Paused,
    /// It does not apply at this stage, or to that seat.
    NotNow,
    HostOnly,
    TooFast,
    /// The host is out of reach, so it was not sent.
    Offline,
    /// A watcher may only chat and ask for a seat.
    Watching,
    /// The game is not for that number of seats.
    BadSeats,
    /// More people are seated than there would be seats.
    TooManyPlayers,
}
