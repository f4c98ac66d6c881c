//! Where the cards lie.

use bevy::prelude::*;
use doudizhu_rules::{Variant, View};
use rules::Seat;

use crate::gui::kit::place;
use crate::gui::state::TableState;
use crate::gui::table::{Plate, SeatPosition};
use crate::gui::widgets::Ui;

/// The room beside the hand, for the player's face and the tools.
const BESIDE_HAND: f32 = 168.0;

/// Cards that overlap in rows. A covered card shows its index, and no sliver of its picture.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) card: Vec2,
    /// From one card to the next, and from one row to the next.
    pub(super) step: Vec2,
    /// The most cards in a row.
    pub(super) across: usize,
}

impl Spread {
    const fn new(card: [f32; 2], step: [f32; 2], across: usize) -> Spread {
        Spread {
            card: Vec2::from_array(card),
            step: Vec2::from_array(step),
            across,
        }
    }

    fn size(self, across: usize, rows: usize) -> Vec2 {
        self.card + self.step * Vec2::new((across.max(1) - 1) as f32, (rows.max(1) - 1) as f32)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub(super) held: Spread,
    /// How far a selected card stands out of the hand.
    pub(super) raise: f32,
    /// Its `across` is for a player at the side.
    pub(super) laid: Spread,
    /// An opponent's hand that lies open.
    pub(super) open: Spread,
}

impl Sizes {
    pub(super) fn of(variant: Variant) -> Sizes {
        let classic = Sizes {
            held: Spread::new([120.0, 168.0], [44.0, 0.0], 20),
            raise: 26.0,
            laid: Spread::new([85.0, 119.0], [31.0, 62.0], 10),
            open: Spread::new([48.0, 67.0], [26.0, 56.0], 10),
        };
        match variant {
            Variant::Two => Sizes {
                laid: Spread::new([76.0, 106.0], [28.0, 0.0], 20),
                open: Spread::new([48.0, 67.0], [26.0, 44.0], 10),
                ..classic
            },
            Variant::Three => classic,
            Variant::Four => Sizes {
                held: Spread::new([96.0, 134.0], [35.0, 66.0], 25),
                raise: 20.0,
                laid: Spread::new([68.0, 95.0], [24.0, 28.0], 7),
                open: Spread::new([34.0, 48.0], [18.0, 38.0], 11),
            },
        }
    }
}

/// Where a seat is drawn. Play runs counter-clockwise, so the next player is on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Own,
    Right,
    Top,
    Left,
}

impl Edge {
    pub(super) fn after(turns: usize, seats: usize) -> Edge {
        match turns {
            0 => Edge::Own,
            _ if 2 * turns == seats => Edge::Top,
            1 => Edge::Right,
            _ => Edge::Left,
        }
    }

    pub(super) fn of(table: &TableState, seat: Seat) -> Edge {
        Edge::after(table.turns_to(seat), table.view.places.len())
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
            Edge::Left | Edge::Top | Edge::Own => rect,
        }
    }

    fn face(self, size: Vec2) -> Rect {
        let spare = size.y - 720.0;
        let top = match self {
            Edge::Top => return place(size.x / 2.0 - 38.0, 166.0 + spare * 0.2, 76.0, 76.0),
            Edge::Own => size.y - 200.0,
            Edge::Left | Edge::Right => 176.0 + spare * 0.4,
        };
        self.mirror(size, place(40.0, top, 92.0, 92.0))
    }

    pub(super) fn position(self, size: Vec2) -> SeatPosition {
        SeatPosition {
            face: self.face(size),
            plate: if self == Edge::Top {
                Plate::Left
            } else {
                Plate::Below
            },
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    stage: Vec2,
    variant: Variant,
    pub(super) sizes: Sizes,
}

impl Layout {
    fn new(stage: Vec2, variant: Variant) -> Layout {
        Layout {
            stage,
            variant,
            sizes: Sizes::of(variant),
        }
    }

    pub(super) fn of(ui: &Ui, view: &View) -> Layout {
        Layout::new(ui.size(), view.record().variant())
    }

    /// Each card's place in a hand whose rows have these lengths.
    pub(super) fn held(self, rows: &[usize]) -> Vec<Rect> {
        let mut spread = self.sizes.held;
        let room = self.stage.x - 2.0 * BESIDE_HAND - spread.card.x;
        let longest = rows.iter().copied().fold(2, usize::max);
        spread.step.x = (room / (longest - 1) as f32).min(spread.step.x).floor();
        let foot = self.stage.y - if rows.len() > 1 { 4.0 } else { 18.0 };
        let top = foot - spread.size(1, rows.len()).y;
        let row = |(row, &count): (usize, &usize)| {
            let left = self.centred(spread.size(count, 1).x);
            (0..count).map(move |index| {
                let corner =
                    Vec2::new(left, top) + spread.step * Vec2::new(index as f32, row as f32);
                Rect::from_corners(corner, corner + spread.card)
            })
        };
        rows.iter().enumerate().flat_map(row).collect()
    }

    fn centred(self, width: f32) -> f32 {
        ((self.stage.x - width) / 2.0).round()
    }

    /// The foot of the player's own play, which takes turns with the buttons.
    fn above_hand(self) -> f32 {
        self.stage.y - 230.0
    }

    /// The corner of what a player at the side has played. With four, the seat opposite has the top.
    fn side_corner(self) -> Vec2 {
        let lower = if self.variant == Variant::Four {
            92.0
        } else {
            -14.0
        };
        Vec2::new(246.0, Edge::Left.face(self.stage).min.y + lower)
    }

    /// All of a play, and how many of its cards are in a row.
    fn play_in_rows(self, edge: Edge, count: usize) -> (Rect, usize) {
        let laid = self.sizes.laid;
        let rows = match edge {
            Edge::Own => 1,
            Edge::Top => count.div_ceil(laid.across.max(12)),
            Edge::Left | Edge::Right => count.div_ceil(laid.across).min(3),
        };
        let across = count.div_ceil(rows.max(1)).max(1);
        let size = laid.size(across, rows);
        let corner = match edge {
            Edge::Own => Vec2::new(self.centred(size.x), self.above_hand() - size.y),
            Edge::Top => Vec2::new(self.centred(size.x), edge.face(self.stage).max.y + 10.0),
            Edge::Left | Edge::Right => self.side_corner(),
        };
        (
            edge.mirror(self.stage, Rect::from_corners(corner, corner + size)),
            across,
        )
    }

    pub(super) fn play(self, edge: Edge, count: usize) -> Rect {
        self.play_in_rows(edge, count).0
    }

    pub(super) fn laid(self, edge: Edge, index: usize, count: usize) -> Rect {
        let ((area, across), laid) = (self.play_in_rows(edge, count), self.sizes.laid);
        let corner =
            area.min + laid.step * Vec2::new((index % across) as f32, (index / across) as f32);
        Rect::from_corners(corner, corner + laid.card)
    }

    /// For what a seat shows in place of cards: a bid, a pass, its clock.
    pub(super) fn speech(self, edge: Edge) -> Rect {
        match edge {
            Edge::Own => self.controls(),
            Edge::Top => place(self.centred(260.0), self.play(edge, 1).min.y, 260.0, 84.0),
            Edge::Left | Edge::Right => edge.mirror(
                self.stage,
                place(252.0, self.side_corner().y + 14.0, 250.0, 84.0),
            ),
        }
    }

    pub(super) fn controls(self) -> Rect {
        place(self.centred(690.0), self.above_hand() - 68.0, 690.0, 64.0)
    }

    /// An opponent's cards, face down.
    pub(super) fn pile(self, edge: Edge) -> Rect {
        let face = edge.face(self.stage);
        match edge {
            Edge::Top => place(face.max.x + 12.0, face.min.y, 55.0, 77.0),
            _ => edge.mirror(self.stage, place(168.0, face.min.y + 6.0, 55.0, 77.0)),
        }
    }

    /// For the badges of the seat opposite, which has the counter above it.
    pub(super) fn badges_opposite(self) -> Rect {
        let seat = Edge::Top.position(self.stage).area();
        place(seat.min.x - 168.0, seat.min.y, 160.0, seat.height())
    }

    /// Under the player's name, or beside the pile of the seat opposite.
    pub(super) fn open_hand(self, edge: Edge, count: usize) -> Rect {
        let (open, face) = (self.sizes.open, edge.face(self.stage));
        let size = open.size(count.min(open.across), count.div_ceil(open.across));
        let corner = match edge {
            Edge::Top => Vec2::new(face.max.x + 160.0, face.min.y - 26.0),
            _ => Vec2::new(8.0, face.min.y + 186.0),
        };
        edge.mirror(self.stage, Rect::from_corners(corner, corner + size))
    }

    /// Where cards are dealt from.
    pub(super) fn deck(self) -> Rect {
        Rect::from_center_size(self.stage * Vec2::new(0.5, 0.38), self.sizes.laid.card)
    }

    pub(super) fn kitty(self) -> Rect {
        place(self.stage.x / 2.0 - 80.0, 8.0, 40.0, 56.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_apart(parts: &[Rect], stage: Vec2) {
        for (index, part) in parts.iter().enumerate() {
            assert_eq!(part.intersect(Rect::from_corners(Vec2::ZERO, stage)), *part);
            for other in &parts[..index] {
                assert!(part.intersect(*other).is_empty(), "{part:?} and {other:?}");
            }
        }
    }

    #[test]
    fn full_hands_and_long_plays_stay_apart_on_any_stage() {
        for stage in [(1280.0, 720.0), (1560.0, 720.0), (1280.0, 860.0)].map(Vec2::from) {
            for variant in Variant::ALL {
                let (layout, seats) = (Layout::new(stage, variant), variant.seats());
                for count in 1..=variant.dealt() + variant.kitty() {
                    let (spread, played) = (layout.sizes.held, count.min(21));
                    let first = count.min(spread.across);
                    let held =
                        layout.held(&[first, count - first][..count.div_ceil(spread.across)]);
                    let mut hand = held.iter().fold(Rect::EMPTY, |all, &card| all.union(card));
                    hand.min.y -= layout.sizes.raise;
                    let mut parts = vec![hand, Edge::Own.face(stage)];
                    for edge in (1..seats).map(|turns| Edge::after(turns, seats)) {
                        parts.extend([edge.position(stage).area(), layout.pile(edge)]);
                        parts.extend([layout.play(edge, played), layout.open_hand(edge, count)]);
                    }
                    // The player's own play and the buttons take turns in one place.
                    assert_apart(&[&parts[..], &[layout.controls()]].concat(), stage);
                    if count <= 14 || variant != Variant::Four {
                        assert_apart(
                            &[&parts[..], &[layout.play(Edge::Own, count)]].concat(),
                            stage,
                        );
                    }
                    // A card's index takes the left 35% of it.
                    assert!(first < 2 || held[1].min.x - held[0].min.x >= 0.35 * spread.card.x);
                }
            }
        }
    }
}
