use std::time::Duration;

use crate::{
    Failure,
    platform::{self, ConnectError},
    state::SignallingState,
};

/// How long a server is tried before the player is told that it does not answer.
const ANSWER_WITHIN: Duration = Duration::from_millis(3500);

/// Notices that a server does not answer, and why.
#[derive(Default)]
pub(super) struct Watchdog {
    pub(super) since: Option<Duration>,
    pub(super) connect_error: Option<ConnectError>,
}

impl Watchdog {
    pub(super) fn expect_answer(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }

    pub(super) fn extend_timeouts(&mut self, stall: Duration) {
        self.since = self.since.map(|since| since + stall);
    }

    /// What to tell the player, once it has lasted long enough. Then it starts over.
    pub(super) fn verdict(&mut self, now: Duration) -> Option<SignallingState> {
        self.since.take_if(|since| now > *since + ANSWER_WITHIN)?;
        Some(match self.connect_error {
            _ if !platform::is_online() => SignallingState::Stopped(Failure::NoNetwork),
            Some(ConnectError::Tls) => SignallingState::TlsFailed,
            Some(ConnectError::NoAnswer) | None => SignallingState::Stopped(Failure::Unreachable),
        })
    }
}
