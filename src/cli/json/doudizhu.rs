use doudizhu_rules::{Action, Bid, Cards, Flags, Hand, Phase, SEATS, Said, View, Word};
use rules::{Game, Named, Pile, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Failure;

fn text(cards: impl Into<Cards>) -> String {
    cards.into().to_string()
}

pub(super) fn state(view: Option<&View>, flags: Flags) -> Value {
    let record = view.map(View::record);
    let playing = record.filter(|record| record.phase() == Phase::Playing);
    let turns = record.iter().flat_map(|record| record.turns());
    let mut fields = json!({
        "landlord": record.and_then(|record| record.landlord()),
        "hand": text(view.map_or(Pile::EMPTY, View::hand)),
        "counts": Seat::all(SEATS).map(|seat| record.map_or(0, |record| record.count(seat))).collect::<Value>(),
        "to_beat": playing.and_then(|record| record.to_beat()).map(|play| play.to_string()).unwrap_or_default(),
        "have_order": flags.have_order,
        "is_biggest": flags.is_biggest,
        "turn": record.and_then(|record| record.turn()),
        "bid": record.map_or(0, |record| record.highest_bid().points()),
        "stake": record.map_or(0, |record| record.stake().points()),
        "waiting": Seat::all(SEATS).filter(|&seat| record.is_some_and(|record| record.waits_for(seat))).collect::<Vec<_>>(),
        "choices": view.iter().flat_map(|view| view.choices()).map(command).collect::<Value>(),
        "said": record.iter().flat_map(|record| record.said()).map(said).collect::<Value>(),
        "wild": record.and_then(|record| record.wild()).map(|rank| rank.to_string()),
        "hands": Seat::all(SEATS).map(|seat| view?.hand_of(seat).map(text)).collect::<Vec<_>>(),
        "kitty": text(record.map_or(Pile::EMPTY, |record| record.kitty())),
        "plays": turns.map(|turn| text(turn.laid.map_or(Pile::EMPTY, |laid| laid.cards))).collect::<Value>(),
    });
    match record.map(|record| record.phase()) {
        Some(Phase::Bidding) => fields["phase"] = "bidding".into(),
        Some(Phase::Doubling) => fields["phase"] = "doubling".into(),
        Some(Phase::Playing) => fields["phase"] = "playing".into(),
        Some(Phase::ThrownIn) => fields["phase"] = "thrown_in".into(),
        Some(Phase::Over) | None => {}
    }
    fields
}

fn said(&(seat, said): &(Seat, Said)) -> Value {
    match said {
        Said::Bid(bid) => json!([seat, bid.points()]),
        Said::Word(word) => json!([seat, word.name()]),
        Said::Sealed => json!([seat, "sealed"]),
    }
}

pub(super) fn step(end: &View, step: usize) -> Value {
    let Some(mut hand) = end.start().and_then(|start| Hand::new(start).ok()) else {
        return Value::Null;
    };
    let mut last = Value::Null;
    for (seat, action) in end.record().actions().into_iter().take(step) {
        hand.apply(seat, &action)
            .expect("a view is of legal actions");
        last = json!({"seat": seat, "action": command(action)});
    }
    let (view, held) = (hand.view(None), |seat| text(hand.view(Some(seat)).hand()));
    let fields = json!({
        "hands": Seat::all(SEATS).map(held).collect::<Value>(),
        "landlord": view.record().landlord(),
        "kitty": text(view.record().kitty()),
        "wild": view.record().wild().map(|rank| rank.to_string()),
    });
    super::joined(fields, last)
}

pub(super) fn command(action: Action) -> Value {
    match action {
        Action::Bid(bid) => json!({"do": "bid", "points": bid.points()}),
        Action::Say(word) => json!({"do": word.name()}),
        Action::IamIsBiggest { cards } => json!({"do": "play", "cards": text(cards)}),
        Action::IamIsBiggestAs { cards, reading } => {
            json!({"do": "play", "cards": text(cards), "as": text(reading)})
        }
        Action::Pass => json!({"do": "pass"}),
    }
}

/// Beside these, each [`Word`] is a command.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Command {
    Bid { points: u8 },
    Play { cards: String, r#as: Option<String> },
    Pass,
}

pub(super) fn action(command: &Value, hand: Pile) -> Result<Action, Failure> {
    if let Some(&word) = Word::ALL.iter().find(|word| command["do"] == word.name()) {
        return Ok(Action::Say(word));
    }
    Ok(match Command::deserialize(command)? {
        Command::Bid { points } => {
            Action::Bid(Bid::of(points).ok_or("a bid is 1, 2 or 3, or 0 to pass")?)
        }
        Command::Play { cards, r#as } => play(cards.parse()?, r#as.as_deref(), hand)?,
        Command::Pass => Action::Pass,
    })
}

/// Cards that are not held go to the host all the same: it alone gives reasons.
fn play(wanted: Cards, reading: Option<&str>, hand: Pile) -> Result<Action, Failure> {
    let cards = wanted.pick_from(hand).or(wanted.pick_from(Pile::DECK));
    let cards = cards.unwrap_or_default();
    Ok(match reading {
        Some(reading) => Action::IamIsBiggestAs {
            cards,
            reading: reading.parse()?,
        },
        None => Action::IamIsBiggest { cards },
    })
}
