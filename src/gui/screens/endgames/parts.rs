//! What several of the endgames' screens draw.

use accesskit::Role;
use bevy::prelude::*;
use doudizhu_rules::Laid;
use endgame::{Attempt, Position, Side};
use presentation::doudizhu::{Sort, held, names, played};
use presentation::say;
use rules::Named;

use crate::gui::action::{Command, EndgameCommand};
use crate::gui::games::card_parts::fan;
use crate::gui::kit::{row, text, theme};
use crate::gui::widgets::{Button, El, Ui};

/// Of a small card's width, the part that shows its rank.
const INDEX: f32 = 0.62;

pub(super) fn button(ui: &Ui, id: &str, command: impl Into<Option<EndgameCommand>>) -> Button {
    Button::new(id, say!(ui, id), command.into().map(Command::from))
}

pub(super) fn side_name(ui: &Ui, side: Side) -> String {
    say!(ui, format!("endgame-{}", side.name()))
}

/// In small cards of that width.
pub(super) fn turn(ui: &Ui, turn: Option<Laid>, width: f32) -> El {
    match turn {
        Some(laid) => fan(&played(laid, None), width, (width * INDEX).round())
            .speaks(Role::Image, names::ranks(ui, laid.cards)),
        None => {
            (row(0.0).height(width * 1.4)).with(text(say!(ui, "pass"), 16.0).colour(theme::SKY))
        }
    }
}

/// Both hands in small cards, side by side, each after its owner's name.
pub(super) fn hands(ui: &Ui, position: Position, width: f32) -> El {
    let dealt = Attempt::new(position);
    let hand = |side| {
        let (name, cards) = (side_name(ui, side), dealt.hand(side));
        let faces = fan(
            &held(cards, Sort::Rank, doudizhu_rules::PlayRules::CLASSIC),
            width,
            (width * INDEX).round(),
        );
        (row(10.0).with(text(name, 17.0).colour(theme::MUTED)))
            .with(faces.speaks(Role::Image, names::ranks(ui, cards)))
    };
    row(30.0).with_all(Side::BOTH.map(hand))
}

/// A sentence that a screen reader says when it appears.
pub(super) fn note(words: String, colour: Color) -> El {
    (text(&words, 19.0).colour(colour).id("endgame-note")).speaks(Role::Status, words)
}
