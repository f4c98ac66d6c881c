use std::time::Duration;

/// Allows a burst at once, and then one more at each interval.
pub struct RateLimit {
    burst: u32,
    interval: Duration,
    /// When all that was spent will have come back.
    full_at: Duration,
}

impl RateLimit {
    pub fn new(burst: u32, interval: Duration) -> RateLimit {
        RateLimit {
            burst,
            interval,
            full_at: Duration::ZERO,
        }
    }

    pub(crate) fn covers(&self, now: Duration) -> bool {
        self.full_at + self.interval <= now + self.interval * self.burst
    }

    /// Spends `cost` unless the limit is reached.
    pub fn take(&mut self, now: Duration, cost: u32) -> bool {
        let covered = self.covers(now);
        self.spend(now, if covered { cost } else { 0 });
        covered
    }

    pub(crate) fn spend(&mut self, now: Duration, cost: u32) {
        self.full_at = self.full_at.max(now) + self.interval * cost;
    }
}
