//! Measures one player against another, over deals that each side gets to hold.

use doudizhu_rules::{Rules, Variant};
use rules::{Dice, Level, Seat, Seed};

use super::auction::{Auction, Caller};
use super::bot::Bot;
use super::calling::{self, CallValues};
use super::dealt::Dealt;
use super::full_state::FullState;
use super::model::Model;
use super::policy::{Policy, best};
use super::position::Position;
use super::public_state::{Move, allied};
use super::rule_bot;
use super::terms::{Terms, Value};
use crate::Effort;
use crate::Estimate;

#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    /// Plays whatever breaks least.
    Newcomer,
    /// Rules of thumb, and no model.
    Rules,
    /// A level, and the deals that each of its searches may draw.
    Level(&'a Model, Level, usize),
    /// The model's favourite move, with no endings, etiquette or habits.
    Model(&'a Model),
}

type Chooser<'a, const N: usize> = Box<dyn FnMut(&Position<N>, &mut Dice) -> Move + 'a>;

impl<'a> Contestant<'a> {
    fn chooser<const N: usize>(self, terms: Terms) -> Chooser<'a, N> {
        match self {
            Contestant::Newcomer => Box::new(|at, _| rule_bot::cheapest(&at.public, at.hand)),
            Contestant::Rules => Box::new(|at, _| rule_bot::play(&at.public, at.hand)),
            Contestant::Level(model, level, deals) => {
                let mut bot = Bot::with_model(model, level, terms);
                Box::new(move |at, dice| bot.play(at, Effort::Deals(deals), dice))
            }
            Contestant::Model(model) => {
                let mut policy = Policy::new(model, terms);
                Box::new(move |at, _| best(policy.weigh(&at.public, at.hand), terms.aim).chosen)
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    /// The share of games won (WP).
    pub wins: Estimate,
    /// The mean score at 2 points a game (ADP).
    pub points: Estimate,
}

/// The first contestant's score. Each deal is played twice, with the sides swapped and no bidding.
///
/// Both games have the same dice at each turn. So a deal on which the two never differ is an exact
/// draw, and adds nothing to the margin.
pub fn card_play(
    variant: Variant,
    contestants: [Contestant; 2],
    terms: Terms,
    deals: usize,
    seed: Seed,
) -> Score {
    with_seats!(variant, N => card_play_among::<N>(contestants, terms, deals, seed))
}

fn card_play_among<const N: usize>(
    contestants: [Contestant; 2],
    terms: Terms,
    deals: usize,
    seed: Seed,
) -> Score {
    let mut choosers = contestants.map(|contestant| contestant.chooser(terms));
    let (mut wins, mut points, mut seeds) = (Vec::new(), Vec::new(), seed.dice());
    for _ in 0..deals {
        let mut dice = seeds.seed().dice();
        let full = Dealt::new(&mut dice).with_landlord(0);
        let [first, second] = [0, 1].map(|side| {
            let mut turns = dice.clone();
            let choose = |at: &Position<N>| {
                let chooser = &mut choosers[usize::from(!allied(side, at.public.turn))];
                chooser(at, &mut turns.seed().dice())
            };
            play_out(full, terms, side, choose)
        });
        wins.push((first.win + second.win) / 2.0);
        points.push(first.points() + second.points());
    }
    Score {
        wins: Estimate::of(&wins),
        points: Estimate::of(&points),
    }
}

/// The points a deal that one learned caller takes from others who count their high cards. It sits in
/// each seat in turn, and the expert plays everybody's cards without search. The `rules` have no cap.
pub fn calling(rules: Rules, deals: usize, seed: Seed) -> Estimate {
    with_seats!(rules.variant, N => calling_among::<N>(rules, deals, seed))
}

fn calling_among<const N: usize>(rules: Rules, deals: usize, seed: Seed) -> Estimate {
    let (model, mut seeds) = (Model::shipped(rules.variant), seed.dice());
    let points = |_| {
        let mut auction = Auction::<N>::new(model, rules, seeds.seed(), calling::TRIALS);
        let score = |seat: Seat| {
            let mut callers = [Caller::Counting; N];
            callers[seat.index()] = Caller::Learned(CallValues::shipped(rules.variant));
            auction.score(auction.deal(), callers, seat)
        };
        Seat::all(N).map(score).sum::<f32>() / N as f32
    };
    Estimate::of(&(0..deals).map(points).collect::<Vec<_>>())
}

/// The result for `seat`'s side. `choose` sees only the position of the seat to play.
fn play_out<const N: usize>(
    mut full: FullState<N>,
    terms: Terms,
    seat: usize,
    mut choose: impl FnMut(&Position<N>) -> Move,
) -> Value {
    let mut position = Position::before_any_turn(full.public, full.hand());
    loop {
        position.hand = full.hand();
        let chosen = choose(&position);
        position.add_turn(chosen);
        full.make(chosen, terms);
        if let Some(result) = full.result(seat) {
            return result;
        }
    }
}
