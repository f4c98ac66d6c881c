//! Plays training games and turns them into a gradient.

use std::ops::Range;

use doudizhu_rules::{Cards, SEATS};
use rules::Dice;

use crate::chance;
use crate::doudizhu::dealt::Dealt;
use crate::doudizhu::instinct::{Instinct, Weighed, best};
use crate::doudizhu::net::{Activity, Input, Net};
use crate::doudizhu::rule_bot;
use crate::doudizhu::table::{Move, Table, allied, cards_of};
use crate::doudizhu::terms::{Aim, Terms, Value};
use crate::doudizhu::world::World;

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
const SPARRING: f32 = 0.2;

/// A move to learn from.
struct Step {
    seat: usize,
    inputs: Range<usize>,
    activity: Activity,
    /// The stake once the move was made.
    stake: f32,
    /// The value of the best move, in units of the first stake.
    best: Value,
    /// What follows an experiment says little about the moves before it.
    trust: f32,
}

pub(super) struct Lessons<'a> {
    instinct: Instinct<'a>,
    dice: Dice,
    steps: Vec<Step>,
    inputs: Vec<Input>,
}

impl<'a> Lessons<'a> {
    pub(super) fn new(net: &'a Net, dice: Dice) -> Lessons<'a> {
        let instinct = Instinct::new(net, Terms::CLASSIC);
        Lessons {
            instinct,
            dice,
            steps: Vec::new(),
            inputs: Vec::new(),
        }
    }

    pub(super) fn play_game(&mut self, gradient: &mut [f32]) {
        let terms = self.draw_terms();
        self.instinct.terms = terms;
        let mut world = self.deal(terms);
        let styles: [fn(&Table, Cards) -> Move; 2] = [rule_bot::play, rule_bot::first_hint];
        let sparring = (chance(&mut self.dice) < SPARRING)
            .then(|| (self.dice.below(2), styles[self.dice.below(styles.len())]));
        self.steps.clear();
        self.inputs.clear();
        let mut targets = loop {
            let chosen = match sparring {
                Some((side, style)) if allied(side, world.table.turn) => {
                    style(&world.table, world.hand())
                }
                _ => self.choose(&world),
            };
            world.make(chosen, terms);
            if let [Some(a), Some(b), Some(c)] = [0, 1, 2].map(|seat| world.result(seat)) {
                break [a, b, c];
            }
        };
        for step in self.steps.iter().rev() {
            let (target, inputs) = (&mut targets[step.seat], &self.inputs[step.inputs.clone()]);
            let own = target.raised(1.0 / step.stake);
            self.instinct
                .net
                .blame(step.seat, inputs, &step.activity, own, gradient);
            *target = step.best.toward(*target, step.trust);
        }
    }

    fn draw_terms(&mut self) -> Terms {
        match self.dice.below(10) {
            0..4 => Terms::plain(Aim::Win),
            4..7 => Terms::plain(Aim::Points),
            7..9 => Terms::CLASSIC,
            _ => Terms {
                rocket_triples: self.dice.below(3) == 0,
                springs: self.dice.below(2) == 0,
                ..Terms::CLASSIC
            },
        }
    }

    /// In place of real bidding, a good hand usually becomes landlord, and with none it deals again.
    fn deal(&mut self, terms: Terms) -> World {
        loop {
            let dealt = Dealt::new(&mut self.dice);
            if !terms.bidding {
                return dealt.with_landlord(0);
            }
            let keenness = |seat: usize| {
                (
                    rule_bot::strength(dealt.0[seat]) + self.dice.below(6) as i32,
                    seat,
                )
            };
            if let Some((2.., seat)) = (0..SEATS).map(keenness).max() {
                return dealt.with_landlord(seat);
            }
        }
    }

    fn choose(&mut self, world: &World) -> Move {
        let (table, hand, terms) = (&world.table, world.hand(), self.instinct.terms);
        if let Some(only) = self.instinct.list(table, hand)
            && (cards_of(only) == hand || chance(&mut self.dice) >= FORCED)
        {
            return only;
        }
        let options = self.instinct.weigh_listed(table, hand);
        let top = best(options, terms.aim);
        let chosen = explore(options, top, terms.aim, &mut self.dice);
        self.instinct.recall(table, hand, chosen);
        let start = self.inputs.len();
        self.inputs.extend_from_slice(&self.instinct.inputs);
        self.steps.push(Step {
            seat: table.turn,
            inputs: start..self.inputs.len(),
            activity: self.instinct.activity.clone(),
            stake: world.stake * terms.raise(chosen),
            best: top.value.raised(world.stake),
            trust: if chosen == top.chosen { LAMBDA } else { 0.0 },
        });
        chosen
    }
}

fn explore(options: &[Weighed], top: Weighed, aim: Aim, dice: &mut Dice) -> Move {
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
