//! Notices each bet and each turned hand as it arrives, for its motion.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use rules::Seat;
use zhajinhua_rules::Deed;

use super::view::hand_of;
use super::view::view_of;
use crate::gui::kit::FrameStep;
use crate::gui::table::GameState;
use crate::gui::table::{SeenSteps, ShownTable};

/// From the start of a comparison until its outcome shows.
pub(super) const STRIKE_SECONDS: f32 = 0.8;
const MOST_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_systems(Update, follow_steps.in_set(FrameStep::React));
}

#[derive(Resource, Default)]
pub(super) struct Effects {
    /// The latest comparison's step. Only one is kept, so they never queue up behind the game.
    pub(super) face_off: Option<(usize, Instant)>,
    /// When the latest step arrived.
    pub(super) stepped: Option<Instant>,
    /// By seat: since when its cards have been face up.
    pub(super) turned: [Option<Instant>; Seat::MAX],
    deal: u32,
    seen: SeenSteps,
}

impl GameState for Effects {}

fn follow_steps(mut effects: ResMut<Effects>, shown: ShownTable) {
    let Some((table, view)) = shown.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *effects = default();
    };
    if effects.deal != table.view.deal_no {
        *effects = Effects {
            deal: table.view.deal_no,
            ..default()
        };
    }
    let now = Instant::now();
    let mut turn_at = now;
    let news = effects.seen.take(table, view.steps().len());
    // A look may arrive with a bet, but a jump along a replay passes over all except its last step.
    let most = if table.is_replay() { 1 } else { MOST_AT_ONCE };
    for index in news.start.max(news.end.saturating_sub(most))..news.end {
        effects.stepped = Some(now);
        if let Deed::Compare { .. } = view.steps()[index].deed {
            effects.face_off = Some((index, now));
            turn_at = now + Duration::from_secs_f32(STRIKE_SECONDS);
        }
    }
    for (seat, since) in Seat::all(Seat::MAX).zip(&mut effects.turned) {
        *since = hand_of(table, view, seat).map(|_| since.unwrap_or(turn_at));
    }
}
