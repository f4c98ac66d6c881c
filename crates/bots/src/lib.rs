//! Computer players: a view in, an action out. docs/computer-player.md gives the method.

mod bidding;
pub mod duel;
mod ending;
pub mod house;
mod instinct;
mod net;
mod plan;
mod player;
mod position;
mod rule_bot;
mod search;
#[cfg(test)]
mod sore_points;
mod table;
mod terms;
pub mod training;
mod world;

use std::time::Duration;

use doudizhu::{Action, Phase, Playbook, View};
use rules::{Level, Seed};

pub use net::{Net, NotWeights, Simd};
pub use player::{Appraisal, Player};
pub use position::{Impossible, Position};
pub use search::Effort;
pub use table::Move;
pub use terms::{Aim, Terms};

/// Nobody at a table should wait longer for the computer.
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

/// What the computer does in the viewer's seat; `None` unless it is that seat's turn.
///
/// It blocks for at most `think`, and never more than a second. With no time it answers at once,
/// and one seed gives one answer.
pub fn choose(
    view: &games::View,
    level: Level,
    think: Duration,
    seed: Seed,
) -> Option<games::Action> {
    let effort = Effort::within(think.min(LONGEST_THOUGHT));
    choose_with(view, level, effort, seed)
}

/// [`choose`], with the search limited as the caller likes.
pub fn choose_with(
    view: &games::View,
    level: Level,
    effort: Effort,
    seed: Seed,
) -> Option<games::Action> {
    match view {
        games::View::Doudizhu(view) => {
            doudizhu_action(view, level, effort, seed).map(games::Action::Doudizhu)
        }
    }
}

fn doudizhu_action(view: &View, level: Level, effort: Effort, seed: Seed) -> Option<Action> {
    let record = view.record();
    if !view.is_waited_for() {
        return None;
    }
    let (terms, mut dice) = (house::terms(view), seed.dice());
    if let Some(word) = house::answer(view, level, &mut dice) {
        return Some(word);
    }
    let mut player = Player::new(level, terms);
    if record.phase() == Phase::Bidding {
        let earlier: Vec<_> = record.bids().map(|(_, bid)| bid).collect();
        return Some(Action::Bid(player.bid(
            view.hand().into(),
            &earlier,
            &mut dice,
        )));
    }
    if record.wild().is_none() {
        let chosen = player.play(&Position::of(view)?, effort, &mut dice);
        if chosen.is_none_or(|play| record.playbook().allows(play)) {
            return action(view, chosen);
        }
    }
    house::play(view, level, terms, &mut dice)
}

/// Every legal move with the chance that the viewer's side then wins, the likeliest first. It is
/// the net's word, from the view alone and without search. Empty unless the viewer is to play.
pub fn appraise(view: &View) -> Vec<(Action, f32)> {
    if view.record().playbook() != Playbook::CLASSIC {
        return house::appraise(view);
    }
    let mut player = Player::new(Level::Expert, house::terms(view));
    let mut moves = Position::of(view).map_or(Vec::new(), |at| player.appraise(&at));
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
