//! One device and many visitors: a tournament that this device runs or attends, and a game that
//! others watch.

mod attending;
mod audience;
mod bare_code;
mod closing;
mod directing;
mod fixture;
mod polling;

use bevy::prelude::*;

pub use attending::{Arrived, Attending};
pub use audience::{Audience, LetOthersWatch, StopWatching};
pub use bare_code::BareCode;
pub use directing::Directing;
pub use fixture::PlayFixture;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attending::plugin,
        bare_code::plugin,
        closing::plugin,
        directing::plugin,
        fixture::plugin,
        audience::plugin,
    ));
}
