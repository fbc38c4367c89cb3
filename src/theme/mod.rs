//! How the game looks: the palette, the pictures and type, and the widgets that screens are made of.
//!
//! A screen describes itself as a tree of [`Widget`]s on every frame that runs, and [`stage`]
//! brings the entities into line with it. So no screen keeps entities up to date by hand.

mod art;
mod behaviour;
mod control;
mod lettering;
mod motion;
pub mod palette;
pub mod parts;
mod renderer;
mod stage;
mod viewport;
mod widget;

use bevy::prelude::*;

pub use art::{Art, Glyph, Picture, Type};
pub use control::{Control, Role, Shortcut};
pub use motion::{Enter, Fade};
pub use renderer::Renderer;
pub use stage::{Backdrop, Highlight, Includes, Layer, Stage};
pub use viewport::{Viewport, bounds};
pub use widget::Widget;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        lettering::plugin,
        motion::plugin,
        stage::plugin,
        viewport::plugin,
    ));
}
