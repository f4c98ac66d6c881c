//! The middle of the table: the wall, whose turn it is, and the last discard.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use mahjong_rules::{Phase, View};
use presentation::mahjong::{latest_tile, names, on_turn};
use presentation::say;

use super::faces::lying;
use super::layout::{Edge, Layout};
use super::tiles::arrow;
use crate::gui::kit::{Entrance, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{TableScene, clock};
use crate::gui::widgets::{El, icon};

/// The count turns red for the last two rounds.
const LAST_ROUNDS: usize = 2;

pub(super) fn centre(scene: &TableScene, table: &TableState, view: &View) -> El {
    let layout = Layout::new(scene.size(), table);
    // A screen reader hears each move, but not the draws.
    let told = (view.steps().iter().rev()).find_map(|&step| names::step(scene, &table.view, step));
    let latest = (row(0.0).id("latest").at(layout.latest()))
        .with(latest(scene, table, view))
        .speaks(Role::Status, told.unwrap_or_default());
    (row(0.0).cover())
        .with(wall(scene, view).at(layout.wall()))
        .with(compass(scene, table, view, layout.compass()))
        .with(latest)
}

fn wall(scene: &TableScene, view: &View) -> El {
    let low = view.wall() <= LAST_ROUNDS * view.seats();
    let colour = if low { theme::ALARM } else { theme::GOLD };
    let count = (column(0.0).width(64.0))
        .with(text(say!(scene, "mj-wall"), 15.0).colour(theme::PALE_GOLD))
        .with(text(view.wall().to_string(), 28.0).bold().colour(colour));
    (row(6.0).id("wall").round(14.0).fill(theme::shade(0.55)))
        .with(lying(scene, None, 32.0))
        .with(count)
        .speaks(
            Role::Group,
            say!(scene, "mj-wall-left", count = view.wall()),
        )
}

/// While claims are gathered it stays on the discarder, and the clock is everybody's.
fn compass(scene: &TableScene, table: &TableState, view: &View, rect: Rect) -> El {
    let pointers = table.places().map(|(seat, _)| {
        let way = Edge::of(table, seat).way();
        let at =
            |size: f32| Rect::from_center_size(rect.half_size() + way * 44.0, Vec2::splat(size));
        match on_turn(view) == Some(seat) {
            true => (row(0.0).id(format!("on-turn-{seat}")).at(at(40.0)))
                .with(
                    icon(Icon::Play, 40.0)
                        .colour(theme::GOLD)
                        .turned(way.to_angle()),
                )
                .enters(Entrance::Pop),
            false => row(0.0).at(at(8.0)).pill().fill(theme::sheen(0.15)),
        }
    });
    let clock = clock(scene, table).filter(|_| view.phase() != Phase::Over);
    let dice = || icon(Icon::Dice, 44.0).colour(theme::BRASS);
    (row(0.0).at(rect).pill().shaded(theme::LACQUER))
        .shadow(3.0, 5.0)
        .with(row(0.0).cover().pill().border(2.0, theme::BRASS))
        .with(clock.unwrap_or_else(dice))
        .with_all(pointers)
}

fn latest(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let (seat, tile) = latest_tile(view)?;
    let is_mine_to_claim = view.offer().and(table.my_turn()).is_some();
    let is_a_move = |step: &mahjong_rules::Step| step.deed.action().is_some();
    let step = view.steps().iter().rposition(is_a_move);
    Some(
        (row(8.0).id(format!("step-{}", step.unwrap_or(0))))
            .pad(12.0, 10.0)
            .round(14.0)
            .fill(theme::shade(0.55))
            .when(is_mine_to_claim, |plate| {
                plate.glow(theme::GOLD, 5.0).fill(theme::PLATE)
            })
            .enters(Entrance::Pop)
            .with(lying(scene, tile, 60.0))
            .with(arrow(Edge::of(table, seat), 26.0)),
    )
}
