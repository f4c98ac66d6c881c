//! Hands and players by name.

use rules::Seat;
use zhajinhua::{Category, Player, Standing, Three, View};

use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::{card_name, name_of};
use crate::gui::words::say;

pub(super) fn category(scene: &Scene, category: Category) -> String {
    say!(scene, format!("zjh-{}", category.name()))
}

/// For a screen reader: the hand's name and each card, or that they are face down.
pub(super) fn cards(scene: &Scene, hand: Option<Three>) -> String {
    let Some(hand) = hand else {
        return say!(scene, "zjh-face-down");
    };
    let cards = hand.cards().map(|card| card_name(scene, card));
    format!("{}: {}", category(scene, hand.category()), cards.join(", "))
}

pub(super) fn name(scene: &Scene, table: &Table, seat: Seat) -> String {
    let place = table.place(seat);
    place.map_or_else(String::new, |place| name_of(scene, seat, &place.occupant))
}

/// Blind, seen, folded or out.
pub(super) fn state(scene: &Scene, player: Player) -> String {
    match player.standing {
        Standing::Live if player.has_looked => say!(scene, "seen"),
        Standing::Live => say!(scene, "blind"),
        Standing::Folded => say!(scene, "zjh-folded"),
        Standing::Out => say!(scene, "zjh-out"),
    }
}

/// Who takes the pot; `None` until somebody does.
pub(super) fn outcome(scene: &Scene, table: &Table, view: &View) -> Option<String> {
    let pot = view.record().pot();
    Some(match view.winners()[..] {
        [] => return None,
        [winner] => say!(
            scene,
            "zjh-takes",
            name = name(scene, table, winner),
            pot = pot
        ),
        ref winners => say!(scene, "zjh-split", count = winners.len(), pot = pot),
    })
}
