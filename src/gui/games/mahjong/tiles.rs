//! Every tile on the table. Each flies to its place from where the last step took it.

use std::time::Duration;

use art::{Icon, Pose};
use bevy::prelude::*;
use mahjong_rules::{Deed, MeldKind, Phase, Side, Tile, View};
use presentation::mahjong::{HandTile, Purpose};
use presentation::mahjong::{claimable, last_discarder, on_top};
use presentation::say;
use rules::Seat;

use super::faces::face;
use super::hand::considered;
use super::layout::{Edge, Layout, RAISE, Rack, moved};
use super::selection::Selected;
use super::view::sides;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{Entrance, picture, row, text};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::widgets::{El, icon};

/// Tiles are dealt four at a time, to one seat after another at this interval.
const DEAL_INTERVAL: Duration = Duration::from_millis(55);
const DEAL_SECONDS: f32 = 0.5;
const CHOSEN: Color = hex(0xffefbd);
/// Of the kind that the player is considering.
const ALIKE: Color = hex(0xb4dcff);
const DIMMED: Color = hex(0xa8a8a8);

struct PlacedTile {
    /// Those nearer the viewer are drawn later, over the thickness of those behind.
    depth: f32,
    el: El,
}

fn placed(id: String, tile: El, home: Rect, from: Rect, delay: Duration) -> PlacedTile {
    let el = (row(0.0).id(id).glides(home).with(tile)).enters(Entrance::From { rect: from, delay });
    let depth = home.max.y;
    PlacedTile { depth, el }
}

pub(super) fn tiles(scene: &TableScene, table: &TableState, view: &View) -> El {
    let layout = Layout::new(scene.size(), table);
    let considered = considered(scene, view);
    let (mut tiles, mut marks) = (Vec::new(), Vec::new());
    for (seat, side) in sides(table, view) {
        let edge = Edge::of(table, seat);
        let seat_tiles = SeatTiles {
            scene,
            table,
            view,
            layout,
            considered,
            seat,
            side,
            edge,
            rack: layout.rack(edge, side.melds().len()),
        };
        tiles.extend(
            seat_tiles
                .discards()
                .chain(seat_tiles.melds())
                .chain(seat_tiles.hand()),
        );
        marks.extend(seat_tiles.suppliers().chain(seat_tiles.last_discard()));
    }
    tiles.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    (row(0.0).id(format!("deal-{}", table.view.deal_no)).cover())
        .with_all(tiles.into_iter().map(|placed| placed.el))
        .with_all(marks)
}

/// An arrow on a disc, pointing at `edge`.
pub(super) fn arrow(edge: Edge, size: f32) -> El {
    let arrow = icon(Icon::Back, (size * 0.72).round()).colour(theme::INK);
    (row(0.0).size(size, size).pill().fill(theme::GOLD))
        .border(1.0, theme::INK)
        .with(arrow.turned((-edge.way()).to_angle()))
}

/// Of a discard that declared ting.
pub(super) fn flag(size: f32) -> El {
    (row(0.0).size(size, size).pill().fill(theme::RED)).with(icon(Icon::Flag, (size * 0.7).round()))
}

/// One seat's tiles.
struct SeatTiles<'a> {
    scene: &'a TableScene<'a>,
    table: &'a TableState,
    view: &'a View,
    layout: Layout,
    considered: Option<Tile>,
    seat: Seat,
    side: &'a Side,
    edge: Edge,
    rack: Rack,
}

impl SeatTiles<'_> {
    fn lying(&self, tile: Option<Tile>, home: Rect) -> El {
        let alike = tile.is_some() && tile == self.considered;
        picture(face(self.scene, tile, self.edge.pose()), home.width())
            .when(alike, |tile| tile.colour(ALIKE))
    }

    fn discard_at(&self, index: usize) -> Rect {
        (self.layout).discard(self.edge, index, self.side.discards().len())
    }

    /// Where `tile` stood before it left the hand.
    fn place_left_by(&self, tile: Option<Tile>) -> Rect {
        let mut own = self
            .view
            .steps()
            .iter()
            .rev()
            .filter(|it| it.seat == self.seat);
        let drawn = own.find_map(|step| match step.deed {
            Deed::Draw(tile) => Some(tile),
            _ => None,
        });
        match tile.zip(self.side.hand()) {
            Some((tile, hand)) if drawn != Some(Some(tile)) => {
                (self.rack).held(hand.iter().filter(|&other| other < tile).count())
            }
            _ => self.rack.drawn(),
        }
    }

    /// Where the discard lay that has just been taken from `supplier`.
    fn claimed_from(&self, supplier: Seat) -> Rect {
        let count = self.view.sides()[supplier.index()].discards().len();
        (self.layout).discard(Edge::of(self.table, supplier), count, count + 1)
    }

    fn discards(&self) -> impl Iterator<Item = PlacedTile> {
        let discards = self.side.discards();
        let from = self.place_left_by(discards.last().and_then(|last| last.tile));
        discards.iter().enumerate().map(move |(index, &discard)| {
            let (id, home) = (
                format!("discard-{}-{index}", self.seat),
                self.discard_at(index),
            );
            let flag = discard.ting.then(|| flag(17.0).pin_right(0.0, 0.0));
            let tile = self.lying(on_top(self.view, discard), home).with(flag);
            placed(id, tile, home, from, Duration::ZERO)
        })
    }

    fn last_discard(&self) -> Option<El> {
        last_discarder(self.view).filter(|&seat| seat == self.seat)?;
        let tile = self.discard_at(self.side.discards().len().checked_sub(1)?);
        // Rows fill outwards, so there the pointer covers no other discard.
        let (frame, way) = (tile.inflate(3.0), self.edge.way());
        let tip = frame.half_size() * (Vec2::ONE + way) + way * 3.0;
        let pointer = (icon(Icon::Play, 26.0).colour(theme::GOLD))
            .turned((-way).to_angle())
            .pin(tip.x - 13.0, tip.y - 13.0);
        let mark = row(0.0).id(format!("last-discard-{}", self.seat)).at(frame);
        Some(
            (mark.with(row(0.0).cover().round(8.0).border(3.5, theme::RED)))
                .with(pointer)
                .enters(Entrance::Pop),
        )
    }

    fn melds(&self) -> impl Iterator<Item = PlacedTile> {
        let melds = self.side.melds().iter().enumerate();
        melds.flat_map(move |(number, meld)| {
            (0..usize::from(meld.kind.size())).map(move |index| {
                let home = self.rack.meld(number, index);
                let hidden = meld.kind == MeldKind::ConcealedGang && index < 3;
                let from = match meld.from.filter(|_| index == 0) {
                    Some(supplier) => self.claimed_from(supplier.seat),
                    None => self.place_left_by(meld.tile),
                };
                let id = format!("meld-{}-{number}-{index}", self.seat);
                let tile = (self.lying(meld.tile.filter(|_| !hidden), home))
                    .when(index == 3, |tile| tile.round(4.0).shadow(2.0, 2.0));
                let placed = placed(id, tile, home, from, Duration::ZERO);
                PlacedTile {
                    depth: placed.depth + if index == 3 { home.height() } else { 0.0 },
                    ..placed
                }
            })
        })
    }

    /// On each meld, an arrow at the player who supplied it.
    fn suppliers(&self) -> impl Iterator<Item = El> {
        let melds = self.side.melds().iter().enumerate();
        melds.filter_map(move |(number, meld)| {
            let size = if self.edge == Edge::Front { 26.0 } else { 19.0 };
            let first = self.rack.meld(number, 0);
            let centre = first.center() - self.edge.way() * (first.half_size() + size * 0.25);
            let arrow = arrow(Edge::of(self.table, meld.from?.seat), size);
            Some(
                (arrow.id(format!("supplier-{}-{number}", self.seat)))
                    .at(Rect::from_center_size(centre, Vec2::splat(size)))
                    .enters(Entrance::Pop),
            )
        })
    }

    fn hand(&self) -> Vec<PlacedTile> {
        let from_wall = |id, tile, home: Rect, index: usize| {
            let dealing =
                self.view.steps().len() <= 1 && self.scene.within(self.table.dealt, DEAL_SECONDS);
            let turns = self.seat.turns_after(self.view.banker(), self.view.seats());
            let intervals = (index / 4 * self.view.seats() + turns) as u32 * u32::from(dealing);
            let wall = Rect::from_center_size(self.layout.wall().center(), home.size() * 0.6);
            placed(id, tile, home, wall, DEAL_INTERVAL * intervals)
        };
        let Some(hand) = HandTile::all(self.side) else {
            let concealed = |index| {
                let home = self.rack.concealed(index);
                let tile = picture(self.edge.standing(), home.width());
                from_wall(
                    format!("concealed-{}-{index}", self.seat),
                    tile,
                    home,
                    index,
                )
            };
            return (0..self.side.count()).map(concealed).collect();
        };
        let open = |(index, held): (usize, HandTile)| {
            let mut home = self.rack.held(index);
            let is_last = index + 1 == self.side.count();
            let won = (self.view.win()).filter(|win| win.seat == self.seat && is_last);
            let tile = match self.edge == Edge::Front && self.view.phase() != Phase::Over {
                true => self.own(held, &mut home),
                false => self.lying(Some(held.tile), home),
            };
            let tile = tile.when(won.is_some(), |tile| {
                tile.colour(CHOSEN).glow(theme::GOLD, 6.0)
            });
            let id = format!("open-{}-{}", self.seat, held.id());
            // At the end the hands are turned up where they stand.
            let from = match won.and_then(|win| win.from) {
                Some(supplier) => self.claimed_from(supplier.seat),
                None if self.view.phase() == Phase::Over => home.inflate(-4.0),
                None => return from_wall(id, tile, home, index),
            };
            placed(id, tile, home, from, Duration::ZERO)
        };
        hand.into_iter().enumerate().map(open).collect()
    }

    /// A tile in front of the player. It rises out of `home` when it is selected.
    fn own(&self, held: HandTile, home: &mut Rect) -> El {
        let (scene, selection) = (self.scene, self.scene.state::<Selected>());
        let acts = self.table.acts_for(self.seat);
        let allowed = acts && selection.allows(held, self.view);
        let dragged = scene.input.lift_of(&held.id()) * home.height();
        let is_claimable =
            acts && self.table.my_turn().is_some() && claimable(self.view) == Some(held.tile);
        let (lift, tint) = match () {
            () if dragged > 0.0 => (RAISE + dragged, CHOSEN),
            () if is_claimable => (RAISE / 2.0, CHOSEN),
            () if acts && selection.tile() == Some(held) => (RAISE, CHOSEN),
            () if allowed && scene.input.is_over(&held.id()) => (0.0, CHOSEN),
            () if self.table.view.is_auto() => (0.0, hex(0xc4c4c4)),
            () if acts && !allowed && selection.purpose() != Purpose::Discard => (0.0, DIMMED),
            () => (0.0, Color::WHITE),
        };
        *home = moved(*home, Vec2::NEG_Y * lift);
        // A hand that has declared lies down, as it can no longer change.
        let is_frozen = self.side.is_declared() && *home != self.rack.drawn() && lift == 0.0;
        let pose = if is_frozen {
            Pose::Lying
        } else {
            Pose::Standing
        };
        let face = face(scene, Some(held.tile), pose);
        let mark = (allowed && selection.ting_by(held.tile).is_some()).then(|| {
            (row(0.0).id("allows-ting").pad(8.0, 0.0).pill())
                .fill(theme::RED)
                .border(1.5, theme::PALE_GOLD)
                .with(text(say!(scene, "mj-ting"), 14.0).bold())
        });
        let mark = row(0.0).pin(0.0, -12.0).width(home.width()).with(mark);
        (picture(face, home.width()).colour(tint).with(mark)).when(is_claimable, |tile| {
            tile.id("claimable").round(8.0).glow(theme::GOLD, 5.0)
        })
    }
}
