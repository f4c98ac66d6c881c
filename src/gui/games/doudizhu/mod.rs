//! Dou Dizhu on the table.

mod animations;
mod cards;
mod controls;
mod effects;
mod faces;
mod layout;
mod panels;
mod players;
mod result;
mod rules_pages;
mod selection;
mod view;

use bevy::prelude::*;

use doudizhu_rules::Variant;
use presentation::doudizhu::Pick;

use crate::gui::kit::row;
use crate::gui::state::TableState;
use crate::gui::table::{Felt, GameUi, TableScene, stop_autoplay};
use crate::gui::widgets::El;
use view::view_of;

/// What the endgames draw and select their cards with.
pub(crate) mod card_parts {
    pub(crate) use super::cards::{face, id, toggle, with_keys};
    pub(crate) use super::faces::fan;
    pub(crate) use super::selection::pick;
}

pub(super) const GAME: GameUi = GameUi {
    name: "doudizhu",
    emblem: art::Picture::Sign(art::Sign::Doudizhu),
    plugin,
    felt: Felt::Oval,
    table,
    seat_position: |size, turns, seats| layout::Edge::after(turns, seats).position(size),
    panels: &[
        (panels::LAST_TRICK, panels::last_trick),
        (panels::READINGS, panels::readings),
    ],
    result: |scene, table| result::result(scene, view_of(table)?),
    result_delay: |table| view_of(table).map_or(0.0, result::delay),
    has_short_hands: false,
    strip_top: |_| 72.0,
    pictures: |_| faces::pictures(Variant::Three),
    reviewed_action: panels::action,
    replay_top: 78.0,
    hand_height: 186.0,
    watcher_bar: 62.0,
    rules: &rules_pages::pages::<3>(),
    keys: &[
        ("← →", "keys-move"),
        ("Space", "keys-select"),
        ("2…9 T J Q K A W", "keys-rank"),
        ("Backspace", "keys-clear"),
        ("Enter", "keys-play"),
        ("P", "keys-pass"),
        ("H", "keys-hint"),
        ("1 2 3", "keys-bid"),
        ("O", "word-open"),
        ("S", "keys-sort"),
        ("C", "keys-counter"),
        ("L", "keys-last-trick"),
    ],
    mouse: "keys-mouse",
};

pub(super) const FOR_TWO: GameUi = GameUi {
    name: "doudizhu2",
    pictures: |_| faces::pictures(Variant::Two),
    rules: &rules_pages::pages::<2>(),
    ..GAME
};

pub(super) const FOR_FOUR: GameUi = GameUi {
    name: "doudizhu4",
    // The landlord's two rows.
    hand_height: 204.0,
    pictures: |_| faces::pictures(Variant::Four),
    rules: &rules_pages::pages::<4>(),
    ..GAME
};

fn plugin(app: &mut App) {
    app.add_plugins((selection::plugin, effects::plugin));
}

fn table(scene: &TableScene, table: &TableState) -> El {
    let felt = row(0.0).cover().clicked_for(selection::pick(Pick::Clear));
    let layer = (row(0.0).cover().with(felt)).with(players::seats(scene, table));
    let Some(view) = view_of(table) else {
        return layer;
    };
    let live = !table.is_replay();
    layer
        .shifted(animations::shake(scene))
        .with(panels::stake(scene, table, view))
        .with(live.then(|| panels::counter(scene, view)).flatten())
        .with(players::piles(scene, table, view))
        .with(cards::cards(scene, table, view))
        .with(players::sayings(scene, table, view))
        .with(stop_autoplay(scene, table).or_else(|| controls::turn(scene, table, view)))
        .with(controls::open_hand(scene, table, view))
        .with(live.then(|| controls::tools(scene, view)))
        .with(animations::animation(scene, view))
}
