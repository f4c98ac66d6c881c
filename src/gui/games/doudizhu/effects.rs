//! Notices each bid and play as it arrives, for its effect.

use std::time::Instant;

use bevy::prelude::*;
use presentation::doudizhu::{Effect, effect, steps};

use super::view::view_of;
use crate::gui::kit::FrameStep;
use crate::gui::table::GameState;
use crate::gui::table::{SeenSteps, ShownTable};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_systems(Update, follow_steps.in_set(FrameStep::React));
}

/// Only the latest effect is kept, so effects never queue up behind the game.
#[derive(Resource, Default)]
pub(super) struct Effects {
    pub(super) effect: Option<(Effect, Instant)>,
    seen: SeenSteps,
}

impl GameState for Effects {}

fn follow_steps(mut effects: ResMut<Effects>, shown: ShownTable) {
    let Some((table, view)) = shown.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *effects = default();
    };
    let record = view.record();
    if !effects.seen.take(table, steps(record)).is_empty()
        && let Some(effect) = effect(record)
    {
        effects.effect = Some((effect, Instant::now()));
    }
}
