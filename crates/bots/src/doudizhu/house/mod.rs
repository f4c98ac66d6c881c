//! House rules, for a player that has learned only the classic game.

#[cfg(feature = "training")]
pub mod duel;
mod guise;
mod talk;

use std::collections::HashSet;

use doudizhu_rules::{Action, Rocket, View};
use rules::{Dice, Level};

use crate::chance;
use crate::doudizhu::ending::is_mannerly;
use crate::doudizhu::instinct::{Instinct, Weighed};
use crate::doudizhu::net::Net;
use crate::doudizhu::player::{SLIPS, may_slip};
use crate::doudizhu::rule_bot;
use crate::doudizhu::terms::{Aim, Terms};
use guise::Guises;
pub(crate) use talk::answer;

/// Bounds the time of a move. Only three or four wild cards give more.
const MOST_GUISES: usize = 150;

pub(crate) fn terms(view: &View) -> Terms {
    let (rules, stake) = (view.record().rules(), view.record().stake());
    let is_capped = (rules.cap).is_some_and(|cap| stake.points() >= cap.get().into());
    Terms {
        aim: if is_capped { Aim::Win } else { Aim::Points },
        rocket_triples: rules.rocket == Rocket::Triples,
        springs: rules.spring,
        bidding: true,
    }
}

/// A move under any rules, without search. `None` unless the viewer is to play.
pub(crate) fn play(view: &View, level: Level, terms: Terms, dice: &mut Dice) -> Option<Action> {
    let guises = Guises::of(view)?;
    let slips = may_slip(guises.table());
    match level {
        Level::Easy if slips => Some((view.hints().first()).map_or(Action::Pass, |it| it.action())),
        Level::Easy => by_rule(&guises),
        Level::Normal if slips && chance(dice) < SLIPS => by_rule(&guises),
        Level::Normal | Level::Expert => by_net(&guises, terms),
    }
}

/// The net's value of each move in the `most` strongest guises, and whether a partner would accept it.
fn weigh(guises: &Guises, terms: Terms, most: usize) -> Vec<(Weighed, bool)> {
    let (mut instinct, mut found) = (Instinct::new(Net::shipped(), terms), Vec::new());
    for (table, hand) in guises.positions().take(most) {
        let judged = |&it: &Weighed| (it, is_mannerly(&table, hand, it.chosen));
        found.extend(instinct.weigh(&table, hand).iter().map(judged));
    }
    found
}

fn by_net(guises: &Guises, terms: Terms) -> Option<Action> {
    guises.going_out().or_else(|| {
        let (mut moves, worth) = (weigh(guises, terms, MOST_GUISES), |it: &Weighed| {
            it.value.worth(terms.aim)
        });
        moves.sort_by(|a, b| b.1.cmp(&a.1).then(worth(&b.0).total_cmp(&worth(&a.0))));
        moves.iter().find_map(|(it, _)| guises.action(it.chosen))
    })
}

/// Each move with the win chance of its best guise, the likeliest first. Moves that waste a wild
/// card are left out.
pub(crate) fn appraise(view: &View) -> Vec<(Action, f32)> {
    let Some(guises) = Guises::of(view) else {
        return Vec::new();
    };
    let (mut moves, mut listed) = (weigh(&guises, terms(view), usize::MAX), HashSet::new());
    moves.sort_by(|a, b| b.0.value.win.total_cmp(&a.0.value.win));
    moves.retain(|(it, _)| listed.insert(it.chosen));
    let named = |(it, _): &(Weighed, bool)| Some((guises.action(it.chosen)?, it.value.win));
    moves.iter().filter_map(named).collect()
}

/// The rules of thumb, in the strongest guise whose move is allowed. With an opponent about to go
/// out, it is the strongest guise that does not pass.
fn by_rule(guises: &Guises) -> Option<Action> {
    guises.going_out().or_else(|| {
        let table = guises.table();
        let is_urgent = table.counts[table.owner] <= 2;
        let chosen = |(table, hand)| guises.action(rule_bot::play(&table, hand));
        let mut moves = guises.positions().filter_map(chosen);
        let found = moves.find(|&action| !is_urgent || action != Action::Pass);
        found.or_else(|| guises.plainest())
    })
}
