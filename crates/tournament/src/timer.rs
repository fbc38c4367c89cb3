//! The countdown of a round. Times are in seconds since 1970.

use serde::{Deserialize, Serialize};

/// How long a round is given, and how far that has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTimer {
    minutes: u16,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Unstarted,
    EndsAt(u64),
    /// With this many seconds left.
    Paused(u64),
}

impl Default for RoundTimer {
    fn default() -> Self {
        Self::USUAL
    }
}

impl RoundTimer {
    /// The longest round.
    pub const MOST_MINUTES: u16 = 180;
    pub(crate) const USUAL: Self = Self::new(20);

    /// One that has not been started.
    pub const fn new(minutes: u16) -> Self {
        let state = State::Unstarted;
        Self { minutes, state }
    }

    /// How long a round is given.
    pub const fn minutes(self) -> u16 {
        self.minutes
    }

    /// Gives the round more or less time. One that has begun gains or loses the difference.
    pub fn set_minutes(&mut self, minutes: u16) {
        let gain = 60 * (i64::from(minutes) - i64::from(self.minutes));
        self.minutes = minutes;
        if let State::EndsAt(seconds) | State::Paused(seconds) = &mut self.state {
            *seconds = seconds.saturating_add_signed(gain);
        }
    }

    /// The seconds that are left at the time `now`.
    pub fn left(self, now: u64) -> u64 {
        let whole = 60 * u64::from(self.minutes);
        match self.state {
            State::Unstarted => whole,
            State::EndsAt(end) => end.saturating_sub(now).min(whole),
            State::Paused(left) => left.min(whole),
        }
    }

    /// Whether it is counting down.
    pub const fn is_running(self, now: u64) -> bool {
        matches!(self.state, State::EndsAt(end) if end > now)
    }

    /// Starts it, pauses it, or winds it up again if it has run out.
    pub fn toggle(&mut self, now: u64) {
        self.state = match self.left(now) {
            0 => State::Unstarted,
            left if self.is_running(now) => State::Paused(left),
            left => State::EndsAt(now + left),
        };
    }
}
