//! The net's opinion of every legal move, without looking ahead.

use doudizhu_rules::Cards;

use super::net::inputs::Sight;
use super::net::{Activity, Input, Net, Sums};
use super::plan::Plans;
use super::table::{Move, Table, cards_of};
use super::terms::{Aim, Terms, Value};

/// A move, and what it is worth to the mover's side in units of the stake before it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Weighed {
    pub(crate) chosen: Move,
    pub(crate) value: Value,
}

/// The first of the best. There is always a legal move.
pub(crate) fn best(options: &[Weighed], aim: Aim) -> Weighed {
    let better = |best: Weighed, next: &Weighed| match next.value.worth(aim) > best.value.worth(aim)
    {
        true => *next,
        false => best,
    };
    options.iter().fold(options[0], better)
}

/// A net, and room to work that lasts from one turn to the next.
pub(crate) struct Instinct<'a> {
    pub(crate) net: &'a Net,
    pub(crate) terms: Terms,
    plans: Plans,
    moves: Vec<Move>,
    weighed: Vec<Weighed>,
    /// The turn's common inputs, then those of the move last weighed.
    pub(crate) inputs: Vec<Input>,
    common: usize,
    sums: Sums,
    pub(crate) activity: Activity,
}

impl<'a> Instinct<'a> {
    pub(crate) fn new(net: &'a Net, terms: Terms) -> Instinct<'a> {
        Instinct {
            net,
            terms,
            plans: Plans::new(),
            moves: Vec::with_capacity(64),
            weighed: Vec::with_capacity(64),
            inputs: Vec::with_capacity(160),
            common: 0,
            sums: Sums::ZERO,
            activity: Activity::ZERO,
        }
    }

    /// Lists the moves for [`Instinct::weigh_listed`]. Returns the move if there is no choice:
    /// only one is legal, or one goes out.
    pub(crate) fn list(&mut self, table: &Table, hand: Cards) -> Option<Move> {
        table.list_moves(hand, &mut self.moves);
        if let Some(&out) = self.moves.iter().find(|&&chosen| cards_of(chosen) == hand) {
            return Some(out);
        }
        (self.moves.len() == 1).then(|| self.moves[0])
    }

    pub(crate) fn weigh_listed(&mut self, table: &Table, hand: Cards) -> &[Weighed] {
        let sight = Sight::new(table, self.terms, hand, self.plans.of(hand));
        self.inputs.clear();
        sight.common(&mut self.inputs);
        self.common = self.inputs.len();
        self.net.prepare(&self.inputs, &mut self.sums);
        self.weighed.clear();
        for index in 0..self.moves.len() {
            let chosen = self.moves[index];
            let value = match hand - cards_of(chosen) {
                Cards::NONE => Value::won(self.terms.spring(table)),
                left => self.run(&sight, table.turn, chosen, left),
            };
            let value = value.raised(self.terms.raise(chosen));
            self.weighed.push(Weighed { chosen, value });
        }
        &self.weighed
    }

    pub(crate) fn weigh(&mut self, table: &Table, hand: Cards) -> &[Weighed] {
        self.list(table, hand);
        self.weigh_listed(table, hand)
    }

    /// Leaves `inputs` and `activity` as they were for one of the moves just weighed.
    #[cfg(feature = "training")]
    pub(crate) fn recall(&mut self, table: &Table, hand: Cards, chosen: Move) {
        if self.moves.last() != Some(&chosen) {
            let sight = Sight::new(table, self.terms, hand, self.plans.of(hand));
            self.run(&sight, table.turn, chosen, hand - cards_of(chosen));
        }
    }

    fn run(&mut self, sight: &Sight, seat: usize, chosen: Move, left: Cards) -> Value {
        self.inputs.truncate(self.common);
        sight.after(chosen, self.plans.of(left), &mut self.inputs);
        let own = &self.inputs[self.common..];
        self.net.run(seat, &self.sums, own, &mut self.activity);
        self.activity.value()
    }
}
