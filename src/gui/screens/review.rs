//! What the expert makes of one seat's plays.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{name_at, say};
use replay::{Judged, Review};

use super::chart::{self, Chart};
use super::scene::Scene;
use crate::gui::action::{Command, ReplayCommand};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{OpenReplay, ReviewState};
use crate::gui::widgets::{El, avatar, dialog, panel, well};

fn percent(chance: f32) -> i64 {
    (100.0 * chance).round() as i64
}

pub(super) fn review(scene: &Scene, open: &OpenReplay) -> Option<El> {
    let occupant = &open.table.place(open.seat)?.occupant;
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
                .with(chart.draw(Vec2::new(1052.0, 220.0)))
                .with_all(costliest(scene, open, review))
                .with((!review.unjudged.is_empty()).then(|| {
                    text(
                        say!(scene, "review-unjudged", turns = review.unjudged.len()),
                        16.0,
                    )
                    .colour(theme::MUTED)
                }))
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

fn costliest(scene: &Scene, open: &OpenReplay, review: &Review) -> Vec<El> {
    let line = |(index, judged): (usize, &Judged)| {
        let turn = review
            .turns
            .iter()
            .position(|turn| turn.step == judged.step)?
            + 1;
        let (id, title) = (
            format!("costly-{index}"),
            say!(scene, "review-turn", turn = turn),
        );
        let rim = if scene.input.is_over(&id) {
            theme::GOLD
        } else {
            theme::sheen(0.06)
        };
        let spoken = format!("{title}, −{}%", percent(judged.cost()));
        Some(
            (well(16.0)
                .id(id)
                .height(78.0)
                .border(2.0, rim)
                .justify(JustifyContent::Start))
            .with(row(0.0).width(90.0).with(text(title, 19.0).bold()))
            .with(advice(scene, open, judged))
            .does(Command::Replay(ReplayCommand::Step(judged.step)))
            .speaks(Role::Button, spoken),
        )
    };
    let mut lines: Vec<_> = review
        .costliest()
        .into_iter()
        .enumerate()
        .filter_map(line)
        .collect();
    if lines.is_empty() {
        lines.push(
            well(0.0)
                .height(78.0)
                .with(text(say!(scene, "review-flawless"), 20.0).colour(theme::JADE)),
        );
    }
    lines
}

/// What was played and its chance, and the expert's choice where that differs.
pub(super) fn advice(scene: &Scene, open: &OpenReplay, judged: &Judged) -> El {
    let view = open.replay.view(judged.step, Some(open.seat));
    let option = |key: &str, action, chance, colour| {
        let figures = (column(0.0).align(AlignItems::End))
            .with(text(say!(scene, key), 15.0).colour(theme::MUTED))
            .with(
                text(format!("{}%", percent(chance)), 22.0)
                    .bold()
                    .colour(colour),
            );
        row(10.0)
            .with(figures)
            .with((scene.game().reviewed_action)(scene, &view, action))
    };
    let differs = percent(judged.best_chance) > percent(judged.chance);
    let colour = if differs { theme::ALARM } else { theme::JADE };
    row(32.0)
        .with(option(
            "review-played",
            judged.played,
            judged.chance,
            colour,
        ))
        .with(differs.then(|| option("review-best", judged.best, judged.best_chance, theme::JADE)))
}
