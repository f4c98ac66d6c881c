//! Dou Dizhu's part of the JSON lines.

use doudizhu::{Action, Bid, Cards, Flags, Phase, SEATS, Said, View, Word};
use rules::{Pile, Seat};
use serde_json::{Value, json};

use crate::Failure;

pub(super) fn fields(view: Option<&View>, flags: Flags) -> Value {
    let text = |pile: Pile| Cards::from(pile).to_string();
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
        "choices": view.iter().flat_map(|view| view.choices()).filter_map(command).collect::<Value>(),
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

/// A choice, as the line that makes it.
fn command(action: Action) -> Option<Value> {
    match action {
        Action::Bid(bid) => Some(json!({"do": "bid", "points": bid.points()})),
        Action::Say(word) => Some(json!({"do": word.name()})),
        Action::IamIsBiggest { .. } | Action::IamIsBiggestAs { .. } | Action::Pass => None,
    }
}

fn said(&(seat, said): &(Seat, Said)) -> Value {
    match said {
        Said::Bid(bid) => json!([seat, bid.points()]),
        Said::Word(word) => json!([seat, word.name()]),
        Said::Sealed => json!([seat, "sealed"]),
    }
}

pub(super) fn word(name: &str) -> Option<Action> {
    Word::ALL
        .into_iter()
        .find(|word| word.name() == name)
        .map(Action::Say)
}

pub(super) fn bid(points: u8) -> Result<Action, Failure> {
    Ok(Action::Bid(
        Bid::of(points).ok_or("a bid is 1, 2 or 3, or 0 to pass")?,
    ))
}

/// Cards that are not held go to the host all the same: it alone gives reasons.
pub(super) fn play(
    typed: &str,
    reading: Option<&str>,
    view: Option<&games::View>,
) -> Result<Action, Failure> {
    let wanted: Cards = typed.parse()?;
    let held = view.and_then(|games::View::Doudizhu(view)| wanted.pick_from(view.hand()));
    let cards = held.or(wanted.pick_from(Pile::DECK)).unwrap_or_default();
    Ok(match reading {
        Some(reading) => Action::IamIsBiggestAs {
            cards,
            reading: reading.parse()?,
        },
        None => Action::IamIsBiggest { cards },
    })
}
