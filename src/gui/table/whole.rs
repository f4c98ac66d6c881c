//! A whole table, put together from the game's part and the shared ones.

use presentation::say;
use room::Stage;

use super::bubbles::{bubble, from_watchers};
use super::caption::caption;
use super::felt::felt;
use super::game::GameUi;
use super::gestures::gestures;
use super::own_place::own_place;
use super::room_controls::corner_buttons;
use super::scene::TableScene;
use crate::gui::action::Panel;
use crate::gui::kit::{place, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::El;

pub(crate) fn table(scene: &TableScene, game: &GameUi, table: &TableState) -> El {
    let bubbles = table
        .places()
        .filter(|_| scene.panel != Some(Panel::Chat))
        .filter_map(|(seat, _)| bubble(scene, table, seat, game.position(scene, table, seat)));
    let gestures = gestures(scene, table, |seat| game.position(scene, table, seat).face);
    let is_watching = table.view.you.is_none() && table.view.stage == Stage::Playing;
    let size = scene.size();
    let watching = row(0.0).at(place(0.0, size.y - game.watcher_bar, size.x, 56.0));
    bare_table(scene, game, table)
        .with(is_watching.then(|| watching.with(own_place(scene, table))))
        .with(
            row(0.0)
                .cover()
                .with(from_watchers(scene, table))
                .with_all(bubbles),
        )
        .with(gestures)
}

/// What belongs to the room. It lies over any result or break, and stays the same thing while those
/// come and go, so that no click on it is lost.
pub(crate) fn corners(scene: &TableScene, table: &TableState) -> El {
    let stage = (row(0.0).size(scene.size().x, scene.size().y))
        .with(caption(scene, table))
        .with(corner_buttons(scene, table));
    row(0.0).cover().with(stage)
}

/// The game on the felt, without anything that belongs to a room.
pub(crate) fn bare_table(scene: &TableScene, game: &GameUi, table: &TableState) -> El {
    let shuffling = (table.view.game.is_none() && table.view.stage == Stage::Playing).then(|| {
        text(say!(scene, "shuffling"), 26.0)
            .raised()
            .colour(theme::PALE_GOLD)
    });
    row(0.0)
        .with(felt(scene.size(), game.felt))
        .with((game.table)(scene, table))
        .with(shuffling)
}
