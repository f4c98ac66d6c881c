//! Dou Dizhu on the table.

mod cards;
mod controls;
mod effects;
mod layout;
mod moment;
mod panels;
mod players;
mod reckoning;
mod rules_pages;
mod selection;
mod words;

use bevy::prelude::*;
use doudizhu::{Record, View};
use room::Stage;

use crate::gui::kit::{El, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::words::say;

pub(crate) use moment::Moment;
pub(super) use panels::last_trick;
pub(super) use reckoning::reckoning;
pub(crate) use rules_pages::RULES;
pub(crate) use selection::Selection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((selection::plugin, moment::plugin));
}

fn view_of(table: &Table) -> Option<&View> {
    let games::View::Doudizhu(view) = table.view.game.as_ref()?;
    Some(view)
}

/// How many bids and turns the deal has had.
fn steps(record: &Record) -> usize {
    record.bids().count() + record.turns().len()
}

pub(super) fn my_turn(table: &Table, view: &View) -> Option<usize> {
    let on = table.view.stage == Stage::Playing && table.held.doudizhu.have_order;
    on.then(|| steps(view.record()))
}

pub(super) fn table(scene: &Scene, table: &Table) -> El {
    let layer = row(0.0).cover().with(players::seats(scene, table));
    let Some(view) = view_of(table) else {
        let shuffling = text(say!(scene, "shuffling"), 26.0)
            .raised()
            .colour(theme::PALE_GOLD);
        return layer.with((table.view.stage == Stage::Playing).then_some(shuffling));
    };
    layer
        .shifted(effects::shake(scene))
        .with(panels::stake(scene, view.record()))
        .with(panels::counter(scene, view))
        .with(players::piles(scene, table, view))
        .with(cards::cards(scene, table, view))
        .with(players::sayings(scene, table, view))
        .with(controls::turn(scene, table, view))
        .with(controls::tools(scene, view))
        .with(effects::effect(scene))
}
