//! Zha Jin Hua on the table.

mod cards;
mod controls;
mod duel;
mod face_off;
mod layout;
mod moment;
mod players;
mod pot;
mod reckoning;
mod rules_pages;
mod words;

use bevy::prelude::*;
use rules::Seat;
use zhajinhua::{Deed, Step, Three, View};

use super::Game;
use crate::gui::kit::{El, row};
use crate::gui::link::{Occasion, Table};
use crate::gui::scene::Scene;
use crate::gui::table::{Felt, take_back};

pub(super) use duel::Duels;
pub(crate) use duel::duel;
pub(super) use moment::Moment;

pub(super) const GAME: Game = Game {
    name: "zhajinhua",
    emblem: art::Picture::Sign(art::Sign::Zhajinhua),
    plugin,
    felt: Felt::Oval,
    dealing: art::Sound::Deal,
    table,
    spot: |size, turns, seats| layout::Stall::new(size, turns, seats).spot,
    my_turn: |table| my_turn(view_of(table)?),
    reckoning: |scene, table| reckoning::reckoning(scene, table, view_of(table)?),
    replay_top: 8.0,
    rules: &rules_pages::RULES,
    keys: &[
        ("L", "zjh-keys-look"),
        ("C Enter", "zjh-keys-call"),
        ("R", "zjh-keys-raise"),
        ("2…9 0", "zjh-keys-stake"),
        ("V", "zjh-keys-compare"),
        ("1…7", "zjh-keys-rival"),
        ("F", "zjh-keys-fold"),
    ],
    mouse: "zjh-keys-mouse",
};

fn plugin(app: &mut App) {
    app.add_plugins((moment::plugin, duel::plugin));
}

fn zhajinhua_view(view: &games::View) -> Option<&View> {
    match view {
        games::View::Zhajinhua(view) => Some(view),
        _ => None,
    }
}

fn view_of(table: &Table) -> Option<&View> {
    zhajinhua_view(table.view.game.as_ref()?)
}

/// What `seat` holds, if this window may show it. A replay shows from the deal each hand that its
/// keeper saw by the end.
fn hand_of(table: &Table, view: &View, seat: Seat) -> Option<Three> {
    view.hand_of(seat).or_else(|| match &table.occasion {
        Occasion::Replay { revealed, .. } => {
            let own = revealed.iter().find(|view| view.seat() == Some(seat));
            zhajinhua_view(own?)?.hand()
        }
        Occasion::Match | Occasion::Practice => None,
    })
}

/// The turns that `seat` has taken. Looking is none.
fn turns_of(view: &View, seat: Seat) -> impl Iterator<Item = &Step> {
    let is_turn = move |step: &&Step| step.seat == seat && step.deed != Deed::Look;
    view.steps().iter().filter(is_turn)
}

fn my_turn(view: &View) -> Option<usize> {
    let seat = view.seat().filter(|_| view.is_waited_for())?;
    Some(turns_of(view, seat).count())
}

fn table(scene: &Scene, table: &Table) -> El {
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
        .with(deal("deal", players::stalls(scene, table, view)))
        .with(controls::look(scene, table, view))
        .with(take_back(scene, table).or_else(|| controls::bets(scene, table, view)))
        .with(face_off::face_off(scene, table, view))
}
