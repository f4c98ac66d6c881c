//! Mahjong on the table.

mod animations;
mod centre;
mod controls;
mod effects;
mod faces;
mod hand;
mod layout;
mod players;
mod result;
mod rules_pages;
mod selection;
mod tiles;
mod view;
mod waits;

use bevy::prelude::*;

use crate::gui::kit::row;
use crate::gui::state::TableState;
use crate::gui::table::{Felt, GameUi, TableScene, stop_autoplay};
use crate::gui::widgets::El;
use view::view_of;

pub(super) const GAME: GameUi = GameUi {
    name: "mahjong",
    emblem: art::Picture::Sign(art::Sign::Mahjong),
    plugin,
    felt: Felt::Square,
    table,
    seat_position: |size, turns, seats| layout::Edge::after(turns, seats).position(size),
    panels: &[],
    result: |scene, table| result::result(scene, table, view_of(table)?),
    result_delay: |_| animations::HU_SECONDS + 0.4,
    has_short_hands: false,
    strip_top: |height| height - 182.0,
    pictures: faces::pictures,
    reviewed_action: |_, _, _| None,
    replay_top: 4.0,
    hand_height: 120.0,
    watcher_bar: 188.0,
    rules: &rules_pages::RULES,
    keys: &[
        ("← →", "keys-move"),
        ("Space", "mj-keys-select"),
        ("1…9 0", "mj-keys-value"),
        ("Enter", "mj-keys-discard"),
        ("Backspace", "keys-clear"),
        ("P", "mj-peng"),
        ("K", "mj-keys-gang"),
        ("T", "mj-ting"),
        ("H", "mj-hu"),
        ("N", "mj-keys-pass"),
        ("I", "settings-tile-indices"),
    ],
    mouse: "mj-keys-mouse",
};

fn plugin(app: &mut App) {
    app.add_plugins((selection::plugin, effects::plugin));
}

fn table(scene: &TableScene, table: &TableState) -> El {
    let (layer, seats) = (row(0.0).cover(), players::seats(scene, table).id("seats"));
    let Some(view) = view_of(table) else {
        return layer.with(seats);
    };
    layer
        .with(centre::centre(scene, table, view))
        .with(tiles::tiles(scene, table, view))
        .with(seats)
        .with(players::descriptions(scene, table, view))
        .with(hand::targets(scene, table, view))
        .with(waits::waits(scene, table, view))
        .with(stop_autoplay(scene, table).or_else(|| controls::turn(scene, table, view)))
        .with((!table.is_replay()).then(|| controls::tools(scene)))
        .with(animations::animation(scene, table))
}
