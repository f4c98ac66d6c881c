//! What lies on the table, what the buttons offer, and how each step sounds.

use art::Sound;
use mahjong_rules::{Action, Deed, Discard, Phase, Step, Tile, TingDiscard, View};
use rules::Seat;

use super::selection::{Call, Pick, Purpose, Selection};

/// Whose turn the table shows. It never moves to those who could claim.
pub fn on_turn(view: &View) -> Option<Seat> {
    match view.phase() {
        Phase::Draw(seat) | Phase::Turn(seat) | Phase::AfterPeng(seat) => Some(seat),
        Phase::Claims(offer) => Some(offer.from.seat),
        Phase::Over => None,
    }
}

/// Who made the latest discard, unless it has been claimed.
pub fn last_discarder(view: &View) -> Option<Seat> {
    let steps = view.steps().iter().rev();
    let mut moves = steps.skip_while(|it| matches!(it.deed, Deed::Draw(_) | Deed::WallEmpty));
    let Step { seat, deed } = *moves.next()?;
    matches!(deed, Deed::Discard(_) | Deed::Ting(_)).then_some(seat)
}

/// What the face of a discard shows. Its owner too sees the back of one that lies face down.
pub fn on_top(view: &View, discard: Discard) -> Option<Tile> {
    let hides = view.rules().ting_discard == TingDiscard::Hidden && view.phase() != Phase::Over;
    discard.tile.filter(|_| !(discard.ting && hides))
}

/// The tile on offer, or else the last discard while it lies there, and whose it was.
pub fn latest_tile(view: &View) -> Option<(Seat, Option<Tile>)> {
    if let Some(offer) = view.offer() {
        return Some((offer.from.seat, offer.tile));
    }
    let seat = last_discarder(view)?;
    let discard = view.sides()[seat.index()].discards().last()?;
    Some((seat, on_top(view, *discard)))
}

pub fn gangs(view: &View) -> Vec<Tile> {
    let gang = |action| match action {
        Action::Gang(tile) => Some(tile),
        _ => None,
    };
    view.actions().into_iter().filter_map(gang).collect()
}

/// The kind in the player's hand that a claim would use.
pub fn claimable(view: &View) -> Option<Tile> {
    let tile = view.offer()?.tile?;
    let claims = [Action::Peng, Action::Gang(tile)];
    claims
        .iter()
        .any(|&it| view.check(it).is_ok())
        .then_some(tile)
}

/// The calls that are open, each with its name.
pub fn calls(view: &View, selection: &Selection) -> Vec<(&'static str, Call)> {
    if let (Purpose::TingOrNot, Some(held)) = (selection.purpose(), selection.tile()) {
        let (ting, discard) = (Action::Ting(held.tile), Action::Discard(held.tile));
        return vec![("ting", Call::Act(ting)), ("no-ting", Call::Act(discard))];
    }
    let legal = |action| view.check(action).is_ok().then_some(Call::Act(action));
    let gang = match gangs(view)[..] {
        [] => None,
        [tile] => Some(Call::Act(Action::Gang(tile))),
        _ => Some(Call::Pick(Pick::Choose(Purpose::Gang))),
    };
    // With a fitting tile selected, its waits are on show already.
    let ting = match (selection.tile()).and_then(|held| selection.ting_by(held.tile)) {
        Some(ting) => Some(Call::Act(Action::Ting(ting.discard))),
        None => selection
            .can_ting()
            .then_some(Call::Pick(Pick::Choose(Purpose::Ting))),
    };
    let all = [
        ("hu", legal(Action::Hu)),
        ("gang", gang),
        ("peng", legal(Action::Peng)),
        ("ting", ting),
        ("pass", legal(Action::Pass)),
    ];
    (all.into_iter()
        .filter_map(|(name, call)| Some((name, call?))))
    .collect()
}

pub(crate) fn sound(deed: Deed) -> Sound {
    match deed {
        Deed::Draw(_) => Sound::Draw,
        Deed::Discard(_) => Sound::Discard,
        Deed::Ting(_) => Sound::Ting,
        Deed::Peng(_) => Sound::Peng,
        Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_) => Sound::Gang,
        Deed::Hu(_) => Sound::Hu,
        Deed::WallEmpty => Sound::Pass,
    }
}
