//! Keeps the selection up to date with the player's picks and with the table.

use bevy::prelude::*;
use doudizhu_rules::Action;
use presentation::doudizhu::{Pick, Selection};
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

pub(crate) fn pick(pick: Pick) -> Command {
    Command::Pick(presentation::Pick::Cards(pick))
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
    selected.follow(table.view.deal_no, view);
    for command in commands.read() {
        match command {
            Command::Pick(presentation::Pick::Cards(pick)) => selected.pick(*pick, view),
            Command::Ask(Intent::Act(games::Action::Doudizhu(Action::Pass))) => {
                selected.pick(Pick::Clear, view);
            }
            _ => {}
        }
    }
}
