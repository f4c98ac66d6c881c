//! Each seat's part in the hand, in marks and for a screen reader.

use accesskit::Role;
use bevy::prelude::*;
use mahjong_rules::{Side, View};
use presentation::mahjong::{names, on_top, on_turn};
use presentation::name_at;
use presentation::say;
use rules::Seat;

use super::layout::{Edge, Layout};
use super::view::sides;
use super::view::view_of;
use crate::gui::kit::{Entrance, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{Badge, TableScene, seat};
use crate::gui::widgets::{El, tag};

pub(super) fn banker_mark(scene: &TableScene) -> El {
    (row(0.0).size(30.0, 30.0).round(8.0).fill(theme::GOLD))
        .border(1.5, theme::INK)
        .with(
            text(say!(scene, "mj-banker-mark"), 18.0)
                .bold()
                .colour(theme::INK),
        )
}

pub(super) fn ting_mark(scene: &TableScene) -> El {
    tag(say!(scene, "mj-ting"), 17.0, theme::PAPER, theme::RED).border(1.5, theme::PALE_GOLD)
}

pub(super) fn seats(scene: &TableScene, table: &TableState) -> El {
    let view = view_of(table);
    let seated = |at: Seat| {
        let is_banker = view.is_some_and(|view| view.banker() == at);
        let side = view.and_then(|view| view.sides().get(at.index()));
        let badge = is_banker.then(|| Badge {
            hat: None,
            title: say!(scene, "banker"),
            is_partner: false,
            marks: Vec::new(),
        });
        let position = Edge::of(table, at).position(scene.size());
        let face = position.face;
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
                position,
                badge,
                view.and_then(on_turn) == Some(at),
            ))
            .with(row(0.0).at(face).with(banker).with(ting))
    };
    (row(0.0).cover()).with_all(table.places().map(|(at, _)| seated(at)))
}

/// The tiles in words, a seat at a time.
pub(super) fn descriptions(scene: &TableScene, table: &TableState, view: &View) -> El {
    let layout = Layout::new(scene.size(), table);
    let describe = |(seat, side): (Seat, &Side)| {
        let (edge, name) = (Edge::of(table, seat), name_at(scene, &table.view, seat));
        let tiles = names::tiles(scene, side.discards().iter().map(|&it| on_top(view, it)));
        let discards = say!(scene, "mj-discards-of", name = name, tiles = tiles);
        [
            (row(0.0).id(format!("rack-{seat}")))
                .at(layout.rack(edge, side.melds().len()).area())
                .speaks(Role::Group, names::side(scene, &table.view, seat, side)),
            (row(0.0).id(format!("river-{seat}")).at(layout.river(edge)))
                .speaks(Role::Group, discards),
        ]
    };
    (row(0.0).cover()).with_all(sides(table, view).flat_map(describe))
}
