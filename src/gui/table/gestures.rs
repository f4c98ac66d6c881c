//! Emotes on the players' faces, and what they throw at each other.

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::{ChatLine, gesture};
use room::Chat;
use rules::Seat;

use crate::gui::kit::{Entrance, picture, row};
use crate::gui::state::TableState;
use crate::gui::widgets::{El, Ui};

const SECONDS: f32 = 3.0;
const FLIGHT_SECONDS: f32 = 0.6;
const ARC: f32 = 110.0;
/// The chat's own limit allows no more in that time.
const MOST_AT_ONCE: usize = 8;

pub(super) fn gestures(ui: &Ui, table: &TableState, face: impl Fn(Seat) -> Rect) -> El {
    let shown = |line: &ChatLine| {
        let drawn = gesture(&line.chat).filter(|_| ui.within(line.at, SECONDS))?;
        let (target, flown) = match line.chat {
            Chat::Throw(_, at) => (
                face(table.view.place(at).and(Some(at))?),
                ui.progress(line.at, FLIGHT_SECONDS),
            ),
            _ => (face(line.seat?), None),
        };
        let from = line.seat.map_or(ui.size() / 2.0, |it| face(it).center());
        let sprite = match flown {
            Some(t) => picture(Picture::Gesture(drawn), target.width())
                .shifted((from - target.center()) * (1.0 - t) - Vec2::Y * ARC * 4.0 * t * (1.0 - t))
                .turned(t * std::f32::consts::TAU),
            None => picture(Picture::Gesture(drawn.landed()), target.width()),
        };
        let spot = row(0.0)
            .id(format!("gesture-{}", line.number))
            .at(target)
            .enters(Entrance::Pop);
        Some(spot.with(sprite).speaks(Role::Status, line.with_name(ui)))
    };
    let latest = table.chat.lines().take(MOST_AT_ONCE);
    (row(0.0).cover()).with_all(latest.rev().filter_map(shown))
}
