//! How the game looks: the palette, the pictures and type, and the widgets that screens are made of.
//!
//! A screen describes itself as a tree of [`Widget`]s on every frame that runs, and [`stage`]
//! brings the entities into line with it. So no screen keeps entities up to date by hand.

mod art;
mod behaviour;
mod control;
mod font_coverage;
mod motion;
pub mod palette;
pub mod parts;
mod png;
mod renderer;
mod stage;
mod viewport;
mod widget;

use bevy::prelude::*;

pub use art::{Art, Icon, Picture, TextStyle};
pub use control::{Control, Role, Shortcut};
pub use motion::{Enter, Fade};
pub use renderer::Renderer;
pub use stage::{Decorative, Highlight, Layer, ReadingOrder, Stage};
pub use viewport::{Viewport, bounds};
pub use widget::Widget;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        font_coverage::plugin,
        motion::plugin,
        stage::plugin,
        viewport::plugin,
    ));
}
