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
use room::Stage;
use rules::{Pile, Seat};

use crate::gui::kit::{El, row, text, theme};
use crate::gui::link::{Occasion, Table};
use crate::gui::scene::Scene;
use crate::gui::words::say;

pub(crate) use moment::Moment;
pub(super) use panels::{action, last_trick, readings};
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

/// What `seat` holds, if this window may show it.
fn hand_of(table: &Table, view: &View, seat: Seat) -> Option<Pile> {
    match &table.occasion {
        Occasion::Replay { revealed, .. } => {
            let games::View::Doudizhu(own) = revealed.get(seat.index())?;
            Some(own.hand())
        }
        Occasion::Match | Occasion::Practice => view.hand_of(seat),
    }
}

/// How many words and turns the deal has had.
fn steps(record: &Record) -> usize {
    record.said().len() + record.turns().len()
}

pub(super) fn my_turn(table: &Table, view: &View) -> Option<usize> {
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
    (mine && table.own_seat().is_some() && table.view.stage == Stage::Playing)
        .then(|| own_words.count() + record.turns().len())
}

pub(super) fn table(scene: &Scene, table: &Table) -> El {
    let layer = row(0.0).cover().with(players::seats(scene, table));
    let Some(view) = view_of(table) else {
        let shuffling = text(say!(scene, "shuffling"), 26.0)
            .raised()
            .colour(theme::PALE_GOLD);
        return layer.with((table.view.stage == Stage::Playing).then_some(shuffling));
    };
    let live = !table.is_replay();
    layer
        .shifted(effects::shake(scene))
        .with(panels::stake(scene, table, view))
        .with(live.then(|| panels::counter(scene, view)).flatten())
        .with(players::piles(scene, table, view))
        .with(cards::cards(scene, table, view))
        .with(players::sayings(scene, table, view))
        .with(controls::turn(scene, table, view))
        .with(controls::open_hand(scene, table, view))
        .with(live.then(|| controls::tools(scene, view)))
        .with(effects::effect(scene))
}
