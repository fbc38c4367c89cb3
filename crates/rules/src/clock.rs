use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Side;

/// How much time each player has for a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// The time at the start.
    pub seconds: u16,
    /// The seconds added after each sowing.
    pub increment: u8,
}

/// Both players' remaining time. It is told what time has passed, and reads no clock itself.
///
/// ```
/// use std::time::Duration;
/// use mangala_rules::{Clock, Side, TimeControl};
///
/// let mut clock = Clock::new(TimeControl { seconds: 60, increment: 2 });
/// clock.spend(Side::South, Duration::from_secs(5));
/// clock.add_increment(Side::South);
/// assert_eq!(clock.remaining(Side::South).as_secs(), 57);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    millis: [u32; 2],
    increment: u8,
}

impl Clock {
    /// The clock at the start of a set.
    pub const fn new(time: TimeControl) -> Self {
        Self {
            millis: [time.seconds as u32 * 1000; 2],
            increment: time.increment,
        }
    }

    /// The time that `side` has left.
    pub fn remaining(&self, side: Side) -> Duration {
        Duration::from_millis(self.millis[side.index()].into())
    }

    /// Sets the time that `side` has left.
    pub fn set(&mut self, side: Side, remaining: Duration) {
        self.millis[side.index()] = remaining.as_millis().try_into().unwrap_or(u32::MAX);
    }

    /// Takes `time` off a side's clock, down to zero.
    pub fn spend(&mut self, side: Side, time: Duration) {
        self.set(side, self.remaining(side).saturating_sub(time));
    }

    /// Credits a side for a sowing.
    pub fn add_increment(&mut self, side: Side) {
        self.set(
            side,
            self.remaining(side) + Duration::from_secs(self.increment.into()),
        );
    }
}
