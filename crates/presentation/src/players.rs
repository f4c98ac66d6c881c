//! What each seat's player is called.

use room::{Occupant, TableView};
use rules::Seat;

use crate::say;
use crate::translations::Translations;

pub fn name_of(texts: &Translations, seat: Seat, occupant: &Occupant) -> String {
    match occupant {
        Occupant::Free => say!(texts, "seat-free"),
        Occupant::Bot(_) => say!(texts, "bot-name", seat = seat.index()),
        Occupant::Member { person, .. } => person.name.to_string(),
    }
}

/// Empty for a seat that the table lacks.
pub fn name_at(texts: &Translations, table: &TableView, seat: Seat) -> String {
    let place = table.places.get(seat.index());
    place.map_or_else(String::new, |place| name_of(texts, seat, &place.occupant))
}
