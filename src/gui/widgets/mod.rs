//! The parts that screens are built from.

mod buttons;
mod inputs;
mod panels;
mod people;
mod qr_code;
mod roll_call;
mod rules_page;
mod table_name;
mod ui;

pub(super) use buttons::{Button, Tone, icon};
pub(super) use inputs::{choice, labelled, paged, pager, pager_with, switch, text_field};
pub(super) use panels::{confirmation, dialog, heading, panel, scrim, tag, well};
pub(super) use people::{avatar, portrait, score};
pub(super) use qr_code::qr_code;
pub(super) use roll_call::{RollEntry, roll_call};
pub(super) use rules_page::{lesson, lessons, sign};
pub(super) use table_name::short_table_name;
pub(super) use ui::{El, Ui};
