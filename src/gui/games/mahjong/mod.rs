//! Mahjong on the table.

mod centre;
mod controls;
mod effects;
mod faces;
mod hand;
mod layout;
mod moment;
mod pieces;
mod players;
mod reckoning;
mod rules_pages;
mod selection;
mod waits;
mod words;

use bevy::prelude::*;
use mahjong::{Action, Side, View};
use rules::Seat;

use super::Game;
use crate::gui::command::Command;
use crate::gui::kit::{El, row};
use crate::gui::link::{Occasion, Table};
use crate::gui::scene::Scene;
use crate::gui::table::{Felt, take_back};

pub(super) use moment::Moment;
pub(super) use selection::Selection;
pub(crate) use selection::TilePick;

pub(super) const GAME: Game = Game {
    name: "mahjong",
    emblem: art::Picture::Sign(art::Sign::Mahjong),
    plugin,
    felt: Felt::Square,
    dealing: art::Sound::Shuffle,
    table,
    spot: |size, turns, seats| layout::Edge::after(turns, seats).spot(size),
    my_turn: |table| my_turn(view_of(table)?),
    reckoning: |scene, table| reckoning::reckoning(scene, table, view_of(table)?),
    replay_top: 4.0,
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
    app.add_plugins((selection::plugin, moment::plugin));
}

fn mahjong_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Mahjong(view) => Some(view),
        _ => None,
    }
}

fn view_of(table: &Table) -> Option<&View> {
    mahjong_view(table.view.game.as_ref()?)
}

/// Each seat's tiles, as far as this window may show them. A replay shows what each seat saw.
fn sides<'a>(table: &'a Table, view: &'a View) -> impl Iterator<Item = (Seat, &'a Side)> {
    let revealed = match &table.occasion {
        Occasion::Replay { revealed, .. } => revealed.as_slice(),
        Occasion::Match | Occasion::Practice => &[],
    };
    (Seat::all(view.seats()).zip(view.sides())).map(move |(seat, side)| {
        let own = revealed.iter().find(|view| view.seat() == Some(seat));
        let own = own.and_then(mahjong_view).and_then(View::side);
        (seat, own.unwrap_or(side))
    })
}

/// The host makes a move that is the only one, so that is no turn.
fn my_turn(view: &View) -> Option<usize> {
    (view.is_waited_for() && view.forced().is_none()).then(|| view.steps().len())
}

fn act(action: Action) -> Command {
    super::act(games::Action::Mahjong(action))
}

fn table(scene: &Scene, table: &Table) -> El {
    let (layer, seats) = (row(0.0).cover(), players::seats(scene, table).id("seats"));
    let Some(view) = view_of(table) else {
        return layer.with(seats);
    };
    layer
        .with(centre::centre(scene, table, view))
        .with(pieces::pieces(scene, table, view))
        .with(seats)
        .with(players::descriptions(scene, table, view))
        .with(hand::handles(scene, table, view))
        .with(waits::waits(scene, table, view))
        .with(take_back(scene, table).or_else(|| controls::turn(scene, table, view)))
        .with((!table.is_replay()).then(|| controls::tools(scene)))
        .with(effects::effect(scene, table))
}
