//! Notices each bet and each turned hand as it arrives, for its sound and its motion.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use rules::Seat;
use zhajinhua::Deed;

use super::{hand_of, view_of};
use crate::gui::Step;
use crate::gui::command::Command;
use crate::gui::cues::Cue;
use crate::gui::nav::Panel;
use crate::gui::table::{News, OnShow};

const MOST_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moment>()
        .add_systems(Update, (notice, note_questions).in_set(Step::React));
}

#[derive(Resource, Default)]
pub(crate) struct Moment {
    /// The latest comparison's step. Only one is kept, so they never queue up behind the game.
    pub(super) face_off: Option<(usize, Instant)>,
    /// When the latest step arrived.
    pub(super) stepped: Option<Instant>,
    /// By seat: since when its cards have been face up.
    pub(super) turned: [Option<Instant>; Seat::MAX],
    /// When the player was last asked for a stake or a rival.
    pub(super) asked: Option<Instant>,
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
    let news = moment.news.take(table, view.steps().len());
    // A look may arrive with a bet, but a jump along a replay passes over all except its last step.
    let most = if table.is_replay() { 1 } else { MOST_AT_ONCE };
    for index in news.start.max(news.end.saturating_sub(most))..news.end {
        moment.stepped = Some(now);
        let sounds: &[Sound] = match view.steps()[index].deed {
            Deed::Look => &[Sound::Turn],
            Deed::Fold if view.record().is_over() => &[Sound::Fold, Sound::Rake],
            Deed::Fold => &[Sound::Fold],
            Deed::Call => &[Sound::Chip],
            Deed::Raise(_) => &[Sound::Chip, Sound::Bid],
            Deed::Compare { .. } => {
                moment.face_off = Some((index, now));
                &[Sound::FaceOff]
            }
        };
        cues.write_batch(sounds.iter().copied().map(Cue));
    }
}

fn note_questions(mut moment: ResMut<Moment>, mut commands: MessageReader<Command>) {
    for command in commands.read() {
        if matches!(command, Command::Open(Panel::OfGame(_))) {
            moment.asked = Some(Instant::now());
        }
    }
}
