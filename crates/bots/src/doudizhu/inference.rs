//! Deals of the unseen cards that explain how the others have played.

use std::collections::HashMap;

use doudizhu_rules::Cards;
use rules::Dice;

use super::full_state::FullState;
use super::model::Guess;
use super::policy::{Policy, ValuedMove, best};
use super::position::Position;
use super::public_state::{Move, PublicState, cards_of};
use super::sampler::DealSampler;
use crate::chance;

/// The deals that are drawn for each one that is kept.
const POOL: usize = 8;
/// How many of the others' latest turns count. It bounds the time of a draw.
const MOST_TURNS: usize = 20;
/// A move that is worse by this share of the stake is `e` times rarer.
const TEMPERATURE: f32 = 0.05;
/// The share of moves that are taken to mean nothing.
const SLIPS: f32 = 0.03;
/// Below 1, because the others do not think just as the model does.
const TRUST: f32 = 0.6;

/// An earlier turn of another seat.
struct Turn<'a, const N: usize> {
    public: &'a PublicState<N>,
    made: Move,
    /// What that seat has played since, this move included.
    played: Cards,
}

pub(super) struct LikelyDeals<'a, const N: usize> {
    sampler: DealSampler<'a, N>,
    /// The latest first.
    turns: Vec<Turn<'a, N>>,
    /// The log of the chance of a turn's move, by the turn and the hand.
    known: HashMap<(usize, Cards), f32>,
}

impl<'a, const N: usize> LikelyDeals<'a, N> {
    pub(super) fn new(position: &'a Position<N>, guess: &Guess) -> Self {
        let now = &position.public;
        let turn = |(public, made): &'a (PublicState<N>, Move)| Turn {
            public,
            made: *made,
            played: now.histories[public.turn].played - public.histories[public.turn].played,
        };
        let others = position.turns.iter().filter(|it| it.0.turn != now.turn);
        LikelyDeals {
            sampler: DealSampler::new(now, position.hand, guess),
            turns: others.rev().take(MOST_TURNS).map(turn).collect(),
            known: HashMap::new(),
        }
    }

    /// One of a few deals drawn by the guess, each with a chance that follows its weight.
    pub(super) fn draw(&mut self, policy: &mut Policy<N>, dice: &mut Dice) -> FullState<N> {
        let mut pool = [(); POOL].map(|()| {
            let full = self.sampler.draw(dice);
            // With Gumbel noise added to the log weights, the largest is such a draw.
            let noise = -(-chance(dice).ln()).ln();
            // The guess comes from the same moves, which must not count twice.
            (full, noise - TRUST * self.sampler.favour(&full))
        });
        // Each move lowers a score, so a deal is dropped as soon as it falls behind a finished one.
        pool.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut kept = (pool[0].0, f32::NEG_INFINITY);
        for (full, mut score) in pool {
            for (index, turn) in self.turns.iter().enumerate() {
                if score <= kept.1 {
                    break;
                }
                let hand = full.hands[turn.public.turn] + turn.played;
                let known = self.known.entry((index, hand));
                score += TRUST * *known.or_insert_with(|| move_chance(policy, turn, hand).ln());
            }
            if score > kept.1 {
                kept = (full, score);
            }
        }
        kept.0
    }
}

/// How likely the turn's move was, for a player who held `hand`.
fn move_chance<const N: usize>(policy: &mut Policy<N>, turn: &Turn<N>, hand: Cards) -> f32 {
    match policy.list(turn.public, hand) {
        Some(only) if only == turn.made => return 1.0,
        Some(out) if turn.public.is_out(hand - cards_of(out)) => return SLIPS * SLIPS,
        _ => {}
    }
    policy.shorten_list(hand);
    policy.list_last(turn.made);
    let (aim, options) = (policy.terms.aim, policy.weigh_listed(turn.public, hand));
    let top = best(options, aim).value;
    let unit = TEMPERATURE * top.spread(aim) * top.openness().max(0.3);
    let weight = |it: &ValuedMove| ((it.value.worth(aim) - top.worth(aim)) / unit).exp();
    let share = options.last().map_or(0.0, weight) / options.iter().map(weight).sum::<f32>();
    (1.0 - SLIPS) * share + SLIPS / options.len() as f32
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::Variant;
    use rules::Seed;

    use super::*;
    use crate::doudizhu::dealt::Dealt;
    use crate::doudizhu::{Aim, Model, Terms};

    #[test]
    fn the_others_moves_put_fewer_cards_in_the_wrong_hand_than_the_guess_alone() {
        let mut dice = Seed::numbered(1).dice();
        let mut policy = Policy::new(Model::shipped(Variant::Three), Terms::CLASSIC);
        let mut misplaced = [0; 2];
        for _ in 0..200 {
            let mut full = Dealt::<3>::new(&mut dice).with_landlord(0);
            let mut position = Position::before_any_turn(full.public, full.hand());
            while full.result(0).is_none() {
                let (public, hand) = (full.public, full.hand());
                let chosen = best(policy.weigh(&public, hand), Aim::Points).chosen;
                position.hand = hand;
                if cards_of(chosen) != hand {
                    let guess = policy.guess(&public, hand, chosen);
                    let mut deals = LikelyDeals::new(&position, &guess);
                    let drawn = [
                        deals.draw(&mut policy, &mut dice),
                        deals.sampler.draw(&mut dice),
                    ];
                    let seat = deals.sampler.guessed;
                    for (count, deal) in misplaced.iter_mut().zip(drawn) {
                        *count += deal.hands[seat].without(full.hands[seat]).len();
                    }
                }
                position.add_turn(chosen);
                full.make(chosen, Terms::CLASSIC);
            }
        }
        assert!(100 * misplaced[0] < 96 * misplaced[1], "{misplaced:?}");
    }
}
