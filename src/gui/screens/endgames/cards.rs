//! The cards on an endgame's table. Each is one entity, so it flies from the hand and back.

use accesskit::Role;
use bevy::prelude::*;
use endgame::Side;
use presentation::doudizhu::{ShownCard, held, names, played};
use presentation::say;

use super::layout::{Layout, RAISE};
use crate::gui::games::card_parts::{face, id, toggle, with_keys};
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{Entrance, row, text};
use crate::gui::screens::scene::Scene;
use crate::gui::state::endgames::Board;
use crate::gui::widgets::El;

pub(super) fn cards(scene: &Scene, board: &Board) -> El {
    let attempt = &board.attempt;
    let last_two = attempt.turns().len().saturating_sub(2)..attempt.turns().len();
    let layer = (row(0.0).cover().id(attempt.position().to_string()))
        .with_all(last_two.flat_map(|number| turn(scene, board, number)))
        .with_all(hand(scene, board, Side::Computer))
        .with_all(hand(scene, board, Side::Player));
    with_keys(layer, attempt.hand(Side::Player))
}

fn turn(scene: &Scene, board: &Board, number: usize) -> Vec<El> {
    let (layout, side) = (Layout(scene.size()), Side::BOTH[number % 2]);
    let turns = board.attempt.turns();
    let Some(laid) = turns[number] else {
        let word = text(say!(scene, "pass"), 34.0).raised().colour(theme::SKY);
        let strip = row(0.0)
            .id(format!("passed-{number}"))
            .at(layout.play(side));
        return vec![strip.with(word.enters(Entrance::Pop))];
    };
    // A play that has had its answer no longer stands.
    let tint = match number + 1 == turns.len() {
        true => Color::WHITE,
        false => hex(0x9fb0a6),
    };
    let cards = played(laid, None);
    let lay = |(index, &shown): (usize, &ShownCard)| {
        face(shown, layout.laid(side, index, cards.len()), tint)
            .speaks(Role::Image, names::card(scene, shown))
    };
    cards.iter().enumerate().map(lay).collect()
}

fn hand(scene: &Scene, board: &Board, side: Side) -> Vec<El> {
    let cards = held(
        board.attempt.hand(side),
        scene.settings.sort,
        doudizhu_rules::PlayRules::CLASSIC,
    );
    let may_select = side == Side::Player && board.attempt.winner().is_none();
    let hold = |(index, &shown): (usize, &ShownCard)| {
        let is_selected = may_select && board.selected.has(shown.card);
        let home = Layout(scene.size()).held(side, index, cards.len());
        let (lift, tint) = match is_selected {
            true => (RAISE, hex(0xffefbd)),
            false => (0.0, Color::WHITE),
        };
        let is_swept = scene.input.is_swept(&id(shown.card));
        let tint = if is_swept { hex(0xb4cdf0) } else { tint };
        let home = Rect::from_center_size(home.center() - Vec2::Y * lift, home.size());
        let (card, name) = (face(shown, home, tint), names::card(scene, shown));
        match may_select {
            true => (card.sweeps(shown.card.into(), toggle))
                .speaks(Role::CheckBox, name)
                .chosen(is_selected),
            false => card.speaks(Role::Image, name),
        }
    };
    cards.iter().enumerate().map(hold).collect()
}
