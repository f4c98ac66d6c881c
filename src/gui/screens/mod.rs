//! Every screen and panel, and the window around them.

mod alerts;
mod awake;
mod celebration;
mod chart;
mod chat;
mod circle_choice;
mod connection;
mod drill;
mod endgames;
mod frame;
mod friend;
mod game_choice;
mod history;
mod holdup;
mod house_rules;
mod interruptions;
mod invitation;
mod judged;
mod keys;
mod knocks;
mod leaving;
mod ledger;
mod lobby;
mod match_form;
mod menu;
mod moving;
mod network_check;
mod next_match;
mod page;
mod people;
mod phones;
mod placement;
mod preparing;
mod profile;
mod ready;
mod replay;
mod result;
mod review;
mod root;
mod rules;
mod scene;
mod score_sheet;
mod settings;
mod setup;
mod sounds;
mod standings;
mod surprises;
mod tables;
mod terms_choice;
mod title;
mod unfinished;

use bevy::prelude::*;

use super::action::Command;
use super::kit::{self, FrameStep};

pub(super) use placement::first_window;

pub(super) fn plugin(app: &mut App) {
    let draw = root::describe.pipe(kit::draw::<Command>);
    app.add_plugins((
        frame::plugin,
        placement::plugin,
        awake::plugin,
        sounds::plugin,
        preparing::plugin,
    ))
    .add_systems(Update, draw.in_set(FrameStep::Draw));
}
