//! Every game: those to continue, those finished, and the results for each game and level.

mod list;
mod results;
mod transfer;

use bevy::prelude::*;
use mangala_saves::{Entry, Finished, Library, SavedGame};

pub use list::in_zone;

use crate::{
    pace::Phase,
    platform::Device,
    saving::{self, Saves},
    screens::{Screen, ui::Ui},
    theme::parts::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_plugins((list::plugin, transfer::plugin))
        .add_systems(OnEnter(Screen::History), (load, open_on_games))
        .add_systems(OnExit(Screen::History), |mut history: ResMut<History>| {
            *history = default()
        });
    Screen::History.runs(app, Phase::Draw, show);
}

/// What is listed. It is in memory only while the screen is open.
#[derive(Resource, Default)]
struct History {
    tab: Tab,
    unfinished: Vec<Unfinished>,
    finished: Vec<Entry>,
    results: results::Results,
    /// Where the top of the list is in the window.
    list_top: f32,
}

/// A game or match that can be continued.
#[derive(Clone)]
struct Unfinished {
    game: SavedGame,
    /// Its sets, up to the one on the board.
    entry: Entry,
}

impl Unfinished {
    /// The sets of its match that have ended.
    fn ended_sets(&self) -> &[Finished] {
        let sets = self.entry.sets();
        &sets[..sets.len() - usize::from(self.game.set.turn().is_some())]
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Games,
    Results,
    Transfer,
}

fn load(saves: Res<Saves>, mut history: ResMut<History>) {
    (history.unfinished, history.finished) = default();
    for (entry, game) in saves.read(Library::entries) {
        match game {
            Some(game) => history.unfinished.push(Unfinished { game, entry }),
            None => history.finished.push(entry),
        }
    }
    history.results = results::count(&history.finished);
}

fn open_on_games(mut history: ResMut<History>) {
    history.tab = Tab::Games;
}

/// Changes what is stored, and lists it again.
fn change(world: &mut World, job: impl FnOnce(&mut Library) + Send + 'static) {
    world.resource::<Saves>().write(job);
    saving::load(world);
    let _ = world.run_system_cached(load);
}

fn show(mut ui: Ui, history: Res<History>, device: Res<Device>) {
    let tabs = ui.named(
        "history-tab",
        [
            ("games", Tab::Games),
            ("results", Tab::Results),
            ("transfer", Tab::Transfer),
        ],
    );
    let tabs = ui.chooser("history-tab", tabs, history.tab, |world, tab| {
        world.resource_mut::<History>().tab = tab
    });
    let empty = |id| caption(ui.say(id)).centred();
    let is_empty = history.finished.is_empty() && history.unfinished.is_empty();
    let body = match history.tab {
        Tab::Games if is_empty => empty("history-empty"),
        Tab::Results if history.results.is_empty() => empty("results-counted"),
        Tab::Games => list::list(&ui, &history, &device),
        Tab::Results => results::cards(&ui, &history.results),
        Tab::Transfer => transfer::buttons(&ui, &history),
    };
    ui.page_under(Screen::Home, "history", [tabs, body]);
}
