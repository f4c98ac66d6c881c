//! Dou Dizhu's part of the JSON lines.

use doudizhu::{Action, Bid, Cards, Flags, Phase, SEATS, View};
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

pub(super) fn bid(points: u8) -> Result<Action, Failure> {
    Ok(Action::Bid(
        Bid::of(points).ok_or("a bid is 1, 2 or 3, or 0 to pass")?,
    ))
}

/// Cards that are not held go to the host all the same: it alone gives reasons.
pub(super) fn play(typed: &str, view: Option<&games::View>) -> Result<Action, Failure> {
    let wanted: Cards = typed.parse()?;
    let held = view.and_then(|games::View::Doudizhu(view)| wanted.pick_from(view.hand()));
    let cards = held.or(wanted.pick_from(Pile::DECK)).unwrap_or_default();
    Ok(Action::IamIsBiggest { cards })
}
