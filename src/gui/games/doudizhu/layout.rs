//! Where the cards lie.

use bevy::prelude::*;
use rules::Seat;

use crate::gui::kit::place;
use crate::gui::state::TableState;
use crate::gui::table::{Plate, SeatPosition};

pub(super) const HELD: Vec2 = Vec2::new(120.0, 168.0);
pub(super) const LAID: Vec2 = Vec2::new(85.0, 119.0);
/// An opponent's card, in a hand that lies open.
pub(super) const OPEN: Vec2 = Vec2::new(48.0, 67.0);
pub(super) const OPEN_STEP: f32 = 26.0;
pub(super) const OPEN_ROW: f32 = 56.0;
/// How far a selected card stands out of the hand.
pub(super) const RAISE: f32 = 26.0;
/// The room beside the hand, for the player's face and the tools.
const BESIDE_HAND: f32 = 168.0;
/// A covered card shows its index, and no sliver of its picture.
const HELD_STEP: f32 = 44.0;
const LAID_STEP: f32 = 31.0;
/// An opponent's play takes a second row beyond this.
pub(super) const A_ROW: usize = 10;

/// Where a seat is drawn. Play runs counter-clockwise, so the next player is on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Own,
    Right,
    Left,
}

impl Edge {
    pub(super) fn after(turns: usize) -> Edge {
        match turns {
            0 => Edge::Own,
            1 => Edge::Right,
            _ => Edge::Left,
        }
    }

    pub(super) fn of(table: &TableState, seat: Seat) -> Edge {
        Edge::after(table.turns_to(seat))
    }

    /// `rect` is as it would be for the player on the left.
    fn mirror(self, size: Vec2, rect: Rect) -> Rect {
        match self {
            Edge::Right => Rect::new(
                size.x - rect.max.x,
                rect.min.y,
                size.x - rect.min.x,
                rect.max.y,
            ),
            Edge::Left | Edge::Own => rect,
        }
    }

    fn face(self, size: Vec2) -> Rect {
        let top = match self {
            Edge::Own => size.y - 200.0,
            Edge::Left | Edge::Right => 176.0 + (size.y - 720.0) * 0.4,
        };
        self.mirror(size, place(40.0, top, 92.0, 92.0))
    }

    pub(super) fn position(self, size: Vec2) -> SeatPosition {
        SeatPosition {
            face: self.face(size),
            plate: Plate::Below,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout(pub(super) Vec2);

impl Layout {
    pub(super) fn held(self, index: usize, count: usize) -> Rect {
        let room = self.0.x - 2.0 * BESIDE_HAND - HELD.x;
        let step = (room / (count.max(2) - 1) as f32).min(HELD_STEP).floor();
        self.centred(index, count, step, HELD, self.hand_top())
    }

    fn hand_top(self) -> f32 {
        self.0.y - HELD.y - 18.0
    }

    fn centred(self, index: usize, count: usize, step: f32, card: Vec2, top: f32) -> Rect {
        let width = card.x + step * count.saturating_sub(1) as f32;
        let left = ((self.0.x - width) / 2.0).round();
        place(left + step * index as f32, top, card.x, card.y)
    }

    pub(super) fn laid(self, edge: Edge, index: usize, count: usize) -> Rect {
        if edge == Edge::Own {
            return self.centred(
                index,
                count,
                LAID_STEP,
                LAID,
                self.hand_top() - RAISE - LAID.y - 18.0,
            );
        }
        let across = if count > A_ROW {
            count.div_ceil(2)
        } else {
            count.max(1)
        };
        let width = LAID.x + LAID_STEP * (across - 1) as f32;
        let area = edge.mirror(
            self.0,
            place(246.0, edge.face(self.0).min.y - 14.0, width, LAID.y),
        );
        let (column, row) = ((index % across) as f32, (index / across) as f32);
        place(
            area.min.x + LAID_STEP * column,
            area.min.y + 62.0 * row,
            LAID.x,
            LAID.y,
        )
    }

    /// All of a play.
    pub(super) fn play(self, edge: Edge, count: usize) -> Rect {
        let cards = (0..count).map(|index| self.laid(edge, index, count));
        cards.fold(Rect::EMPTY, |all, card| all.union(card))
    }

    /// For what a seat shows in place of cards: a bid, a pass, its clock.
    pub(super) fn speech(self, edge: Edge) -> Rect {
        match edge {
            Edge::Own => self.controls(),
            _ => edge.mirror(self.0, place(252.0, edge.face(self.0).min.y, 260.0, 84.0)),
        }
    }

    pub(super) fn controls(self) -> Rect {
        let width = 690.0;
        place(
            (self.0.x - width) / 2.0,
            self.hand_top() - RAISE - 86.0,
            width,
            64.0,
        )
    }

    /// An opponent's cards, face down.
    pub(super) fn pile(self, edge: Edge) -> Rect {
        edge.mirror(
            self.0,
            place(168.0, edge.face(self.0).min.y + 6.0, 55.0, 77.0),
        )
    }

    /// Under the player's name, in rows of [`A_ROW`].
    pub(super) fn open_hand(self, edge: Edge, count: usize) -> Rect {
        let width = OPEN.x + OPEN_STEP * (count.clamp(1, A_ROW) - 1) as f32;
        let height = OPEN.y + OPEN_ROW * (count.div_ceil(A_ROW).max(1) - 1) as f32;
        edge.mirror(
            self.0,
            place(8.0, edge.face(self.0).min.y + 186.0, width, height),
        )
    }

    /// Where cards are dealt from.
    pub(super) fn deck(self) -> Rect {
        Rect::from_center_size(Vec2::new(self.0.x / 2.0, self.0.y * 0.38), LAID)
    }

    pub(super) fn kitty(self) -> Rect {
        place(self.0.x / 2.0 - 80.0, 8.0, 40.0, 56.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_cards_everywhere_stay_apart_on_any_stage() {
        for size in [(1280.0, 720.0), (1560.0, 720.0), (1280.0, 860.0)].map(Vec2::from) {
            let layout = Layout(size);
            for count in 1..=20 {
                let mut hand = layout.held(0, count).union(layout.held(count - 1, count));
                hand.min.y -= RAISE;
                let mut parts = vec![hand, Edge::Own.face(size)];
                for edge in [Edge::Left, Edge::Right] {
                    parts.extend([edge.face(size), layout.pile(edge), layout.play(edge, count)]);

                    parts.push(layout.open_hand(edge, count));
                }
                // The player's own play and the buttons take turns in one place.
                for own in [layout.play(Edge::Own, count), layout.controls()] {
                    let parts: Vec<_> = parts.iter().copied().chain([own]).collect();
                    for (index, part) in parts.iter().enumerate() {
                        assert_eq!(part.intersect(Rect::from_corners(Vec2::ZERO, size)), *part);
                        for other in &parts[..index] {
                            assert!(part.intersect(*other).is_empty(), "{part:?} and {other:?}");
                        }
                    }
                }
                // A card's index takes the left 35% of it.
                assert!(layout.held(1, count).min.x - layout.held(0, count).min.x >= 0.35 * HELD.x);
            }
        }
    }
}
