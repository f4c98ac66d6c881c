//! Everything that a click or a key can ask for.

use bevy::prelude::*;
use peer::{Listing, Start};
use room::{Avatar, Intent, Person};
use rules::{Level, Pile};
use store::{Language, Sort};

use super::nav::{Panel, Screen};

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
}

/// How the player comes to a table.
#[derive(Clone)]
pub(super) enum Way {
    Host,
    Solo,
    Resume,
    Listed(Listing),
    Recent(String),
    TypedAddress,
    TypedCode,
    CommandLine {
        start: Start,
        person: Person,
        auto: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Avatar(Avatar),
    RandomName,
    Language(Option<Language>),
    Volume(u8),
    Mute(bool),
    ReduceMotion(bool),
    HideCounter(bool),
    Sort(Sort),
    FullScreen(bool),
    WindowSize(u16, u16),
    Hands(u16),
    Clock(u16),
    Level(Level),
    Code(bool),
    Rules(games::Rules),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Nickname,
    TableName,
    Address,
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
