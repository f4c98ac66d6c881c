//! The JSON lines as types. docs/builders/command-line.md describes each field.
//!
//! An `Option` is written as `null`, unless its field says to skip or flatten it.

mod doudizhu;
mod game;
mod last_action;
pub(super) mod ledger;
mod line;
mod listing;
mod mahjong;
mod people;
mod phase;
mod state;
mod zhajinhua;

pub(super) use game::action;
pub(super) use line::Line;
pub(super) use state::State;
