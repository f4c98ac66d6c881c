//! The hand on the table, and the numbers of each seat's decisions in it.

use std::ops::RangeInclusive;

use games::{Action, Hand, Notice, Refusal};
use rules::{Game, Seat};

use crate::table::Table;

pub(super) struct LiveHand {
    pub(super) hand: Hand,
    /// By seat: its numbers since it last acted. The last one is its present decision.
    ///
    /// A number rises when its seat acts, and when the seat is given a turn. Neither depends on
    /// the order in which several seats answer, so a number does not tell that order.
    numbers: Vec<RangeInclusive<u32>>,
}

impl LiveHand {
    pub(super) fn new(hand: Hand, table: &Table) -> LiveHand {
        LiveHand {
            hand,
            numbers: vec![0..=0; table.seats.len()],
        }
    }

    pub(super) fn decision(&self, seat: Seat) -> u32 {
        *self.numbers[seat.index()].end()
    }

    /// An aside stays valid even if the seat's turn began while the request was on its way.
    pub(super) fn is_fresh(&self, seat: Seat, number: u32, action: &Action) -> bool {
        let since_acting = self.numbers[seat.index()].contains(&number);
        number == self.decision(seat) || (since_acting && Hand::is_aside(action))
    }

    pub(super) fn apply(
        &mut self,
        actor: Seat,
        action: &Action,
    ) -> Result<Vec<(Seat, Notice)>, Refusal> {
        let keeps_turn =
            |seat| self.hand.waits_for(seat) && (seat != actor || Hand::is_aside(action));
        let kept: Vec<_> = self.seats().map(keeps_turn).collect();
        let notices = self.hand.apply(actor, action)?;
        for (seat, kept) in self.seats().zip(kept) {
            let numbers = &mut self.numbers[seat.index()];
            let (mut first, mut last) = numbers.clone().into_inner();
            if seat == actor {
                (first, last) = (last + 1, last + 1);
            }
            *numbers = first..=last + u32::from(!kept && self.hand.waits_for(seat));
        }
        Ok(notices)
    }

    /// Whether anybody but `actor` could tell this hand from `before`.
    pub(super) fn shows_change(&self, before: &Hand, actor: Seat) -> bool {
        let others = self.seats().filter(|&seat| seat != actor).map(Some);
        let mut viewers = [None].into_iter().chain(others);
        viewers.any(|viewer| self.hand.view(viewer) != before.view(viewer))
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.numbers.len())
    }
}
