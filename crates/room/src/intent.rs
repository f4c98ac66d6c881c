//! What a player can ask for, and why the table may say no.

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Key, Person, PlayerId, Remark, Setup, Visitor};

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
    /// Takes back one's own proposal.
    Withdraw,
    Say(Chat),
    /// Host only, outside a match: puts a bot in a free seat, or changes a bot's level.
    SeatBot(Seat, Level),
    /// Host only: sends that seat's person away, or outside a match removes its bot.
    FreeSeat(Seat),
    /// Host only: lets the computer play for somebody who is away, or whose phone sleeps.
    StandIn(Seat),
    /// Plays on without a majority, as a stalled host or in a lost host's place. It can fork the match.
    GoOn,
    /// From the next deal, takes a seat that is free, a bot's, or one whose member has left or is
    /// standing up. In the lobby that is at once.
    Sit(Seat),
    /// Joins the queue for any such seat, or leaves it.
    Wait(bool),
    /// Gives up the seat at the next deal, or takes that back. If nobody waits, a bot gets it.
    Stand(bool),
    /// Host only: see [`Setup::rotation`].
    Rotate(bool),
    /// Host only, in the lobby: makes the table as small as the game and those who are here allow,
    /// and puts bots in any seats that are still free.
    Start,
    /// Host only: answers somebody who knocks. Whoever is not let in stays out.
    LetIn(Key, bool),
    /// Host only: a player or a watcher goes, and stays out. A stand-in finishes their hand.
    SendAway(Key),
    /// Host only: an absent member's seat and points go to a watcher, or to somebody who knocks,
    /// who is the same friend on another computer.
    Transfer(PlayerId, Key),
    /// Host only, outside a match: another game, or other rules, seats, hands or clock.
    /// New seats are free. Free seats, those who left and bots make way, and the rest close up. With
    /// rotation, people make way too, and wait.
    ChangeSetup {
        setup: Setup,
        /// Every member who is here gets a seat if there is one, and must say that they are ready.
        /// Otherwise a table of another size starts as soon as it is full.
        ask_again: bool,
    },
    /// Host only: from now on, whoever hosts this table serves the page for phones.
    InvitePhones,
    /// Host only: draws a claim to the seat and points of somebody who is absent or asleep.
    OfferSeat(PlayerId),
    /// Another name or face.
    Appear(Person),
    /// Host only: see [`Setup::pace`].
    Pace(u16),
    /// Alone with bots: takes back one's last choice in this hand.
    Undo,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speaker {
    Seat(Seat),
    Watcher(Visitor),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chat {
    /// A quick phrase, which each player reads in their own language.
    Phrase(u8),
    Typed(Remark),
    Emote(u8),
    /// A flower, an egg or tea, at that seat.
    Throw(u8, Seat),
    /// The speaker's own, after a hand. The host puts in the true ones.
    Cards(games::Three),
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
    /// It takes a seat, or having had one.
    Watching,
    /// The game is not for that number of seats.
    BadSeats,
    /// More people are seated than there would be seats.
    TooManyPlayers,
    /// The match has had [`crate::TableView::MOST_PEOPLE`] people.
    TooManyPeople,
}
