//! Lines over hands, matches or turns.

use std::ops::RangeInclusive;

use accesskit::Role;
use bevy::prelude::*;
use presentation::say;

use crate::gui::kit::{column, place, row, text, theme, theme::hex};
use crate::gui::widgets::{El, Ui};

/// Beyond this many points only every so-many gets a mark and a number.
const MOST_MARKS: usize = 16;
pub(super) const FACE: f32 = 30.0;

pub(super) fn colour(line: usize) -> Color {
    [
        theme::GOLD,
        theme::SKY,
        theme::JADE,
        theme::ALARM,
        theme::PAPER,
        hex(0xc9a2ff),
        hex(0xff9a3c),
        hex(0x3cd6d0),
    ][line % 8]
}

/// A line's sign in the chart: its shape differs as well as its colour.
pub(super) fn marker(line: usize, size: f32) -> El {
    let hollow = line / 3 % 2 == 1;
    let square = (row(0.0).size(size, size).border(2.5, colour(line))).fill(if hollow {
        theme::PLATE
    } else {
        colour(line)
    });
    match line % 3 {
        0 => square.pill(),
        1 => square,
        _ => square.turned(std::f32::consts::FRAC_PI_4).scaled(0.9),
    }
}

/// A dial from 0 to 100, with its name.
pub(super) fn accuracy(ui: &Ui, accuracy: Option<f32>) -> El {
    let figure = accuracy.map_or("–".to_owned(), |it| format!("{it:.0}"));
    let name = say!(ui, "accuracy");
    let dial = (row(0.0)
        .size(96.0, 96.0)
        .pill()
        .border(9.0, theme::sheen(0.06)))
    .dial(accuracy.unwrap_or_default() / 100.0, theme::JADE)
    .with(text(&figure, 28.0).bold());
    (column(2.0)
        .id("accuracy")
        .speaks(Role::Group, format!("{name} {figure}")))
    .with(dial)
    .with(text(name, 16.0).colour(theme::PALE_GOLD))
}

pub(super) struct Chart {
    pub(super) name: String,
    /// The values, and the face of [`FACE`] size that the line ends in.
    pub(super) lines: Vec<(Vec<i64>, El)>,
    /// The number under the first values; 0 is not written.
    pub(super) first: usize,
    /// Shown even if no value comes near, with a rule through its middle.
    pub(super) range: RangeInclusive<i64>,
    pub(super) label: fn(i64) -> String,
}

impl Chart {
    pub(super) fn draw(self, size: Vec2) -> El {
        let values = || self.lines.iter().flat_map(|(values, _)| values).copied();
        let (low, high) = (
            values().fold(*self.range.start(), i64::min),
            values().fold(*self.range.end(), i64::max),
        );
        let middle = self.range.start().midpoint(*self.range.end());
        let steps = self
            .lines
            .iter()
            .map(|(values, _)| values.len().saturating_sub(1))
            .max()
            .unwrap_or(0);
        let plot = Rect::new(68.0, 28.0, size.x - 64.0, size.y - 48.0);
        let point = |step: usize, value: i64| {
            let down = (high as f32 - value as f32) / (high as f32 - low as f32);
            plot.min + Vec2::new(step as f32 / steps.max(1) as f32, down) * plot.size()
        };
        let label = |words| text(words, 14.0).colour(theme::MUTED);
        let level = |value| {
            let y = point(0, value).y;
            let has_room = value == middle || (y - point(0, middle).y).abs() > 18.0;
            (row(8.0)
                .at(place(0.0, y - 10.0, plot.max.x, 20.0))
                .justify(JustifyContent::End))
            .with(has_room.then(|| label((self.label)(value))))
            .with(
                row(0.0)
                    .size(plot.width(), 1.5)
                    .fill(theme::sheen(if value == middle { 0.2 } else { 0.04 })),
            )
        };
        let every = steps.div_ceil(MOST_MARKS).max(1);
        let numbers = (0..=steps)
            .step_by(every)
            .filter(|step| self.first + step > 0)
            .map(|step| {
                let spot = place(point(step, 0).x - 20.0, size.y - 30.0, 40.0, 20.0);
                row(0.0)
                    .at(spot)
                    .with(label((self.first + step).to_string()))
            });
        let mut chart = (row(0.0)
            .size(size.x, size.y)
            .round(12.0)
            .fill(theme::shade(0.45)))
        .speaks(Role::Figure, self.name)
        .with_all([high, middle, low].map(level))
        .with_all(numbers);
        let (mut ends, even) = (Vec::new(), !(2..=3).contains(&self.lines.len()));
        for (line, (values, face)) in self.lines.into_iter().enumerate() {
            let points: Vec<_> = values
                .iter()
                .enumerate()
                .map(|(step, &value)| point(step, value))
                .collect();
            // Partners often have one total, so each line is thinner than the one that it may cover.
            let width = if even {
                3.0
            } else {
                (7.0 - 2.25 * line as f32).max(2.5)
            };
            let mark = |at: &Vec2| marker(line, 14.0).pin(at.x - 7.0, at.y - 7.0);
            chart = chart
                .with_all(
                    points
                        .windows(2)
                        .map(|pair| stroke(pair[0], pair[1], width).fill(colour(line))),
                )
                .with_all(
                    points
                        .iter()
                        .step_by(every)
                        .skip(usize::from(self.first == 0))
                        .map(mark),
                );
            ends.extend(points.last().map(|end| (end.y, face)));
        }
        chart.with_all(faces(ends, plot.max.x + 16.0, size.y))
    }
}

fn stroke(from: Vec2, to: Vec2, width: f32) -> El {
    let line = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + 2.0, width));
    row(0.0).at(line).pill().turned((to - from).to_angle())
}

/// Faces move aside where two would meet.
fn faces(mut ends: Vec<(f32, El)>, x: f32, height: f32) -> impl Iterator<Item = El> {
    ends.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut free, mut left) = (0.0_f32, ends.len() as f32);
    ends.into_iter().map(move |(y, face)| {
        let top = (y - FACE / 2.0).max(free).min(height - 4.0 - left * FACE);
        (free, left) = (top + FACE, left - 1.0);
        face.pin(x, top)
    })
}
