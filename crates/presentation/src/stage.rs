//! Where a table stands, in words: its lobby, its hand, a break, a vote or its standings.

use room::{Occupant, Pause, Place, Stage, TableView};

use crate::players::player_name;
use crate::say;
use crate::translations::Translations;

/// After a change of game everybody is asked. Otherwise whoever sits down is ready.
pub fn is_asking(table: &TableView) -> bool {
    let is_asked = |it: &Place| matches!(it.occupant, Occupant::Member { away: false, .. });
    (table.places.iter()).any(|place| is_asked(place) && !place.ready)
}

/// Free seats, and those of people who are away.
pub fn missing_players(table: &TableView) -> usize {
    let is_missing = |it: &&Place| {
        matches!(
            it.occupant,
            Occupant::Free | Occupant::Member { away: true, .. }
        )
    };
    table.places.iter().filter(is_missing).count()
}

/// What the match is waiting for.
pub fn lobby_status(texts: &Translations, table: &TableView) -> String {
    match missing_players(table) {
        0 if is_asking(table) => say!(texts, "lobby-asking"),
        free => say!(texts, "lobby-waiting", free = free),
    }
}

/// What the next deal is waiting for, once this player is ready.
pub fn ready_status(texts: &Translations, table: &TableView) -> String {
    match is_asking(table) || missing_players(table) > 0 {
        true => say!(texts, "result-waiting"),
        false => say!(texts, "shuffling"),
    }
}

/// The circle's number and the table's, if it counts in a circle.
pub fn circle_and_table(texts: &Translations, view: &TableView) -> Option<String> {
    let it = view.circle.as_ref()?;
    let (circle, table) = (it.circle.id.number(), it.number);
    Some(say!(
        texts,
        "circle-and-table",
        circle = circle,
        table = table
    ))
}

pub fn hand_number(texts: &Translations, table: &TableView) -> String {
    // After a match, the setup may be the next one's.
    let hands = match table.stage {
        Stage::MatchOver { dissolved } => (!dissolved).then_some(table.hand_no),
        _ => table.setup.hands.map(|it| it.get().into()),
    };
    match hands {
        Some(hands) => say!(texts, "hand-of", hand = table.hand_no, hands = hands),
        None => say!(texts, "hand-number", hand = table.hand_no),
    }
}

pub fn pause_text(texts: &Translations, table: &TableView, pause: Pause) -> String {
    match pause.unattended {
        true => say!(texts, "paused-unattended"),
        false => say!(
            texts,
            "paused-by",
            name = player_name(texts, table, pause.by)
        ),
    }
}

pub fn standings_title(texts: &Translations, stage: Stage) -> String {
    let key = match stage {
        Stage::MatchOver { dissolved: true } => "standings-dissolved",
        Stage::MatchOver { dissolved: false } => "standings-final",
        _ => "standings",
    };
    say!(texts, key)
}

/// Whether the clocks stand.
pub fn is_halted(table: &TableView) -> bool {
    table.pause.is_some() || table.vote.is_some() || table.standstill.is_some()
}

/// For the button that asks to end the match, and for the question before that.
pub fn dissolving_keys(table: &TableView) -> [&'static str; 2] {
    match table.players.iter().filter(|it| it.key.is_some()).count() {
        0 | 1 => ["dissolve-alone", "dissolve-alone-ask"],
        _ => ["dissolve", "dissolve-ask"],
    }
}
