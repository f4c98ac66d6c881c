//! What the players say, beside their faces.

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::{ChatLine, chat_text, gesture};
use rules::Seat;

use super::scene::TableScene;
use super::seat_position::SeatPosition;
use crate::gui::kit::{Entrance, picture, place, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{El, Ui, width_in_ems};

const BUBBLE_SECONDS: f32 = 6.0;
const PADDING: Vec2 = Vec2::new(14.0, 7.0);
const GAP: f32 = 10.0;

/// `None` is somebody who watches.
fn just_said<'a>(ui: &Ui, table: &'a TableState, seat: Option<Seat>) -> Option<&'a ChatLine> {
    let last = table.chat.lines().find(|line| line.seat == seat);
    last.filter(|line| ui.within(line.at, BUBBLE_SECONDS))
}

fn words_of(ui: &Ui, line: &ChatLine) -> (String, f32) {
    let words = match line.seat {
        Some(_) => chat_text(ui, &line.chat),
        None => line.with_name(ui),
    };
    let size = if words.chars().count() > 28 {
        15.0
    } else {
        18.0
    };
    (words, size)
}

/// What `seat` has just said; with `None`, what somebody who watches has.
pub(crate) fn saying(
    scene: &TableScene,
    table: &TableState,
    seat: Option<Seat>,
    widest: f32,
) -> Option<El> {
    let line = just_said(scene, table, seat)?;
    let (words, size) = words_of(scene, line);
    let lettered = text(&words, size).bold().colour(theme::INK);
    let shown = match seat.and(gesture(&line.chat)) {
        Some(it) => picture(Picture::Gesture(it), 56.0),
        None => lettered.wrap(widest - 2.0 * PADDING.x, Justify::Left),
    };
    Some(
        (row(0.0)
            .id(format!("said-{}", line.number))
            .pad(PADDING.x, PADDING.y))
        .style(|node| node.overflow = Overflow::clip())
        .round(16.0)
        .fill(theme::PAPER)
        .shadow(3.0, 4.0)
        .enters(Entrance::Pop)
        .with(shown)
        .speaks(Role::Status, words),
    )
}

/// The room that the words take when they wrap at `widest`, by estimate.
fn room_for(scene: &TableScene, line: &ChatLine, widest: f32) -> Vec2 {
    let (words, size) = words_of(scene, line);
    let size = scene.lettering(size);
    let (length, most) = (width_in_ems(&words) * size * 1.15, widest - 2.0 * PADDING.x);
    Vec2::new(
        length.clamp(32.0, most),
        (length / most).ceil() * size * 1.35,
    ) + 2.0 * PADDING
}

/// Wherever around the seat it covers the least, in whichever shape.
pub(super) fn bubble(
    scene: &TableScene,
    table: &TableState,
    seat: Seat,
    position: SeatPosition,
) -> Option<El> {
    let line = just_said(scene, table, Some(seat)).filter(|it| gesture(&it.chat).is_none())?;
    let (face, area, stage) = (position.face, position.area(), scene.size());
    let around = |widest| {
        let size = room_for(scene, line, widest);
        let lefts = [
            face.center().x - size.x / 2.0,
            area.min.x,
            area.max.x - size.x,
        ];
        let tops = [
            face.min.y - size.y - 28.0,
            area.max.y + GAP,
            face.min.y - size.y - 4.0,
        ];
        let above_or_below = tops
            .into_iter()
            .flat_map(move |top| lefts.map(|left| Vec2::new(left, top)));
        let beside =
            [area.max.x + GAP, area.min.x - GAP - size.x].map(|left| Vec2::new(left, face.min.y));
        let over = Vec2::new(area.center().x - size.x / 2.0, area.max.y - size.y);
        (above_or_below.chain(beside).chain([over])).map(move |corner| {
            let corner = corner.clamp(Vec2::splat(6.0), stage - size - 6.0);
            Rect::from_corners(corner, corner + size)
        })
    };
    let spot = scene
        .occupied
        .clearest([300.0, 190.0, 520.0].into_iter().flat_map(around))?;
    let inner = spot.inflate(-2.0);
    let tip = match spot.min.x < face.center().x && face.center().x < spot.max.x {
        true => Vec2::new(
            face.center()
                .x
                .clamp(inner.min.x + 18.0, inner.max.x - 18.0),
            face.center().y,
        ),
        false => Vec2::new(face.center().x, spot.center().y),
    };
    let tip = tip.clamp(inner.min, inner.max) - spot.min;
    let tail = row(0.0)
        .at(place(tip.x - 7.0, tip.y - 7.0, 14.0, 14.0))
        .fill(theme::PAPER);
    let bubble = saying(scene, table, Some(seat), spot.width())?;
    Some(
        (row(0.0).id(format!("bubble-{seat}")).at(spot))
            .with(tail.turned(std::f32::consts::FRAC_PI_4))
            .with(
                bubble
                    .width(spot.width())
                    .style(|node| node.min_height = px(spot.height())),
            ),
    )
}

pub(super) fn from_watchers(scene: &TableScene, table: &TableState) -> Option<El> {
    let size = room_for(scene, just_said(scene, table, None)?, 300.0);
    let spot = clear_spot(scene, size, scene.size().x - size.x - 14.0)?;
    Some(
        row(0.0)
            .at(spot)
            .with(saying(scene, table, None, spot.width())),
    )
}

/// For something that belongs to no seat: the highest place that covers nothing, at `left` if it can.
pub(crate) fn clear_spot(scene: &TableScene, size: Vec2, left: f32) -> Option<Rect> {
    let stage = scene.size();
    let lefts = [left, (stage.x - size.x) / 2.0, 8.0, stage.x - size.x - 8.0];
    let tops = (80..(stage.y - size.y) as u32).step_by(12).chain([6]);
    let places = lefts.into_iter().flat_map(|left| {
        tops.clone()
            .map(move |top| place(left, top as f32, size.x, size.y))
    });
    scene.occupied.clearest(places)
}
