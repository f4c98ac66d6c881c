//! Where two to eight players sit, and where their cards and the pot lie.

use bevy::prelude::*;
use rules::Seat;

use crate::gui::kit::place;
use crate::gui::state::TableState;
use crate::gui::table::{Plate, SeatPosition, TableScene};

/// Up to this many seats, faces and cards are large.
const ROOMY: usize = 5;
const ASIDE: Vec2 = Vec2::new(116.0, 92.0);
/// How far the mark under a hand reaches beyond its cards.
const MARK: f32 = 20.0;
const GAP: f32 = 6.0;
/// From the foot to the top of the viewer's own cards.
pub(super) const HAND_HEIGHT: f32 = 252.0;

#[derive(Clone, Copy)]
enum Height {
    Low,
    Middle,
    High,
    Opposite,
}

/// One player's part of the table.
#[derive(Clone, Copy)]
pub(super) struct SeatArea {
    pub(super) position: SeatPosition,
    /// The first of the three cards.
    card: Rect,
    step: f32,
    /// For the clock or the last bet, and what has been paid in all.
    pub(super) aside: Rect,
}

impl SeatArea {
    pub(super) fn of(scene: &TableScene, table: &TableState, seat: Seat) -> SeatArea {
        SeatArea::new(scene.size(), table.turns_to(seat), table.view.places.len())
    }

    /// Play runs counter-clockwise, so the next player is on the right.
    pub(super) fn new(size: Vec2, turns: usize, seats: usize) -> SeatArea {
        let side: &[Height] = match seats {
            ..=2 => &[],
            3 | 4 => &[Height::Middle],
            5 | 6 => &[Height::Low, Height::High],
            _ => &[Height::Low, Height::Middle, Height::High],
        };
        let left = |height| SeatArea::on_the_left(size, height, seats);
        let height = |from_front: usize| side.get(from_front.checked_sub(1)?).copied();
        match (height(turns), height(seats.saturating_sub(turns))) {
            _ if turns == 0 => SeatArea::in_front(size),
            (Some(height), _) => left(height).mirrored(size),
            (_, Some(height)) => left(height),
            (None, None) => left(Height::Opposite),
        }
    }

    fn in_front(size: Vec2) -> SeatArea {
        let (middle, top) = (size.x / 2.0, size.y - HAND_HEIGHT);
        SeatArea {
            position: SeatPosition {
                face: place(middle - 276.0, top + 46.0, 92.0, 92.0),
                plate: Plate::Left,
            },
            card: place(middle - 165.0, top, 105.0, 147.0),
            step: 112.5,
            aside: place(middle + 184.0, top + 46.0, ASIDE.x, ASIDE.y),
        }
    }

    fn on_the_left(size: Vec2, height: Height, seats: usize) -> SeatArea {
        let (face, card, step) = match seats {
            ..=ROOMY => (84.0, Vec2::new(65.0, 91.0), 42.0),
            _ => (64.0, Vec2::new(50.0, 70.0), 32.0),
        };
        let (hand, spare) = (card.x + 2.0 * step, size - Vec2::new(1280.0, 720.0));
        let (x, y) = match height {
            Height::Low if seats < 7 => (44.0, 330.0 + 0.7 * spare.y),
            Height::Low => (44.0, 388.0 + 0.8 * spare.y),
            Height::Middle => (44.0, 226.0 + 0.4 * spare.y),
            Height::High if seats <= ROOMY => (150.0 + 0.2 * spare.x, 96.0),
            Height::High => (172.0 + 0.2 * spare.x, 80.0),
            Height::Opposite => (size.x / 2.0 - face - 40.0, 76.0),
        };
        let face = place(x.round(), y.round(), face, face);
        let plate = match height {
            Height::Opposite => Plate::Right,
            _ => Plate::Below,
        };
        let position = SeatPosition { face, plate };
        let beside = position.area().max.x + GAP;
        let corner = match height {
            Height::Opposite if seats <= ROOMY => {
                Vec2::new((size.x - hand) / 2.0, position.area().max.y + 10.0).round()
            }
            Height::Opposite => Vec2::new(
                (size.x - hand - GAP - ASIDE.x) / 2.0,
                position.area().max.y + 10.0,
            ),
            Height::High => Vec2::new(beside, face.min.y + 58.0),
            Height::Low if seats >= 7 => Vec2::new(beside, face.min.y - 12.0),
            Height::Low | Height::Middle => Vec2::new(beside, face.min.y + 20.0),
        };
        let top = corner.y + card.y + MARK - ASIDE.y;
        SeatArea {
            position,
            card: Rect::from_corners(corner, corner + card),
            step,
            aside: place(corner.x + hand + GAP, top, ASIDE.x, ASIDE.y),
        }
    }

    fn mirrored(self, size: Vec2) -> SeatArea {
        let mirror = |it: Rect| Rect::new(size.x - it.max.x, it.min.y, size.x - it.min.x, it.max.y);
        SeatArea {
            position: SeatPosition {
                face: mirror(self.position.face),
                ..self.position
            },
            card: mirror(self.card(2)),
            step: self.step,
            aside: mirror(self.aside),
        }
    }

    pub(super) fn card(self, index: usize) -> Rect {
        let along = Vec2::X * (self.step * index as f32).round();
        Rect::from_corners(self.card.min + along, self.card.max + along)
    }

    pub(super) fn cards(self) -> Rect {
        self.card.union(self.card(2))
    }

    /// Across the foot of the cards.
    pub(super) fn mark(self) -> Rect {
        let cards = self.cards();
        let foot = cards.max.y;
        Rect::new(cards.min.x, foot - 10.0, cards.max.x, foot + MARK)
    }

    /// All but the face and the name.
    pub(super) fn holdings(self) -> Rect {
        self.cards().union(self.mark()).union(self.aside)
    }
}

/// Where the chips lie, and where the cards come from.
pub(super) fn pot(size: Vec2) -> Rect {
    let centre = Vec2::new(size.x / 2.0, size.y / 2.0 - 26.0);
    Rect::from_center_size(centre, Vec2::new(300.0, 100.0))
}

/// Under the pot: what is in it, the stake and the round.
pub(super) fn figures(size: Vec2) -> Rect {
    place(size.x / 2.0 - 190.0, pot(size).max.y + 6.0, 380.0, 62.0)
}

/// The buttons, across the foot of the table.
pub(super) fn bar(size: Vec2) -> Rect {
    place(0.0, size.y - 76.0, size.x, 66.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_at_any_table_on_any_stage() {
        let sizes = [(1280.0, 720.0), (1560.0, 720.0), (1280.0, 860.0)].map(Vec2::from);
        for (size, seats) in (sizes.into_iter()).flat_map(|it| (2..=8).map(move |n| (it, n))) {
            let areas = (0..seats).map(|turns| SeatArea::new(size, turns, seats));
            let parts: Vec<_> = areas
                .flat_map(|area| [area.position.area(), area.holdings()])
                .chain([pot(size), figures(size), bar(size)])
                .collect();
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(part.intersect(Rect::from_corners(Vec2::ZERO, size)), *part);
                for other in &parts[..index] {
                    let shared = part.intersect(*other);
                    assert!(shared.is_empty(), "{seats}, {size}: {part:?}, {other:?}");
                }
            }
        }
    }

    #[test]
    fn the_turn_goes_round_counter_clockwise() {
        let size = Vec2::new(1280.0, 720.0);
        for seats in 2..=8 {
            // From straight down, and the screen's y runs downwards.
            let angle = |turns| {
                let way = SeatArea::new(size, turns, seats).position.face.center() - size / 2.0;
                way.x.atan2(way.y).rem_euclid(std::f32::consts::TAU)
            };
            assert!((1..seats).map(angle).is_sorted(), "{seats}");
        }
    }
}
