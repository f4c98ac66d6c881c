//! What the players say, beside their faces.

use accesskit::Role;
use bevy::prelude::*;
use presentation::chat_text;
use rules::Seat;

use super::scene::TableScene;
use super::seat_position::SeatPosition;
use crate::gui::kit::{Entrance, place, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::El;

const BUBBLE_SECONDS: f32 = 6.0;
const TALLEST: f32 = 134.0;

/// What `seat` has just said; with `None`, what somebody who watches has.
pub(crate) fn saying(
    scene: &TableScene,
    table: &TableState,
    seat: Option<Seat>,
    widest: f32,
) -> Option<El> {
    let (number, line) = table
        .chat
        .iter()
        .enumerate()
        .rfind(|(_, line)| line.seat == seat)?;
    scene.within(line.at, BUBBLE_SECONDS).then(|| {
        let words = if seat.is_some() {
            chat_text(scene, &line.chat)
        } else {
            line.with_name(scene)
        };
        let size = if words.chars().count() > 28 {
            15.0
        } else {
            18.0
        };
        (row(0.0)
            .id(format!("said-{number}"))
            .pad(14.0, 7.0)
            .style(|node| node.overflow = Overflow::clip())
            .round(16.0)
            .fill(theme::PAPER))
        .shadow(3.0, 4.0)
        .enters(Entrance::Pop)
        .with(
            text(&words, size)
                .bold()
                .colour(theme::INK)
                .wrap(widest - 28.0, Justify::Left),
        )
        .speaks(Role::Status, words)
    })
}

/// Above the face, or below the seat where there is no room for that.
pub(super) fn bubble(
    scene: &TableScene,
    table: &TableState,
    seat: Seat,
    position: SeatPosition,
) -> Option<El> {
    let size = scene.size();
    let widest = if seat == table.front() { 270.0 } else { 340.0 };
    let bubble = saying(scene, table, Some(seat), widest)?;
    let (face, top) = (position.face, position.face.min.y - TALLEST - 26.0);
    let (top, align, tail_y) = match top >= 0.0 {
        true => (top, AlignItems::End, TALLEST - 9.0),
        false => (position.area().max.y + 8.0, AlignItems::Start, -5.0),
    };
    // It grows towards the middle, and its tail points beside the hat.
    let (left, justify, tail_x) = match face.center().x > size.x / 2.0 + 1.0 {
        true => (
            (face.max.x + 26.0).min(size.x - 8.0) - widest,
            JustifyContent::End,
            widest - 32.0,
        ),
        false => ((face.min.x - 26.0).max(8.0), JustifyContent::Start, 18.0),
    };
    let tail = row(0.0)
        .at(place(tail_x, tail_y, 14.0, 14.0))
        .fill(theme::PAPER);
    Some(
        (row(0.0)
            .id(format!("bubble-{seat}"))
            .at(place(left, top, widest, TALLEST)))
        .align(align)
        .justify(justify)
        .with(bubble.style(|node| node.min_width = px(60)))
        .with(tail.turned(std::f32::consts::FRAC_PI_4)),
    )
}
