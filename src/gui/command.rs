//! Everything that a click or a key can ask for.

use bevy::prelude::*;
use peer::{Listing, Start};
use room::{Avatar, Intent, Person};
use rules::{Level, Pile, Seat};
use store::{Language, Sort};

use super::archive::Shelf;
use super::games::TilePick;
use super::nav::{Panel, Screen};
use super::theatre::Show;

#[derive(Message, Clone)]
pub(super) enum Command {
    Go(Screen),
    Open(Panel),
    /// Closes the frontmost panel or notice.
    Close,
    /// Turns to a page of the frontmost list.
    Page(usize),
    Quit,
    Set(Setting),
    /// The whole of a text field, as it now stands.
    Typed(Field, String),
    Sit(Way),
    /// Gives up on reaching a table.
    Cancel,
    Leave,
    /// Plays on without those who cannot be reached.
    GoOn,
    Ask(Intent),
    SayTyped,
    /// Shows the result without waiting for the last play to land.
    Hurry,
    Pick(Pick),
    PickTile(TilePick),
    /// Opens a page of the history.
    Browse(Shelf, usize),
    Show(Show),
    /// Checks the network, and this host unless it is empty.
    Examine(String),
    ExamineTyped,
}

/// How the player comes to a table.
#[derive(Clone)]
pub(super) enum Way {
    Host,
    Solo,
    Resume,
    /// To play, or with `true` to watch.
    Listed(Box<Listing>, bool),
    /// The table that was just found full.
    WatchInstead,
    Practice {
        hand: Box<games::Hand>,
        seat: Seat,
    },
    Recent(String),
    TypedAddress,
    TypedCode,
    CommandLine {
        start: Box<Start>,
        person: Person,
        auto: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Avatar(Avatar),
    RandomName,
    Language(Option<Language>),
    Louder(i8),
    Mute(bool),
    ReduceMotion(bool),
    HideCounter(bool),
    Sort(Sort),
    TileIndices(bool),
    FullScreen(bool),
    WindowSize(u16, u16),
    Hands(u16),
    Clock(u16),
    Level(Level),
    Code(bool),
    /// The game of these rules, as it was last played.
    Game(games::Rules),
    MoreSeats(i8),
    Preset(games::Rules),
    /// One house rule, by its name, and its value.
    Rule(&'static str, &'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Nickname,
    TableName,
    Circle,
    Address,
    HostToExamine,
    Code,
    Chat,
}

/// Changes which of the player's cards are selected.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    Toggle(Pile),
    /// One more of these, or none of them once all are selected.
    OneMoreOf(Pile),
    Hint,
    Clear,
}
