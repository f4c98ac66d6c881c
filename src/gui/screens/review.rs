//! What the expert makes of one seat's choices.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{name_at, say};
use replay::{Judged, Review};

use super::chart::{self, Chart};
use super::judged::{options, percent, reason};
use super::scene::Scene;
use crate::gui::action::{Command, PractiseCommand, ReplayCommand};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{OpenReplay, ReviewState};
use crate::gui::widgets::{Button, El, Tone, avatar, dialog, panel, well};

pub(super) fn review(scene: &Scene, open: &OpenReplay) -> Option<El> {
    let occupant = &open.table.view.place(open.seat)?.occupant;
    let about = say!(
        scene,
        "review-about",
        name = name_at(scene, &open.table.view, open.seat)
    );
    let body = match open.reviewing.as_ref()? {
        ReviewState::Progress(part) => {
            let bar = row(0.0).size(600.0 * part, 14.0).pill().fill(theme::GOLD);
            (row(0.0)
                .id("review-progress")
                .size(600.0, 14.0)
                .pill()
                .fill(theme::sheen(0.1)))
            .justify(JustifyContent::Start)
            .with(bar)
            .speaks(Role::ProgressIndicator, format!("{}%", percent(*part)))
        }
        ReviewState::Done(review) => {
            let chances = review
                .turns
                .iter()
                .map(|turn| percent(turn.chance))
                .collect();
            let chart = Chart {
                name: say!(scene, "review-chart"),
                lines: vec![(chances, avatar(occupant, chart::FACE, theme::GOLD))],
                first: 1,
                range: 0..=100,
                label: |percent| format!("{percent}%"),
            };
            (column(8.0).id("review-done").stretch())
                .with(
                    row(8.0)
                        .with(summary(scene, review))
                        .with(chart.draw(Vec2::new(824.0, 200.0))),
                )
                .with_all(costliest(scene, open, review))
        }
    };
    let board = panel("review-board", 1120.0)
        .with(
            text(about, 18.0)
                .colour(theme::MUTED)
                .wrap(960.0, Justify::Center),
        )
        .with(body);
    Some(dialog(scene, say!(scene, "review"), board))
}

/// The accuracy, and what was left out of it.
fn summary(scene: &Scene, review: &Review) -> El {
    let unattended = review.all().filter(|it| !it.is_own).count();
    let notes = [
        ("review-unattended-count", unattended),
        ("review-unjudged", review.unjudged.len()),
    ];
    let notes = (notes.into_iter().filter(|it| it.1 > 0)).map(|(key, turns)| {
        text(say!(scene, key, turns = turns), 14.0)
            .colour(theme::MUTED)
            .wrap(196.0, Justify::Center)
    });
    (column(6.0)
        .size(220.0, 200.0)
        .round(12.0)
        .fill(theme::shade(0.45)))
    .with(chart::accuracy(scene, review.accuracy()))
    .with_all(notes)
}

/// The expert's choice is a click away, so that the player can think first.
fn costliest(scene: &Scene, open: &OpenReplay, review: &Review) -> Vec<El> {
    let line = |(index, judged): (usize, &Judged)| {
        let title = match review
            .turns
            .iter()
            .position(|turn| turn.step == judged.step)
        {
            Some(turn) => say!(scene, "review-turn", turn = turn + 1),
            None => say!(scene, "review-call"),
        };
        let view = open.replay.view(judged.step, Some(open.seat));
        let again = PractiseCommand::Step(open.replay.clone(), judged.step);
        let again = scene.session.connection.is_none().then(|| {
            Button::new(
                format!("try-{index}"),
                say!(scene, "review-try"),
                Command::Practise(again),
            )
            .tone(Tone::Green)
        });
        let answer = Command::Replay(ReplayCommand::Step(judged.step));
        let answer = Button::new(
            format!("costly-{index}"),
            say!(scene, "review-answer"),
            answer,
        );
        let about = (column(0.0).width(90.0))
            .with(text(title, 19.0).bold())
            .with(text(format!("−{}", percent(judged.cost)), 16.0).colour(theme::ALARM));
        let why = reason(scene, judged).map(|it| text(it, 16.0).wrap(270.0, Justify::Left));
        (well(12.0).height(78.0).justify(JustifyContent::Start))
            .with(about)
            .with(options(scene, &view, judged, false))
            .with(row(0.0).grow().justify(JustifyContent::Start).with(why))
            .with_all(
                again
                    .into_iter()
                    .chain([answer])
                    .map(|it| it.size(0.0, 42.0).draw(scene)),
            )
    };
    let mut lines: Vec<_> = review
        .costliest()
        .into_iter()
        .enumerate()
        .map(line)
        .collect();
    if lines.is_empty() && review.accuracy().is_some() {
        lines.push(
            well(0.0)
                .height(78.0)
                .with(text(say!(scene, "review-flawless"), 20.0).colour(theme::JADE)),
        );
    }
    lines
}
