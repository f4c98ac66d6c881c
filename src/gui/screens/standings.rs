//! The totals in order, and how they came about.

use std::cmp::Reverse;

use art::Picture;
use bevy::prelude::*;
use room::{Place, Stage};
use rules::Seat;

use super::chart::{self, Chart, marker};
use super::house_rules::change_button;
use super::lobby::sit_button;
use super::result::ready_button;
use crate::gui::command::Command;
use crate::gui::kit::{El, column, picture, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Button, Tone, avatar, dialog, heading, name_of, panel, score, signed, well,
};
use crate::gui::words::say;

pub(super) fn standings(scene: &Scene, table: &Table) -> El {
    dialog(scene, title(scene, table), contents(scene, table))
}

/// For when there is no hand to go back to.
pub(super) fn board(scene: &Scene, table: &Table) -> El {
    contents(scene, table).with(heading(title(scene, table), theme::RIBBON))
}

fn title(scene: &Scene, table: &Table) -> String {
    say!(
        scene,
        match table.view.stage {
            Stage::MatchOver { dissolved: true } => "standings-dissolved",
            Stage::MatchOver { dissolved: false } => "standings-final",
            _ => "standings",
        }
    )
}

fn contents(scene: &Scene, table: &Table) -> El {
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
    let body = row(20.0)
        .with(column(10.0).width(460.0).with_all(lines))
        .with(chart(scene, table).draw(Vec2::new(520.0, 320.0)));
    panel("standings-board", 1068.0)
        .with(body.pad(0.0, 8.0))
        .with(
            row(16.0)
                .with(over.then(|| leave.draw(scene)))
                .with(change_button(scene, table).map(|it| it.tone(Tone::Green).draw(scene)))
                .with(buttons)
                .with_all(
                    table
                        .places()
                        .filter_map(|(seat, _)| sit_button(scene, table, seat)),
                ),
        )
}

fn chart(scene: &Scene, table: &Table) -> Chart {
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

fn line(scene: &Scene, table: &Table, seat: Seat, place: &Place) -> El {
    let view = &table.view;
    let ahead = view
        .places
        .iter()
        .filter(|other| other.total > place.total)
        .count();
    let rank = match ahead {
        0 if place.total > 0 => picture(Picture::Trophy, 52.0),
        _ => text((ahead + 1).to_string(), 30.0)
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
    let name = text(name_of(scene, seat, &place.occupant), 19.0)
        .bold()
        .wrap(170.0, Justify::Left);
    let about = (column(2.0).grow().align(AlignItems::Start))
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
    (well(10.0).pad(12.0, 0.0).height(100.0).border(2.0, rim))
        .with(row(0.0).width(52.0).with(rank))
        .with(avatar(&place.occupant, 64.0, theme::GOLD))
        .with(about)
        .with(score(place.total, 30.0))
}
