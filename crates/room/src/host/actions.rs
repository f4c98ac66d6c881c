//! The one path that every action takes: a person's, a bot's, a forced one or a timeout's.

use std::time::Duration;

use games::{Action, Hand};
use rules::{Game, Seat};

use super::Host;
use super::live::Step;
use crate::message::Body;
use crate::{Decision, Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    /// Also where they had no choice.
    Player,
    /// By its clock, or by a bot.
    Host,
}

impl Host {
    pub(super) fn decision(&self, seat: Option<Seat>) -> Decision {
        Decision {
            hosting: self.table.branch.hosting.tag,
            deal_no: self.table.deal_no,
            number: (self.live.as_ref().zip(seat)).map_or(0, |(live, seat)| live.decision(seat)),
        }
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        decision: Decision,
        action: &Action,
    ) -> Result<(), Refusal> {
        if self.has_unopened_hand() {
            return Err(Refusal::Paused);
        }
        let (due, number) = (self.decision(Some(seat)), decision.number);
        let fresh = (self.live.as_ref()).map_or(number == due.number, |live| {
            live.is_fresh(seat, number, action)
        });
        let is_repeated =
            self.has_answered(seat) || self.seat_states[seat.index()].queued.is_some();
        if !fresh || decision != (Decision { number, ..due }) || is_repeated {
            return Err(Refusal::Stale);
        }
        if self.is_suspended() {
            return Err(Refusal::Paused);
        }
        if self.unshown.is_some() {
            self.seat_states[seat.index()].queued = Some((decision, *action));
            return Ok(());
        }
        let hand = &self.live.as_ref().ok_or(Refusal::NotNow)?.hand;
        if hand.gathers_answers() && !Hand::is_aside(action) {
            hand.clone().apply(seat, action).map_err(Refusal::Game)?;
            self.hold_answer(seat, *action);
        } else {
            self.apply(seat, action, Mover::Player)?;
        }
        self.seat_states[seat.index()].timeouts = 0;
        Ok(())
    }

    /// Answers the requests that came while an action was not yet shown.
    pub(super) fn act_on_queued(&mut self) {
        for seat in self.table.seats() {
            if !self.changed
                && (self.unshown.is_none() || self.is_stalled())
                && let Some((decision, action)) = self.seat_states[seat.index()].queued.take()
                && let Err(refusal) = self.act(seat, decision, &action)
                && let Some(member) = self.table.member_at(seat)
            {
                self.tell(member.key, Body::Refused(refusal));
            }
        }
    }

    /// An action that only its own seat can see does not change the table, since everybody is sent
    /// that and would notice. After a change of host its seat is asked again.
    pub(super) fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        mover: Mover,
    ) -> Result<(), Refusal> {
        let live = self.live.as_ref().ok_or(Refusal::NotNow)?;
        let step = live.after(seat, action).map_err(Refusal::Game)?;
        if step.is_seen_by_others(live) {
            // Who gave a secret answer is nobody's business.
            let is_unattended = mover == Mover::Host
                && self.table.member_at(seat).is_some()
                && !live.hand.gathers_answers();
            let unattended = &mut self.table.dealing.unattended;
            if is_unattended || !unattended.is_empty() {
                unattended.set(live.hand.view(None).steps(), is_unattended);
            }
            self.seal(&step.live.log);
            self.count_action();
            self.hold_back(step);
        } else {
            let unasked = step.notices.is_empty() && live.hand.forced_action(seat).is_some();
            self.changed_for.extend((!unasked).then_some(seat));
            self.show(step);
        }
        Ok(())
    }

    pub(super) fn show(&mut self, step: Step) {
        self.live = Some(step.live);
        self.notices.extend(step.notices);
        if step.is_aside {
            self.keep_turn(step.actor);
        }
        self.start_turns(Duration::ZERO);
        self.conclude();
    }
}
