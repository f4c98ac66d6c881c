//! Keeps the selection up to date with the player's picks and with the table.

use std::time::Instant;

use bevy::prelude::*;
use mahjong_rules::Action;
use presentation::mahjong::{Pick, Selection};
use room::Intent;

use super::view::view_of;
use crate::gui::action::Command;
use crate::gui::kit::FrameStep;
use crate::gui::state::{Session, Toast};
use crate::gui::table::GameState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_systems(Update, select.in_set(FrameStep::React));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Selected {
    #[deref]
    selection: Selection,
    /// An answer to a discard. The host holds it until the pause is over, and sends no update.
    pub(super) answer: Option<(Action, Instant)>,
    /// The deal and the step of the last frame. An answer lasts only as long as they do.
    position: (u32, usize),
}

impl GameState for Selected {}

pub(super) fn pick(pick: Pick) -> Command {
    Command::Pick(presentation::Pick::Tile(pick))
}

fn select(
    mut selected: ResMut<Selected>,
    mut commands: MessageReader<Command>,
    mut toasts: MessageReader<Toast>,
    session: Res<Session>,
) {
    let Some((table, view)) = session.table().and_then(|it| Some((it, view_of(it)?))) else {
        commands.clear();
        return *selected = default();
    };
    let now = (table.view.deal_no, view.steps().len());
    // A toast may be the answer's refusal.
    if toasts.read().count() > 0 {
        selected.answer = None;
    }
    // The commands answer the screen as it was, so they come before what has just arrived.
    for command in commands.read() {
        match *command {
            Command::Pick(presentation::Pick::Tile(pick)) => selected.pick(pick, view),
            Command::Ask(Intent::Act(games::Action::Mahjong(action))) if view.offer().is_some() => {
                selected.answer = Some((action, Instant::now()));
            }
            Command::Ask(Intent::Auto(true)) => selected.pick(Pick::Clear, view),
            _ => {}
        }
    }
    if std::mem::replace(&mut selected.position, now) != now {
        selected.answer = None;
    }
    selected.follow(table.view.deal_no, view);
}
