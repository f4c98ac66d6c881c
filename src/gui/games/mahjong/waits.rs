//! What the hand waits for, or would after the discard that the player is considering.

use accesskit::Role;
use bevy::prelude::*;
use mahjong_rules::{Phase, View, Wait, Wins};
use presentation::mahjong::names;
use presentation::say;

use super::faces::lying;
use super::hand::considered;
use super::layout::Layout;
use super::selection::Selected;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

/// With more than these, each wait's figures go under its tile.
const MOST_ROOMY: usize = 3;

pub(super) fn waits(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let selection = scene.state::<Selected>();
    let waits = match view.side().filter(|_| view.phase() != Phase::Over)? {
        side if side.is_declared() => view.waits(),
        _ if !table.acts_for(table.view.front()) => return None,
        _ => {
            let hovered = considered(scene, view).and_then(|tile| selection.ting_by(tile));
            let ting = hovered.or_else(|| selection.ting_by(selection.tile()?.tile))?;
            ting.waits.clone()
        }
    };
    let bar = Layout::new(scene.size(), table).bar();
    let board = board(scene, &waits).id("waits");
    Some(row(0.0).at(bar).justify(JustifyContent::Start).with(board))
}

pub(super) fn board(scene: &TableScene, waits: &[Wait]) -> El {
    let spoken: Vec<_> = waits.iter().map(|&it| names::wait(scene, it)).collect();
    let spoken = say!(scene, "mj-waits-for", waits = spoken.join("; "));
    let board = match waits.len() {
        ..=MOST_ROOMY => (row(14.0).pad(14.0, 5.0))
            .with(
                text(say!(scene, "mj-waits"), 17.0)
                    .bold()
                    .colour(theme::PALE_GOLD),
            )
            .with_all(waits.iter().map(|&wait| roomy(scene, wait))),
        // Only thirteen orphans have more than nine.
        count => (row(if count > 9 { 0.0 } else { 8.0 }).pad(6.0, 2.0))
            .with_all(waits.iter().map(|&wait| narrow(scene, wait))),
    };
    board.plate().speaks(Role::Group, spoken)
}

fn tile(scene: &TableScene, wait: Wait, width: f32) -> El {
    let is_dead = wait.tile.wins() == Wins::Never;
    lying(scene, wait.tile, width).when(is_dead, |tile| tile.colour(theme::hex(0x909090)))
}

fn roomy(scene: &TableScene, wait: Wait) -> El {
    let points = (wait.tile.wins() != Wins::Never)
        .then(|| text(say!(scene, "mj-points", points = wait.base), 18.0));
    let figures = (column(0.0).align(AlignItems::Start))
        .with(points.map(|points| points.bold().colour(theme::GOLD)))
        .with(names::limit(scene, wait.tile).map(|it| text(it, 14.0).colour(theme::ALARM)))
        .with(text(say!(scene, "mj-unseen", count = wait.unseen), 15.0));
    row(7.0).with(tile(scene, wait, 40.0)).with(figures)
}

fn narrow(scene: &TableScene, wait: Wait) -> El {
    let colour = match wait.tile.wins() {
        Wins::Never | Wins::BySelfDraw => theme::ALARM,
        Wins::Always => theme::GOLD,
    };
    (column(0.0).pad(3.0, 0.0))
        .with(tile(scene, wait, 28.0))
        .with(
            text(names::short_worth(scene, wait), 13.0)
                .bold()
                .colour(colour),
        )
        .with(text(
            say!(scene, "mj-short-unseen", count = wait.unseen),
            13.0,
        ))
}
