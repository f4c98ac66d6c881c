//! The cloth and its rim.

use art::Picture;
use bevy::prelude::*;

use crate::gui::kit::{picture, row, theme};
use crate::gui::widgets::El;

#[derive(Clone, Copy)]
pub(crate) enum Felt {
    Oval,
    /// Larger, and in a blue against which green tiles stand out.
    Square,
}

/// Cloth in a wooden rim.
pub(crate) fn felt(size: Vec2, felt: Felt) -> El {
    let (corner, foot, radius, lift, colours) = match felt {
        Felt::Oval => (Vec2::new(44.0, 104.0), 28.0, 230.0, 44.0, theme::FELT),
        Felt::Square => (Vec2::new(56.0, 58.0), 2.0, 64.0, 61.0, theme::BLUE_FELT),
    };
    let ornament = picture(Picture::Medallion, 320.0).colour(theme::sheen(0.03));
    let stitching = (row(0.0).grow().stretch().round(radius - 32.0))
        .border(2.0, theme::GOLD.with_alpha(0.12))
        .with(ornament.shifted(Vec2::new(0.0, -lift)));
    let cloth = (row(0.0)
        .cover()
        .pad(14.0, 14.0)
        .round(radius - 18.0)
        .lit(colours))
    .border(3.0, theme::BRASS)
    .with(stitching);
    (row(0.0)
        .at(Rect::from_corners(corner, size - Vec2::new(corner.x, foot)))
        .round(radius))
    .rim(18.0, theme::WOOD)
    .with(cloth)
}
