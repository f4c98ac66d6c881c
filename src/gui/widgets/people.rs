use art::Picture;
use bevy::prelude::*;
use presentation::signed;
use room::Occupant;

use super::ui::El;
use crate::gui::kit::{picture, row, text, theme};

/// A round picture in a rim.
pub(crate) fn portrait(face: Picture, size: f32, rim: Color) -> El {
    let edge = (size / 28.0).round().max(2.0);
    (row(0.0).size(size, size).pill().fill(rim)).with(picture(face, size - 2.0 * edge))
}

pub(crate) fn avatar(occupant: &Occupant, size: f32, rim: Color) -> El {
    match occupant {
        Occupant::Free => row(0.0)
            .size(size, size)
            .pill()
            .border(3.0, theme::sheen(0.1)),
        Occupant::Bot(_, seat) => portrait(Picture::Robot(seat.index() as u8), size, rim),
        Occupant::Member { person, .. } => portrait(Picture::Avatar(person.avatar.0), size, rim),
    }
}

pub(crate) fn score(points: i64, size: f32) -> El {
    let colour = if points < 0 { theme::SKY } else { theme::GOLD };
    text(signed(points), size).bold().colour(colour)
}
