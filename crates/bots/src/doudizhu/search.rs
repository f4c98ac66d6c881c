//! Tries the net's best few moves on many deals of the unseen cards.

use std::collections::HashMap;

use rules::Dice;

use crate::Effort;
use crate::doudizhu::guess::Guesses;
use crate::doudizhu::instinct::{Instinct, Weighed, best};
use crate::doudizhu::position::Position;
use crate::doudizhu::table::{Move, after};
use crate::doudizhu::terms::{Aim, Value};
use crate::doudizhu::world::World;

/// The most moves that are compared.
const MOST_RIVALS: usize = 4;
/// How many more choices of its own the mover makes in each trial.
const DEPTH: usize = 3;
/// How far behind the net's favourite a rival may start. This and the next three are in units of
/// the spread of the hand's result.
const NEAR: f32 = 0.2;
/// The usual error in the gap that the net sees between two moves, and in that of endless trials.
const NET_ERROR: f32 = 0.07;
const TRIAL_ERROR: f32 = 0.02;
/// One disagreement this wide is assumed, since a few deals that agree prove little.
const SURPRISE: f32 = 0.7;
/// A rival is dropped once this many standard errors would bring it no gain worth having.
const CONFIDENCE: f32 = 1.25;
const NEGLIGIBLE: f32 = 0.012;

/// Sums of what the deals said about each rival, and about each pair of them.
#[derive(Default)]
struct Tally {
    deals: f32,
    worth: [f32; MOST_RIVALS],
    squared_gap: [[f32; MOST_RIVALS]; MOST_RIVALS],
}

impl Tally {
    fn add(&mut self, worths: [f32; MOST_RIVALS]) {
        self.deals += 1.0;
        for (rival, worth) in worths.into_iter().enumerate() {
            self.worth[rival] += worth;
            for (gap, other) in self.squared_gap[rival].iter_mut().zip(worths) {
                *gap += (worth - other).powi(2);
            }
        }
    }

    /// How far `rival` leads `other`, and the standard error: the deals' word and the net's
    /// `hunch`, each counted by its precision.
    fn lead(&self, rival: usize, other: usize, hunch: f32) -> (f32, f32) {
        let deals = self.deals;
        let mean = (self.worth[rival] - self.worth[other]) / deals;
        let spread =
            self.squared_gap[rival][other] / deals - mean * mean + SURPRISE.powi(2) / deals;
        let (noise, doubt) = (spread.max(0.0) / deals, NET_ERROR.powi(2));
        let trust = doubt / (doubt + noise + TRIAL_ERROR.powi(2));
        (hunch + trust * (mean - hunch), (trust * noise).sqrt())
    }
}

/// `options` are the net's values, best first.
pub(crate) fn search(
    instinct: &mut Instinct,
    position: &Position,
    options: &[Weighed],
    effort: Effort,
    dice: &mut Dice,
) -> Move {
    if options.len() < 2 || !effort.allows(0) {
        return options[0].chosen;
    }
    let aim = instinct.terms.aim;
    let top = options[0].value;
    // In a hand that is nearly decided, all gaps and errors are small.
    let openness = (4.0 * top.win * (1.0 - top.win)).sqrt().max(0.1);
    let scale = openness
        * if aim == Aim::Win {
            1.0
        } else {
            top.gain + top.loss
        };
    let hunch = |rival: usize| options[rival].value.worth(aim) / scale;
    let close = |&rival: &usize| hunch(0) - hunch(rival) < NEAR;
    let mut rivals: Vec<_> = (0..options.len().min(MOST_RIVALS)).filter(close).collect();
    let (mut guesses, mut tally, mut leader) = (Guesses::new(position), Tally::default(), 0);
    // Near the end the same few deals come up again and again.
    let mut outcomes = HashMap::new();
    for _ in (0..).take_while(|&drawn| effort.allows(drawn)) {
        if rivals.len() < 2 {
            break;
        }
        let world = guesses.draw(dice);
        let worths = outcomes
            .entry(world.hands[after(world.table.turn)])
            .or_insert_with(|| {
                let mut worths = [0.0; MOST_RIVALS];
                for &rival in &rivals {
                    worths[rival] =
                        play_on(instinct, world, options[rival].chosen).worth(aim) / scale;
                }
                worths
            });
        tally.add(*worths);
        let lead = |rival, other| tally.lead(rival, other, hunch(rival) - hunch(other));
        for &rival in &rivals {
            if lead(rival, leader).0 > 0.0 {
                leader = rival;
            }
        }
        rivals.retain(|&rival| {
            let (gap, error) = lead(rival, leader);
            rival == leader || gap + CONFIDENCE * error > NEGLIGIBLE / openness
        });
    }
    options[leader].chosen
}

/// Lets the net play every seat, each from its own view, until the mover has had a few more
/// choices. The net's value there is far steadier than the result of the whole game.
fn play_on(instinct: &mut Instinct, mut world: World, first: Move) -> Value {
    let (seat, terms) = (world.table.turn, instinct.terms);
    let mut choices = DEPTH;
    world.make(first, terms);
    loop {
        if let Some(result) = world.result(seat) {
            return result;
        }
        let (table, hand) = (&world.table, world.hand());
        let chosen = match instinct.list(table, hand) {
            Some(only) => only,
            None => {
                let top = best(instinct.weigh_listed(table, hand), terms.aim);
                choices -= usize::from(table.turn == seat);
                if choices == 0 {
                    return top.value.raised(world.stake);
                }
                top.chosen
            }
        };
        world.make(chosen, terms);
    }
}
