//! The one path that every action takes: a person's, a bot's, a forced one or a timeout's.

use std::time::Duration;

use games::{Action, Hand};
use rules::{Game, Seat};

use super::{Host, HostEffect};
use crate::{Decision, Refusal};

impl Host {
    pub(super) fn decision(&self, seat: Option<Seat>) -> Decision {
        Decision {
            term: self.table.history.term.number,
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
        let (due, number) = (self.decision(Some(seat)), decision.number);
        let fresh = (self.live.as_ref()).map_or(number == due.number, |live| {
            live.is_fresh(seat, number, action)
        });
        if !fresh || decision != (Decision { number, ..due }) || self.has_answered(seat) {
            return Err(Refusal::Stale);
        }
        if self.is_suspended() {
            return Err(Refusal::Paused);
        }
        let hand = &self.live.as_ref().ok_or(Refusal::NotNow)?.hand;
        if hand.gathers_answers() && !Hand::is_aside(action) {
            hand.clone().apply(seat, action).map_err(Refusal::Game)?;
            self.hold_answer(seat, *action);
        } else {
            self.apply(seat, action)?;
        }
        self.seat_states[seat.index()].timeouts = 0;
        Ok(())
    }

    /// An action that only its own seat can see does not change the table, since everybody is sent
    /// that and would notice.
    pub(super) fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let live = self.live.as_mut().ok_or(Refusal::NotNow)?;
        let before = live.hand.clone();
        let notices = live.apply(seat, action).map_err(Refusal::Game)?;
        let seen = notices.iter().any(|&(to, _)| to != seat) || live.shows_change(&before, seat);
        let unasked = notices.is_empty() && before.forced_action(seat).is_some();
        self.notices.extend(notices);
        self.secrets.actions.push((seat, *action));
        if seen {
            self.table.history.progress.actions += 1;
            self.stepped();
        } else {
            self.effects.push(HostEffect::Save);
            self.changed_for.extend((!unasked).then_some(seat));
        }
        if Hand::is_aside(action) {
            self.keep_turn(seat);
        }
        self.start_turns(Duration::ZERO);
        self.conclude();
        Ok(())
    }
}
