//! House rules, for a player that has learned only the standard ones.

mod calling;
#[cfg(feature = "training")]
pub mod duel;
mod wild_assignment;

use std::collections::HashSet;

use doudizhu_rules::{Action, Bombs, Rocket, View};
use rules::{Dice, Level};

use crate::chance;
use crate::doudizhu::bot::{MISTAKE_RATE, may_err};
use crate::doudizhu::endgame::follows_etiquette;
use crate::doudizhu::model::Model;
use crate::doudizhu::policy::{Policy, ValuedMove};
use crate::doudizhu::public_state::variant;
use crate::doudizhu::rule_bot;
use crate::doudizhu::terms::{Aim, Terms};
pub(crate) use calling::{answer, win_chance};
use wild_assignment::WildAssignments;

/// Bounds the time of a move. Only three or four wild cards give more.
const MOST_ASSIGNMENTS: usize = 150;

pub(crate) fn terms(view: &View) -> Terms {
    let (rules, stake) = (view.record().rules(), view.record().stake());
    let is_capped = (rules.cap).is_some_and(|cap| stake.points() >= cap.get().into());
    Terms {
        aim: if is_capped || rules.bombs == Bombs::Flat {
            Aim::Win
        } else {
            Aim::Points
        },
        rocket_triples: rules.rocket == Rocket::Triples && rules.bombs == Bombs::Large,
        springs: rules.spring,
        bidding: true,
    }
}

/// A move under any rules, without search. `None` unless the viewer is to play.
pub(crate) fn play<const N: usize>(
    view: &View,
    level: Level,
    terms: Terms,
    dice: &mut Dice,
) -> Option<Action> {
    let assignments = WildAssignments::<N>::of(view)?;
    let errs = may_err(assignments.public());
    match level {
        Level::Easy if errs => {
            Some((view.cheapest_plays().first()).map_or(Action::Pass, |it| it.action()))
        }
        Level::Easy => by_rule(&assignments),
        Level::Normal if errs && chance(dice) < MISTAKE_RATE => by_rule(&assignments),
        Level::Normal | Level::Expert => by_model(&assignments, terms),
    }
}

/// The model's value of each move in the `most` strongest assignments, and whether a partner would
/// accept it.
fn weigh<const N: usize>(
    assignments: &WildAssignments<N>,
    terms: Terms,
    most: usize,
) -> Vec<(ValuedMove, bool)> {
    let (mut policy, mut found) = (
        Policy::new(Model::shipped(variant::<N>()), terms),
        Vec::new(),
    );
    for (public, hand) in assignments.positions().take(most) {
        let judged = |&it: &ValuedMove| (it, follows_etiquette(&public, hand, it.chosen));
        found.extend(policy.weigh(&public, hand).iter().map(judged));
    }
    found
}

fn by_model<const N: usize>(assignments: &WildAssignments<N>, terms: Terms) -> Option<Action> {
    assignments.going_out().or_else(|| {
        let (mut moves, worth) = (
            weigh(assignments, terms, MOST_ASSIGNMENTS),
            |it: &ValuedMove| it.value.worth(terms.aim),
        );
        moves.sort_by(|a, b| b.1.cmp(&a.1).then(worth(&b.0).total_cmp(&worth(&a.0))));
        moves
            .iter()
            .find_map(|(it, _)| assignments.action(it.chosen))
    })
}

/// Each move with the win chance of its best assignment, the likeliest first. Moves that waste a
/// wild card are left out.
pub(crate) fn appraise<const N: usize>(view: &View) -> Vec<(Action, f32)> {
    let Some(assignments) = WildAssignments::<N>::of(view) else {
        return Vec::new();
    };
    let (mut moves, mut listed) = (weigh(&assignments, terms(view), usize::MAX), HashSet::new());
    moves.sort_by(|a, b| b.0.value.win.total_cmp(&a.0.value.win));
    moves.retain(|(it, _)| listed.insert(it.chosen));
    let named = |(it, _): &(ValuedMove, bool)| Some((assignments.action(it.chosen)?, it.value.win));
    moves.iter().filter_map(named).collect()
}

/// The rules of thumb, in the strongest assignment whose move is allowed. With an opponent about to
/// go out, it is the strongest assignment that does not pass.
fn by_rule<const N: usize>(assignments: &WildAssignments<N>) -> Option<Action> {
    assignments.going_out().or_else(|| {
        let public = assignments.public();
        let is_urgent = public.needs(public.owner) <= 2;
        let chosen = |(public, hand)| assignments.action(rule_bot::play(&public, hand));
        let mut moves = assignments.positions().filter_map(chosen);
        let found = moves.find(|&action| !is_urgent || action != Action::Pass);
        found.or_else(|| assignments.plainest())
    })
}
