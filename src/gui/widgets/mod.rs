//! The parts that screens are built from.

mod buttons;
mod cards;
mod inputs;
mod lessons;
mod panels;
mod people;

pub(super) use buttons::{Button, Tone, icon};
pub(super) use cards::{card_name, face_name};
pub(super) use inputs::{choice, labelled, pager, pager_with, switch, text_field};
pub(super) use lessons::{lesson, lessons, sign};
pub(super) use panels::{dialog, heading, panel, scrim, tag, well};
pub(super) use people::{avatar, name_of, portrait, present, score, signed};
