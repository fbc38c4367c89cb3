//! The ways to press a control: touch and mouse, the keyboard, and screen readers.
//! All of them work from one list of what is on screen, and run the same actions.
//!
//! Input is read in [`PreUpdate`], before states change, so a press shows its screen in the same
//! frame.

mod keys;
mod list;
mod pointer;
mod screen_reader;
mod scrolling;
mod speech;

use bevy::prelude::*;

pub use list::{Controls, Placed};
pub use pointer::Touched;
pub use speech::{Speech, Utterance};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_plugins((
        screen_reader::plugin,
        keys::plugin,
        pointer::plugin,
        scrolling::plugin,
        list::plugin,
    ));
}
