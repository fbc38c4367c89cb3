//! The web app fetches some games' networks when the computer first thinks about them. If one is
//! slow to come, the player is told why nothing happens.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::Advice,
    language::{Words, say},
    pace::Phase,
    ui::Toast,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Draw, tell);
}

/// The page wakes the game after each failed try, which takes longer than this.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Wait {
    since: Option<Duration>,
    is_told: bool,
}

fn tell(
    mut advice: ResMut<Advice>,
    time: Res<Time<Real>>,
    words: Res<Words>,
    mut wait: Local<Wait>,
    mut commands: Commands,
) {
    if !advice.take_lack_of_network() {
        *wait = Wait::default();
    } else if time.elapsed() >= *wait.since.get_or_insert(time.elapsed()) + PATIENCE
        && !std::mem::replace(&mut wait.is_told, true)
    {
        commands.trigger(Toast::Important(say!(words, "computer-coming")));
    }
}
