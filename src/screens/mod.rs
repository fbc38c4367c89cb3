//! The screens, under the names that a player would give them. Each uses only those before it in
//! [`plugin`].

mod analysis;
mod arrivals;
mod attempt;
mod celebration;
mod class_list;
mod classes;
mod collection;
mod friend;
mod history;
mod home;
mod homework;
mod lessons;
mod links;
mod mistakes;
mod network_notice;
mod persona;
mod play;
mod puzzles;
mod reopening;
mod review;
mod roll;
mod rules;
mod settings;
mod study;
mod tournament;
mod turn_links;

use bevy::prelude::*;

pub use arrivals::Opening;
pub use puzzles::awaits_puzzles;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        celebration::plugin,
        collection::plugin,
        network_notice::plugin,
        persona::plugin,
        rules::plugin,
        lessons::plugin,
        analysis::plugin,
        attempt::plugin,
        puzzles::plugin,
        mistakes::plugin,
        review::plugin,
        study::plugin,
        history::plugin,
    ))
    .add_plugins((
        play::plugin,
        homework::plugin,
        class_list::plugin,
        roll::plugin,
        tournament::plugin,
        classes::plugin,
        friend::plugin,
        links::plugin,
        settings::plugin,
        home::plugin,
        arrivals::plugin,
    ));
}
