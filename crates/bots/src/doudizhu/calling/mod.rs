//! Bidding, calling, robbing and doubling. The computer never lays its hand open.

mod prospects;
mod values;

use doudizhu_rules::{Action, Bid, View, Word};
use rules::{Dice, Level};

use super::model::Model;
use super::public_state::variant;
use super::rule_bot;
pub(crate) use prospects::{Prospects, win_chance};
pub use values::CallValues;

/// The deals of the unseen cards behind a hand's prospects.
pub(crate) const TRIALS: usize = 48;

/// `None` unless the viewer is asked something before the first lead.
pub(crate) fn answer<const N: usize>(view: &View, level: Level, dice: &mut Dice) -> Option<Action> {
    if level == Level::Easy {
        return by_counting::<N>(view);
    }
    let prospects = Prospects::of::<N>(Model::shipped(variant::<N>()), view, TRIALS, dice)?;
    let best = CallValues::shipped(variant::<N>()).best(view, prospects)?;
    // Where bombs abound a landlord seldom gains, and deal after deal would be thrown in.
    if best.declines() && is_last_to_ask(view) && !prospects.are_poor() {
        return view.choices().into_iter().find(|it| !it.declines());
    }
    Some(best)
}

/// Whether all the others have declined to be landlord.
fn is_last_to_ask(view: &View) -> bool {
    let mut actions = view.record().actions();
    actions.retain(|it| it.1 != Action::Say(Word::Open));
    actions.len() + 1 == view.record().seats() && actions.iter().all(|it| it.1.declines())
}

/// By the high cards alone.
pub(crate) fn by_counting<const N: usize>(view: &View) -> Option<Action> {
    let worth = rule_bot::bid::<N>(view.hand().into());
    // Until the wild rank is drawn, even a good hand wins only half the time.
    let worth = match view.record().rules().wild {
        true => worth.min(Bid::One),
        false => worth,
    };
    view.choices().into_iter().rfind(|&choice| match choice {
        Action::Bid(bid) => bid <= worth,
        Action::Say(Word::Call) => worth >= Bid::One,
        Action::Say(Word::Rob | Word::Double) => worth == Bid::Three,
        _ => choice.declines(),
    })
}
