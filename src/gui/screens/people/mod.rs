//! Everybody at the table, with or without a seat, and what can be done about each.

mod line;
mod list;
mod send_away;
mod transfer;

pub(super) use list::{people, sit_button};
pub(super) use send_away::{confirm_send_away, send_away_button};
pub(super) use transfer::transfer;
