//! `waits 12345m456p789s11z`.

use mahjong_rules::{DEALT, Tiles, waits};

use crate::Failure;

pub(super) fn answer(question: &str) -> Result<String, Failure> {
    let hand = question.strip_prefix("waits");
    let hand: Tiles = (hand.ok_or("ask for a hand's waits: waits 12345m456p789s11z")?).parse()?;
    // Each meld takes three tiles out of the hand.
    let held = hand.len();
    if held > DEALT || held % 3 != 1 {
        return Err(format!("a waiting hand has 1, 4, 7, 10 or {DEALT} tiles, not {held}").into());
    }
    let waits = waits(hand, Tiles::NONE).kinds();
    let waits: Vec<_> = waits.map(|tile| tile.to_string()).collect();
    Ok(waits.join(" "))
}
