//! Notices each step as it arrives, for its sound and perhaps its effect.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use mahjong_rules::Deed;

use super::view::view_of;
use crate::gui::audio::PlaySound;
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

fn follow_steps(
    mut effects: ResMut<Effects>,
    mut sounds: MessageWriter<PlaySound>,
    shown: ShownTable,
) {
    let Some((table, view)) = shown.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *effects = default();
    };
    let steps = view.steps();
    effects.call = effects.call.filter(|(call, _)| steps.contains(call));
    // A gang arrives with its draw. When more steps arrive at once, only the last two are shown.
    let new = &steps[effects.seen.take(table, steps.len())];
    for &step in &new[new.len().saturating_sub(2)..] {
        let (sound, is_call) = match step.deed {
            Deed::Draw(_) => (Sound::Draw, false),
            Deed::Discard(_) => (Sound::Discard, false),
            Deed::Ting(_) => (Sound::Ting, true),
            Deed::Peng(_) => (Sound::Peng, true),
            Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_) => (Sound::Gang, true),
            Deed::Hu(_) => (Sound::Hu, true),
            Deed::WallEmpty => (Sound::Pass, true),
        };
        sounds.write(PlaySound(sound));
        if is_call {
            effects.call = Some((step, Instant::now()));
        }
    }
}
