//! Where things lie on an endgame's table.

use bevy::prelude::*;
use endgame::Side;

use crate::gui::kit::place;

/// How far a selected card stands out of the hand.
pub(super) const RAISE: f32 = 26.0;
/// The room beside a hand, for its owner's face and the tools.
const BESIDE_HAND: f32 = 168.0;
/// Of a card's width, the part that shows its index, and no sliver of its picture.
const INDEX: f32 = 0.367;
const LAID_WIDTH: f32 = 70.0;

#[derive(Clone, Copy)]
pub(super) struct Layout(pub(super) Vec2);

impl Layout {
    pub(super) fn held(self, side: Side, index: usize, count: usize) -> Rect {
        match side {
            Side::Player => self.card(index, count, 120.0, self.0.y - 186.0),
            Side::Computer => self.card(index, count, 85.0, 68.0),
        }
    }

    pub(super) fn laid(self, side: Side, index: usize, count: usize) -> Rect {
        self.card(index, count, LAID_WIDTH, self.play(side).min.y)
    }

    /// The strip in which a side's last turn lies.
    pub(super) fn play(self, side: Side) -> Rect {
        let top = match side {
            Side::Computer => 198.0,
            Side::Player => 302.0,
        };
        self.across(top + self.spare_height() / 2.0, LAID_WIDTH * 1.4)
    }

    pub(super) fn note(self) -> Rect {
        self.across(self.0.y - 316.0, 34.0)
    }

    pub(super) fn controls(self) -> Rect {
        self.across(self.0.y - 278.0, 58.0)
    }

    pub(super) fn face(self, side: Side) -> Vec2 {
        match side {
            Side::Player => Vec2::new(20.0, self.0.y - 150.0),
            Side::Computer => Vec2::new(20.0, 72.0),
        }
    }

    pub(super) fn moves(self) -> Vec2 {
        Vec2::new(14.0, 200.0 + self.spare_height() / 2.0)
    }

    fn spare_height(self) -> f32 {
        self.0.y - 720.0
    }

    fn across(self, top: f32, height: f32) -> Rect {
        place(0.0, top.round(), self.0.x, height)
    }

    /// One of a centred row.
    fn card(self, index: usize, count: usize, width: f32, top: f32) -> Rect {
        let gaps = count.saturating_sub(1) as f32;
        let room = self.0.x - 2.0 * BESIDE_HAND - width;
        let step = (width * INDEX).min(room / gaps.max(1.0)).floor();
        let left = ((self.0.x - width - step * gaps) / 2.0).round();
        place(
            left + step * index as f32,
            top,
            width,
            (width * 1.4).round(),
        )
    }
}
