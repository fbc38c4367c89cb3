//! The board on screen. It follows [`Rules`](crate::game::Rules) by showing the steps of each
//! move, and never works a rule out.
//!
//! Each pit, store and seed is an entity: [`BoardPit`], [`BoardStore`] and [`Seed`]. A seed is
//! related to the place where it lies, whose [`Contents`] list it.

mod commentary;
mod demonstration;
mod diagram;
mod geometry;
mod heap;
mod labels;
mod look;
mod marks;
mod pairs;
mod placement;
mod places;
mod seeds;
mod sowing;
mod view;
mod widget;
mod wood;

use bevy::prelude::*;

pub use commentary::{Remark, last_move, last_move_in_brief, outlook};
pub use demonstration::Demonstration;
pub use diagram::{Diagrams, swatch};
pub use look::Look;
pub use marks::Mark;
pub use placement::Placement;
pub use places::{BoardPit, BoardStore, Contents};
pub use seeds::{Landed, Seed};
pub use sowing::{Replay, SowFrom, Sowing, StepShown};
pub use view::BoardView;
pub use widget::{Board, Picked, Tapped};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>().add_plugins((
        commentary::plugin,
        placement::plugin,
        places::plugin,
        seeds::plugin,
        sowing::plugin,
        diagram::plugin,
    ));
}
