//! A comparison: two players meet, and one is struck out. It takes no input.

use std::f32::consts::TAU;
use std::time::Instant;

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::name_at;
use presentation::say;
use rules::Seat;
use zhajinhua_rules::{Deed, Three, View};

use super::cards;
use super::effects::{Effects, STRIKE_SECONDS};
use super::layout;
use super::view::hand_of;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{column, ease_out, picture, place, row, text};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::table::animations::{part, sprite};
use crate::gui::widgets::{El, avatar, tag};

pub(super) const SECONDS: f32 = 2.2;
/// When the two have met, and when the loser is struck.
const CLASH: f32 = 0.13;
const STRIKE: f32 = STRIKE_SECONDS / SECONDS;
const BANNER: Vec2 = Vec2::new(460.0, 190.0);

#[derive(Clone, Copy)]
pub(super) struct Comparison {
    /// The challenger first.
    seats: [Seat; 2],
    winner: Seat,
    loser: Seat,
    start: Instant,
}

/// The comparison that is on the screen. Stepping back in a replay ends it.
pub(super) fn running(scene: &TableScene, view: &View) -> Option<Comparison> {
    let (index, start) = scene.state::<Effects>().face_off?;
    let step = view.steps().get(index)?;
    let Deed::Compare { with, .. } = step.deed else {
        return None;
    };
    let (winner, loser) = step.face_off()?;
    scene.within(start, SECONDS).then_some(Comparison {
        seats: [step.seat, with],
        winner,
        loser,
        start,
    })
}

/// The loser of a comparison whose outcome the animation has yet to show. The table must not give it away.
pub(super) fn pending_loser(scene: &TableScene, view: &View) -> Option<Seat> {
    let running = running(scene, view)?;
    (scene.progress(running.start, SECONDS)? < STRIKE).then_some(running.loser)
}

/// What `seat` holds, unless that would tell how the comparison on the screen ends.
pub(super) fn hand_shown(
    scene: &TableScene,
    table: &TableState,
    view: &View,
    seat: Seat,
) -> Option<Three> {
    let pending = running(scene, view).filter(|_| pending_loser(scene, view).is_some());
    let was_known =
        table.is_replay() || (Some(seat) == view.seat() && view.record().has_looked(seat));
    hand_of(table, view, seat).filter(|_| pending.is_none() || was_known)
}

pub(super) fn animation(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let Comparison {
        seats,
        winner,
        loser,
        start,
    } = running(scene, view)?;
    // With less motion it stands still, with the outcome.
    let t = scene.progress(start, SECONDS).unwrap_or(0.8);
    let (size, pot) = (scene.size(), layout::pot(scene.size()));
    let centre = pot.center() + Vec2::Y * 26.0;
    let away = 1.0 - ease_out(part(t, 0.0, CLASH)) + part(t, 0.92, 1.0).powi(2);
    let struck = part(t, STRIKE, STRIKE + 0.25);
    let side = |(seat, way, colours): (Seat, f32, [Color; 2])| {
        let lost = (t >= STRIKE).then_some(seat != winner);
        let shake = (struck * 4.0 * TAU).sin() * 10.0 * (1.0 - struck) * f32::from(seat != winner);
        let middle = centre + Vec2::X * way * BANNER.x / 2.0;
        let colours = match lost {
            Some(true) => [hex(0x4a4644), hex(0x232020)],
            _ => colours,
        };
        (banner(scene, table, view, seat, lost).shaded(colours))
            .at(Rect::from_center_size(middle, BANNER))
            .when(way > 0.0, |it| {
                it.style(|node| node.flex_direction = FlexDirection::RowReverse)
            })
            .with(row(0.0).width(74.0))
            .shifted(Vec2::X * (way * away * size.x * 0.6 + shake))
    };
    let sides = [
        (seats[0], -1.0, theme::RIBBON),
        (seats[1], 1.0, [hex(0x3577c4), hex(0x173a6e)]),
    ];
    let shown = part(t, CLASH - 0.04, CLASH) * (1.0 - part(t, 0.9, 0.94));
    let bolt = sprite(Picture::FaceOff, 196.0, centre, shown)
        .scaled(1.7 - 0.7 * ease_out(part(t, CLASH - 0.04, CLASH + 0.08)));
    let way = if seats[0] == winner { 1.0 } else { -1.0 };
    let hit = centre + Vec2::new(way * 180.0, -20.0);
    let flash = f32::from(t >= STRIKE) * (1.0 - part(struck, 0.3, 1.0));
    let burst =
        sprite(Picture::Burst, 220.0, hit, flash).scaled(0.3 + 0.7 * ease_out(struck * 2.0));

    let [winner, loser] = [winner, loser].map(|seat| name_at(scene, &table.view, seat));
    Some(
        (row(0.0).id("effect").at(place(0.0, 0.0, size.x, size.y)))
            .with_all(sides.map(side))
            .with(bolt)
            .with(burst)
            .speaks(
                Role::Status,
                say!(scene, "zjh-beats", winner = winner, loser = loser),
            ),
    )
}

/// One of the two. The cards are face up only where this window may see them anyway.
fn banner(
    scene: &TableScene,
    table: &TableState,
    view: &View,
    seat: Seat,
    lost: Option<bool>,
) -> El {
    let face = (table.view.place(seat)).map(|place| avatar(&place.occupant, 96.0, theme::GOLD));
    let crown = (lost == Some(false)).then(|| picture(Picture::Crown, 58.0).pin(19.0, -40.0));
    let name = text(name_at(scene, &table.view, seat), 18.0).raised();
    let player = (column(4.0).width(170.0))
        .with(row(0.0).height(14.0))
        .with(face.map(|face| face.with(crown)))
        .with(name.wrap(170.0, Justify::Center));
    let (tint, verdict) = match lost {
        None => (Color::WHITE, None),
        Some(false) => (Color::WHITE, Some(("zjh-wins", theme::INK, theme::GOLD))),
        Some(true) => (cards::DIMMED, Some(("zjh-out", theme::PAPER, theme::PLATE))),
    };
    let verdict = verdict.map(|(key, ink, ground)| tag(say!(scene, key), 24.0, ink, ground));
    let hand = (column(8.0).width(170.0))
        .with(cards::fan(
            scene,
            hand_shown(scene, table, view, seat),
            70.0,
            tint,
        ))
        .with(row(0.0).height(42.0).with(verdict));
    (row(12.0).round(28.0).shadow(6.0, 10.0))
        .border(3.0, theme::GOLD)
        .with(player)
        .with(hand)
}
