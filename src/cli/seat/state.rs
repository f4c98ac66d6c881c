//! The `state` line.

use room::{Chat, Occupant, Place, Speaker, Stage, TableView};
use serde_json::{Value, json};

use crate::cli::json;

pub(super) fn line(view: &TableView, flags: games::TurnFlags) -> Value {
    let line = json!({
        "event": "state",
        "game": view.setup.rules.game(),
        "rules": view.setup.rules.to_string(),
        "circle": view.circle.as_ref().map(|it| json!({"name": it.circle.name, "table": it.number})),
        "hand_no": view.hand_no,
        "deal_no": view.deal_no,
        "phase": match view.stage {
            Stage::Lobby => "lobby",
            // The game names its own phases once there are cards.
            Stage::Playing => "shuffling",
            Stage::HandOver => "hand_over",
            Stage::MatchOver { .. } => "match_over",
        },
        "seat": view.you,
        "host": view.host,
        "players": view.places.iter().map(player).collect::<Value>(),
        "totals": view.places.iter().map(|place| place.total).collect::<Value>(),
        "paused_by": view.paused_by,
        "stalled": view.stalled,
        "vote": view.vote.as_ref().map(|vote| json!({"proposer": vote.proposer, "answers": vote.answers})),
        "abandoned": view.abandoned,
        "late": view.late,
    });
    json::joined(line, json::state(view, flags))
}

fn player(place: &Place) -> Value {
    match &place.occupant {
        Occupant::Free => Value::Null,
        Occupant::Bot(level) => json!({"bot": level}),
        Occupant::Member { person, away, auto } => {
            json!({"name": person.name, "away": away, "auto": auto, "ready": place.ready})
        }
    }
}

pub(super) fn said(speaker: Speaker, chat: Chat) -> Value {
    let mut line = match speaker {
        Speaker::Seat(seat) => json!({"event": "said", "seat": seat}),
        Speaker::Watcher(person) => json!({"event": "said", "seat": null, "watcher": person.name}),
    };
    match chat {
        Chat::Typed(text) => line["text"] = json!(text),
        Chat::Phrase(phrase) => line["phrase"] = phrase.into(),
    }
    line
}
