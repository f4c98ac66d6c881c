//! This game's part of a table.

use mahjong_rules::{Side, View};
use rules::Seat;

use crate::gui::state::TableState;

fn mahjong_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Mahjong(view) => Some(view),
        _ => None,
    }
}

pub(super) fn view_of(table: &TableState) -> Option<&View> {
    mahjong_view(table.view.game.as_ref()?)
}

/// Each seat's tiles, as far as this window may show them. A replay shows what each seat saw.
pub(super) fn sides<'a>(
    table: &'a TableState,
    view: &'a View,
) -> impl Iterator<Item = (Seat, &'a Side)> {
    (Seat::all(view.seats()).zip(view.sides())).map(move |(seat, side)| {
        let own = table
            .revealed(seat)
            .and_then(mahjong_view)
            .and_then(View::side);
        (seat, own.unwrap_or(side))
    })
}
