//! One device and many visitors: a tournament that this device runs or attends, and a game that
//! others watch.

mod attending;
mod bare_code;
mod closing;
mod directing;
mod fixture;
mod gallery;

use std::time::Duration;

use bevy::prelude::*;

pub use attending::{Arrived, Attending};
pub use bare_code::BareCode;
pub use directing::Directing;
pub use fixture::PlayFixture;
pub use gallery::{Gallery, LetOthersWatch, StopWatching};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attending::plugin,
        bare_code::plugin,
        closing::plugin,
        directing::plugin,
        fixture::plugin,
        gallery::plugin,
    ));
}

/// How often a hall's timeouts are looked at. Whatever arrives wakes the game at once.
const POLL_EVERY: Duration = Duration::from_millis(500);
