//! Who waits, who makes way, and what the next deal does to the seats.

use room::{Intent, Key, Occupant, Place, Stage, TableView};
use rules::Seat;

use crate::namesakes::visitor_name;
use crate::players::name_at;
use crate::say;
use crate::translations::Translations;

/// What the next deal holds for somebody who does not simply keep their seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outlook {
    StandingUp,
    /// The players take turns, and it is this one's.
    MakingWayFor(String),
    Taking(Seat),
    /// With no seat in sight, at this place from 1.
    InLine(usize),
    Watching,
}

impl Outlook {
    pub fn own(table: &TableView) -> Option<Outlook> {
        match table.you {
            Some(seat) => Outlook::of_seat(table, seat),
            None => Some(Outlook::of_watcher(table, table.key)),
        }
    }

    pub fn of_seat(table: &TableView, seat: Seat) -> Option<Outlook> {
        if table.place(seat)?.standing_up {
            return Some(Outlook::StandingUp);
        }
        let next = table.waiting.iter().find(|it| it.next_seat == Some(seat))?;
        Some(Outlook::MakingWayFor(visitor_name(table, &next.visitor)))
    }

    pub fn of_watcher(table: &TableView, key: Key) -> Outlook {
        let Some(index) = table.waiting.iter().position(|it| it.visitor.key == key) else {
            return Outlook::Watching;
        };
        let ahead = (table.waiting[..index].iter()).filter(|it| it.next_seat.is_none());
        let in_line = Outlook::InLine(ahead.count() + 1);
        (table.waiting[index].next_seat).map_or(in_line, Outlook::Taking)
    }

    /// Said to the one whom it concerns.
    pub fn sentence(&self, texts: &Translations, table: &TableView) -> String {
        self.words(texts, table, "own")
    }

    /// Beside their name.
    pub fn label(&self, texts: &Translations, table: &TableView) -> String {
        self.words(texts, table, "person")
    }

    fn words(&self, texts: &Translations, table: &TableView, whose: &str) -> String {
        let key = |name: &str| format!("{whose}-{name}");
        match self {
            Outlook::StandingUp => say!(texts, key("standing-up")),
            Outlook::MakingWayFor(name) => say!(texts, key("making-way"), name = name.as_str()),
            Outlook::Taking(seat) => {
                say!(texts, key("taking"), name = name_at(texts, table, *seat))
            }
            Outlook::InLine(place) if table.setup.rotation => {
                say!(texts, key("awaiting-turn"), place = *place)
            }
            Outlook::InLine(place) => say!(texts, key("in-line"), place = *place),
            Outlook::Watching => say!(texts, key("watching")),
        }
    }
}

/// Stands up or takes that back; without a seat, joins the line or leaves it. With the translation
/// key of its button.
pub fn seat_choice(table: &TableView) -> (&'static str, Intent) {
    match Outlook::own(table) {
        None | Some(Outlook::MakingWayFor(_)) => ("stand-up", Intent::Stand(true)),
        Some(Outlook::StandingUp) => ("keep-seat", Intent::Stand(false)),
        Some(Outlook::Watching) => ("ask-for-seat", Intent::Wait(true)),
        Some(Outlook::Taking(_) | Outlook::InLine(_)) => ("only-watch", Intent::Wait(false)),
    }
}

/// Whether somebody who waits may have this seat.
pub fn is_spare(place: &Place) -> bool {
    place.left || place.standing_up || !matches!(place.occupant, Occupant::Member { .. })
}

/// Bots do not play on by themselves.
pub fn waits_for_a_person(table: &TableView) -> bool {
    table.stage != Stage::Playing
        && table.places.iter().all(is_spare)
        && table.waiting.iter().all(|it| it.next_seat.is_none())
}

/// Somebody has no seat in sight, and would have one if the players took turns.
pub fn needs_rotation(table: &TableView) -> bool {
    !table.setup.rotation && table.waiting.iter().any(|it| it.next_seat.is_none())
}

/// How many people a change of game would seat: all but those who came only to watch.
pub fn people_to_seat(table: &TableView) -> usize {
    let here = (table.players.iter())
        .filter(|it| matches!(it.occupant, Occupant::Member { away: false, .. }));
    let is_new = |key| table.players.iter().all(|it| it.key != Some(key));
    let coming = table.waiting.iter().filter(|it| is_new(it.visitor.key));
    here.count() + coming.count()
}

/// Who waits, or else how many watch.
pub fn onlookers(texts: &Translations, table: &TableView) -> Option<String> {
    Some(match (&table.waiting[..], table.watchers.len()) {
        ([], 0) => return None,
        ([], count) => say!(texts, "watchers", count = count),
        ([one], _) => say!(
            texts,
            "waiting-one",
            name = visitor_name(table, &one.visitor)
        ),
        (several, _) => say!(texts, "waiting-several", count = several.len()),
    })
}
