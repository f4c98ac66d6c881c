//! Who may know what. Players know their own tiles, and at the end everybody knows all of them.

use rules::Seat;

use super::{Phase, Record};
use crate::{Deed, Step, TingDiscard};

impl Record {
    fn is_open_to(&self, viewer: Option<Seat>, holder: Seat, steps: usize) -> bool {
        viewer == Some(holder) || (self.phase == Phase::Over && steps >= self.steps.len())
    }

    /// A deed as the other players see it.
    pub(crate) fn public(&self, deed: Deed) -> Deed {
        match deed {
            Deed::Draw(_) => Deed::Draw(None),
            Deed::ConcealedGang(_) => Deed::ConcealedGang(None),
            Deed::Ting(_) if self.rules.ting_discard == TingDiscard::Hidden => Deed::Ting(None),
            _ => deed,
        }
    }

    /// A new record, made only of what `viewer` knew after `steps` steps.
    pub(crate) fn known_to(&self, viewer: Option<Seat>, steps: usize) -> Record {
        let is_open = |seat| self.is_open_to(viewer, seat, steps);
        let dealt = Seat::all(self.seats()).zip(&self.dealt);
        let dealt = dealt.map(|(seat, hand)| hand.filter(|_| is_open(seat)));
        let mut known = Record::new(self.rules, self.banker, dealt.collect(), [])
            .expect("a part of a legal deal is legal");
        for &Step { seat, deed } in self.steps.iter().take(steps) {
            let deed = if is_open(seat) {
                deed
            } else {
                self.public(deed)
            };
            known.perform(Step { seat, deed });
        }
        known
    }

    /// Whether it names every tile.
    pub(crate) fn is_whole(&self) -> bool {
        self.tells_just(|_| true)
    }

    /// Whether it holds all that `viewer` should know, and nothing more.
    pub(crate) fn is_for(&self, viewer: Option<Seat>) -> bool {
        self.tells_just(|seat| self.is_open_to(viewer, seat, self.steps.len()))
    }

    fn tells_just(&self, is_open: impl Fn(Seat) -> bool) -> bool {
        let lays_ting_open = self.rules.ting_discard == TingDiscard::Open;
        let fits = |&Step { seat, deed }: &Step| match deed {
            Deed::Draw(tile) | Deed::ConcealedGang(tile) => tile.is_some() == is_open(seat),
            Deed::Ting(tile) => tile.is_some() == (is_open(seat) || lays_ting_open),
            _ => true,
        };
        let mut dealt = Seat::all(self.seats()).zip(&self.dealt);
        dealt.all(|(seat, hand)| hand.is_some() == is_open(seat)) && self.steps.iter().all(fits)
    }
}
