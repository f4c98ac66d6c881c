//! What is done once, when a game comes to the table: its pictures are drawn, and a newcomer is told of it.

use ::games::Rules;
use bevy::prelude::*;

use crate::gui::action::{Command, Panel, Screen, Setting};
use crate::gui::games;
use crate::gui::kit::{FrameStep, PicturesAhead};
use crate::gui::state::{Nav, Prefs, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_ahead, tell_of_mahjong).in_set(FrameStep::React),
    );
}

fn draw_ahead(
    mut ahead: ResMut<PicturesAhead>,
    mut last: Local<Option<(&'static str, bool)>>,
    (session, prefs, nav): (Res<Session>, Res<Prefs>, Res<Nav>),
) {
    // Solo play has no lobby to draw them in.
    let chosen = (nav.screen == Screen::SoloSetup).then(|| prefs.settings.games.rules());
    if let Some(rules) = session.table().map(|it| it.view.setup.rules).or(chosen) {
        let now = Some((rules.game(), prefs.settings.tile_indices));
        if std::mem::replace(&mut *last, now) != now {
            ahead.0 = (games::of(&rules).pictures)(&prefs.settings);
        }
    }
}

fn tell_of_mahjong(
    mut commands: MessageWriter<Command>,
    mut has_told: Local<bool>,
    session: Res<Session>,
    prefs: Res<Prefs>,
) {
    let is_mahjong = session
        .table()
        .is_some_and(|it| matches!(it.view.setup.rules, Rules::Mahjong(_)));
    if is_mahjong && !prefs.settings.told.mahjong && !std::mem::replace(&mut *has_told, true) {
        commands.write_batch([
            Command::Open(Panel::Surprises),
            Command::Set(Setting::ToldOfMahjong),
        ]);
    }
}
