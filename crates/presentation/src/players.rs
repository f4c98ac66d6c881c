//! What each player is called.

use room::{Occupant, PlayerId, PlayerView, TableView};
use rules::Seat;

use crate::namesakes::{person_name, sitter_name};
use crate::say;
use crate::translations::Translations;

pub fn name_of(texts: &Translations, occupant: &Occupant) -> String {
    match occupant {
        Occupant::Free => say!(texts, "seat-free"),
        Occupant::Bot(_, seat) => say!(texts, "bot-name", seat = seat.index()),
        Occupant::Member { person, .. } => person.name.shown(),
    }
}

/// Empty for a seat that the table lacks.
pub fn name_at(texts: &Translations, table: &TableView, seat: Seat) -> String {
    table.place(seat).map_or_else(String::new, |place| {
        let key = table.key_at(seat);
        let name = key.map_or_else(|| sitter_name(table, seat), |key| person_name(table, key));
        name.unwrap_or_else(|| name_of(texts, &place.occupant))
    })
}

/// With or without a seat. Empty for a player whom the table has forgotten.
pub fn player_name(texts: &Translations, table: &TableView, id: PlayerId) -> String {
    (table.player(id)).map_or_else(String::new, |player| {
        let name = player.key.and_then(|key| person_name(table, key));
        name.unwrap_or_else(|| name_of(texts, &player.occupant))
    })
}

/// The translation key that says why a player is not here. One who left has lost no connection.
pub fn absence_key(player: &PlayerView) -> Option<&'static str> {
    match player.occupant {
        _ if player.left => Some("seat-left"),
        _ if player.awaited => Some("seat-awaited"),
        Occupant::Member { away: true, .. } => Some("seat-away"),
        _ => None,
    }
}

/// The translation key that says why somebody is not playing their own seat.
pub fn seat_state_key(player: &PlayerView) -> Option<&'static str> {
    let is_auto = matches!(player.occupant, Occupant::Member { auto: true, .. });
    match absence_key(player) {
        Some(_) if is_auto && !player.left => Some("seat-stood-in"),
        None if is_auto => Some("seat-auto"),
        None if player.is_asleep() => Some("seat-asleep"),
        absence => absence,
    }
}
