//! The one place where the window asks which game is on the table.

pub(super) mod doudizhu;

use bevy::prelude::*;
use games::{Action, Rules, View};

use super::kit::El;
use super::link::Table;
use super::scene::Scene;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(doudizhu::plugin);
}

/// A game's account of a finished hand.
pub(super) struct Reckoning {
    pub(super) headline: String,
    /// By seat: its role, and its cards.
    pub(super) seats: Vec<(El, El)>,
    pub(super) stake: El,
    /// Seconds that the last play deserves before the result covers it.
    pub(super) pause: f32,
}

pub(super) fn table(scene: &Scene, table: &Table) -> El {
    match table.view.setup.rules {
        Rules::Doudizhu(_) => doudizhu::table(scene, table),
    }
}

pub(super) fn reckoning(scene: &Scene, table: &Table) -> Option<Reckoning> {
    match table.view.game.as_ref()? {
        View::Doudizhu(view) => doudizhu::reckoning(scene, view),
    }
}

pub(super) fn last_trick(scene: &Scene, table: &Table) -> Option<El> {
    match table.view.game.as_ref()? {
        View::Doudizhu(view) => doudizhu::last_trick(scene, table, view),
    }
}

pub(super) fn readings(scene: &Scene, table: &Table) -> Option<El> {
    match table.view.game.as_ref()? {
        View::Doudizhu(view) => doudizhu::readings(scene, view),
    }
}

/// An action of the viewer's, as cards or as a word.
pub(super) fn action(scene: &Scene, view: &View, action: Action) -> El {
    match (view, action) {
        (View::Doudizhu(view), Action::Doudizhu(action)) => doudizhu::action(scene, view, action),
    }
}

/// While the table waits for this player: a number that differs for each turn of the deal.
pub(super) fn my_turn(table: &Table) -> Option<usize> {
    match table.view.game.as_ref()? {
        View::Doudizhu(view) => doudizhu::my_turn(table, view),
    }
}
