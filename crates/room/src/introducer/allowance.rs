use std::time::Duration;

const BURST: u32 = 8;

/// Lets knocks and calls be answered [`BURST`] at once, and then one a second.
#[derive(Debug, Default)]
pub(super) struct Allowance {
    /// When it will be whole again.
    rested: Duration,
}

impl Allowance {
    /// Whether there was one to take.
    pub(super) fn take(&mut self, now: Duration) -> bool {
        let (second, rested) = (Duration::from_secs(1), self.rested.max(now));
        let allowed = rested < now + BURST * second;
        self.rested = if allowed { rested + second } else { rested };
        allowed
    }
}
