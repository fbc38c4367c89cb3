use std::time::Duration;

const BURST: u32 = 8;
const INTERVAL: Duration = Duration::from_secs(1);

/// Lets hellos and calls be answered [`BURST`] at once, and then one each [`INTERVAL`].
#[derive(Debug, Default)]
pub(super) struct RateLimit {
    /// When a whole burst will be allowed again.
    refilled_at: Duration,
}

impl RateLimit {
    pub(super) fn try_take(&mut self, now: Duration) -> bool {
        let is_allowed = self.refilled_at < now + BURST * INTERVAL;
        if is_allowed {
            self.refilled_at = self.refilled_at.max(now) + INTERVAL;
        }
        is_allowed
    }
}
