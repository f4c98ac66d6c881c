//! Where everything lies on a Mahjong table.

use art::{Hidden, Picture, Pose};
use bevy::prelude::*;
use mahjong_rules::DEALT;
use rules::Seat;

use crate::gui::kit::place;
use crate::gui::state::TableState;
use crate::gui::table::{Plate, SeatPosition};

/// How far a selected tile stands above the others.
pub(super) const RAISE: f32 = 16.0;
/// Lengths on the table are in tile widths. This is a face's height.
const LONG: f32 = 1.25;
const THICK: f32 = 0.15;
/// Between melds, and before the tile just drawn.
const GAP: f32 = 0.2;
/// The width of a tile in the player's hand.
pub(super) const OWN_TILE: f32 = 68.0;
pub(super) const LARGEST_DISCARD: u8 = 40;

/// A player's side of the table, as the window shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Front,
    Right,
    Across,
    Left,
}

impl Edge {
    /// Play goes anticlockwise.
    pub(super) fn after(turns: usize, seats: usize) -> Edge {
        match (turns, seats) {
            (0, _) => Edge::Front,
            (1, 2) | (2, 4) => Edge::Across,
            (1, _) => Edge::Right,
            _ => Edge::Left,
        }
    }

    pub(super) fn of(table: &TableState, seat: Seat) -> Edge {
        Edge::after(table.turns_to(seat), table.view.places.len())
    }

    pub(super) fn position(self, size: Vec2) -> SeatPosition {
        let side_top = size.y / 2.0 - 120.0;
        let (face, plate) = match self {
            Edge::Front => (place(36.0, size.y - 160.0, 72.0, 72.0), Plate::Below),
            Edge::Left => (place(36.0, side_top, 72.0, 72.0), Plate::Below),
            Edge::Right => (place(size.x - 108.0, side_top, 72.0, 72.0), Plate::Below),
            Edge::Across => (place(size.x / 2.0 + 258.0, 80.0, 56.0, 56.0), Plate::Right),
        };
        SeatPosition { face, plate }
    }

    /// From the middle of the table.
    pub(super) fn way(self) -> Vec2 {
        match self {
            Edge::Front => Vec2::Y,
            Edge::Right => Vec2::X,
            Edge::Across => Vec2::NEG_Y,
            Edge::Left => Vec2::NEG_X,
        }
    }

    /// Of a tile that lies face up. Those across the table stay upright, to be read.
    pub(super) fn pose(self) -> Pose {
        match self {
            Edge::Front | Edge::Across => Pose::Lying,
            Edge::Right => Pose::TurnedLeft,
            Edge::Left => Pose::TurnedRight,
        }
    }

    /// A concealed tile.
    pub(super) fn standing(self) -> Picture {
        Picture::HiddenTile(match self {
            Edge::Front | Edge::Across => Hidden::Across,
            Edge::Right => Hidden::Right,
            Edge::Left => Hidden::Left,
        })
    }

    fn is_sideways(self) -> bool {
        matches!(self, Edge::Left | Edge::Right)
    }

    /// Of the face of a tile that lies there, without its thickness.
    fn face(self, width: f32) -> Vec2 {
        match self.is_sideways() {
            true => Vec2::new(LONG, 1.0) * width,
            false => Vec2::new(1.0, LONG) * width,
        }
    }

    fn tile(self, corner: Vec2, width: f32) -> Rect {
        let size = self.face(width) + Vec2::Y * THICK * width;
        place(corner.x, corner.y, size.x, size.y)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    size: Vec2,
    seats: usize,
}

impl Layout {
    pub(super) fn new(size: Vec2, table: &TableState) -> Layout {
        let seats = table.view.places.len();
        Layout { size, seats }
    }

    /// With nobody across, it moves up to leave the front more discards.
    pub(super) fn middle(self) -> Vec2 {
        let up = if self.seats == 3 { 83.0 } else { 33.0 };
        (self.size / 2.0 - Vec2::Y * up).round()
    }

    pub(super) fn compass(self) -> Rect {
        Rect::from_center_size(self.middle(), Vec2::splat(120.0))
    }

    pub(super) fn wall(self) -> Rect {
        Rect::from_center_size(self.middle() - Vec2::X * 150.0, Vec2::new(140.0, 68.0))
    }

    /// The last discard, enlarged.
    pub(super) fn latest(self) -> Rect {
        Rect::from_center_size(self.middle() + Vec2::X * 150.0, Vec2::new(140.0, 104.0))
    }

    /// Above the hand: the waits on the left, and the buttons on the right.
    pub(super) fn bar(self) -> Rect {
        place(self.size.x / 2.0 - 430.0, self.size.y - 210.0, 860.0, 78.0)
    }

    /// Where a call is shown.
    pub(super) fn call(self, edge: Edge) -> Vec2 {
        let reach = Vec2::new(350.0, 140.0);
        self.size / 2.0 - Vec2::Y * 33.0 + edge.way() * reach
    }

    pub(super) fn rack(self, edge: Edge, melds: usize) -> Rack {
        let (held, melded) = match edge {
            Edge::Front => (OWN_TILE, 56.0),
            Edge::Across => (36.0, 36.0),
            Edge::Left | Edge::Right => (32.0, 32.0),
        };
        let (size, reach) = (self.size, 478.0 + (self.size.x - 1280.0) / 4.0);
        let middle = match edge {
            Edge::Front => Vec2::new(size.x / 2.0 - 6.0, size.y - 22.0),
            Edge::Across => Vec2::new(size.x / 2.0 - 20.0, 131.0),
            _ => size / 2.0 + edge.way() * reach - Vec2::Y * 30.0,
        };
        Rack {
            edge,
            middle,
            held,
            melded,
            melds,
        }
    }

    /// The room for a seat's discards.
    pub(super) fn river(self, edge: Edge) -> Rect {
        let (middle, size) = (self.middle(), self.size);
        let half = if self.seats == 2 { 440.0 } else { 240.0 };
        let (left, right) = (middle.x - half, middle.x + half);
        let beside = |way: f32| {
            let outer = 440.0 + (size.x - 1280.0) / 4.0;
            let (near, far) = (middle.x + way * 272.0, middle.x + way * outer);
            Rect::new(near, size.y / 2.0 - 200.0, far, size.y / 2.0 + 126.0)
        };
        match edge {
            Edge::Front => Rect::new(left, middle.y + 70.0, right, self.bar().min.y - 2.0),
            Edge::Across => Rect::new(left, 150.0, right, middle.y - 70.0),
            Edge::Right => beside(1.0),
            Edge::Left => beside(-1.0),
        }
    }

    /// Discards fill rows from the middle outwards, and shrink if there are more than fit.
    pub(super) fn discard(self, edge: Edge, index: usize, count: usize) -> Rect {
        let room = self.river(edge);
        let grid = |width: f32| {
            let places = ((room.size() - Vec2::Y * THICK * width) / edge.face(width)).floor();
            (width, places)
        };
        let mut grids = (1..=LARGEST_DISCARD).rev().map(f32::from).map(grid);
        let fitting = grids.find(|(_, places)| places.element_product() >= count as f32);
        let (width, places) = fitting.expect("all 136 tiles fit at the smallest size");
        let in_a_row = if edge.is_sideways() {
            places.y
        } else {
            places.x
        } as usize;
        let (along, row) = ((index % in_a_row) as f32, (index / in_a_row) as f32);
        let (face, foot) = (edge.face(width), room.max.y - THICK * width);
        let corner = match edge {
            Edge::Front => room.min + Vec2::new(along, row) * face,
            Edge::Across => Vec2::new(room.max.x, foot) - Vec2::new(along + 1.0, row + 1.0) * face,
            Edge::Right => Vec2::new(room.min.x, foot) + Vec2::new(row, -along - 1.0) * face,
            Edge::Left => Vec2::new(room.max.x, room.min.y) + Vec2::new(-row - 1.0, along) * face,
        };
        edge.tile(corner, width)
    }
}

/// One seat's row, from its owner's left: the melds, the hand, and the tile just drawn.
#[derive(Clone, Copy)]
pub(super) struct Rack {
    edge: Edge,
    /// Of the row's foot, or at the sides of the row itself.
    middle: Vec2,
    /// The widths of a tile in the hand, and of one in a meld.
    held: f32,
    melded: f32,
    melds: usize,
}

impl Rack {
    /// The fourth tile of a gang lies on the second.
    pub(super) fn meld(self, meld: usize, tile: usize) -> Rect {
        let (place, lift) = match tile {
            ..3 => (tile, Vec2::ZERO),
            _ if self.edge.is_sideways() => (1, self.edge.way() * 0.4 + Vec2::Y * THICK),
            _ => (1, Vec2::Y * 1.5 * THICK),
        };
        let along = (meld as f32 * (3.0 + GAP) + place as f32) * self.melded;
        let rect = self.lying(along, self.melded);
        moved(rect, -lift * self.melded)
    }

    pub(super) fn held(self, index: usize) -> Rect {
        let apart = if index < self.standing() { 0.0 } else { GAP };
        self.lying(
            self.melds_end() + (index as f32 + apart) * self.held,
            self.held,
        )
    }

    /// At the sides a standing tile shows its top and its near side, and so takes more room.
    pub(super) fn concealed(self, index: usize) -> Rect {
        let rect = self.held(index);
        let size = Vec2::new(60.0, 150.0) / 78.0 * self.held;
        let top = match self.edge {
            Edge::Front | Edge::Across => return rect,
            Edge::Left => rect.min.y,
            Edge::Right => rect.max.y - size.y,
        };
        place(rect.center().x - size.x / 2.0, top, size.x, size.y)
    }

    /// Where the tile just drawn goes.
    pub(super) fn drawn(self) -> Rect {
        self.held(self.standing())
    }

    pub(super) fn area(self) -> Rect {
        self.lying(0.0, self.melded).union(self.drawn())
    }

    fn standing(self) -> usize {
        DEALT.saturating_sub(3 * self.melds)
    }

    fn melds_end(self) -> f32 {
        self.melds as f32 * (3.0 + GAP) * self.melded
    }

    fn lying(self, along: f32, width: f32) -> Rect {
        let length = self.melds_end() + (self.standing() as f32 + GAP + 1.0) * self.held;
        let (forth, back) = (along - length / 2.0, length / 2.0 - along - width);
        let offset = match self.edge {
            Edge::Front => Vec2::new(forth, -LONG * width),
            Edge::Across => Vec2::new(back, -LONG * width),
            Edge::Left => Vec2::new(-LONG * width / 2.0, forth),
            Edge::Right => Vec2::new(-LONG * width / 2.0, back),
        };
        self.edge.tile((self.middle + offset).round(), width)
    }
}

pub(super) fn moved(rect: Rect, by: Vec2) -> Rect {
    Rect::from_corners(rect.min + by, rect.max + by)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAGES: [(f32, f32); 4] = [
        (1280.0, 720.0),
        (1560.0, 720.0),
        (1280.0, 860.0),
        (1365.0, 767.0),
    ];

    fn layouts() -> impl Iterator<Item = (Layout, Vec<Edge>)> {
        let sizes = STAGES.map(Vec2::from).into_iter();
        sizes.flat_map(|size| {
            mahjong_rules::SEATS.map(move |seats| {
                let edges = (0..seats).map(|turns| Edge::after(turns, seats));
                (Layout { size, seats }, edges.collect())
            })
        })
    }

    fn overlap(a: Rect, b: Rect) -> bool {
        a.intersect(b).size().min_element() > 0.5
    }

    #[test]
    fn nothing_overlaps_with_any_number_of_gangs() {
        for ((layout, edges), melds) in
            layouts().flat_map(|it| (0..=4).map(move |n| (it.clone(), n)))
        {
            let (size, seats) = (layout.size, layout.seats);
            let middle = [
                layout.compass(),
                layout.wall(),
                layout.latest(),
                layout.bar(),
            ];
            let mut things: Vec<_> = middle.map(|area| vec![area]).into();
            for edge in edges {
                let rack = layout.rack(edge, melds);
                let gangs = (0..melds).map(|meld| rack.meld(meld, 3));
                let hand = [0, rack.standing()].map(|index| rack.concealed(index));
                things.push(gangs.chain(hand).chain([rack.area()]).collect());
                things.extend([layout.river(edge), edge.position(size).area()].map(|it| vec![it]));
            }
            for (index, thing) in things.iter().enumerate() {
                for &area in thing {
                    let inside = area.min.min_element() >= 0.0 && area.max.cmple(size).all();
                    let mut others = things[..index].iter().flatten();
                    let clash = others.find(|&&other| overlap(area, other));
                    assert!(
                        inside && clash.is_none(),
                        "{size}, {seats} seats, {melds} melds: {area:?} and {clash:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_whole_wall_of_discards_stays_in_its_room_and_can_be_read() {
        for (layout, edges) in layouts() {
            // An even share of the wall, and some turns gained by pengs.
            let most = (136 - DEALT * layout.seats).div_ceil(layout.seats) + 6;
            for (edge, count) in edges
                .iter()
                .flat_map(|&it| (1..=most).map(move |n| (it, n)))
            {
                let tiles: Vec<_> = (0..count)
                    .map(|at| layout.discard(edge, at, count))
                    .collect();
                let room = layout.river(edge).inflate(0.01);
                for (index, &tile) in tiles.iter().enumerate() {
                    assert_eq!(room.intersect(tile), tile, "{edge:?}, {count}");
                    assert!(tile.size().min_element() >= 26.0, "{edge:?}, {count}");
                    let covered = |other: &Rect| other.contains(tile.center());
                    assert!(!tiles[..index].iter().any(covered), "{edge:?}, {count}");
                }
            }
        }
    }
}
