//! What the pointer and the keys take hold of in the player's hand.
//!
//! These lie unseen over the tiles, and are made anew for each turn. So a press that began before
//! the turn finds nothing to release on, while the tiles themselves keep their flights.

use accesskit::Role;
use bevy::prelude::*;
use mahjong::{Action, Tile, View};

use super::layout::{Edge, Layout, RAISE};
use super::selection::{Choice, Held, TilePick};
use super::{act, words};
use crate::gui::command::Command;
use crate::gui::games::my_turn;
use crate::gui::kit::{El, Hotkey, row};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::words::say;

/// The kind that the player is considering: under the pointer, in focus, or else selected.
pub(super) fn considered(scene: &Scene, view: &View) -> Option<Tile> {
    let (hand, input) = (Held::all(view.side()?)?, &scene.input);
    let find = |is_it: &dyn Fn(&str) -> bool| hand.iter().copied().find(|it| is_it(&it.id()));
    let held = find(&|id| input.has_focus(id)).or_else(|| find(&|id| input.is_over(id)));
    held.or(scene.games.tiles.held).map(|held| held.tile)
}

/// What a second click on the selected tile does.
pub(super) fn release(scene: &Scene, table: &Table, view: &View) -> Option<Action> {
    let selection = &scene.games.tiles;
    my_turn(table).and(view.turn())?;
    match (selection.choice, selection.held?.tile) {
        (Choice::Discard, tile) => Some(Action::Discard(tile)),
        (Choice::Ting, tile) => Some(Action::Ting(tile)),
        (Choice::Gang, _) => None,
    }
}

pub(super) fn handles(scene: &Scene, table: &Table, view: &View) -> Option<El> {
    let side = view.side().filter(|_| table.acts_for(table.front()))?;
    let rack = Layout::new(scene.size(), table).rack(Edge::Front, side.melds().len());
    let selection = &scene.games.tiles;
    let handle = |(index, held): (usize, Held)| {
        let (selected, mut rect) = (selection.held == Some(held), rack.held(index));
        let mut name = words::tile(scene, Some(held.tile));
        if let Some(ting) = selection.ting_by(held.tile) {
            let waits = words::tiles(scene, ting.waits.iter().map(|wait| Some(wait.tile)));
            name = say!(scene, "mj-allows-ting", tile = name, waits = waits);
        }
        if selected {
            rect.min.y -= RAISE;
        }
        let command = match release(scene, table, view).filter(|_| selected) {
            Some(action) => act(action),
            None => Command::PickTile(TilePick::One(held)),
        };
        let handle = (row(0.0).id(held.id()).at(rect).round(8.0))
            .speaks(Role::CheckBox, name)
            .chosen(selected);
        match selection.allows(held, view) {
            true => handle.does(command).in_hand(),
            false => handle.disabled(),
        }
    };
    let turn = my_turn(table).map_or(String::new(), |turn| turn.to_string());
    let clear = || Command::PickTile(TilePick::Clear);
    let layer = (row(0.0).id(format!("handles-{}-{turn}", table.view.deal_no)))
        .cover()
        .on(Hotkey::RightClick, clear())
        .on(Hotkey::Backspace, clear())
        .with_all(Held::all(side)?.into_iter().enumerate().map(handle));
    Some(
        "1234567890"
            .chars()
            .zip(1..)
            .fold(layer, |layer, (key, value)| {
                layer.on(
                    Hotkey::Letter(key),
                    Command::PickTile(TilePick::Worth(value)),
                )
            }),
    )
}
