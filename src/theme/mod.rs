//! How the game looks: the palette, the pictures and type, and the widgets that screens are made of.
//!
//! A screen describes itself as a tree of [`Widget`]s whenever it may have changed, and [`stage`]
//! brings the entities into line with it. So no screen keeps entities up to date by hand.

mod behaviour;
mod control;
mod font_coverage;
mod layout;
mod motion;
pub mod palette;
pub mod parts;
mod picture;
mod stage;
mod typefaces;
mod viewport;
mod widget;

use bevy::prelude::*;

pub use control::{Control, Role, Shortcut};
pub use layout::{GlyphRun, Lines};
pub use motion::{Enter, Fade, Swelling};
pub use picture::{Bitmap, Carving, FreePicture, Icon, Material, Picture};
pub use stage::{Decorative, Highlight, Layer, ReadingOrder, Stage};
pub use typefaces::TextStyle;
pub use viewport::{Viewport, bounds};
pub use widget::Widget;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        typefaces::plugin,
        font_coverage::plugin,
        motion::plugin,
        stage::plugin,
        viewport::plugin,
    ));
}
