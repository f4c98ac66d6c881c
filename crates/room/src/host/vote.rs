//! Breaks, and the vote to dissolve the room.

use std::time::Duration;

use super::Host;
use crate::table::DissolveVote;
use crate::{Pause, PlayerId, Refusal};

/// After this long, the answers that were given decide.
pub(super) const PATIENCE: Duration = Duration::from_secs(120);

impl Host {
    pub(super) fn pause(&mut self, by: PlayerId, on: bool) -> Result<(), Refusal> {
        if !self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        if on != self.table.pause.is_some() {
            if self.table.pause.is_some_and(|pause| pause.unattended) {
                self.attend(self.table.seat_of(by));
            }
            self.table.pause = on.then_some(Pause {
                by,
                unattended: false,
            });
            self.changed();
        }
        Ok(())
    }

    pub(super) fn propose(&mut self, proposer: PlayerId) -> Result<(), Refusal> {
        if !self.table.in_match() || self.table.vote.is_some() {
            return Err(Refusal::NotNow);
        }
        let answers = Vec::new();
        self.table.vote = Some(DissolveVote {
            proposer,
            answers,
            carried: false,
        });
        self.vote_left = PATIENCE;
        self.vote(proposer, true)
    }

    pub(super) fn vote(&mut self, voter: PlayerId, agree: bool) -> Result<(), Refusal> {
        let open = self
            .table
            .vote
            .as_mut()
            .filter(|it| it.answer(voter).is_none() && !it.carried);
        open.ok_or(Refusal::NotNow)?.answers.push((voter, agree));
        self.settle_vote();
        self.changed();
        Ok(())
    }

    pub(super) fn withdraw(&mut self, proposer: PlayerId) -> Result<(), Refusal> {
        let own = self
            .table
            .vote
            .take_if(|vote| vote.proposer == proposer && !vote.carried);
        own.ok_or(Refusal::NotNow)?;
        self.changed();
        Ok(())
    }

    /// Besides an answer, the deadline or somebody's leaving can decide it.
    pub(super) fn settle_vote(&mut self) {
        let Some(vote) = self.table.vote.as_ref().filter(|_| self.unshown.is_none()) else {
            return;
        };
        let answers = || self.table.voters().map(|(id, _)| vote.answer(id));
        let count = |wanted| answers().filter(|&it| it == wanted).count();
        let (yes, no, silent) = (count(Some(true)), count(Some(false)), count(None));
        let is_due = self.vote_left.is_zero();
        if yes > no + silent || (is_due && yes > no) {
            self.table.vote.iter_mut().for_each(|it| it.carried = true);
            self.count_action();
            self.changed();
            self.hold_back_dissolving();
        } else if yes + silent <= no || is_due {
            self.table.vote = None;
            self.changed();
        }
    }
}
