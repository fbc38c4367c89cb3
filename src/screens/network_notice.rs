//! The web app fetches some games' networks when the computer first thinks about them. If one is
//! slow to come, the player is told why nothing happens.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::Advice,
    language::{Words, say},
    pace::{Pace, Phase},
    ui::{ScreenChanged, Toast, toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wait>()
        .add_systems(Phase::Draw, tell)
        // The notice goes with its screen.
        .add_observer(|_: On<ScreenChanged>, mut wait: ResMut<Wait>| *wait = Wait::default());
}

const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
struct Wait {
    since: Option<Duration>,
    is_told: bool,
}

fn tell(
    mut advice: ResMut<Advice>,
    time: Res<Time<Real>>,
    words: Res<Words>,
    mut wait: ResMut<Wait>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if !advice.take_lack_of_network() {
        if std::mem::take(&mut *wait).is_told {
            commands.queue(toasts::corrected);
        }
    } else if time.elapsed() < *wait.since.get_or_insert(time.elapsed()) + PATIENCE {
        pace.tick();
    } else if !std::mem::replace(&mut wait.is_told, true) {
        commands.trigger(Toast::Correction(say!(words, "computer-coming")));
    }
}
