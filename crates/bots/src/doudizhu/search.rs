//! Tries the model's best few moves on many deals of the unseen cards.

use std::collections::HashMap;

use rules::Dice;

use crate::Effort;
use crate::doudizhu::full_state::FullState;
use crate::doudizhu::inference::LikelyDeals;
use crate::doudizhu::policy::{Policy, best};
use crate::doudizhu::position::Position;
use crate::doudizhu::preference::Candidate;
use crate::doudizhu::public_state::{Move, PublicState, variant};
use crate::doudizhu::terms::Value;

/// The most moves that are compared.
const MOST_RIVALS: usize = 5;
/// How many more choices of its own the mover makes in each trial.
const DEPTH: usize = 4;
/// How far behind the model's favourite a rival may start, in [`model_error`]s.
const NEAR: f32 = 2.5;
/// The error that endless trials would keep, in the same unit.
const TRIAL_ERROR: f32 = 0.55;
/// The variance includes one imagined gap of this size, since a few deals that agree prove little.
const SURPRISE: f32 = 0.7;
/// A rival is dropped once this many standard errors would bring it no gain worth having.
const CONFIDENCE: f32 = 1.6;
const NEGLIGIBLE: f32 = 0.012;

/// The usual error in the gap that the model sees between two moves, in units of the spread of the
/// hand's result. It grows through a hand, as more hangs on who holds just what.
fn model_error<const N: usize>(public: &PublicState<N>) -> f32 {
    let played = 1.0 - public.unplayed.len() as f32 / variant::<N>().cards().len() as f32;
    0.09 + 0.9 * played * played
}

/// Sums of what the deals said about each rival, and about each pair of them.
#[derive(Default)]
struct TrialSums {
    deals: f32,
    worth: [f32; MOST_RIVALS],
    squared_gap: [[f32; MOST_RIVALS]; MOST_RIVALS],
}

impl TrialSums {
    fn add(&mut self, worths: [f32; MOST_RIVALS]) {
        self.deals += 1.0;
        for (rival, worth) in worths.into_iter().enumerate() {
            self.worth[rival] += worth;
            for (gap, other) in self.squared_gap[rival].iter_mut().zip(worths) {
                *gap += (worth - other).powi(2);
            }
        }
    }

    /// How far `rival` leads `other`, and the standard error: the trials' result and the model's
    /// `prior`, which has that `error`, each weighted by its precision.
    fn lead(&self, rival: usize, other: usize, prior: f32, error: f32) -> (f32, f32) {
        let deals = self.deals;
        let mean = (self.worth[rival] - self.worth[other]) / deals;
        let spread =
            self.squared_gap[rival][other] / deals - mean * mean + SURPRISE.powi(2) / deals;
        let noise = spread.max(0.0) / deals;
        let trust = 1.0 / (1.0 + noise / error.powi(2) + TRIAL_ERROR.powi(2));
        (prior + trust * (mean - prior), (trust * noise).sqrt())
    }
}

/// `options` are the model's values, best first.
pub(crate) fn search<const N: usize>(
    policy: &mut Policy<N>,
    position: &Position<N>,
    options: &[Candidate],
    effort: Effort,
    dice: &mut Dice,
) -> Move {
    if options.len() < 2 || !effort.allows(0) {
        return options[0].chosen;
    }
    let aim = policy.terms.aim;
    let top = options[0].value;
    // In a hand that is nearly decided, all gaps and errors are small.
    let openness = top.openness().max(0.1);
    let scale = openness * top.spread(aim);
    let prior = |rival: usize| options[rival].merit / scale;
    let error = model_error(&position.public);
    let close = |&rival: &usize| prior(0) - prior(rival) < NEAR * error;
    let mut rivals: Vec<_> = (0..options.len().min(MOST_RIVALS)).filter(close).collect();
    let guess = policy.guess(&position.public, position.hand, options[0].chosen);
    let mut deals = LikelyDeals::new(position, &guess);
    let (mut sums, mut leader) = (TrialSums::default(), 0);
    // Near the end the same few deals come up again and again.
    let mut outcomes = HashMap::new();
    for _ in (0..).take_while(|&drawn| effort.allows(drawn)) {
        if rivals.len() < 2 {
            break;
        }
        let full = deals.draw(policy, dice);
        let worths = outcomes.entry(full.hands).or_insert_with(|| {
            let mut worths = [0.0; MOST_RIVALS];
            for &rival in &rivals {
                let worth = play_on(policy, full, options[rival].chosen).worth(aim);
                worths[rival] = (worth - options[rival].reluctance) / scale;
            }
            worths
        });
        sums.add(*worths);
        let lead = |rival, other| sums.lead(rival, other, prior(rival) - prior(other), error);
        for &rival in &rivals {
            if lead(rival, leader).0 > 0.0 {
                leader = rival;
            }
        }
        rivals.retain(|&rival| {
            let (gap, doubt) = lead(rival, leader);
            rival == leader || gap + CONFIDENCE * doubt > NEGLIGIBLE / openness
        });
    }
    options[leader].chosen
}

/// Lets the model play every seat, each from its own view, until the mover has had a few more
/// choices. The model's value there is far steadier than the result of the whole game.
fn play_on<const N: usize>(policy: &mut Policy<N>, mut full: FullState<N>, first: Move) -> Value {
    let (seat, terms) = (full.public.turn, policy.terms);
    let mut choices = DEPTH;
    full.make(first, terms);
    loop {
        if let Some(result) = full.result(seat) {
            return result;
        }
        let (public, hand) = (&full.public, full.hand());
        let chosen = match policy.list(public, hand) {
            Some(only) => only,
            None => {
                policy.shorten_list(hand);
                let top = best(policy.weigh_listed(public, hand), terms.aim);
                choices -= usize::from(public.turn == seat);
                if choices == 0 {
                    return top.value.raised(full.stake);
                }
                top.chosen
            }
        };
        full.make(chosen, terms);
    }
}
