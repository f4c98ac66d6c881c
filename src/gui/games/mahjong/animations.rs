//! A call, shown for a moment before the player who made it.

use std::f32::consts::TAU;

use art::Picture;
use bevy::prelude::*;
use mahjong_rules::Deed;
use presentation::say;

use super::effects::Effects;
use super::layout::{Edge, Layout};
use super::view::view_of;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{ease_out, row, text};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::table::animations::{banner, explosion, part, sprite};
use crate::gui::widgets::El;

const SECONDS: f32 = 1.1;
pub(super) const HU_SECONDS: f32 = 1.8;

pub(super) fn animation(scene: &TableScene, table: &TableState) -> Option<El> {
    let (step, start) = scene.state::<Effects>().call?;
    let is_hu = matches!(step.deed, Deed::Hu(_));
    let seconds = if is_hu { HU_SECONDS } else { SECONDS };
    if !scene.within(start, seconds) {
        return None;
    }
    // With less motion only the word is shown, standing still.
    let t = scene.progress(start, seconds);
    let layout = Layout::new(scene.size(), table);
    let at = layout.call(Edge::of(table, step.seat));
    let self_drawn = view_of(table)?.win().is_some_and(|win| win.from.is_none());
    let layer = row(0.0).id("effect").cover();
    let (key, colour, size) = match step.deed {
        Deed::Draw(_) | Deed::Discard(_) => return None,
        Deed::WallEmpty => {
            let spot = Rect::from_center_size(layout.middle(), Vec2::new(600.0, 70.0));
            return Some(layer.with(row(0.0).at(spot).with(banner(say!(scene, "mj-drawn"), t))));
        }
        Deed::Ting(_) => ("mj-ting", hex(0x1769b8), 116.0),
        Deed::Peng(_) => ("mj-peng", hex(0xc96a10), 116.0),
        Deed::Hu(_) if self_drawn => ("mj-cause-self_draw", theme::RED, 168.0),
        Deed::Hu(_) => ("mj-hu", theme::RED, 168.0),
        _ => ("mj-gang", hex(0x7a2fb0), 132.0),
    };
    let around = t.map(|t| match step.deed {
        Deed::Hu(_) => explosion(at, part(t, 0.05, 0.75)),
        deed if deed.is_gang() => sparks(at, t),
        _ => ripples(at, size, t),
    });
    Some(
        (layer.with(row(0.0).cover().with_all(around.into_iter().flatten()))).with(stamp(
            say!(scene, key),
            colour,
            at,
            size,
            t.unwrap_or(0.5),
        )),
    )
}

/// The word on a disc, stamped on the table.
fn stamp(word: String, colour: Color, at: Vec2, size: f32, t: f32) -> El {
    // It shows in the first frame, which on a slow machine may be the only one.
    let alpha = part(t, -0.1, 0.06) * (1.0 - part(t, 0.85, 1.0));
    let lettering = match word.chars().count() {
        1 => 0.62,
        2 => 0.38,
        3..=5 => 0.3,
        _ => 0.17,
    };
    let word = text(word, (size * lettering).round()).raised();
    (row(0.0)
        .at(Rect::from_center_size(at, Vec2::splat(size)))
        .pill())
    .fill(colour.with_alpha(alpha))
    .border(4.0, theme::GOLD.with_alpha(alpha))
    .scaled(1.9 - 0.9 * ease_out(part(t, 0.0, 0.16)))
    .with(word.colour(theme::PALE_GOLD.with_alpha(alpha)))
}

fn ripples(at: Vec2, size: f32, t: f32) -> Vec<El> {
    let ripple = |start: f32| {
        let t = part(t, start, start + 0.5);
        let alpha = if t > 0.0 { 1.0 - t } else { 0.0 };
        (row(0.0)
            .at(Rect::from_center_size(at, Vec2::splat(size)))
            .pill())
        .border(3.0, theme::PALE_GOLD.with_alpha(alpha))
        .scaled(1.0 + ease_out(t))
    };
    [0.12, 0.28].map(ripple).into()
}

fn sparks(at: Vec2, t: f32) -> Vec<El> {
    let t = part(t, 0.12, 0.8);
    let alpha = if t > 0.0 { 1.0 - t * t } else { 0.0 };
    let spark = |number: u8| {
        let way = Vec2::from_angle(f32::from(number) * TAU / 8.0);
        sprite(
            Picture::Burst,
            44.0,
            at + way * (50.0 + 90.0 * ease_out(t)),
            alpha,
        )
        .turned(t * 3.0)
    };
    (0..8).map(spark).collect()
}
