use std::time::Duration;

/// A rate limit: a burst at once, and then one more at each interval.
pub(crate) struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that was spent will have come back.
    whole_at: Duration,
}

impl Allowance {
    pub(crate) fn new(burst: u32, interval: Duration) -> Allowance {
        Allowance {
            burst,
            interval,
            whole_at: Duration::ZERO,
        }
    }

    pub(crate) fn covers(&self, now: Duration) -> bool {
        self.whole_at + self.interval <= now + self.interval * self.burst
    }

    /// Spends `cost` unless the allowance is used up.
    pub(crate) fn take(&mut self, now: Duration, cost: u32) -> bool {
        let covered = self.covers(now);
        self.spend(now, if covered { cost } else { 0 });
        covered
    }

    pub(crate) fn spend(&mut self, now: Duration, cost: u32) {
        self.whole_at = self.whole_at.max(now) + self.interval * cost;
    }
}
