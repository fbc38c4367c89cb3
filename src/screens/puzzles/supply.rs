//! On a first visit the web app starts before its puzzles have come. What needs them waits here.

use bevy::prelude::*;

use crate::{
    pace::Phase,
    platform::has_puzzles,
    theme::TextStyle,
    ui::{Go, Screen, Ui, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Puzzles), |world: &mut World| {
        drop(world.remove_resource::<Awaited>())
    });
    // Asking has them fetched, and a run condition would ask on every screen.
    Screen::Puzzles.runs(app, Phase::Think, go_on);
    Screen::Puzzles.runs(app, Phase::Draw, show);
}

/// What is to be done when they come.
#[derive(Resource)]
struct Awaited(Box<dyn FnOnce(&mut World) + Send + Sync>);

/// A command that does `action` now if it can. Otherwise the player is told what it waits for.
pub fn once_puzzles_are_here(
    action: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> impl FnOnce(&mut World) + Send {
    |world| {
        if has_puzzles() {
            return action(world);
        }
        world.insert_resource(Awaited(Box::new(action)));
        world.trigger(Go(Screen::Puzzles));
    }
}

fn go_on(world: &mut World) {
    if has_puzzles()
        && let Some(Awaited(action)) = world.remove_resource()
    {
        action(world);
    }
}

fn show(mut ui: Ui) {
    if has_puzzles() {
        return;
    }
    let text = readout("puzzles-coming", ui.say("puzzles-coming"), TextStyle::Body);
    ui.plain_page("puzzles", [text]);
}
