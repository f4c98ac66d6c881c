//! Notices each bet and each turned hand as it arrives, for its sound and its motion.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use rules::Seat;
use zhajinhua::Deed;

use super::{hand_of, view_of};
use crate::gui::Step;
use crate::gui::cues::Cue;
use crate::gui::table::{News, OnShow};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moment>()
        .add_systems(Update, notice.in_set(Step::React));
}

#[derive(Resource, Default)]
pub(crate) struct Moment {
    /// The latest comparison's step. Only one is kept, so they never queue up behind the game.
    pub(super) face_off: Option<(usize, Instant)>,
    /// When the latest step arrived.
    pub(super) stepped: Option<Instant>,
    /// By seat: since when its cards have been face up.
    pub(super) turned: [Option<Instant>; Seat::MAX],
    deal: u32,
    news: News,
}

fn notice(mut moment: ResMut<Moment>, mut cues: MessageWriter<Cue>, on_show: OnShow) {
    let Some((table, view)) = on_show.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *moment = default();
    };
    if moment.deal != table.view.deal_no {
        *moment = Moment {
            deal: table.view.deal_no,
            ..default()
        };
    }
    let now = Instant::now();
    for (seat, since) in Seat::all(Seat::MAX).zip(&mut moment.turned) {
        *since = hand_of(table, view, seat).map(|_| since.unwrap_or(now));
    }
    let Some(latest) = moment.news.take(table, view.steps().len()).last() else {
        return;
    };
    moment.stepped = Some(now);
    let sound = match view.steps()[latest].deed {
        Deed::Look => Sound::Turn,
        Deed::Fold => Sound::Fold,
        Deed::Call => Sound::Chip,
        Deed::Raise(_) => {
            cues.write(Cue(Sound::Bid));
            Sound::Chip
        }
        Deed::Compare { .. } => {
            moment.face_off = Some((latest, now));
            Sound::FaceOff
        }
    };
    cues.write(Cue(sound));
    if view.record().is_over() && sound != Sound::FaceOff {
        cues.write(Cue(Sound::Rake));
    }
}
