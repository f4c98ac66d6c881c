//! Breaks, and the vote to dissolve the room.

use std::time::Duration;

use rules::Seat;

use super::Host;
use crate::Refusal;
use crate::table::Poll;

/// A vote still undecided after this long dissolves the room.
pub(super) const PATIENCE: Duration = Duration::from_secs(120);

impl Host {
    pub(super) fn pause(&mut self, seat: Seat, on: bool) -> Result<(), Refusal> {
        if !self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        if on != self.table.paused_by.is_some() {
            self.table.paused_by = on.then_some(seat);
            self.changed();
        }
        Ok(())
    }

    pub(super) fn propose(&mut self, proposer: Seat) -> Result<(), Refusal> {
        if !self.table.in_match() || self.table.poll.is_some() {
            return Err(Refusal::NotNow);
        }
        let answers = vec![None; self.table.chairs.len()];
        self.table.poll = Some(Poll { proposer, answers });
        self.poll_left = PATIENCE;
        self.vote(proposer, true)
    }

    pub(super) fn vote(&mut self, seat: Seat, agree: bool) -> Result<(), Refusal> {
        let (people, majority) = (self.table.members().count(), self.table.majority());
        let poll = self
            .table
            .poll
            .as_mut()
            .filter(|poll| poll.answers[seat.index()].is_none());
        let answers = &mut poll.ok_or(Refusal::NotNow)?.answers;
        answers[seat.index()] = Some(agree);
        let count = |answer| {
            answers
                .iter()
                .filter(|&&given| given == Some(answer))
                .count()
        };
        if count(true) >= majority {
            self.end_match(true);
        } else if people < majority + count(false) {
            self.table.poll = None;
        }
        self.changed();
        Ok(())
    }

    pub(super) fn close_expired_poll(&mut self) {
        if self.table.poll.is_some() && self.poll_left.is_zero() {
            self.end_match(true);
        }
    }
}
