//! The host's side of the shuffle: gather commitments, then shares, then deal.

use std::time::Duration;

use rules::{Game, Seat};

use super::Host;
use super::live::LiveHand;
use super::secrets::Secrets;
use crate::PlayerId;
use crate::deal_key::DealKey;
use crate::sealed::Origin;
use crate::shuffle::{Part, Round, coin};
use crate::token::Token;

/// For the commitments, and again for the shares.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the table is told that its hand is lost, before it is dealt again.
const NOTICE: Duration = Duration::from_secs(4);
/// Added to the first turn while the cards are dealt on the screen.
const DEALING: Duration = Duration::from_secs(2);

impl Host {
    /// Opens a round among the computers that are here.
    pub(super) fn shuffle(&mut self) {
        self.shuffle_without(Vec::new());
    }

    fn shuffle_without(&mut self, late: Vec<Seat>) {
        let dealing = &self.table.dealing;
        // A host that has seen the shares knows the deal and could discard a bad one, so each
        // discarded deal is counted.
        if !dealing.played_out && dealing.round.as_ref().is_some_and(Round::is_sealed) {
            self.table.dealing.abandoned += 1;
        }
        self.clear_hand();
        // A phone runs the host's script, so its coin would prove nothing.
        let is_asked = |seat| self.table.is_here(seat) && !self.table.is_phone_at(seat);
        let part = |seat| match is_asked(seat) && !late.contains(&seat) {
            true => Part::Asked,
            false => Part::Out,
        };
        let parts = self.table.seats().map(part).collect();
        let key = *self.secrets.key.insert(DealKey::draw(&mut self.dice));
        let dealing = &mut self.table.dealing;
        dealing.round = Some(Round {
            id: Token::draw(&mut self.dice),
            commitment: key.commitment(&self.table.setup.rules),
            parts,
            opener: dealing.next_opener,
            redeals: dealing.redeals,
        });
        (dealing.played_out, dealing.late) = (false, late);
        dealing.unattended = crate::StepSet::default();
        self.wait_until = self.play_time + PATIENCE;
        self.stepped();
    }

    pub(super) fn clear_hand(&mut self) {
        self.live = None;
        self.notices.clear();
        self.forget_unshown_action();
        (self.secrets, self.locked_with) = (Secrets::default(), None);
        (self.table.dealing.hand, self.redeal_at) = (None, None);
        for state in &mut self.seat_states {
            state.turn = None;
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

    /// Returns whether it replaces another. Any member's share goes into the locks.
    pub(super) fn take_share(&mut self, id: PlayerId, round: Token, share: Token) -> bool {
        if self.table.round_id() != Some(round) {
            return false;
        }
        let earlier = self.secrets.shares.insert(id, share);
        if earlier != Some(share) {
            self.changed |= self.has_unopened_hand();
            self.open_hand();
        }
        earlier.is_some_and(|it| it != share)
    }

    /// While there is no hand to show.
    pub(super) fn work_towards_a_deal(&mut self) {
        if self.has_unopened_hand() {
            let due = self.play_time + self.paced(NOTICE);
            if *self.redeal_at.get_or_insert(due) <= self.play_time {
                self.shuffle();
            }
        } else if self.table.dealing.played_out || self.secrets.key.is_none() {
            // A deal that was thrown in, or a round that an earlier host opened.
            self.shuffle();
        } else {
            self.gather_shares();
        }
    }

    fn gather_shares(&mut self) {
        let (Some(round), Some(key)) = (&self.table.dealing.round, self.secrets.key) else {
            return;
        };
        let sealed = round.is_sealed();
        // A share that does not match its commitment counts as missing.
        let coin_of = |seat| {
            let share = self.secrets.shares.get(&self.table.id_at(seat)?)?;
            Some(coin(round.id, *share)).filter(|&it| round.is_committed_to(seat, it))
        };
        let owes = |&seat: &Seat| match round.parts[seat.index()] {
            Part::Out => false,
            Part::Asked => true,
            Part::Committed(_) | Part::Coin(_) => sealed && coin_of(seat).is_none(),
        };
        let overdue = self.play_time >= self.wait_until;
        let given_up = |&seat: &Seat| overdue || !self.table.is_here(seat);
        let missing: Vec<_> = self.table.seats().filter(owes).filter(given_up).collect();

        if let Some(round) = round.with_coins(coin_of) {
            let hand = key.deal(&self.table.setup.rules, &round);
            self.table.dealing.round = Some(round);
            self.begin_deal(hand, self.paced(DEALING));
        } else if !missing.is_empty() && sealed {
            self.shuffle_without([self.table.dealing.late.clone(), missing].concat());
        } else {
            // No coin is known yet, so the same round can go on without them.
            for seat in missing {
                self.table.dealing.late.push(seat);
                self.set_part(seat, Part::Out);
                self.changed();
            }
        }
    }

    #[cfg(test)]
    pub(crate) fn stack(&mut self, hand: games::Hand) {
        self.begin_deal(hand, Duration::ZERO);
        self.forgo_empty_pauses();
    }

    /// The first turn's clock starts after `delay`.
    pub(super) fn begin_deal(&mut self, hand: games::Hand, delay: Duration) {
        let live = LiveHand::new(hand, Origin::Shuffled, &self.table);
        self.seal(&live.log);
        self.table.deal_no += 1;
        self.wait_until = self.play_time;
        self.put_on_table(live, delay);
        self.stepped();
        self.conclude();
    }

    /// For a hand that is dealt, or opened by a new host.
    pub(super) fn put_on_table(&mut self, live: LiveHand, delay: Duration) {
        let restated = |seat| (seat, live.hand.snapshot(seat));
        self.notices = self.table.seats().map(restated).collect();
        self.live = Some(live);
        self.start_turns(delay);
        self.changed();
    }
}
