//! How often halls are looked at. Whatever arrives wakes the game at once, so this is for timeouts.

use std::time::Duration;

pub const POLL_EVERY: Duration = Duration::from_millis(500);
pub const POLL_CLOSED_EVERY: Duration = Duration::from_secs(2);
