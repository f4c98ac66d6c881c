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

#[cfg(feature = "training")]
mod auction;
mod bot;
mod calibration;
mod calling;
#[cfg(feature = "training")]
mod dealt;
#[cfg(feature = "training")]
pub mod duel;
mod endgame;
mod etiquette;
#[cfg(test)]
mod etiquette_tests;
mod full_state;
pub mod house;
mod inference;
mod inputs;
mod model;
mod plan;
mod policy;
mod position;
mod preference;
mod public_state;
mod rule_bot;
mod sampler;
mod search;
mod shortlist;
mod terms;
#[cfg(feature = "training")]
pub mod training;

use doudizhu_rules::{Action, Kickers, Phase, View};
use rules::{Level, Seed};

use crate::Effort;
pub use bot::{Appraisal, Bot};
pub use calling::CallValues;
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
    let (model, mut dice) = (Model::shipped(view.record().variant()), seed.dice());
    match view.record().phase() {
        _ if !view.is_waited_for() => None,
        Phase::Playing => house::play::<N>(model, view, level, effort, &mut dice),
        _ => calling::answer::<N>(view, level, &mut dice),
    }
}

/// Every legal move with the chance that the viewer's side then wins, the likeliest first. It is
/// the model's estimate, from the view alone and without search. Empty unless the viewer is to
/// play.
pub fn appraise(view: &View) -> Vec<(Action, f32)> {
    let mut moves = with_seats!(view.record().variant(), N => appraise_among::<N>(view));
    for (_, chance) in &mut moves {
        *chance = calibration::calibrated(*chance, view.record().rules());
    }
    moves
}

fn appraise_among<const N: usize>(view: &View) -> Vec<(Action, f32)> {
    let rules = view.record().play_rules();
    if rules.wild.is_some() || rules.kickers == Kickers::Strict {
        return house::appraise::<N>(view);
    }
    let mut bot = Bot::<N>::new(Level::Expert, house::terms(view));
    let mut moves = Position::of(view).map_or(Vec::new(), |at| bot.appraise(&at));
    moves.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
    let named = |one: &Appraisal| Some((house::action(view, one.chosen)?, one.win_chance));
    moves.iter().filter_map(named).collect()
}

/// Before the first lead: the chance that the viewer's side wins, over `trials` deals of the unseen
/// cards. While the bidding lasts it is the chance as landlord.
pub fn opening_chance(view: &View, trials: usize, seed: Seed) -> Option<f32> {
    let record = view.record();
    record.turns().is_empty().then_some(())?;
    with_seats!(record.variant(), N => calling::win_chance::<N>(view, trials, &mut seed.dice()))
}
