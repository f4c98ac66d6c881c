//! Notices each step as it arrives, for its sound and perhaps its effect.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use mahjong::Deed;

use super::view_of;
use crate::gui::Step;
use crate::gui::cues::Cue;
use crate::gui::table::{News, OnShow};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moment>()
        .add_systems(Update, notice.in_set(Step::React));
}

/// Only the latest call is kept, so effects never queue up behind the game.
#[derive(Resource, Default)]
pub(crate) struct Moment {
    pub(super) call: Option<(mahjong::Step, Instant)>,
    news: News,
}

fn notice(mut moment: ResMut<Moment>, mut cues: MessageWriter<Cue>, on_show: OnShow) {
    let Some((table, view)) = on_show.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *moment = default();
    };
    let steps = view.steps();
    moment.call = moment.call.filter(|(call, _)| steps.contains(call));
    // A gang arrives with its draw. Of a longer leap, the earlier steps are old news.
    let new = &steps[moment.news.take(table, steps.len())];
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
        cues.write(Cue(sound));
        if is_call {
            moment.call = Some((step, Instant::now()));
        }
    }
}
