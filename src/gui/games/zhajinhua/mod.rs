//! Zha Jin Hua on the table.

mod cards;
mod comparison;
mod controls;
mod duel;
mod effects;
mod layout;
mod players;
mod pot;
mod result;
mod rules_pages;
mod view;

use bevy::prelude::*;

use crate::gui::kit::row;
use crate::gui::state::TableState;
use crate::gui::table::{Felt, GameUi, TableScene, stop_autoplay};
use crate::gui::widgets::El;
use view::view_of;

pub(crate) use duel::duel;

pub(super) const GAME: GameUi = GameUi {
    name: "zhajinhua",
    emblem: art::Picture::Sign(art::Sign::Zhajinhua),
    plugin,
    felt: Felt::Oval,
    table,
    seat_position: |size, turns, seats| layout::SeatArea::new(size, turns, seats).position,
    panels: &[
        (controls::STAKES, controls::stakes),
        (controls::RIVALS, controls::rivals),
    ],
    result: |scene, table| result::result(scene, table, view_of(table)?),
    result_delay: |table| view_of(table).map_or(0.0, result::delay),
    has_short_hands: true,
    strip_top: |height| height - 70.0,
    pictures: |_| Vec::new(),
    reviewed_action: |_, _, _| None,
    replay_top: 8.0,
    hand_height: layout::HAND_HEIGHT,
    watcher_bar: 68.0,
    rules: &rules_pages::RULES,
    keys: &[
        ("L", "zjh-keys-look"),
        ("C Enter", "zjh-keys-call"),
        ("R", "zjh-keys-raise"),
        ("2…9 0", "zjh-keys-stake"),
        ("V", "zjh-keys-compare"),
        ("1…7", "zjh-keys-rival"),
        ("F", "zjh-keys-fold"),
        ("X", "zjh-plan-fold"),
        ("A", "zjh-plan-call"),
    ],
    mouse: "zjh-keys-mouse",
};

fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, duel::plugin));
}

fn table(scene: &TableScene, table: &TableState) -> El {
    let (layer, seats) = (row(0.0).cover(), players::seats(scene, table).id("seats"));
    let Some(view) = view_of(table) else {
        return layer.with(seats);
    };
    let deal = |name: &str, el: El| el.id(format!("{name}-{}", table.view.deal_no));
    // The chips are at the back, so that the winner's face hides them.
    layer
        .with(deal("chips", pot::chips(scene, table, view)))
        .with(pot::figures(scene, table, view))
        .with(seats)
        .with(deal("deal", players::areas(scene, table, view)))
        .with(controls::look(scene, table, view))
        .with(stop_autoplay(scene, table).or_else(|| controls::bets(scene, table, view)))
        .with(controls::plans(scene, table, view))
        .with(comparison::animation(scene, table, view))
}
