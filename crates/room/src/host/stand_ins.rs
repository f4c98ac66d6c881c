//! When the computer plays for a person: for somebody who is away, and by 托管.

use std::time::Duration;

use rules::Seat;

use super::Host;
use crate::participant::{Auto, Member};
use crate::{Pause, Refusal};

const STAND_IN_AFTER: Duration = Duration::from_secs(10);
const TIMEOUTS_TO_AUTO: u8 = 2;

impl Host {
    pub(super) fn stand_in(&mut self, seat: Seat) -> Result<(), Refusal> {
        let in_match = self.table.in_match();
        let away = (self.table.member_at_mut(seat)).filter(|it| in_match && !it.is_awake());
        let member = away.ok_or(Refusal::NotNow)?;
        (member.stand_in, member.awaited) = (true, false);
        self.changed();
        Ok(())
    }

    /// It is no later than the seat's clock runs out, so that the clock never acts for the absent.
    pub(super) fn stand_in_due(&self, seat: Seat) -> Option<Duration> {
        let member = self.table.member_at(seat)?;
        let timed = self.table.clock().is_some() && self.table.in_match();
        let due = self.seat_states[seat.index()].away_since + STAND_IN_AFTER;
        let due = self.deadline_of(seat).map_or(due, |it| it.min(due));
        (timed && !member.is_here() && !member.stand_in && !member.awaited).then_some(due)
    }

    pub(super) fn start_stand_ins(&mut self) {
        for seat in self.table.seats() {
            if (self.stand_in_due(seat)).is_some_and(|due| due <= self.play_time) {
                let _ = self.stand_in(seat);
            }
        }
    }

    /// Secret answers do not count, since 托管 would then show who had a choice.
    pub(super) fn count_timeout(&mut self, seat: Seat) {
        let counts = !self.is_gathering();
        if let Some(member) = self.table.member_at_mut(seat).filter(|_| counts) {
            let state = &mut self.seat_states[seat.index()];
            state.timeouts = state.timeouts.saturating_add(1);
            if state.timeouts >= TIMEOUTS_TO_AUTO {
                member.auto = Auto::TimedOut;
            }
        }
    }

    pub(super) fn set_auto(&mut self, seat: Seat, on: bool) {
        self.seat_states[seat.index()].timeouts = 0;
        let auto = if on { Auto::Chosen } else { Auto::Off };
        if let Some(member) = self.table.member_at_mut(seat).filter(|it| it.auto != auto) {
            member.auto = auto;
            self.table.pause.take_if(|pause| pause.unattended);
            self.changed();
        }
    }

    /// Or the computer would play out the match, and it would count as the people's.
    pub(super) fn pause_if_unattended(&mut self) {
        let table = &self.table;
        let seated = || (table.members()).filter(|&(id, _)| table.seat_of(id).is_some());
        let has_timed_out = |member: &Member| member.auto == Auto::TimedOut;
        let is_attended = seated().any(|(_, it)| it.is_awake() && !has_timed_out(it));
        let timed_out = seated().find(|(_, it)| has_timed_out(it)).map(|(id, _)| id);
        if let Some(by) = timed_out.filter(|_| !is_attended) {
            self.table.pause = Some(Pause {
                by,
                unattended: true,
            });
            self.changed();
        }
    }

    /// Whoever ends such a pause is back. If they have no seat, everybody gets a new chance.
    pub(super) fn attend(&mut self, seat: Option<Seat>) {
        for seat in self
            .table
            .seats()
            .filter(|&it| seat.is_none_or(|own| own == it))
        {
            if (self.table.member_at(seat)).is_some_and(|it| it.auto == Auto::TimedOut) {
                self.set_auto(seat, false);
            }
        }
    }
}
