//! The games that History lists. They are in memory only while it is open.

use bevy::prelude::*;
use mangala_saves::{HistoryEntry, Library};

use super::results::{self, Results};
use crate::{
    saving::{self, Saves},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(OnEnter(Screen::History), load)
        .add_systems(OnExit(Screen::History), |mut history: ResMut<History>| {
            *history = default()
        });
}

#[derive(Resource, Default)]
pub struct History {
    pub tab: Tab,
    /// Those that can be continued come first.
    pub entries: Vec<HistoryEntry>,
    pub results: Results,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Games,
    Results,
    Transfer,
}

fn load(saves: Res<Saves>, mut history: ResMut<History>) {
    history.entries = saves.read(Library::entries);
    history.entries.sort_by_key(|entry| entry.save.is_none());
    history.results = results::count(&history.entries);
}

/// Changes what is stored, and lists it again.
pub fn change_stored(world: &mut World, job: impl FnOnce(&mut Library) + Send + 'static) {
    world.resource::<Saves>().write(job);
    saving::load(world);
    let _ = world.run_system_cached(load);
}
