//! The player's accuracy over time, their commonest mistakes, and the way to practise them.

use art::Icon;
use bevy::prelude::*;
use presentation::say;
use store::history::Coaching;

use super::parts::empty_note;
use crate::gui::action::{Command, PractiseCommand};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::chart::{self, Chart};
use crate::gui::screens::scene::Scene;
use crate::gui::widgets::{Button, El, Tone, well};

const MOST_POINTS: usize = 16;
const MOST_REASONS: usize = 4;

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

pub(super) fn coaching(scene: &Scene, game: &'static str, found: &Coaching) -> El {
    if found.accuracies.is_empty() {
        let key = if found.unreviewed > 0 {
            "coach-busy"
        } else {
            "coach-none"
        };
        return empty_note(scene, key).grow();
    }
    let (hands, a_point) = (
        found.accuracies.len(),
        found.accuracies.len().div_ceil(MOST_POINTS),
    );
    let points = found
        .accuracies
        .rchunks(a_point)
        .rev()
        .map(|it| mean(it).round() as i64);
    let trend = Chart {
        name: say!(scene, "coach-chart"),
        lines: vec![(points.collect(), row(0.0))],
        first: 1,
        range: 0..=100,
        label: |it| it.to_string(),
    };
    let mut notes = vec![say!(scene, "coach-trend", hands = hands, each = a_point)];
    notes.extend(
        (found.unreviewed > 0).then(|| say!(scene, "coach-waiting", hands = found.unreviewed)),
    );
    let practise = (found.due > 0).then_some(Command::Practise(PractiseCommand::Next(game)));
    let practise = Button::new("practise", say!(scene, "coach-practise"), practise)
        .tone(Tone::Gold)
        .icon(Icon::Again);
    let left = say!(
        scene,
        "coach-due",
        due = found.due,
        later = found.open - found.due
    );
    let way_in = (column(8.0).width(300.0)).with(practise.draw(scene)).with(
        text(left, 15.0)
            .colour(theme::MUTED)
            .wrap(280.0, Justify::Center),
    );
    (column(6.0).id("coaching").stretch())
        .with(
            row(14.0)
                .with(chart::accuracy(scene, Some(mean(&found.accuracies))).width(120.0))
                .with(trend.draw(Vec2::new(640.0, 190.0))),
        )
        .with(text(notes.join(" · "), 15.0).colour(theme::MUTED))
        .with(
            well(16.0)
                .height(170.0)
                .with(reasons(scene, found).grow())
                .with(way_in),
        )
}

fn reasons(scene: &Scene, found: &Coaching) -> El {
    let named = found
        .reasons
        .iter()
        .map(|(name, count)| (format!("reasons-{name}"), *count));
    let known: Vec<_> = named
        .filter(|(key, _)| scene.knows(key))
        .take(MOST_REASONS)
        .collect();
    let most = known.first().map_or(1, |it| it.1);
    let line = |(key, count): &(String, u32)| {
        (row(10.0)
            .id(key)
            .height(26.0)
            .justify(JustifyContent::Start))
        .with(
            row(0.0)
                .width(250.0)
                .justify(JustifyContent::Start)
                .with(text(say!(scene, key), 16.0)),
        )
        .with(
            row(0.0)
                .size(4.0 + 90.0 * *count as f32 / most as f32, 12.0)
                .pill()
                .fill(theme::ALARM),
        )
        .with(text(count.to_string(), 16.0).bold())
    };
    let title = if known.is_empty() {
        "coach-no-reasons"
    } else {
        "coach-reasons"
    };
    (column(4.0).align(AlignItems::Start))
        .with(
            text(say!(scene, title), 17.0)
                .bold()
                .colour(theme::PALE_GOLD),
        )
        .with_all(known.iter().map(line))
}
