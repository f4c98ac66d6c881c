//! Duels at a real table with house rules.
//!
//! Each deal is played twice, with the sides swapped. The first bidder is landlord, and nobody
//! robs or doubles.

use doudizhu_rules::{Action, Hand, Phase, Rules, View, Word};
use rules::{Deal, Dice, Game, Level, Seat, Seed};

use super::wild_assignment::WildAssignments;
use crate::Effort;
use crate::Estimate;
use crate::doudizhu::rule_bot;

/// The share of games that `level` wins, without search.
pub fn against_rules(rules: &Rules, level: Level, deals: usize, seed: Seed) -> Estimate {
    duel(rules, deals, seed, &|view, is_ours, dice| match is_ours {
        true => crate::doudizhu::choose(view, level, Effort::None, dice.seed()),
        false => with_seats!(rules.variant, N => {
            let assignments = WildAssignments::<N>::of(view)?;
            (assignments.going_out()).or_else(|| super::by_rule(&assignments, rule_bot::play))
        }),
    })
}

/// The share of games that always taking the first hint wins against always taking the cheapest
/// play. Either passes only when it has no answer.
pub fn hints_against_cheapest(rules: &Rules, deals: usize, seed: Seed) -> Estimate {
    duel(rules, deals, seed, &|view, is_ours, _| {
        let plays = match is_ours {
            true => view.hints(),
            false => view.cheapest_plays(),
        };
        Some(plays.first().map_or(Action::Pass, |it| it.action()))
    })
}

/// Plays for both sides, and is told whether the seat is on the one that is measured.
type Players<'a> = &'a dyn Fn(&View, bool, &mut Dice) -> Option<Action>;

fn duel(rules: &Rules, deals: usize, seed: Seed, play: Players) -> Estimate {
    let mut dice = seed.dice();
    let mut both_sides = || {
        let deal = Deal::new(dice.seed(), rules.variant.seats() as u8, None, 0);
        let mut dice = deal.seed.dice();
        let wins =
            [true, false].map(|is_landlord| wins(rules, &deal, play, is_landlord, &mut dice));
        wins.into_iter().filter(|&won| won).count() as f32 / 2.0
    };
    Estimate::of(&(0..deals).map(|_| both_sides()).collect::<Vec<_>>())
}

fn wins(rules: &Rules, deal: &Deal, play: Players, is_landlord: bool, dice: &mut Dice) -> bool {
    let is_ours = |seat: Seat| (seat == deal.opener) == is_landlord;
    let mut hand = Hand::deal(rules, deal);
    while let Some(seat) = Seat::all(deal.seats.into()).find(|&seat| hand.waits_for(seat)) {
        let view = hand.view(Some(seat));
        let action = match view.record().phase() {
            Phase::Playing => play(&view, is_ours(seat), dice),
            _ => scripted(&view),
        };
        let taken = action.map(|action| hand.apply(seat, &action));
        assert!(matches!(taken, Some(Ok(_))), "{action:?} in {view:?}");
    }
    hand.view(None).record().winner().is_some_and(is_ours)
}

fn scripted(view: &View) -> Option<Action> {
    let mut choices = view.choices().into_iter();
    match view.record().said() {
        [] => choices.rfind(|&choice| choice != Action::Say(Word::Open)),
        _ => choices.next(),
    }
}
