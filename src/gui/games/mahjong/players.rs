//! Each seat's part in the hand, in marks and for a screen reader.

use accesskit::Role;
use bevy::prelude::*;
use mahjong::{Phase, Side, View};
use rules::Seat;

use super::layout::{Edge, Layout};
use super::pieces::on_top;
use super::{sides, view_of, words};
use crate::gui::kit::{El, Entrance, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::table::{Badge, Spot, seat};
use crate::gui::widgets::tag;
use crate::gui::words::say;

/// Whose turn the table shows. It never moves to those who could claim.
pub(super) fn on_turn(view: &View) -> Option<Seat> {
    match view.phase() {
        Phase::Draw(seat) | Phase::Turn(seat) | Phase::AfterPeng(seat) => Some(seat),
        Phase::Claims(offer) => Some(offer.from.seat),
        Phase::Over => None,
    }
}

pub(super) fn banker_mark(scene: &Scene) -> El {
    (row(0.0).size(30.0, 30.0).round(8.0).fill(theme::GOLD))
        .border(1.5, theme::INK)
        .with(
            text(say!(scene, "mj-banker-mark"), 18.0)
                .bold()
                .colour(theme::INK),
        )
}

pub(super) fn ting_mark(scene: &Scene) -> El {
    tag(say!(scene, "mj-ting"), 17.0, theme::PAPER, theme::RED).border(1.5, theme::PALE_GOLD)
}

pub(super) fn seats(scene: &Scene, table: &Table) -> El {
    let view = view_of(table);
    let seated = |at: Seat| {
        let is_banker = view.is_some_and(|view| view.banker() == at);
        let side = view.and_then(|view| view.sides().get(at.index()));
        let badge = is_banker.then(|| Badge {
            hat: None,
            title: say!(scene, "banker"),
        });
        let face = Spot::of(scene, table, at).face;
        let banker = is_banker.then(|| {
            banker_mark(scene)
                .id(format!("banker-{at}"))
                .pin(-10.0, -12.0)
        });
        let ting = side.is_some_and(Side::is_declared).then(|| {
            (ting_mark(scene).id(format!("declared-{at}")))
                .pin(face.width() - 30.0, -14.0)
                .enters(Entrance::Pop)
        });
        (row(0.0).cover())
            .with(seat(
                scene,
                table,
                at,
                badge,
                view.and_then(on_turn) == Some(at),
            ))
            .with(row(0.0).at(face).with(banker).with(ting))
    };
    (row(0.0).cover()).with_all(table.places().map(|(at, _)| seated(at)))
}

/// The tiles in words, a seat at a time.
pub(super) fn descriptions(scene: &Scene, table: &Table, view: &View) -> El {
    let layout = Layout::new(scene.size(), table);
    let describe = |(seat, side): (Seat, &Side)| {
        let (edge, name) = (Edge::of(table, seat), words::name(scene, table, seat));
        let tiles = words::tiles(scene, side.discards().iter().map(|&it| on_top(view, it)));
        let discards = say!(scene, "mj-discards-of", name = name, tiles = tiles);
        [
            (row(0.0).id(format!("rack-{seat}")))
                .at(layout.rack(edge, side.melds().len()).area())
                .speaks(Role::Group, words::side(scene, table, seat, side)),
            (row(0.0).id(format!("river-{seat}")).at(layout.river(edge)))
                .speaks(Role::Group, discards),
        ]
    };
    (row(0.0).cover()).with_all(sides(table, view).flat_map(describe))
}
