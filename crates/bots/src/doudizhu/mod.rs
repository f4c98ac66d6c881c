//! The Dou Dizhu player, for two, three or four: a model, a search and rules of thumb.

/// `$body`, with `$seats` a constant for the variant's number of players.
macro_rules! with_seats {
    ($variant:expr, $seats:ident => $body:expr) => {
        match $variant {
            doudizhu_rules::Variant::Two => {
                const $seats: usize = 2;
                $body
            }
            doudizhu_rules::Variant::Three => {
                const $seats: usize = 3;
                $body
            }
            doudizhu_rules::Variant::Four => {
                const $seats: usize = 4;
                $body
            }
        }
    };
}

mod bidding;
mod bot;
#[cfg(feature = "training")]
mod dealt;
#[cfg(feature = "training")]
pub mod duel;
mod endgame;
#[cfg(test)]
mod etiquette_tests;
mod full_state;
pub mod house;
mod model;
mod plan;
mod policy;
mod position;
mod public_state;
mod rule_bot;
mod sampler;
mod search;
mod terms;
#[cfg(feature = "training")]
pub mod training;

use doudizhu_rules::{Action, Kickers, Phase, View};
use rules::{Level, Seed};

use crate::Effort;
pub use bot::{Appraisal, Bot};
pub use model::{Model, NotWeights, Simd};
pub use position::{Impossible, Position};
pub use public_state::Move;
pub use terms::{Aim, Terms};

pub(crate) fn choose(view: &View, level: Level, effort: Effort, seed: Seed) -> Option<Action> {
    with_seats!(view.record().variant(), N => choose_among::<N>(view, level, effort, seed))
}

fn choose_among<const N: usize>(
    view: &View,
    level: Level,
    effort: Effort,
    seed: Seed,
) -> Option<Action> {
    let record = view.record();
    if !view.is_waited_for() {
        return None;
    }
    let (terms, mut dice) = (house::terms(view), seed.dice());
    if let Some(word) = house::answer::<N>(view, level, &mut dice) {
        return Some(word);
    }
    let mut bot = Bot::<N>::new(level, terms);
    if record.phase() == Phase::Bidding {
        let earlier: Vec<_> = record.bids().map(|(_, bid)| bid).collect();
        return Some(Action::Bid(bot.bid(
            view.hand().into(),
            &earlier,
            0,
            &mut dice,
        )));
    }
    if record.wild().is_none() {
        let chosen = bot.play(&Position::of(view)?, effort, &mut dice);
        if chosen.is_none_or(|play| record.play_rules().allows(play)) {
            return action(view, chosen);
        }
    }
    house::play::<N>(view, level, terms, &mut dice)
}

/// Every legal move with the chance that the viewer's side then wins, the likeliest first. It is
/// the model's estimate, from the view alone and without search. Empty unless the viewer is to
/// play.
pub fn appraise(view: &View) -> Vec<(Action, f32)> {
    with_seats!(view.record().variant(), N => appraise_among::<N>(view))
}

fn appraise_among<const N: usize>(view: &View) -> Vec<(Action, f32)> {
    let rules = view.record().play_rules();
    if rules.wild.is_some() || rules.kickers == Kickers::Strict {
        return house::appraise::<N>(view);
    }
    let mut bot = Bot::<N>::new(Level::Expert, house::terms(view));
    let mut moves = Position::of(view).map_or(Vec::new(), |at| bot.appraise(&at));
    moves.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
    let named = |one: &Appraisal| Some((action(view, one.chosen)?, one.win_chance));
    moves.iter().filter_map(named).collect()
}

/// Before the first lead: the chance that the viewer's side wins, over `trials` deals of the unseen
/// cards. While the bidding lasts it is the chance as landlord.
pub fn opening_chance(view: &View, trials: usize, seed: Seed) -> Option<f32> {
    let record = view.record();
    record.turns().is_empty().then_some(())?;
    with_seats!(record.variant(), N => house::win_chance::<N>(view, trials, &mut seed.dice()))
}

fn action(view: &View, chosen: Move) -> Option<Action> {
    let Some(play) = chosen else {
        return Some(Action::Pass);
    };
    let cards = play.cards().pick_from(view.hand())?;
    Some(Action::IamIsBiggest { cards })
}
