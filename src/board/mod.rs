//! The board on screen. It follows [`Rules`](crate::game::Rules) by showing the steps of each
//! move, and never works a rule out.

mod commentary;
mod diagram;
mod geometry;
mod heap;
mod marks;
mod placement;
mod seeds;
mod sowing;
mod stance;
mod view;
mod wood;

use bevy::prelude::*;

pub use commentary::{Remark, last_move};
pub use diagram::Diagrams;
pub use placement::Placement;
pub use seeds::{Landed, Seed};
pub use sowing::{Replay, Shown, Sowing};
pub use stance::{Player, Stance};
pub use view::{Board, Tapped};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stance>().add_plugins((
        commentary::plugin,
        placement::plugin,
        seeds::plugin,
        sowing::plugin,
        wood::plugin,
        diagram::plugin,
    ));
}
