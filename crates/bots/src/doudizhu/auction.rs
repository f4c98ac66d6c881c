//! One deal whose bidding and doubling can be run many times, for training and duels. Its cards are
//! played only once for each landlord, since the expert's play does not depend on what was said.

use std::collections::HashMap;

use doudizhu_rules::{Action, Hand, Phase, Rules, View};
use rules::{Deal, Dice, Game, Level, Seat, Seed};

use super::calling::{self, CallValues, Prospects};
use super::model::Model;
use crate::Effort;

/// How a seat bids and doubles.
#[derive(Clone, Copy)]
pub(crate) enum Caller<'a> {
    Counting,
    Learned(&'a CallValues),
}

/// The landlord, if there is one, and the spared cards.
type Sides = (Option<Seat>, usize);

pub(crate) struct Auction<'a, const N: usize> {
    model: &'a Model,
    rules: Rules,
    seed: Seed,
    trials: usize,
    prospects: HashMap<(Option<Seat>, Sides), Prospects>,
    /// What the landlord's stakes were multiplied by: below zero for a loss.
    results: HashMap<Sides, f32>,
}

impl<'a, const N: usize> Auction<'a, N> {
    /// The `rules` have no cap. Each hand's prospects are judged over so many `trials`.
    pub(crate) fn new(model: &'a Model, rules: Rules, seed: Seed, trials: usize) -> Self {
        Auction {
            model,
            rules,
            seed,
            trials,
            prospects: HashMap::new(),
            results: HashMap::new(),
        }
    }

    pub(crate) fn deal(&self) -> Hand {
        Hand::deal(&self.rules, &Deal::new(self.seed, N as u8, None, 0))
    }

    pub(crate) fn prospects(&mut self, view: &View) -> Prospects {
        // Not the deal's own dice, which would foretell the unseen cards.
        let dice = || self.seed.dice().seed().dice();
        let judge = || Prospects::of::<N>(self.model, view, self.trials, &mut dice());
        let known = self.prospects.entry((view.seat(), sides(view)));
        *known.or_insert_with(|| judge().expect("the viewer has a seat"))
    }

    pub(crate) fn call(&mut self, view: &View, caller: Caller) -> Action {
        let action = match caller {
            Caller::Counting => calling::by_counting::<N>(view),
            Caller::Learned(values) => values.best(view, self.prospects(view)),
        };
        action.expect("the viewer was asked")
    }

    /// What `seat` scores if the `callers` go on from `hand`.
    pub(crate) fn score(&mut self, mut hand: Hand, callers: [Caller; N], seat: Seat) -> f32 {
        while let Some((asked, view)) = asked::<N>(&hand) {
            let action = self.call(&view, callers[asked.index()]);
            hand.apply(asked, &action).expect("it was on offer");
        }
        let view = hand.view(None);
        let Some(landlord) = view.record().landlord() else {
            return 0.0;
        };
        let stake = |peasant| {
            let factors = view.record().stake().factors_of(peasant);
            factors.iter().map(|it| it.1).product::<i64>() as f32
        };
        let stakes: f32 = Seat::all(N).filter(|&it| it != landlord).map(stake).sum();
        let play = || play_out::<N>(self.model, hand, &mut self.seed.dice())[landlord.index()];
        let result = *(self.results.entry(sides(&view))).or_insert_with(|| play() as f32 / stakes);
        result
            * if seat == landlord {
                stakes
            } else {
                -stake(seat)
            }
    }
}

/// A seat that has to speak before the first lead, and what it sees.
pub(crate) fn asked<const N: usize>(hand: &Hand) -> Option<(Seat, View)> {
    let seat = Seat::all(N).find(|&it| hand.waits_for(it))?;
    let view = hand.view(Some(seat));
    (view.record().phase() != Phase::Playing).then_some((seat, view))
}

fn sides(view: &View) -> Sides {
    (view.record().landlord(), view.record().spared())
}

fn play_out<const N: usize>(model: &Model, mut hand: Hand, dice: &mut Dice) -> Vec<i64> {
    while let Some(seat) = Seat::all(N).find(|&seat| hand.waits_for(seat)) {
        let view = hand.view(Some(seat));
        let action = super::house::play::<N>(model, &view, Level::Expert, Effort::None, dice);
        (hand.apply(seat, &action.expect("it is to play"))).expect("the expert's move is legal");
    }
    hand.view(None)
        .record()
        .scores()
        .expect("somebody went out")
}
