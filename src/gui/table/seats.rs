//! The players around the table: face, name, total, and what they say.

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use room::{Intent, Occupant};
use rules::Seat;

use crate::gui::command::Command;
use crate::gui::kit::{El, Entrance, column, picture, place, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::screens::{signed_line, words_of};
use crate::gui::widgets::{Button, avatar, icon, name_of, score, tag};
use crate::gui::words::say;

const FACE: f32 = 92.0;
const PLATE: f32 = 148.0;
const BUBBLE_SECONDS: f32 = 6.0;

/// Where a seat is drawn. Play runs counter-clockwise, so the next player is on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Own,
    Right,
    Left,
}

impl Side {
    pub(crate) fn of(table: &Table, seat: Seat) -> Side {
        match seat.turns_after(table.front(), table.view.places.len()) {
            0 => Side::Own,
            1 => Side::Right,
            _ => Side::Left,
        }
    }

    /// `rect` is as it would be for the player on the left.
    pub(crate) fn mirror(self, size: Vec2, rect: Rect) -> Rect {
        match self {
            Side::Right => Rect::new(
                size.x - rect.max.x,
                rect.min.y,
                size.x - rect.min.x,
                rect.max.y,
            ),
            Side::Left | Side::Own => rect,
        }
    }

    pub(crate) fn face(self, size: Vec2) -> Rect {
        let top = match self {
            Side::Own => size.y - 200.0,
            Side::Left | Side::Right => 176.0 + (size.y - 720.0) * 0.4,
        };
        self.mirror(size, place(12.0 + (PLATE - FACE) / 2.0, top, FACE, FACE))
    }
}

/// A seat's part in the hand: a hat, and its name.
pub(crate) struct Badge {
    pub(crate) hat: Picture,
    pub(crate) title: String,
}

pub(crate) fn seat(
    scene: &Scene,
    table: &Table,
    seat: Seat,
    badge: Option<Badge>,
    turn: bool,
) -> Option<El> {
    let (place, side) = (table.place(seat)?, Side::of(table, seat));
    let spot = side.face(scene.size());
    let name = name_of(scene, seat, &place.occupant);
    let hat = badge.as_ref().map(|badge| {
        picture(badge.hat, 56.0)
            .pin(18.0, -40.0)
            .enters(Entrance::Pop)
    });
    let face = avatar(
        &place.occupant,
        FACE,
        if turn {
            theme::GOLD
        } else {
            theme::sheen(0.45)
        },
    )
    .when(turn, |face| face.glow(theme::GOLD.with_alpha(0.7), 9.0))
    .with(absence(scene, &place.occupant))
    .with(hat);
    let standing = row(8.0)
        .with(badge.map(|badge| text(badge.title, 15.0).colour(theme::PALE_GOLD)))
        .with(score(place.total, 18.0));
    let plate = (column(0.0)
        .width(PLATE)
        .pad(2.0, 4.0)
        .round(12.0)
        .fill(theme::PLATE)
        .border(1.5, theme::BRASS))
    .style(|node| (node.max_height, node.overflow) = (px(88), Overflow::clip()))
    .with(text(&name, 17.0).bold().wrap(PLATE - 10.0, Justify::Center))
    .with(standing);
    let waited_for = matches!(
        place.occupant,
        Occupant::Member {
            away: true,
            auto: false,
            ..
        }
    );
    let stand_in = (waited_for && table.is_host() && table.is_under_way()).then(|| {
        let command = Command::Ask(Intent::StandIn(seat));
        let button = Button::new(
            format!("stand-in-{seat}"),
            say!(scene, "seat-stand-in"),
            command,
        );
        button.size(PLATE, 36.0).draw(scene)
    });
    Some(
        (column(8.0)
            .id(format!("seat-{seat}"))
            .pin(spot.center().x - PLATE / 2.0, spot.min.y)
            .width(PLATE))
        .with(face)
        .with(plate)
        .with(stand_in)
        .speaks(Role::Group, name),
    )
}

/// Over the face: that its owner is away, or that the computer plays for them.
fn absence(scene: &Scene, occupant: &Occupant) -> Option<El> {
    let (key, mark, colour) = match occupant {
        Occupant::Member {
            away: true,
            auto: true,
            ..
        } => ("seat-stood-in", Icon::Away, theme::ALARM),
        Occupant::Member { away: true, .. } => ("seat-away", Icon::Away, theme::ALARM),
        Occupant::Member { auto: true, .. } => ("seat-auto", Icon::Robot, theme::SKY),
        _ => return None,
    };
    Some(
        (column(4.0)
            .id(key)
            .cover()
            .pill()
            .fill(theme::shade(0.75))
            .justify(JustifyContent::End))
        .with(icon(mark, 44.0))
        .with(tag(say!(scene, key), 14.0, theme::INK, colour)),
    )
}

/// What `seat` has just said; with `None`, what somebody who watches has.
pub(crate) fn saying(scene: &Scene, table: &Table, seat: Option<Seat>, widest: f32) -> Option<El> {
    let (number, line) = table
        .chat
        .iter()
        .enumerate()
        .rfind(|(_, line)| line.seat == seat)?;
    scene.within(line.at, BUBBLE_SECONDS).then(|| {
        let words = if seat.is_some() {
            words_of(scene, &line.chat)
        } else {
            signed_line(scene, line)
        };
        let size = if words.chars().count() > 28 {
            15.0
        } else {
            18.0
        };
        (row(0.0)
            .id(format!("said-{number}"))
            .pad(14.0, 7.0)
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

pub(super) fn bubble(scene: &Scene, table: &Table, seat: Seat) -> Option<El> {
    let (side, size) = (Side::of(table, seat), scene.size());
    let widest = if side == Side::Own { 270.0 } else { 340.0 };
    let bubble = saying(scene, table, Some(seat), widest)?;
    let room = side.mirror(
        size,
        place(14.0, side.face(size).min.y - 160.0, widest, 134.0),
    );
    // Beside the hat.
    let tail = side.mirror(room.size(), place(18.0, room.height() - 9.0, 14.0, 14.0));
    Some(
        (row(0.0)
            .id(format!("bubble-{seat}"))
            .at(room)
            .align(AlignItems::End))
        .justify(if side == Side::Right {
            JustifyContent::End
        } else {
            JustifyContent::Start
        })
        .with(bubble.style(|node| node.min_width = px(60)))
        .with(
            row(0.0)
                .at(tail)
                .fill(theme::PAPER)
                .turned(std::f32::consts::FRAC_PI_4),
        ),
    )
}
