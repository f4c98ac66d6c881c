//! Plays training games and turns them into a gradient.

use std::ops::Range;

use doudizhu_rules::Cards;
use rules::Dice;

use crate::chance;
use crate::doudizhu::dealt::Dealt;
use crate::doudizhu::full_state::FullState;
use crate::doudizhu::inputs::Input;
use crate::doudizhu::model::gradient::{Gradient, Lesson};
use crate::doudizhu::model::{Activations, Guess, Model};
use crate::doudizhu::policy::{Policy, ValuedMove, best};
use crate::doudizhu::public_state::{LANDLORD, Move, PublicState, allied, cards_of};
use crate::doudizhu::rule_bot;
use crate::doudizhu::sampler::DealSampler;
use crate::doudizhu::terms::{Aim, Terms, Value};

/// How much of a move's target comes from later than the seat's next turn.
const LAMBDA: f32 = 0.6;
/// The share of choices made at random, and of those made among the nearly best.
const BLUNDERS: f32 = 0.01;
const EXPERIMENTS: f32 = 0.15;
/// How far below the best a move is still worth an experiment.
const NEARLY: f32 = 0.12;
/// The share of forced moves that are learned from: they decide nothing, but a review shows them.
const FORCED: f32 = 0.1;
/// The share of games in which one side plays by rules of thumb, as people do.
const SPARRING: f32 = 0.05;
/// The share of choices among all the moves, so that the model does not overrate the unlikely ones.
const FULL_LISTS: f32 = 0.1;
/// The share of samples that also teach the guess at the unseen cards.
const GUESSES: f32 = 0.15;
/// Smaller errors are learned from less often and count for more, which is the same on average.
const SMALL_ERROR: f32 = 0.2;

/// A move to learn from.
struct Sample {
    seat: usize,
    inputs: Range<usize>,
    activations: Activations,
    /// The stake once the move was made.
    stake: f32,
    /// The value of the best move, in units of the first stake.
    best: Value,
    /// What follows an experiment says little about the moves before it.
    trust: f32,
    misguess: Option<Guess>,
}

pub(super) struct SelfPlay<'a, const N: usize> {
    policy: Policy<'a, N>,
    dice: Dice,
    samples: Vec<Sample>,
    inputs: Vec<Input>,
}

impl<'a, const N: usize> SelfPlay<'a, N> {
    pub(super) fn new(model: &'a Model, dice: Dice) -> Self {
        let policy = Policy::new(model, Terms::CLASSIC);
        SelfPlay {
            policy,
            dice,
            samples: Vec::new(),
            inputs: Vec::new(),
        }
    }

    pub(super) fn play_game(&mut self, gradient: &mut Gradient) {
        let terms = self.draw_terms();
        self.policy.terms = terms;
        let mut full = self.deal(terms);
        let styles: [fn(&PublicState<N>, Cards) -> Move; 2] = [rule_bot::play, rule_bot::cheapest];
        let sparring = (chance(&mut self.dice) < SPARRING)
            .then(|| (self.dice.below(2), styles[self.dice.below(styles.len())]));
        self.samples.clear();
        self.inputs.clear();
        let mut targets = loop {
            let chosen = match sparring {
                Some((side, style)) if allied(side, full.public.turn) => {
                    style(&full.public, full.hand())
                }
                _ => self.choose(&full),
            };
            full.make(chosen, terms);
            if let Some(landlords) = full.result(LANDLORD) {
                let mut results = [landlords.reversed(); N];
                results[LANDLORD] = landlords;
                break results;
            }
        };
        for sample in self.samples.iter().rev() {
            let (target, inputs) = (
                &mut targets[sample.seat],
                &self.inputs[sample.inputs.clone()],
            );
            let own = target.raised(1.0 / sample.stake);
            let error = sample.activations.value().distance(own);
            let share = (error / SMALL_ERROR).min(1.0);
            let weight = if chance(&mut self.dice) < share {
                1.0 / share
            } else {
                0.0
            };
            if weight > 0.0 || sample.misguess.is_some() {
                let lesson = Lesson {
                    target: own,
                    weight,
                    misguess: sample.misguess,
                };
                gradient.add::<N>(
                    self.policy.model,
                    sample.seat,
                    inputs,
                    &sample.activations,
                    lesson,
                );
            }
            *target = sample.best.toward(*target, sample.trust);
        }
    }

    fn draw_terms(&mut self) -> Terms {
        match self.dice.below(10) {
            0 => Terms::plain(Aim::Win),
            1..6 => Terms::plain(Aim::Points),
            6..9 => Terms::CLASSIC,
            _ => Terms {
                rocket_triples: self.dice.below(3) == 0,
                springs: self.dice.below(2) == 0,
                ..Terms::CLASSIC
            },
        }
    }

    /// In place of real bidding, a good hand usually becomes landlord, and with none it deals again.
    fn deal(&mut self, terms: Terms) -> FullState<N> {
        loop {
            let dealt = Dealt::new(&mut self.dice);
            if !terms.bidding {
                return dealt.with_landlord(0);
            }
            let keenness = |seat: usize| {
                (
                    rule_bot::strength::<N>(dealt.hands[seat]) + self.dice.below(6) as i32,
                    seat,
                )
            };
            if let Some((2.., seat)) = (0..N).map(keenness).max() {
                return dealt.with_landlord(seat);
            }
        }
    }

    fn choose(&mut self, full: &FullState<N>) -> Move {
        let (public, hand, terms) = (&full.public, full.hand(), self.policy.terms);
        if let Some(only) = self.policy.list(public, hand)
            && (public.is_out(hand - cards_of(only)) || chance(&mut self.dice) >= FORCED)
        {
            return only;
        }
        if chance(&mut self.dice) >= FULL_LISTS {
            self.policy.shorten_list(hand);
        }
        let options = self.policy.weigh_listed(public, hand);
        let top = best(options, terms.aim);
        let chosen = explore(options, top, terms.aim, &mut self.dice);
        self.policy.recall(public, hand, chosen);
        let start = self.inputs.len();
        self.inputs.extend_from_slice(&self.policy.inputs);
        let misguess = (chance(&mut self.dice) < GUESSES).then(|| self.misguess(full));
        self.samples.push(Sample {
            seat: public.turn,
            inputs: start..self.inputs.len(),
            activations: self.policy.activations.clone(),
            stake: full.stake * terms.raise::<N>(chosen),
            best: top.value.raised(full.stake),
            trust: if chosen == top.chosen { LAMBDA } else { 0.0 },
            misguess,
        });
        chosen
    }

    /// A hand drawn by the guess, less the true one: on average, the slope of the log-loss.
    fn misguess(&mut self, full: &FullState<N>) -> Guess {
        let (public, hand) = (full.public, full.hand());
        let guess = (self.policy.model).guess::<N>(public.turn, &self.policy.activations);
        let sampler = DealSampler::new(&public, hand, &guess);
        let mut slopes = Guess::default();
        for (deal, sign) in [(&sampler.draw(&mut self.dice), 1.0), (full, -1.0)] {
            let held = deal.hands[sampler.guessed];
            for rank in held.ranks_with(1) {
                slopes[usize::from(held.count(rank).min(4)) - 1][rank.index()] += sign;
            }
        }
        slopes
    }
}

fn explore(options: &[ValuedMove], top: ValuedMove, aim: Aim, dice: &mut Dice) -> Move {
    let margin = match chance(dice) {
        draw if draw < BLUNDERS => f32::INFINITY,
        draw if draw < BLUNDERS + EXPERIMENTS => NEARLY * chance(dice),
        _ => return top.chosen,
    };
    let floor = top.value.worth(aim) - margin;
    let mut near = options
        .iter()
        .filter(|option| option.value.worth(aim) >= floor);
    let pick = dice.below(near.clone().count().max(1));
    near.nth(pick).unwrap_or(&top).chosen
}
