//! The totals in order, and how they came about.

use std::cmp::Reverse;

use art::Picture;
use bevy::prelude::*;
use presentation::next_game;
use presentation::{name_of, say, signed};
use room::{Place, Stage};
use rules::Seat;

use super::chart::{self, Chart, marker};
use super::house_rules::change_button;
use super::lobby::sit_button;
use super::ready::ready_button;
use super::scene::Scene;
use crate::gui::action::Command;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, avatar, dialog, heading, panel, score, well};

/// More players than this get lower lines.
const ROOMY: usize = 4;
/// A watcher needs only one seat.
const MOST_OFFERED: usize = 3;

pub(super) fn standings(scene: &Scene, table: &TableState) -> El {
    dialog(scene, title(scene, table), contents(scene, table))
}

/// For when there is no hand to go back to.
pub(super) fn board(scene: &Scene, table: &TableState) -> El {
    contents(scene, table).with(heading(title(scene, table), theme::RIBBON))
}

fn title(scene: &Scene, table: &TableState) -> String {
    say!(
        scene,
        match table.view.stage {
            Stage::MatchOver { dissolved: true } => "standings-dissolved",
            Stage::MatchOver { dissolved: false } => "standings-final",
            _ => "standings",
        }
    )
}

fn contents(scene: &Scene, table: &TableState) -> El {
    let mut ranked: Vec<_> = table.places().collect();
    ranked.sort_by_key(|(_, place)| Reverse(place.total));
    let lines = ranked
        .iter()
        .map(|&(seat, place)| line(scene, table, seat, place));
    let over = matches!(table.view.stage, Stage::MatchOver { .. });
    let buttons = match table.view.stage {
        Stage::Lobby | Stage::Playing => None,
        Stage::HandOver => ready_button(scene, table, "next-hand"),
        Stage::MatchOver { .. } => ready_button(scene, table, "play-again"),
    };
    let leave = Button::new("leave", say!(scene, "leave"), Command::Leave).tone(Tone::Blue);
    let height = (ranked.len() as f32 * 90.0).clamp(320.0, 460.0);
    let list = column(if ranked.len() > ROOMY { 5.0 } else { 10.0 });
    let body = row(20.0)
        .with(list.size(460.0, height).with_all(lines))
        .with(chart(scene, table).draw(Vec2::new(520.0, height)));
    let next = text(next_game(scene, &table.view.setup.rules), 17.0);
    panel("standings-board", 1068.0)
        .style(|node| node.row_gap = px(10))
        .with(body.pad(0.0, 8.0))
        .with(over.then(|| next.colour(theme::PALE_GOLD)))
        .with(
            row(16.0)
                .with(over.then(|| leave.draw(scene)))
                .with(change_button(scene, table).map(|it| it.tone(Tone::Green).draw(scene)))
                .with(buttons)
                .with_all(
                    table
                        .places()
                        .filter_map(|(seat, _)| sit_button(scene, table, seat))
                        .take(MOST_OFFERED),
                ),
        )
}

fn chart(scene: &Scene, table: &TableState) -> Chart {
    let view = &table.view;
    let line = |(seat, place): (Seat, &Place)| {
        // Only the latest hands are listed, so the totals are worked back from now.
        let mut totals = vec![place.total];
        for score in view
            .scores
            .iter()
            .rev()
            .filter_map(|scores| scores.get(seat.index()))
        {
            totals.insert(0, totals[0].saturating_sub(*score));
        }
        (
            totals,
            avatar(&place.occupant, chart::FACE, chart::colour(seat.index())),
        )
    };

    Chart {
        name: say!(scene, "standings-chart"),
        lines: table.places().map(line).collect(),
        first: (view.scored as usize).saturating_sub(view.scores.len()),
        range: -1..=1,
        label: signed,
    }
}

fn line(scene: &Scene, table: &TableState, seat: Seat, place: &Place) -> El {
    let view = &table.view;
    let (face, lettering, figures) = match view.places.len() > ROOMY {
        true => (42.0, 15.0, 24.0),
        false => (64.0, 19.0, 30.0),
    };
    let ahead = view
        .places
        .iter()
        .filter(|other| other.total > place.total)
        .count();
    let rank = match ahead {
        0 if place.total > 0 => picture(Picture::Trophy, face - 8.0),
        _ => text((ahead + 1).to_string(), figures)
            .bold()
            .colour(theme::MUTED),
    };
    let won = |scores: &&Vec<i64>| scores.get(seat.index()).is_some_and(|&score| score > 0);
    let record = say!(
        scene,
        "standings-won",
        won = view.scores.iter().filter(won).count(),
        hands = view.scores.len()
    );
    let name = text(name_of(scene, seat, &place.occupant), lettering)
        .bold()
        .wrap(254.0 - face * 1.3, Justify::Left);
    let about = (column(0.0).grow().align(AlignItems::Start))
        .with(name)
        .with(
            row(8.0)
                .with(marker(seat.index(), 12.0))
                .with(text(record, 15.0).colour(theme::MUTED)),
        );
    let rim = if Some(seat) == view.you {
        theme::BRASS
    } else {
        Color::NONE
    };
    (well(10.0).pad(12.0, 0.0).grow().border(2.0, rim))
        .with(row(0.0).width(face - 8.0).with(rank))
        .with(avatar(&place.occupant, face, theme::GOLD))
        .with(about)
        .with(score(place.total, figures))
}
