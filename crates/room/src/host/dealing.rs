//! The host's side of the shuffle: gather commitments, then shares, then deal.

use std::time::Duration;

use rules::{Game, Seat};

use super::Host;
use super::live::LiveHand;
use super::secrets::Origin;
use crate::shuffle::{Part, Proof, Round};
use crate::token::Token;

/// For the commitments, and again for the shares.
const PATIENCE: Duration = Duration::from_secs(5);
/// Added to the first turn while the cards are dealt on the screen.
const DEALING: Duration = Duration::from_secs(2);

impl Host {
    /// Opens a round among all who are here.
    pub(super) fn shuffle(&mut self) {
        self.shuffle_without(Vec::new());
    }

    fn shuffle_without(&mut self, late: Vec<Seat>) {
        let dealing = &self.table.dealing;
        // A host that has seen the shares knows the deal and could discard a bad one, so each
        // discarded deal is counted and its shares are published.
        if !dealing.played_out && dealing.round.as_ref().is_some_and(Round::is_sealed) {
            self.table.dealing.abandoned += 1;
            self.reveal_round();
        }
        self.clear_hand();
        let part = |seat| match self.table.is_here(seat) && !late.contains(&seat) {
            true => Part::Asked,
            false => Part::Out,
        };
        let parts = self.table.seats().map(part).collect();
        let dealing = &mut self.table.dealing;
        dealing.round = Some(Round {
            id: Token::draw(&mut self.dice),
            parts,
            opener: dealing.next_opener,
            redeals: dealing.redeals,
        });
        (dealing.played_out, dealing.late) = (false, late);
        self.wait_until = self.play_time + PATIENCE;
        self.stepped();
    }

    pub(super) fn clear_hand(&mut self) {
        self.live = None;
        self.notices.clear();
        self.secrets.origin = None;
        self.secrets.actions.clear();
        self.secrets.shares = vec![None; self.table.seats.len()];
        for state in &mut self.seat_states {
            state.turn = None;
        }
    }

    /// Publishes the shares that this host holds. One that took the round over holds none.
    pub(super) fn reveal_round(&mut self) {
        let dealing = &mut self.table.dealing;
        if let Some(round) = &dealing.round
            && self.secrets.shares.iter().any(Option::is_some)
        {
            dealing.proof = Some(Proof {
                round: round.id,
                shares: self.secrets.shares.clone(),
            });
        }
    }

    pub(crate) fn take_commitment(&mut self, seat: Seat, id: Token, commitment: Token) {
        let round = self
            .table
            .dealing
            .round
            .as_mut()
            .filter(|round| round.id == id);
        if round.is_some_and(|round| round.parts[seat.index()] == Part::Asked) {
            self.set_part(seat, Part::Committed(commitment));
        }
    }

    fn set_part(&mut self, seat: Seat, part: Part) {
        let Some(round) = &mut self.table.dealing.round else {
            return;
        };
        round.parts[seat.index()] = part;
        if round.is_sealed() {
            self.wait_until = self.play_time + PATIENCE;
            self.stepped();
        }
    }

    /// A share that does not match its commitment counts as missing.
    pub(crate) fn take_share(&mut self, seat: Seat, id: Token, share: Token) {
        let wanted =
            |round: &Round| round.id == id && round.is_sealed() && round.is_opened_by(seat, share);
        if self.live.is_none() && self.table.dealing.round.as_ref().is_some_and(wanted) {
            self.secrets.shares[seat.index()] = Some(share);
        }
    }

    pub(super) fn gather_shares(&mut self) {
        let Some(round) = &self.table.dealing.round else {
            return;
        };
        let sealed = round.is_sealed();
        let owes = |seat: &Seat| match round.parts[seat.index()] {
            Part::Out => false,
            Part::Asked => true,
            Part::Committed(_) => sealed && self.secrets.shares[seat.index()].is_none(),
        };
        let overdue = self.play_time >= self.wait_until;
        let given_up = |&seat: &Seat| overdue || !self.table.is_here(seat);
        let missing: Vec<_> = self.table.seats().filter(owes).filter(given_up).collect();

        let deal = round.deal(&self.table.setup.rules, &self.secrets.shares);
        if let Some(deal) = deal.filter(|_| sealed) {
            self.deal(deal);
        } else if !missing.is_empty() && sealed {
            self.shuffle_without([self.table.dealing.late.clone(), missing].concat());
        } else {
            // No share is revealed yet, so the same round can go on without them.
            for seat in missing {
                self.table.dealing.late.push(seat);
                self.set_part(seat, Part::Out);
                self.changed();
            }
        }
    }

    fn deal(&mut self, deal: rules::Deal) {
        self.secrets.origin = Some(Origin::Dealt(deal));
        self.table.dealing.opener = Some(deal.opener);
        let hand = games::Hand::deal(&self.table.setup.rules, &deal);
        self.begin_deal(LiveHand::new(hand, &self.table), self.paced(DEALING));
    }

    #[cfg(test)]
    pub(crate) fn stack(&mut self, hand: games::Hand) {
        self.begin_deal(LiveHand::new(hand, &self.table), Duration::ZERO);
        self.forgo_empty_pauses();
    }

    /// The first turn's clock starts after `delay`.
    pub(super) fn begin_deal(&mut self, live: LiveHand, delay: Duration) {
        self.notices = self
            .table
            .seats()
            .map(|seat| (seat, live.hand.snapshot(seat)))
            .collect();
        self.live = Some(live);
        self.table.deal_no += 1;
        self.wait_until = self.play_time;
        self.start_turns(delay);
        self.stepped();
        self.conclude();
    }
}
