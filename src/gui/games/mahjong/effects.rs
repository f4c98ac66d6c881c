//! Notices each step as it arrives, for its effect.

use std::time::Instant;

use bevy::prelude::*;
use mahjong_rules::Deed;

use super::view::view_of;
use crate::gui::kit::FrameStep;
use crate::gui::table::GameState;
use crate::gui::table::{SeenSteps, ShownTable};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_systems(Update, follow_steps.in_set(FrameStep::React));
}

/// Only the latest call is kept, so effects never queue up behind the game.
#[derive(Resource, Default)]
pub(super) struct Effects {
    pub(super) call: Option<(mahjong_rules::Step, Instant)>,
    seen: SeenSteps,
}

impl GameState for Effects {}

fn follow_steps(mut effects: ResMut<Effects>, shown: ShownTable) {
    let Some((table, view)) = shown.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *effects = default();
    };
    let steps = view.steps();
    effects.call = effects.call.filter(|(call, _)| steps.contains(call));
    // A gang arrives with its draw. When more steps arrive at once, only the last two are shown.
    let new = &steps[effects.seen.take(table, steps.len())];
    for &step in &new[new.len().saturating_sub(2)..] {
        if !matches!(step.deed, Deed::Draw(_) | Deed::Discard(_)) {
            effects.call = Some((step, Instant::now()));
        }
    }
}
