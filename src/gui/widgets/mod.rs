//! The parts that screens are built from.

mod buttons;
mod inputs;
mod panels;
mod people;
mod qr_code;
mod roll_call;
mod rules_page;
mod text_width;
mod ui;

pub(super) use buttons::{Button, Tone, icon};
pub(super) use inputs::{choice, labelled, paged, pager, pager_with, switch, text_field};
pub(super) use panels::{confirmation, dialog, heading, panel, scrim, tag, well};
pub(super) use people::{avatar, portrait, score};
pub(super) use qr_code::qr_code;
pub(super) use roll_call::{RollEntry, roll_call};
pub(super) use rules_page::{lesson, lessons, sign};
pub(super) use text_width::{short_table_name, width_in_ems};
pub(super) use ui::{El, Ui};
