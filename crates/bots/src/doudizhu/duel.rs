//! Measures one player against another, over deals that each side gets to hold.

use doudizhu_rules::{Bid, Variant};
use rules::{Dice, Level, Seed};

use super::bot::Bot;
use super::dealt::Dealt;
use super::full_state::FullState;
use super::model::Model;
use super::position::Position;
use super::public_state::{LANDLORD, Move, allied};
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
    /// The expert without its search for lines that cannot lose.
    NoEndings(&'a Model, usize),
}

type Chooser<'a, const N: usize> = Box<dyn FnMut(&Position<N>, &mut Dice) -> Move + 'a>;

impl<'a> Contestant<'a> {
    fn chooser<const N: usize>(self, terms: Terms) -> Chooser<'a, N> {
        let searching = |mut bot: Bot<'a, N>, deals| -> Chooser<'a, N> {
            Box::new(move |at, dice| bot.play(at, Effort::Deals(deals), dice))
        };
        match self {
            Contestant::Newcomer => Box::new(|at, _| rule_bot::cheapest(&at.public, at.hand)),
            Contestant::Rules => Box::new(|at, _| rule_bot::play(&at.public, at.hand)),
            Contestant::Level(model, level, deals) => {
                searching(Bot::with_model(model, level, terms), deals)
            }
            Contestant::NoEndings(model, deals) => {
                let mut bot = Bot::with_model(model, Level::Expert, terms);
                bot.knows_endings = false;
                searching(bot, deals)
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

/// The points a deal that one learned bidder takes from others who bid by rule, with bids of 1 to 3.
/// It sits in each seat in turn, and the expert plays everybody's cards without search.
pub fn bidding(model: &Model, deals: usize, seed: Seed) -> Estimate {
    with_seats!(model.variant, N => bidding_among::<N>(model, deals, seed))
}

fn bidding_among<const N: usize>(model: &Model, deals: usize, seed: Seed) -> Estimate {
    let [mut plain, mut expert] =
        [Level::Easy, Level::Expert].map(|level| Bot::with_model(model, level, Terms::CLASSIC));
    let mut dice = seed.dice();
    let mut points = vec![0.0; deals];
    for total in &mut points {
        let dealt = Dealt::<N>::new(&mut dice);
        for learned in 0..N {
            let mut bids = Vec::new();
            while bids.len() < N && !bids.contains(&Bid::Three) {
                let bidder = if bids.len() == learned {
                    &mut expert
                } else {
                    &mut plain
                };
                bids.push(bidder.bid(dealt.hands[bids.len()], &bids, 0, &mut dice));
            }
            let Some(landlord) = bids.iter().rposition(|&bid| bid > Bid::Pass) else {
                continue;
            };
            let choose = |at: &Position<N>| expert.play(at, Effort::None, &mut dice);
            let result = play_out(
                dealt.with_landlord(landlord),
                Terms::CLASSIC,
                LANDLORD,
                choose,
            );
            let share = if landlord == learned {
                N as f32 - 1.0
            } else {
                -1.0
            };
            *total += share * f32::from(bids[landlord].points()) * result.points() / N as f32;
        }
    }
    Estimate::of(&points)
}

/// The result for `seat`'s side. `choose` sees only the position of the seat to play.
fn play_out<const N: usize>(
    mut full: FullState<N>,
    terms: Terms,
    seat: usize,
    mut choose: impl FnMut(&Position<N>) -> Move,
) -> Value {
    loop {
        let (public, hand) = (full.public, full.hand());
        full.make(choose(&Position { public, hand }), terms);
        if let Some(result) = full.result(seat) {
            return result;
        }
    }
}
