//! Finding the landlord: by bidding points, or by calling and robbing.

use rules::Seat;

use super::Record;
use crate::{Action, Bid, Bidding, Said, Spare, Variant, Word};

/// In the game for two: two each.
const MOST_ROBS: usize = 4;

impl Record {
    pub fn first_bidder(&self) -> Seat {
        self.first_bidder
    }

    /// Whether the first bidder becomes landlord if everybody passes.
    pub(crate) fn is_last_chance(&self) -> bool {
        self.last_chance
    }

    /// None where the table calls and robs.
    pub fn bids(&self) -> impl Iterator<Item = (Seat, Bid)> {
        self.said.iter().filter_map(|&(seat, said)| match said {
            Said::Bid(bid) => Some((seat, bid)),
            _ => None,
        })
    }

    pub fn highest_bid(&self) -> Bid {
        self.bids().map(|(_, bid)| bid).max().unwrap_or(Bid::Pass)
    }

    /// Each turn of the bidding so far, and whether it asked to be landlord.
    fn contest(&self) -> impl Iterator<Item = (Seat, bool)> {
        self.said.iter().filter_map(|&(seat, said)| match said {
            Said::Bid(bid) => Some((seat, bid > Bid::Pass)),
            Said::Word(Word::Call | Word::Rob) => Some((seat, true)),
            Said::Word(Word::NoCall | Word::NoRob) => Some((seat, false)),
            _ => None,
        })
    }

    /// Who becomes landlord unless somebody outbids or robs them.
    pub(super) fn holder(&self) -> Option<Seat> {
        let asked = self.contest().filter(|&(_, asked)| asked);
        asked.last().map(|(seat, _)| seat)
    }

    /// Everybody speaks once, and then a caller who was robbed. Two players rob in turn until one declines.
    pub(super) fn bidder(&self) -> Option<Seat> {
        let (spoken, seats) = (self.contest().count(), self.seats());
        let next = Some(self.first_bidder.after(spoken, seats));
        match self.variant() {
            _ if self.highest_bid() == Bid::Three => None,
            _ if spoken < seats => next,
            Variant::Two => next.filter(|_| spoken <= MOST_ROBS && self.contest().all(|it| it.1)),
            _ if spoken == seats => {
                (self.who_said(Word::Call)).find(|&caller| Some(caller) != self.holder())
            }
            _ => None,
        }
    }

    pub fn landlord(&self) -> Option<Seat> {
        let forced = self.last_chance.then_some(self.first_bidder);
        self.holder().or(forced).filter(|_| self.bidder().is_none())
    }

    /// How many cards the peasant of the game for two may keep and still win.
    pub fn spared(&self) -> usize {
        let robs = || self.who_said(Word::Rob).count();
        match (self.variant(), self.rules.spare) {
            (Variant::Two, Spare::Robs) => robs(),
            (Variant::Two, Spare::Call) => {
                robs() + usize::from(self.holder().or(self.landlord()).is_some())
            }
            _ => 0,
        }
    }

    pub(super) fn bids_open_to(&self, seat: Seat) -> Vec<Action> {
        let allowed = |&bid: &Bid| bid == Bid::Pass || bid > self.highest_bid();
        match (self.rules.bidding, self.holder()) {
            _ if self.bidder() != Some(seat) => Vec::new(),
            (Bidding::Points, _) => {
                (Bid::ALL.into_iter().filter(allowed).map(Action::Bid)).collect()
            }
            (Bidding::Rob, None) => [Word::NoCall, Word::Call].map(Action::Say).into(),
            (Bidding::Rob, Some(_)) => [Word::NoRob, Word::Rob].map(Action::Say).into(),
        }
    }
}
