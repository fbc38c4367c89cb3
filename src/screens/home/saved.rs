//! What Home shows of storage.

use bevy::prelude::*;
use mangala_saves::{Against, Friend, Library, SavedGame, StorageReport};

use crate::{
    game::{OpenMatch, unfinished},
    pace::Phase,
    platform::{Device, Signal},
    saving::{Reported, Saves, Settings},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved>()
        .add_observer(|report: On<Reported>, mut commands: Commands| {
            if matches!(report.0, StorageReport::ChangedElsewhere) {
                commands.run_system_cached(read_games);
            }
        })
        .add_systems(OnEnter(Screen::Home), read_games);
    // A turn's link opens in a tab of its own, and the player may then come back to this one.
    let is_back = |mut signals: MessageReader<Signal>| Signal::Shown.is_among(&mut signals);
    Screen::Home.runs(
        app,
        Phase::Think,
        (read_games.run_if(is_back), read_friends).chain(),
    );
}

#[derive(Resource, Default)]
pub struct Saved {
    /// Those that are unfinished, the latest first.
    pub games: Vec<SavedGame>,
    /// They take the whole history to find, so they are read only once they are to be shown.
    pub friends: Option<Vec<Friend>>,
}

pub fn read_games(saves: Res<Saves>, device: Res<Device>, mut saved: ResMut<Saved>) {
    *saved = Saved {
        games: unfinished(&saves, &device),
        friends: None,
    };
}

fn read_friends(saves: Res<Saves>, settings: Res<Settings>, mut saved: ResMut<Saved>) {
    if settings.against == Against::Friend {
        saved
            .friends
            .get_or_insert_with(|| saves.read(Library::friends));
    }
}

/// Opens the latest game that `is_wanted`. It reads storage again, since another tab may have
/// played on.
pub fn resume(world: &mut World, is_wanted: impl Fn(&SavedGame) -> bool) {
    let games = unfinished(world.resource(), world.resource());
    match games.iter().find(|game| is_wanted(game)) {
        Some(game) => world.trigger(OpenMatch(game.clone())),
        None => world.resource_mut::<Saved>().games = games,
    }
}
