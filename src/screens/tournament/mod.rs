//! Tournaments: those that this device runs or has joined, and watching a game.

mod arranging;
mod class_list;
mod devices;
mod files;
mod list;
mod next_round;
mod pupils;
mod round;
mod running;
mod sheets;
mod standings;
mod table;
mod tabs;
mod visit;
mod watch;
mod words;

use bevy::prelude::*;

pub use class_list::preview_class_list;
pub use files::import;
pub use list::OpenTournament;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<tabs::Showing>().add_plugins((
        class_list::plugin,
        files::plugin,
        list::plugin,
        next_round::plugin,
        pupils::plugin,
        running::plugin,
        table::plugin,
        visit::plugin,
        watch::plugin,
    ));
}
