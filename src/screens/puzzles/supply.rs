//! The web app starts before its puzzles have come. What needs a game's waits here.

use bevy::prelude::*;
use mangala_rules::Variant;

use crate::{
    pace::Phase,
    platform::has_puzzles,
    theme::TextStyle,
    ui::{ChosenVariant, Go, Screen, ScreenStack, Ui, readout, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Puzzles), stop_waiting);
    // Asking has them fetched, and a run condition would ask on every screen.
    Screen::Puzzles.runs(app, Phase::Think, go_on);
    Screen::Puzzles.runs(app, Phase::Draw, show);
}

/// What is to be done when they come.
#[derive(Resource)]
pub struct Awaited {
    variant: Variant,
    action: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

/// Of the games whose puzzles `text` names by their ids, one whose puzzles have not come.
pub fn lacking_puzzles_in(text: &str) -> Option<Variant> {
    let text = text.to_ascii_lowercase();
    let is_named = |variant: &Variant| text.contains(&format!("{variant}-"));
    (Variant::ALL.into_iter().filter(is_named)).find(|&variant| !has_puzzles(variant))
}

/// A command that does `action` now if it can. Otherwise the player is told what it waits for.
pub fn once_puzzles_are_here(
    variant: Variant,
    action: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> impl FnOnce(&mut World) + Send {
    move |world| {
        if has_puzzles(variant) {
            return action(world);
        }
        let action = Box::new(action);
        world.insert_resource(Awaited { variant, action });
        world.trigger(Go(Screen::Puzzles));
    }
}

/// Whether the screen of puzzles has to wait.
pub fn awaits_puzzles(awaited: Option<&Awaited>, chosen: &ChosenVariant) -> bool {
    awaited.is_some() || !has_puzzles(chosen.0)
}

/// A wait that begins on this screen, as for a set's second game, opens the screen afresh.
fn stop_waiting(stack: Res<ScreenStack>, mut commands: Commands) {
    if stack.top() != Screen::Puzzles {
        commands.remove_resource::<Awaited>();
    }
}

fn go_on(world: &mut World) {
    let awaited = world.get_resource::<Awaited>();
    if awaited.is_some_and(|awaited| has_puzzles(awaited.variant))
        && let Some(Awaited { action, .. }) = world.remove_resource()
    {
        action(world);
    }
}

fn show(mut ui: Ui, awaited: Option<Res<Awaited>>, chosen: Res<ChosenVariant>) {
    if !awaits_puzzles(awaited.as_deref(), &chosen) {
        return;
    }
    // Another game's may be here.
    let others = awaited.is_none().then(|| variant_chooser(&ui, &chosen));
    let text = readout("puzzles-coming", ui.say("puzzles-coming"), TextStyle::Body);
    ui.plain_page("puzzles", others.into_iter().chain([text]));
}
