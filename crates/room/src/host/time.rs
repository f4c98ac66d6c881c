//! Which time counts for the match's timers, and when the next of them is due.

use std::time::Duration;

use super::Host;

impl Host {
    /// Moves the clocks. Call it before anything else happens at `now`.
    pub(crate) fn advance(&mut self, now: Duration) {
        let (passed, before) = (now.saturating_sub(self.now), self.standstill());
        if self.is_timing_play() {
            self.play_time += passed;
        }
        if !self.is_stalled() {
            self.vote_left = self.vote_left.saturating_sub(passed);
        }
        self.now = now;
        self.changed |= self.standstill() != before;
    }

    /// In place of [`Host::advance`], after a time in which this process did not run.
    pub(crate) fn skip_to(&mut self, now: Duration) {
        if let Some(unshown) = &mut self.unshown {
            unshown.overdue_at += now.saturating_sub(self.now);
        }
        self.now = now;
        self.changed |= self.clock().is_some() || self.table.vote.is_some();
    }

    pub(crate) fn set_saving(&mut self, is_saving: bool) {
        self.is_saving = is_saving;
    }

    #[cfg(test)]
    pub(crate) fn play_time(&self) -> Duration {
        self.play_time
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        if self.is_stalled() {
            return None;
        }
        if let Some(unshown) = &self.unshown {
            return Some(unshown.overdue_at).filter(|&at| at > self.now);
        }
        if self.table.vote.is_some() {
            return Some(self.now + self.vote_left);
        }
        let timers = self
            .table
            .seats()
            .flat_map(|seat| [self.turn_due(seat), self.stand_in_due(seat)]);
        let coming = timers
            .flatten()
            .chain([self.wait_until])
            .chain(self.redeal_at)
            .filter(|&at| at > self.play_time);
        coming
            .min()
            .filter(|_| self.is_timing_play())
            .map(|at| self.now + (at - self.play_time))
    }

    pub(super) fn is_suspended(&self) -> bool {
        self.table.pause.is_some() || self.table.vote.is_some() || self.is_stalled()
    }

    fn is_timing_play(&self) -> bool {
        !self.is_suspended() && self.unshown.is_none() && !self.is_saving
    }

    pub(super) fn set_pace(&mut self, pace: u16) {
        self.table.setup.pace = pace;
        self.changed();
    }

    pub(super) fn paced(&self, time: Duration) -> Duration {
        time * u32::from(self.table.setup.pace) / 100
    }
}
