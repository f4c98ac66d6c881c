//! Keeps the selection up to date with the player's picks and with the table.

use bevy::prelude::*;
use presentation::mahjong::{Call, Pick, Selection};
use room::Intent;

use super::view::view_of;
use crate::gui::action::Command;
use crate::gui::kit::FrameStep;
use crate::gui::state::Session;
use crate::gui::table::GameState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_systems(Update, select.in_set(FrameStep::React));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Selected(Selection);

impl GameState for Selected {}

pub(super) fn pick(pick: Pick) -> Command {
    Command::Pick(presentation::Pick::Tile(pick))
}

pub(super) fn command(call: Call) -> Command {
    match call {
        Call::Act(action) => Command::act(action),
        Call::Pick(it) => pick(it),
    }
}

fn select(
    mut selected: ResMut<Selected>,
    mut commands: MessageReader<Command>,
    session: Res<Session>,
) {
    let Some((table, view)) = session.table().and_then(|it| Some((it, view_of(it)?))) else {
        commands.clear();
        return *selected = default();
    };
    // The commands answer the screen as it was, so they come before what has just arrived.
    for command in commands.read() {
        match *command {
            Command::Pick(presentation::Pick::Tile(pick)) => selected.pick(pick, view),
            Command::Ask(Intent::Auto(true)) => selected.pick(Pick::Clear, view),
            _ => {}
        }
    }
    selected.follow(table.view.deal_no, view);
}
