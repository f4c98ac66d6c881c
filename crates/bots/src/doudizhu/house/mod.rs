//! House rules, for a player that has learned only the standard ones.

#[cfg(feature = "training")]
pub mod duel;
mod wild_assignment;

use std::collections::HashSet;

use doudizhu_rules::{Action, Bombs, Cards, Rocket, View};
use rules::{Dice, Level};

use crate::Effort;
use crate::doudizhu::bot::Bot;
use crate::doudizhu::model::Model;
use crate::doudizhu::policy::{Policy, ValuedMove};
use crate::doudizhu::position::Position;
use crate::doudizhu::preference::{self, candidates};
use crate::doudizhu::public_state::{Move, PublicState, variant};
use crate::doudizhu::rule_bot::{self, may_err};
use crate::doudizhu::terms::{Aim, Terms};
use wild_assignment::WildAssignments;
pub(crate) use wild_assignment::assignments;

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

/// A move under any rules. `None` unless the viewer is to play.
pub(crate) fn play<const N: usize>(
    model: &Model,
    view: &View,
    level: Level,
    effort: Effort,
    dice: &mut Dice,
) -> Option<Action> {
    if let Some(position) = Position::of(view) {
        let chosen = Bot::<N>::with_model(model, level, terms(view)).play(&position, effort, dice);
        if chosen.is_none_or(|play| view.record().play_rules().allows(play)) {
            return action(view, chosen);
        }
    }
    let assignments = WildAssignments::<N>::of(view)?;
    assignments.going_out().or_else(|| match level {
        Level::Easy if may_err(assignments.public()) => {
            Some((view.cheapest_plays().first()).map_or(Action::Pass, |it| it.action()))
        }
        Level::Easy => by_rule(&assignments, rule_bot::easy),
        Level::Normal | Level::Expert => {
            let (mut policy, mut moves) = (Policy::new(model, terms(view)), Vec::new());
            for (public, hand) in assignments.positions().take(MOST_ASSIGNMENTS) {
                moves.extend(candidates(&mut policy, &public, hand, level));
            }
            preference::sort(&mut moves);
            moves.iter().find_map(|it| assignments.action(it.chosen))
        }
    })
}

/// For a move without wild cards.
pub(crate) fn action(view: &View, chosen: Move) -> Option<Action> {
    let Some(play) = chosen else {
        return Some(Action::Pass);
    };
    let cards = play.cards().pick_from(view.hand())?;
    Some(Action::IamIsBiggest { cards })
}

/// Each move with the win chance of its best assignment, the likeliest first. Moves that waste a
/// wild card are left out.
pub(crate) fn appraise<const N: usize>(view: &View) -> Vec<(Action, f32)> {
    let Some(assignments) = WildAssignments::<N>::of(view) else {
        return Vec::new();
    };
    let mut policy = Policy::new(Model::shipped(variant::<N>()), terms(view));
    let (mut moves, mut listed) = (Vec::new(), HashSet::new());
    for (public, hand) in assignments.positions() {
        moves.extend_from_slice(policy.weigh(&public, hand));
    }
    moves.sort_by(|a, b| b.value.win.total_cmp(&a.value.win));
    moves.retain(|it| listed.insert(it.chosen));
    let named = |it: &ValuedMove| Some((assignments.action(it.chosen)?, it.value.win));
    moves.iter().filter_map(named).collect()
}

/// The move by `rule` in the strongest assignment where it is allowed. With an opponent about to go
/// out, it is the strongest assignment that does not pass.
fn by_rule<const N: usize>(
    assignments: &WildAssignments<N>,
    rule: fn(&PublicState<N>, Cards) -> Move,
) -> Option<Action> {
    let public = assignments.public();
    let is_urgent = public.needs(public.owner) <= 2;
    let chosen = |(public, hand)| assignments.action(rule(&public, hand));
    let mut moves = assignments.positions().filter_map(chosen);
    let found = moves.find(|&action| !is_urgent || action != Action::Pass);
    found.or_else(|| assignments.plainest())
}
