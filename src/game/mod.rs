//! Boards and the match. Whoever chooses a move, it goes one way: [`Edit::Play`] has the [`Rules`]
//! check it and play it, then it is saved, and only then does the board show it.

mod advice;
mod autosave;
mod clock;
mod current;
mod requests;
mod rules;

use bevy::prelude::*;

pub use advice::Advice;
pub use autosave::{CloseMatch, OpenMatch, unfinished};
pub use clock::ClockHeld;
pub use current::{InMatch, InMatchMut, Match, Paused, Random, is_timed_here};
pub use requests::MatchRequest;
pub use rules::{Busy, Edit, Editing, Moment, OnShow, Played, Rules, ShownRules};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Paused>().add_plugins((
        advice::plugin,
        autosave::plugin,
        clock::plugin,
        requests::plugin,
    ));
}
