//! Dou Dizhu on the table.

mod cards;
mod controls;
mod effects;
mod faces;
mod layout;
mod moment;
mod panels;
mod players;
mod reckoning;
mod rules_pages;
mod selection;
mod words;

use bevy::prelude::*;
use doudizhu::{Phase, Record, View};
use rules::{Pile, Seat};

use super::Game;
use crate::gui::kit::{El, row};
use crate::gui::link::{Occasion, Table};
use crate::gui::scene::Scene;
use crate::gui::table::{Felt, take_back};

pub(super) use moment::Moment;
pub(crate) use panels::action;
pub(super) use selection::Selection;

pub(super) const GAME: Game = Game {
    name: "doudizhu",
    emblem: art::Picture::Sign(art::Sign::Doudizhu),
    plugin,
    felt: Felt::Oval,
    dealing: art::Sound::Deal,
    table,
    spot: |size, turns, _| layout::Side::after(turns).spot(size),
    my_turn: |table| my_turn(table, view_of(table)?),
    reckoning: |scene, table| reckoning::reckoning(scene, view_of(table)?),
    replay_top: 78.0,
    rules: &rules_pages::RULES,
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

fn plugin(app: &mut App) {
    app.add_plugins((selection::plugin, moment::plugin));
}

fn doudizhu_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Doudizhu(view) => Some(view),
        _ => None,
    }
}

fn view_of(table: &Table) -> Option<&View> {
    doudizhu_view(table.view.game.as_ref()?)
}

/// What `seat` holds, if this window may show it.
fn hand_of(table: &Table, view: &View, seat: Seat) -> Option<Pile> {
    match &table.occasion {
        Occasion::Replay { revealed, .. } => {
            let own = revealed.iter().find(|view| view.seat() == Some(seat));
            Some(doudizhu_view(own?)?.hand())
        }
        Occasion::Match | Occasion::Practice => view.hand_of(seat),
    }
}

/// How many words and turns the deal has had.
fn steps(record: &Record) -> usize {
    record.said().len() + record.turns().len()
}

fn my_turn(table: &Table, view: &View) -> Option<usize> {
    let record = view.record();
    // Several may be doubling at once, so that uses no flag, and another's answer starts no turn.
    let mine = match record.phase() {
        Phase::Doubling => view.is_waited_for(),
        _ => table.held.doudizhu.have_order,
    };
    let own_words = record
        .said()
        .iter()
        .filter(|(seat, _)| Some(*seat) == view.seat());
    mine.then(|| own_words.count() + record.turns().len())
}

fn table(scene: &Scene, table: &Table) -> El {
    let layer = row(0.0).cover().with(players::seats(scene, table));
    let Some(view) = view_of(table) else {
        return layer;
    };
    let live = !table.is_replay();
    layer
        .shifted(effects::shake(scene))
        .with(panels::stake(scene, table, view))
        .with(live.then(|| panels::counter(scene, view)).flatten())
        .with(players::piles(scene, table, view))
        .with(cards::cards(scene, table, view))
        .with(players::sayings(scene, table, view))
        .with(take_back(scene, table).or_else(|| controls::turn(scene, table, view)))
        .with(controls::open_hand(scene, table, view))
        .with(live.then(|| controls::tools(scene, view)))
        .with(effects::effect(scene))
}
