//! What stops play for everybody: a break, or a vote to dissolve the room.

use bevy::prelude::*;
use presentation::{name_of, say};
use room::{Intent, Occupant, Vote};
use rules::Seat;

use super::scene::Scene;
use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::corner_buttons;
use crate::gui::widgets::{Button, El, Tone, avatar, heading, panel, scrim, tag};

pub(super) fn interruption(scene: &Scene, table: &TableState) -> Option<El> {
    let board = match (&table.view.vote, table.view.paused_by) {
        (Some(vote), _) => ballot(scene, table, vote)?,
        (None, Some(seat)) => paused(scene, table, seat)?,
        (None, None) => return None,
    };
    let size = scene.size();
    let stage = row(0.0)
        .size(size.x, size.y)
        .with(board)
        .with(corner_buttons(scene, table));
    Some(scrim("interruption").with(stage))
}

fn paused(scene: &Scene, table: &TableState, seat: Seat) -> Option<El> {
    let name = name_of(scene, seat, &table.place(seat)?.occupant);
    let resume = Button::new(
        "resume",
        say!(scene, "resume"),
        table.own_seat().map(|_| Command::Ask(Intent::Pause(false))),
    );
    let words = text(say!(scene, "paused-by", name = name), 20.0).wrap(500.0, Justify::Center);
    Some(
        panel("paused", 580.0)
            .with(row(0.0).pad(0.0, 10.0).with(words))
            .with(
                resume
                    .tone(Tone::Gold)
                    .size(220.0, 54.0)
                    .draw(scene)
                    .hotkey(Hotkey::Enter),
            )
            .with(heading(say!(scene, "paused"), theme::RIBBON)),
    )
}

fn ballot(scene: &Scene, table: &TableState, vote: &Vote) -> Option<El> {
    let answer = |seat: Seat| vote.answers.get(seat.index()).copied().flatten();
    let people = table
        .places()
        .filter(|(_, place)| matches!(place.occupant, Occupant::Member { .. }));
    let voters = people.map(|(seat, place)| {
        let (key, colour) = match answer(seat) {
            Some(true) => ("vote-agreed", theme::JADE),
            Some(false) => ("vote-refused", theme::ALARM),
            None => ("vote-undecided", theme::MUTED),
        };
        (column(6.0).width(200.0))
            .with(avatar(&place.occupant, 72.0, theme::GOLD))
            .with(text(name_of(scene, seat, &place.occupant), 17.0).wrap(198.0, Justify::Center))
            .with(tag(say!(scene, key), 16.0, theme::INK, colour))
    });
    let button = |id: &str, tone, agree| {
        Button::new(id, say!(scene, id), Command::Ask(Intent::Vote(agree)))
            .tone(tone)
            .draw(scene)
    };
    let buttons = table
        .own_seat()
        .is_some_and(|seat| answer(seat).is_none())
        .then(|| {
            row(16.0)
                .with(button("vote-no", Tone::Blue, false))
                .with(button("vote-yes", Tone::Red, true))
        });
    let name = name_of(scene, vote.proposer, &table.place(vote.proposer)?.occupant);
    let seconds = scene.count_down(table.left_of(vote.left_ms));
    Some(
        panel(
            "vote",
            if table.view.places.len() > 3 {
                900.0
            } else {
                760.0
            },
        )
        .with(text(say!(scene, "vote-proposal", name = name), 20.0).wrap(680.0, Justify::Center))
        .with(
            row(8.0)
                .stretch()
                .style(|node| node.flex_wrap = FlexWrap::Wrap)
                .with_all(voters),
        )
        .with(text(say!(scene, "vote-deadline", seconds = seconds), 17.0).colour(theme::MUTED))
        .with(buttons)
        .with(heading(say!(scene, "vote"), theme::RIBBON)),
    )
}
