//! What the buttons offer, what each seat last did, and how that sounds.

use art::{Chip, Sound};
use rules::Seat;
use zhajinhua_rules::{Action, COMPARING_ROUND, Deed, Step, TOP_STAKE, View};

use crate::say;
use crate::translations::Translations;

/// The Compare button's label, and the rivals on offer, in the order of play from `seat`.
pub fn comparing(texts: &Translations, view: &View, seat: Seat) -> (String, Vec<Seat>) {
    if view.record().round() < COMPARING_ROUND {
        let label = say!(texts, "zjh-compare-later", round = COMPARING_ROUND);
        return (label, Vec::new());
    }
    let others = (1..view.seats()).map(|turns| seat.after(turns, view.seats()));
    let rivals = others.filter(|&seat| view.record().is_live(seat)).collect();
    let cost = view.cost(Action::Compare(seat));
    (say!(texts, "zjh-compare", cost = cost), rivals)
}

/// The Raise button's label, and the stakes on offer.
pub fn raising(texts: &Translations, view: &View) -> (String, Vec<u8>) {
    let stakes = Vec::from_iter(view.record().stake() + 1..=TOP_STAKE);
    let cost = |stake| view.cost(Action::Raise(stake));
    let cost = match stakes[..] {
        [] => return (say!(texts, "zjh-top-stake"), stakes),
        [only] => cost(only).to_string(),
        [least, .., most] => format!("{}–{}", cost(least), cost(most)),
    };
    (say!(texts, "zjh-raise", cost = cost), stakes)
}

/// `None` for a step that bets nothing.
pub fn bet_name(texts: &Translations, step: &Step) -> Option<String> {
    match step.deed {
        Deed::Call => Some(say!(texts, "zjh-called", paid = step.paid)),
        Deed::Raise(stake) => Some(say!(texts, "zjh-raised", stake = stake)),
        Deed::Compare { .. } => Some(say!(texts, "zjh-compared")),
        Deed::Look | Deed::Fold => None,
    }
}

/// The fewest chips that make `points`, the largest first.
pub fn chips_for(mut points: u32) -> Vec<Chip> {
    let mut chips = Vec::new();
    for chip in Chip::ALL.into_iter().rev() {
        let value = u32::from(chip.value());
        chips.extend((0..points / value).map(|_| chip));
        points %= value;
    }
    chips
}

pub(crate) fn sounds(deed: Deed, is_over: bool) -> &'static [Sound] {
    match deed {
        Deed::Look => &[Sound::Turn],
        Deed::Fold if is_over => &[Sound::Fold, Sound::Rake],
        Deed::Fold => &[Sound::Fold],
        Deed::Call => &[Sound::Chip],
        Deed::Raise(_) => &[Sound::Chip, Sound::Bid],
        Deed::Compare { .. } => &[Sound::FaceOff],
    }
}
