//! The ways to press a control: touch and mouse, the keyboard, and screen readers.
//! All of them work from one list of what is on screen, and run the same actions.

mod assistive;
mod keys;
mod list;
mod pointer;
mod scrolling;
mod speech;

use bevy::{input::InputSystems, prelude::*};

pub use list::{Controls, Placed};
pub use pointer::Touched;
pub use speech::{Speech, Utterance};

use crate::{pace::Pace, theme::Control};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .configure_sets(PreUpdate, Input.after(InputSystems))
        .add_plugins((
            assistive::plugin,
            keys::plugin,
            pointer::plugin,
            scrolling::plugin,
            list::plugin,
        ));
}

/// Input is read before states change, so a press shows its screen in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Input;

fn press(control: &Control, commands: &mut Commands) {
    if let Some(action) = control.action.clone() {
        commands.queue(move |world: &mut World| {
            action(world);
            world.resource_mut::<Pace>().settle();
        });
    }
}
