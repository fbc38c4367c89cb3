//! Tournaments: those that this device runs or has joined, and watching a game.

mod arranging;
mod ceremony;
mod devices;
mod entering;
mod files;
mod grouping;
mod list;
mod next_round;
mod podium;
mod printing;
mod pupils;
mod round;
mod running;
mod sheets;
mod standings;
mod table;
mod tabs;
mod visit;
mod wall;
mod watch;
mod words;

use bevy::prelude::*;

pub use entering::{add_players, begin_with_class};
pub use files::import;
pub use list::OpenTournament;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<tabs::Showing>().add_plugins((
        ceremony::plugin,
        files::plugin,
        list::plugin,
        next_round::plugin,
        pupils::plugin,
        printing::plugin,
        round::plugin,
        running::plugin,
        table::plugin,
        visit::plugin,
        wall::plugin,
        watch::plugin,
    ));
}
