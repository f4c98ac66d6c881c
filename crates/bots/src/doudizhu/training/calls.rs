//! Learns to bid, call, rob and double, once the model has learned to play the cards.

use doudizhu_rules::{Action, Rules, Word};
use rules::{Dice, Game, Seed};

use crate::chance;
use crate::doudizhu::auction::{Auction, Caller, asked};
use crate::doudizhu::calling::CallValues;
use crate::doudizhu::model::Model;

/// The rounds over all the deals. Each finds the best answers to the callers of the one before.
const ROUNDS: usize = 12;
const RATE: f32 = 4e-4;
/// Fewer than at a table: judging the hands is most of the work.
const TRIALS: usize = 8;
/// The share of seats that count their high cards, as people do, and of calls made at random.
const COUNTING: f32 = 0.25;
const EXPERIMENTS: f32 = 0.1;

/// At each question it tries every answer on the same cards, and learns how the scores differ.
pub fn learn_calls(model: &Model, deals: usize) -> CallValues {
    with_seats!(model.variant, N => learn_among::<N>(model, deals))
}

fn learn_among<const N: usize>(model: &Model, deals: usize) -> CallValues {
    let mut dice = Seed::numbered(u64::MAX).dice();
    let mut auction = |_| {
        let rules = draw_rules(Rules::standard(model.variant), &mut dice);
        Auction::<N>::new(model, rules, dice.seed(), TRIALS)
    };
    let mut auctions: Vec<_> = (0..deals).map(&mut auction).collect();
    let mut values = CallValues::zeros();
    for step in 0..ROUNDS * deals {
        let rate = RATE * (1.0 - step as f32 / (ROUNDS * deals) as f32).powi(2);
        learn_from(&mut auctions[step % deals], &mut values, rate, &mut dice);
    }
    values
}

/// Each house rule that changes what a call is worth is often on.
fn draw_rules(usual: Rules, dice: &mut Dice) -> Rules {
    usual.house().iter().fold(usual, |rules, rule| {
        let share = match rule.name {
            "bidding" | "doubling" => 1.0,
            "spare" | "bombs" => 0.5,
            "wild" | "deal" => 0.15,
            _ => 0.0,
        };
        let value = rule.values[dice.below(rule.values.len())];
        let changed = rules
            .with(rule.name, value)
            .filter(|_| chance(dice) < share);
        changed.unwrap_or(rules)
    })
}

fn learn_from<const N: usize>(
    auction: &mut Auction<N>,
    values: &mut CallValues,
    rate: f32,
    dice: &mut Dice,
) {
    let (mut hand, counts) = (auction.deal(), [(); N].map(|_| chance(dice) < COUNTING));
    while let Some((seat, view)) = asked::<N>(&hand) {
        let mut choices = view.choices();
        choices.retain(|&it| it != Action::Say(Word::Open));
        let mut callers = counts.map(|counts| match counts {
            true => Caller::Counting,
            false => Caller::Learned(values),
        });
        let chosen = match chance(dice) < EXPERIMENTS {
            true => choices[dice.below(choices.len())],
            false => auction.call(&view, callers[seat.index()]),
        };
        callers[seat.index()] = Caller::Learned(values);
        let mut score = |choice| {
            let mut tried = hand.clone();
            tried.apply(seat, choice).expect("it was on offer");
            auction.score(tried, callers, seat)
        };
        let scores: Vec<_> = choices.iter().map(&mut score).collect();
        let prospects = auction.prospects(&view);
        for (&choice, score) in choices.iter().zip(&scores) {
            values.learn(&view, prospects, choice, score - scores[0], rate);
        }
        hand.apply(seat, &chosen).expect("it was on offer");
    }
}
