//! A teacher's classes: their pupils, their homework and their season.

mod answers;
mod assigning;
mod class;
mod collecting;
mod list;
mod pupil;
mod sheets;
mod teaching;

use bevy::prelude::*;

pub use class::add_pupils;
pub use collecting::collect_answers;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        answers::plugin,
        assigning::plugin,
        class::plugin,
        list::plugin,
        pupil::plugin,
        teaching::plugin,
    ));
}
