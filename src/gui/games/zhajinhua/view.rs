//! This game's part of a table.

use rules::Seat;
use zhajinhua_rules::{Three, View};

use crate::gui::state::TableState;

fn zhajinhua_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Zhajinhua(view) => Some(view),
        _ => None,
    }
}

pub(super) fn view_of(table: &TableState) -> Option<&View> {
    zhajinhua_view(table.view.game.as_ref()?)
}

/// What `seat` holds, if this window may show it. A replay shows from the deal each hand that its
/// keeper saw by the end.
pub(super) fn hand_of(table: &TableState, view: &View, seat: Seat) -> Option<Three> {
    (view.hand_of(seat).or(table.cards_shown_by(seat)))
        .or_else(|| zhajinhua_view(table.revealed(seat)?)?.hand())
}
