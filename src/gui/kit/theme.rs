//! The one palette.

use bevy::prelude::*;

pub(crate) const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(crate) const GOLD: Color = hex(0xf5c04a);
pub(crate) const PALE_GOLD: Color = hex(0xffe9b0);
pub(crate) const BRASS: Color = hex(0xa87a2c);
pub(crate) const PAPER: Color = hex(0xfdfbf5);
pub(crate) const MUTED: Color = hex(0xcbbfae);
pub(crate) const INK: Color = hex(0x2a1a0a);
pub(crate) const ALARM: Color = hex(0xff8a7a);
pub(crate) const RED: Color = hex(0xc8202c);
pub(crate) const SKY: Color = hex(0xa9d6ff);
pub(crate) const JADE: Color = hex(0x7fe0a8);
/// Under names and figures at the table.
pub(crate) const PLATE: Color = hex(0x1d1210);
pub(crate) const FOCUS: Color = hex(0x4fd2ff);

/// Backdrops, from the centre to the edge.
pub(crate) const FELT: [Color; 2] = [hex(0x1d7552), hex(0x0d4631)];
pub(crate) const BLUE_FELT: [Color; 2] = [hex(0x1a6a76), hex(0x0c3a4a)];
pub(crate) const HALL: [Color; 2] = [hex(0x9c2426), hex(0x38090f)];
pub(crate) const NIGHT: [Color; 2] = [hex(0x4a1c18), hex(0x1c0b0b)];
/// Surfaces, from the top to the bottom.
pub(crate) const WOOD: [Color; 2] = [hex(0x9a5a2c), hex(0x55290f)];
pub(crate) const LACQUER: [Color; 2] = [hex(0x35211b), hex(0x211411)];
pub(crate) const RIBBON: [Color; 2] = [hex(0xbb2826), hex(0x8f171c)];
/// In place of the ribbon, for a loss.
pub(crate) const SLATE: [Color; 2] = [hex(0x4d6a8c), hex(0x27394f)];

/// Darkens what is behind it. Blending is in linear light, so it takes a high `strength` to show.
pub(crate) const fn shade(strength: f32) -> Color {
    Color::srgba(0.0, 0.0, 0.0, strength)
}

pub(crate) const fn sheen(strength: f32) -> Color {
    Color::srgba(1.0, 1.0, 1.0, strength)
}
