//! One device and many visitors: a tournament that this device runs or attends, and a game that
//! others watch.

mod attending;
mod bare_code;
mod directing;
mod gallery;

use std::time::Duration;

use bevy::prelude::*;

pub use attending::{Arrived, Attending, PlayFixture};
pub use bare_code::BareCode;
pub use directing::Directing;
pub use gallery::{Gallery, LetOthersWatch};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attending::plugin,
        bare_code::plugin,
        directing::plugin,
        gallery::plugin,
    ));
}

/// How often a hall's timeouts are looked at. Whatever arrives wakes the game at once.
const POLL_EVERY: Duration = Duration::from_millis(500);

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
