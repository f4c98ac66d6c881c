//! The players around the table: face, name and total.

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::{name_at, say, seat_state_key};
use room::Intent;
use rules::Seat;

use super::scene::TableScene;
use super::seat_position::{Plate, SeatPosition};
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{Entrance, column, picture, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, avatar, icon, score, tag};

/// A seat's part in the hand: a hat, and its name.
pub(crate) struct Badge {
    pub(crate) hat: Option<Picture>,
    pub(crate) title: String,
    pub(crate) is_partner: bool,
    /// What it has done to the stake.
    pub(crate) marks: Vec<String>,
}

pub(crate) fn seat(
    scene: &TableScene,
    table: &TableState,
    seat: Seat,
    position: SeatPosition,
    badge: Option<Badge>,
    turn: bool,
) -> Option<El> {
    let place = table.view.place(seat)?;
    let (size, width) = (position.face.width(), position.plate_width());
    let name = name_at(scene, &table.view, seat);
    let hat = badge.as_ref().and_then(|badge| badge.hat).map(|hat| {
        picture(hat, (size * 0.61).round())
            .pin(size * 0.195, size * -0.435)
            .enters(Entrance::Pop)
    });
    let marks = badge.iter().flat_map(|it| &it.marks);
    let marks = marks.map(|it| tag(it.clone(), 14.0, theme::PAPER, theme::RED).pad(6.0, 1.0));
    let marks = row(3.0)
        .pin(-size / 2.0, size * -0.435 - 24.0)
        .width(2.0 * size)
        .with_all(marks);
    let rim = if turn {
        theme::GOLD
    } else {
        theme::sheen(0.45)
    };
    let face = avatar(&place.occupant, size, rim)
        .when(turn, |face| face.glow(theme::GOLD.with_alpha(0.7), 9.0))
        .with(over_face(scene, table, seat, size))
        .with(hat)
        .with(marks)
        .when(
            Some(seat) != table.own_seat() && !table.is_replay(),
            |face| {
                (face.id(format!("face-{seat}"))).clicked_for(Command::Open(Panel::Friend(seat)))
            },
        );
    let title_size = if position.is_small() { 15.0 } else { 17.0 };
    let standing = row(8.0)
        .with(
            badge
                .filter(|it| !it.title.is_empty())
                .map(|badge| match badge.is_partner {
                    true => {
                        tag(badge.title, title_size - 1.0, theme::INK, theme::JADE).pad(7.0, 0.0)
                    }
                    false => text(badge.title, title_size).colour(theme::PALE_GOLD),
                }),
        )
        .with(score(total_shown(scene, table, seat, place.total), 18.0));
    // Small seats stand close together, so there the button takes the total's place.
    let (standing, stand_in) = match stand_in_button(scene, table, seat) {
        Some(button) if position.is_small() => (
            button.size(width - 8.0, 26.0).lettering(14.0).draw(scene),
            None,
        ),
        button => (standing, button.map(|it| it.size(width, 36.0).draw(scene))),
    };
    let lettering = scene.unless_crowded(title_size, &name, 1.6 * width);
    let plate = (column(0.0).width(width).pad(2.0, 4.0).plate())
        .style(|node| (node.max_height, node.overflow) = (px(88), Overflow::clip()))
        .with(
            text(&name, lettering)
                .bold()
                .wrap(width - 10.0, Justify::Center),
        )
        .with(standing);
    let (whole, plate) = match position.plate {
        Plate::Below => (
            column(SeatPosition::GAP),
            column(SeatPosition::GAP).with(plate).with(stand_in),
        ),
        Plate::Right | Plate::Left => {
            let across = if position.plate == Plate::Left {
                FlexDirection::RowReverse
            } else {
                FlexDirection::Row
            };
            let whole = row(SeatPosition::GAP)
                .align(AlignItems::Start)
                .style(|node| node.flex_direction = across);
            let plate = column(4.0)
                .style(|node| node.min_height = px(size))
                .with(plate);
            (whole, plate.with(stand_in))
        }
    };
    let area = position.area();
    Some(
        (whole
            .id(format!("seat-{seat}"))
            .pin(area.min.x, area.min.y)
            .width(area.width()))
        .with(face)
        .with(plate)
        .speaks(Role::Group, name),
    )
}

/// The total must not tell how the hand ends before the table has.
fn total_shown(scene: &TableScene, table: &TableState, seat: Seat, total: i64) -> i64 {
    let scores =
        (table.view.game.as_ref().filter(|_| scene.is_result_pending)).and_then(|it| it.scores());
    total
        - scores
            .and_then(|it| it.get(seat.index()).copied())
            .unwrap_or(0)
}

fn stand_in_button(scene: &TableScene, table: &TableState, seat: Seat) -> Option<Button> {
    let (id, command) = (
        format!("stand-in-{seat}"),
        Command::Ask(Intent::StandIn(seat)),
    );
    let button = Button::new(id, say!(scene, "seat-stand-in"), command);
    // Without a clock, a sleeping phone would be waited for all night.
    let sleeps = table.view.player_at(seat).and_then(seat_state_key) == Some("seat-asleep");
    let is_waited_for =
        table.waits_for_absent(seat) || (sleeps && table.view.setup.clock.is_none());
    (is_waited_for && table.may_call_stand_ins()).then_some(button)
}

/// That its owner hosts, has left or is away, or that the computer plays for them.
fn over_face(scene: &TableScene, table: &TableState, seat: Seat, size: f32) -> Option<El> {
    let player = table.view.player_at(seat)?;
    let host = (player.id == table.view.host && table.has_others()).then(|| {
        tag(say!(scene, "seat-host"), 14.0, theme::INK, theme::GOLD).id(format!("host-{seat}"))
    });
    let layer = column(4.0).cover().pill().justify(JustifyContent::End);
    let Some(key) = seat_state_key(player) else {
        // A little below the rim, where it hides less of the face.
        return Some(layer.shifted(Vec2::new(0.0, 7.0)).with(host?));
    };
    let (mark, colour) = match key {
        "seat-left" => (Icon::Back, theme::MUTED),
        "seat-auto" => (Icon::Robot, theme::SKY),
        "seat-asleep" => (Icon::Phone, theme::MUTED),
        _ => (Icon::Away, theme::ALARM),
    };
    Some(
        (layer.id(key).fill(theme::shade(0.75)))
            .with(host.unwrap_or_else(|| icon(mark, (size * 0.48).round())))
            .with(tag(say!(scene, key), 14.0, theme::INK, colour)),
    )
}
