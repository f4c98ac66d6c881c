//! This game's part of a table.

use doudizhu_rules::View;
use rules::{Pile, Seat};

use crate::gui::state::TableState;

pub(super) fn doudizhu_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Doudizhu(view) => Some(view),
        _ => None,
    }
}

pub(super) fn view_of(table: &TableState) -> Option<&View> {
    doudizhu_view(table.view.game.as_ref()?)
}

/// What `seat` holds, if this window may show it.
pub(super) fn hand_of(table: &TableState, view: &View, seat: Seat) -> Option<Pile> {
    match table.is_replay() {
        true => Some(doudizhu_view(table.revealed(seat)?)?.hand()),
        false => view.hand_of(seat),
    }
}
