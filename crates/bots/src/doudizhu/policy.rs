//! The model's opinion of every legal move, without looking ahead.

use doudizhu_rules::Cards;

use super::inputs::{Features, Input};
use super::model::{Activations, Guess, Model, Sums};
use super::plan::Plans;
use super::public_state::{Move, PublicState, cards_of};
use super::shortlist::shortlist;
use super::terms::{Aim, Terms, Value};

/// A move, and what it is worth to the mover's side in units of the stake before it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ValuedMove {
    pub(crate) chosen: Move,
    pub(crate) value: Value,
}

/// The first of the best. There is always a legal move.
pub(crate) fn best(options: &[ValuedMove], aim: Aim) -> ValuedMove {
    let better =
        |best: ValuedMove, next: &ValuedMove| match next.value.worth(aim) > best.value.worth(aim) {
            true => *next,
            false => best,
        };
    options.iter().fold(options[0], better)
}

/// A model, and buffers that are reused from one turn to the next.
pub(crate) struct Policy<'a, const N: usize> {
    pub(crate) model: &'a Model,
    pub(crate) terms: Terms,
    plans: Plans,
    moves: Vec<Move>,
    weighed: Vec<ValuedMove>,
    /// The turn's common inputs, then those of the move last weighed.
    pub(crate) inputs: Vec<Input>,
    common: usize,
    sums: Sums,
    pub(crate) activations: Activations,
}

impl<'a, const N: usize> Policy<'a, N> {
    pub(crate) fn new(model: &'a Model, terms: Terms) -> Self {
        Policy {
            model,
            terms,
            plans: Plans::new(),
            moves: Vec::with_capacity(64),
            weighed: Vec::with_capacity(64),
            inputs: Vec::with_capacity(160),
            common: 0,
            sums: Sums::ZERO,
            activations: Activations::ZERO,
        }
    }

    /// Lists the moves for [`Policy::weigh_listed`]. Returns the move if there is no choice:
    /// only one is legal, or one goes out. Of several that do, a bomb pays most.
    pub(crate) fn list(&mut self, public: &PublicState<N>, hand: Cards) -> Option<Move> {
        public.list_moves(hand, &mut self.moves);
        if let Some(&out) = self
            .moves
            .iter()
            .rfind(|&&chosen| public.is_out(hand - cards_of(chosen)))
        {
            return Some(out);
        }
        (self.moves.len() == 1).then(|| self.moves[0])
    }

    /// Keeps only the likelier of the listed moves.
    pub(crate) fn shorten_list(&mut self, hand: Cards) {
        shortlist::<N>(&mut self.moves, hand, &mut self.plans);
    }

    /// Makes sure that `chosen` is listed, as the last move.
    pub(crate) fn list_last(&mut self, chosen: Move) {
        self.moves.retain(|&other| other != chosen);
        self.moves.push(chosen);
    }

    pub(crate) fn weigh_listed(&mut self, public: &PublicState<N>, hand: Cards) -> &[ValuedMove] {
        let features = Features::new(public, self.terms, hand, self.plans.of::<N>(hand));
        self.inputs.clear();
        features.common(&mut self.inputs);
        self.common = self.inputs.len();
        self.model.prepare::<N>(&self.inputs, &mut self.sums);
        self.weighed.clear();
        for index in 0..self.moves.len() {
            let chosen = self.moves[index];
            let value = match hand - cards_of(chosen) {
                left if public.is_out(left) => Value::won(self.terms.spring(public)),
                left => self.run(&features, public.turn, chosen, left),
            };
            let value = value.raised(self.terms.raise::<N>(chosen));
            self.weighed.push(ValuedMove { chosen, value });
        }
        &self.weighed
    }

    pub(crate) fn weigh(&mut self, public: &PublicState<N>, hand: Cards) -> &[ValuedMove] {
        self.list(public, hand);
        self.weigh_listed(public, hand)
    }

    /// The fewest plays that empty `hand`.
    pub(crate) fn turns(&mut self, hand: Cards) -> u8 {
        self.plans.of::<N>(hand).turns
    }

    /// What the seat to play makes of the unseen cards. `chosen` must not go out.
    pub(crate) fn guess(&mut self, public: &PublicState<N>, hand: Cards, chosen: Move) -> Guess {
        self.moves.clear();
        self.moves.push(chosen);
        self.weigh_listed(public, hand);
        self.model.guess::<N>(public.turn, &self.activations)
    }

    /// Leaves `inputs` and `activations` as they were for one of the moves just weighed.
    #[cfg(feature = "training")]
    pub(crate) fn recall(&mut self, public: &PublicState<N>, hand: Cards, chosen: Move) {
        if self.moves.last() != Some(&chosen) {
            let features = Features::new(public, self.terms, hand, self.plans.of::<N>(hand));
            self.run(&features, public.turn, chosen, hand - cards_of(chosen));
        }
    }

    fn run(&mut self, features: &Features<N>, seat: usize, chosen: Move, left: Cards) -> Value {
        self.inputs.truncate(self.common);
        features.after(chosen, self.plans.of::<N>(left), &mut self.inputs);
        let own = &self.inputs[self.common..];
        self.model
            .run::<N>(seat, &self.sums, own, &mut self.activations);
        self.activations.value()
    }
}
