//! The running totals, hand by hand.

use accesskit::Role;
use bevy::prelude::*;
use room::{Stage, TableView};
use rules::Seat;

use crate::gui::kit::{El, place, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::{avatar, signed};
use crate::gui::words::say;

/// Beyond this many hands only every so-many gets a mark and a number.
const MOST_MARKS: usize = 16;
const FACE: f32 = 30.0;

fn colour(seat: Seat) -> Color {
    [theme::GOLD, theme::SKY, theme::JADE, theme::ALARM][seat.index() % 4]
}

/// A seat's sign in the chart: its shape differs as well as its colour.
pub(super) fn marker(seat: Seat, size: f32) -> El {
    let square = row(0.0).size(size, size).fill(colour(seat));
    match seat.index() % 3 {
        0 => square.pill(),
        1 => square,
        _ => square.turned(std::f32::consts::FRAC_PI_4).scaled(0.9),
    }
}

/// A seat's total before the first listed hand, and after each.
fn totals(view: &TableView, seat: Seat) -> Vec<i64> {
    let mut totals = vec![view.places.get(seat.index()).map_or(0, |place| place.total)];
    for scores in view.scores.iter().rev() {
        let score = scores.get(seat.index()).copied().unwrap_or(0);
        totals.insert(0, totals[0].saturating_sub(score));
    }
    totals
}

pub(super) fn chart(scene: &Scene, table: &Table, size: Vec2) -> El {
    let view = &table.view;
    let series: Vec<_> = table.places().map(|(seat, _)| totals(view, seat)).collect();
    let low = series
        .iter()
        .flatten()
        .fold(-1, |low, &total| total.min(low));
    let high = series
        .iter()
        .flatten()
        .fold(1, |high, &total| total.max(high));
    let plot = Rect::new(68.0, 28.0, size.x - 64.0, size.y - 48.0);
    let hands = view.scores.len();
    let point = |hand: usize, total: i64| {
        let part = Vec2::new(
            hand as f32 / hands.max(1) as f32,
            (high as f32 - total as f32) / (high as f32 - low as f32),
        );
        plot.min + part * plot.size()
    };
    let label = |words| text(words, 14.0).colour(theme::MUTED);
    let level = |total| {
        let y = point(0, total).y;
        let strength = if total == 0 { 0.2 } else { 0.04 };
        let clear_of_zero = total == 0 || (y - point(0, 0).y).abs() > 18.0;
        (row(8.0)
            .at(place(0.0, y - 10.0, plot.max.x, 20.0))
            .justify(JustifyContent::End))
        .with(clear_of_zero.then(|| label(signed(total))))
        .with(
            row(0.0)
                .size(plot.width(), 1.5)
                .fill(theme::sheen(strength)),
        )
    };
    let every = hands.div_ceil(MOST_MARKS).max(1);
    let unfinished = view.game.is_none() || view.stage == Stage::Playing;
    let scored = (view.hand_no as usize).saturating_sub(unfinished.into());
    let numbers = (every..=hands).step_by(every).map(|hand| {
        let spot = place(point(hand, 0).x - 20.0, size.y - 30.0, 40.0, 20.0);
        row(0.0)
            .at(spot)
            .with(label((scored.saturating_sub(hands) + hand).to_string()))
    });
    let mut chart = (row(0.0)
        .size(size.x, size.y)
        .round(12.0)
        .fill(theme::shade(0.45)))
    .speaks(Role::Figure, say!(scene, "standings-chart"))
    .with_all([high, 0, low].map(level))
    .with_all(numbers);
    let mut ends = Vec::new();
    for ((seat, place), totals) in table.places().zip(&series) {
        let points: Vec<_> = totals
            .iter()
            .enumerate()
            .map(|(hand, &total)| point(hand, total))
            .collect();
        let mark = |at: &Vec2| marker(seat, 14.0).pin(at.x - 7.0, at.y - 7.0);
        chart = chart
            .with_all(points.windows(2).map(|pair| stroke(pair[0], pair[1], seat)))
            .with_all(points.iter().step_by(every).skip(1).map(mark));
        ends.push((points[hands].y, avatar(&place.occupant, FACE, colour(seat))));
    }
    chart.with_all(faces(ends, plot.max.x + 16.0, size.y))
}

/// Partners often have one total, so each line is thinner than the one that it may cover.
fn stroke(from: Vec2, to: Vec2, seat: Seat) -> El {
    let width = (7.0 - 2.25 * seat.index() as f32).max(2.0);
    let line = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + 2.0, width));
    row(0.0)
        .at(line)
        .pill()
        .fill(colour(seat))
        .turned((to - from).to_angle())
}

/// Each line ends in its player's face, moved aside where two would meet.
fn faces(mut ends: Vec<(f32, El)>, x: f32, height: f32) -> impl Iterator<Item = El> {
    ends.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut free, mut left) = (0.0_f32, ends.len() as f32);
    ends.into_iter().map(move |(y, face)| {
        let top = (y - FACE / 2.0).max(free).min(height - 4.0 - left * FACE);
        (free, left) = (top + FACE, left - 1.0);
        face.pin(x, top)
    })
}
