//! The Dou Dizhu player: a model, a search and rules of thumb.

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

use doudizhu_rules::{Action, Phase, PlayRules, View};
use rules::{Level, Seed};

use crate::Effort;
pub use bot::{Appraisal, Bot};
pub use model::{Model, NotWeights, Simd};
pub use position::{Impossible, Position};
pub use public_state::Move;
pub use terms::{Aim, Terms};

pub(crate) fn choose(view: &View, level: Level, effort: Effort, seed: Seed) -> Option<Action> {
    let record = view.record();
    if !view.is_waited_for() {
        return None;
    }
    let (terms, mut dice) = (house::terms(view), seed.dice());
    if let Some(word) = house::answer(view, level, &mut dice) {
        return Some(word);
    }
    let mut bot = Bot::new(level, terms);
    if record.phase() == Phase::Bidding {
        let earlier: Vec<_> = record.bids().map(|(_, bid)| bid).collect();
        return Some(Action::Bid(bot.bid(
            view.hand().into(),
            &earlier,
            &mut dice,
        )));
    }
    if record.wild().is_none() {
        let chosen = bot.play(&Position::of(view)?, effort, &mut dice);
        if chosen.is_none_or(|play| record.play_rules().allows(play)) {
            return action(view, chosen);
        }
    }
    house::play(view, level, terms, &mut dice)
}

/// Every legal move with the chance that the viewer's side then wins, the likeliest first. It is
/// the model's estimate, from the view alone and without search. Empty unless the viewer is to
/// play.
pub fn appraise(view: &View) -> Vec<(Action, f32)> {
    if view.record().play_rules() != PlayRules::CLASSIC {
        return house::appraise(view);
    }
    let mut bot = Bot::new(Level::Expert, house::terms(view));
    let mut moves = Position::of(view).map_or(Vec::new(), |at| bot.appraise(&at));
    moves.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
    let named = |one: &Appraisal| Some((action(view, one.chosen)?, one.win_chance));
    moves.iter().filter_map(named).collect()
}

fn action(view: &View, chosen: Move) -> Option<Action> {
    let Some(play) = chosen else {
        return Some(Action::Pass);
    };
    let cards = play.cards().pick_from(view.hand())?;
    Some(Action::IamIsBiggest { cards })
}
