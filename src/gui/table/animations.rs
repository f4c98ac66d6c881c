//! Parts for any game's animations. `t` is how far one has run, from 0 to 1.

use std::f32::consts::TAU;

use art::Picture;
use bevy::prelude::*;

use crate::gui::kit::{ease_out, picture, row, text, theme};
use crate::gui::widgets::El;

/// How far `t` is between `from` and `to`.
pub(crate) fn part(t: f32, from: f32, to: f32) -> f32 {
    ((t - from) / (to - from)).clamp(0.0, 1.0)
}

pub(crate) fn sprite(which: Picture, width: f32, at: Vec2, alpha: f32) -> El {
    picture(which, width)
        .pin(-width / 2.0, -width / 2.0)
        .shifted(at)
        .colour(Color::WHITE.with_alpha(alpha))
}

pub(crate) fn explosion(centre: Vec2, t: f32) -> Vec<El> {
    let alpha = if t > 0.0 {
        1.0 - part(t, 0.55, 1.0)
    } else {
        0.0
    };
    let reach = ease_out(t);
    let sparks = (0..10).map(|spark| {
        let way = Vec2::from_angle(spark as f32 * TAU / 10.0 + 0.3);
        let distance = reach * if spark % 2 == 0 { 290.0 } else { 220.0 };
        sprite(Picture::Burst, 44.0, centre + way * distance, alpha).turned(t * 4.0)
    });
    let burst =
        sprite(Picture::Burst, 340.0, centre, alpha).scaled(0.25 + 0.85 * ease_out(t * 1.8));
    sparks.chain([burst]).collect()
}

/// A word that lands and fades. With less motion it has no `t`, and stands still.
pub(crate) fn banner(name: String, t: Option<f32>) -> El {
    let t = t.unwrap_or(0.5);
    let shown = part(t, 0.16, 0.26) * (1.0 - part(t, 0.85, 1.0));
    (row(0.0)
        .pad(30.0, 4.0)
        .pill()
        .fill(theme::RED.with_alpha(shown)))
    .border(3.0, theme::GOLD.with_alpha(shown))
    .scaled(1.6 - 0.6 * ease_out(part(t, 0.16, 0.3)))
    .with(
        text(name, 44.0)
            .raised()
            .colour(theme::PALE_GOLD.with_alpha(shown)),
    )
}
