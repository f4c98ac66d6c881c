//! The endgames: their list, their table, and setting one up.

mod cards;
mod controls;
mod layout;
mod list;
mod moves;
mod parts;
mod setup;
mod solution;
mod table;

use super::scene::Scene;
use crate::gui::action::Screen;
use crate::gui::state::endgames::Page;
use crate::gui::widgets::El;

const KEYS: &[(&str, &str)] = &[
    ("← →", "keys-move"),
    ("Space", "keys-select"),
    ("2…9 T J Q K A W", "keys-rank"),
    ("Backspace", "keys-clear"),
    ("Enter", "keys-play"),
    ("P", "pass"),
    ("H", "keys-hint"),
    ("U", "undo"),
    ("N", "endgame-restart"),
];

/// With the screen's id.
pub(super) fn endgames(scene: &Scene) -> (&'static str, El) {
    match &scene.endgames.page {
        Page::List(grade) => ("endgames", list::list(scene, *grade)),
        Page::Setup => ("endgame-setup", setup::setup(scene)),
        Page::Solution(position, question) => (
            "endgame-solution",
            solution::solution(scene, *position, question),
        ),
        Page::Board(board) => ("endgame", table::table(scene, board)),
    }
}

/// While they are on the screen.
pub(super) fn keys(scene: &Scene) -> Option<&'static [(&'static str, &'static str)]> {
    (scene.nav.screen == Screen::Endgames && scene.session.table().is_none()).then_some(KEYS)
}
