//! The room that one player takes at the table. Each game says where that is.

use bevy::prelude::*;

use crate::gui::kit::place;

#[derive(Clone, Copy)]
pub(crate) struct SeatPosition {
    /// A square. Under 80 across, the name's plate is smaller too.
    pub(crate) face: Rect,
    pub(crate) plate: Plate,
}

/// Where the name stands, from the face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Plate {
    Below,
    Right,
    Left,
}

impl SeatPosition {
    pub(super) const GAP: f32 = 8.0;

    pub(super) fn is_small(self) -> bool {
        self.face.width() < 80.0
    }

    pub(super) fn plate_width(self) -> f32 {
        if self.is_small() { 128.0 } else { 148.0 }
    }

    /// The face, and the plate with a name of two lines.
    pub(crate) fn area(self) -> Rect {
        let (face, width) = (self.face, self.plate_width());
        let height = if self.is_small() { 70.0 } else { 76.0 };
        let (x, y) = match self.plate {
            Plate::Below => (face.center().x - width / 2.0, face.max.y + Self::GAP),
            Plate::Right => (face.max.x + Self::GAP, face.min.y),
            Plate::Left => (face.min.x - Self::GAP - width, face.min.y),
        };
        face.union(place(x, y, width, height))
    }
}
