//! The Mahjong player: distance to ting, useful tiles, what a wait pays and what a discard risks.

mod choices;
mod danger;
mod distance;
#[cfg(feature = "training")]
pub mod duel;
mod fit;
mod outlook;

use mahjong_rules::{Action, Side, View};
use rules::{Dice, Level, Seed};

use crate::chance;
use choices::{Choice, choices};
use danger::Danger;
use distance::DistanceCache;
use outlook::Outlook;

/// How often the normal level plays as the easy one does, where it may.
const MISTAKE_RATE: f32 = 0.5;
/// What a hand keeps of its worth after a peng, which leaves fewer tiles to choose from.
const AFTER_PENG: f32 = 0.95;
/// What ting keeps of its worth if it has to wait for the next turn.
const A_TURN_LATER: f32 = 0.9;

/// `None` unless the viewer is waited for. It needs no time to think.
pub fn choose(view: &View, level: Level, seed: Seed) -> Option<Action> {
    let actions = view.actions();
    let &first = actions.first()?;
    // After ting the hand is frozen, so a gang can only gain.
    if actions.len() == 1 || first == Action::Hu || view.side()?.is_declared() {
        return Some(first);
    }
    let mut distances = DistanceCache::default();
    let choices = choices(view, &actions, &mut distances);
    let mut dice = seed.dice();
    let chosen = match level {
        Level::Easy => nearest(choices, &mut dice),
        Level::Normal if may_err(view, &choices) && chance(&mut dice) < MISTAKE_RATE => {
            nearest(choices, &mut dice)
        }
        Level::Normal | Level::Expert => richest(choices, view, level, distances),
    };
    chosen.map(|choice| choice.action)
}

/// Not where it would look careless: with a wait to choose, or once anybody has declared.
fn may_err(view: &View, choices: &[Choice]) -> bool {
    !view.sides().iter().any(Side::is_declared) && !choices.iter().any(|choice| choice.declares)
}

/// Any choice that leaves the least distance, with a gang or ting before the rest.
fn nearest(mut choices: Vec<Choice>, dice: &mut Dice) -> Option<Choice> {
    dice.shuffle(&mut choices);
    choices.into_iter().min_by_key(|choice| {
        let is_gang = matches!(choice.action, Action::Gang(_));
        let is_peng = choice.action == Action::Peng;
        (choice.distance.draws, !is_gang, is_peng, !choice.declares)
    })
}

/// The choice that promises the most points.
fn richest(
    choices: Vec<Choice>,
    view: &View,
    level: Level,
    distances: DistanceCache,
) -> Option<Choice> {
    let (mut outlook, danger) = (Outlook::new(view, distances), Danger::new(view));
    let is_expert = level == Level::Expert;
    let valued = |choice: Choice| {
        let mut worth = match choice.distance.draws {
            _ if choice.declares => outlook.declared(choice.left),
            0 => A_TURN_LATER * outlook.declared(choice.left),
            1 if is_expert => outlook.one_away(choice.left, choice.distance),
            _ => outlook.guess(choice.left, choice.distance),
        };
        if choice.action == Action::Peng {
            worth *= AFTER_PENG;
        }
        if is_expert {
            worth += outlook.gangs_to_come(choice.left);
        }
        worth += outlook::PAID * choice.pay;
        if let Some(tile) = choice.offers {
            worth -= danger.of_hu(tile, worth);
            if is_expert {
                worth -= danger.of_gang(tile);
            }
        }
        (choice, worth)
    };
    let valued = choices.into_iter().map(valued);
    let best = valued.max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(choice, _)| choice)
}
