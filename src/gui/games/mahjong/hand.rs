//! The targets for the pointer and the keys in the player's hand.
//!
//! These lie unseen over the tiles, and are made anew for each turn. So a press that began before
//! the turn finds nothing to release on, while the tiles themselves keep their flights.

use accesskit::Role;
use bevy::prelude::*;
use mahjong_rules::{Tile, View};
use presentation::mahjong::names;
use presentation::mahjong::{HandTile, Pick};
use presentation::say;

use super::layout::{Edge, Layout, RAISE};
use super::selection::{Selected, command, pick};
use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, row};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

/// The kind that the player is considering: under the pointer, in focus, or else selected.
pub(super) fn considered(scene: &TableScene, view: &View) -> Option<Tile> {
    let (hand, input) = (HandTile::all(view.side()?)?, &scene.input);
    let find = |is_it: &dyn Fn(&str) -> bool| hand.iter().copied().find(|it| is_it(&it.id()));
    let held = find(&|id| input.has_focus(id)).or_else(|| find(&|id| input.is_over(id)));
    held.or(scene.state::<Selected>().tile())
        .map(|held| held.tile)
}

/// What a second click on the selected tile does.
pub(super) fn confirmed(scene: &TableScene, table: &TableState, view: &View) -> Option<Command> {
    table
        .my_turn()
        .and(scene.state::<Selected>().confirmed(view).map(command))
}

pub(super) fn targets(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let side = view.side().filter(|_| table.acts_for(table.view.front()))?;
    let rack = Layout::new(scene.size(), table).rack(Edge::Front, side.melds().len());
    let selection = scene.state::<Selected>();
    let target = |(index, held): (usize, HandTile)| {
        let (selected, mut rect) = (selection.tile() == Some(held), rack.held(index));
        let mut name = names::tile(scene, Some(held.tile));
        if let Some(ting) = selection.ting_by(held.tile) {
            let waits = names::tiles(scene, ting.waits.iter().map(|wait| Some(wait.tile)));
            name = say!(scene, "mj-allows-ting", tile = name, waits = waits);
        }
        if selected {
            rect.min.y -= RAISE;
        }
        let confirmed = confirmed(scene, table, view).filter(|_| selected);
        let dragged = table
            .my_turn()
            .and(view.turn())
            .and(selection.given_up(held));
        let target = (row(0.0).id(held.id()).at(rect).round(8.0))
            .speaks(Role::CheckBox, name)
            .chosen(selected);
        match selection.allows(held, view) {
            true => (target.does(confirmed.unwrap_or(pick(Pick::One(held)))))
                .drags_up(dragged.map(command))
                .in_main_row(),
            false => target.disabled(),
        }
    };
    let turn = table
        .my_turn()
        .map_or(String::new(), |turn| turn.to_string());
    let clear = || pick(Pick::Clear);
    let layer = (row(0.0).id(format!("handles-{}-{turn}", table.view.deal_no)))
        .cover()
        .on(Hotkey::RightClick, clear())
        .on(Hotkey::Backspace, clear())
        .with_all(HandTile::all(side)?.into_iter().enumerate().map(target));
    Some(
        "1234567890"
            .chars()
            .zip(1..)
            .fold(layer, |layer, (key, value)| {
                layer.on(Hotkey::Letter(key), pick(Pick::Worth(value)))
            }),
    )
}
