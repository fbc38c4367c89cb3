//! The offer to install the web app, and what Safari's users stand to lose without it.

use bevy::prelude::*;

use super::saved::{Saved, read_games};
use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Installation, Page},
    saving::Settings,
    screens::settings,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Toast, Ui, dialog_title},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Home.runs(app, Phase::Draw, say_how);
    app.add_systems(OnEnter(Screen::Home), warn_of_eviction.after(read_games));
}

/// Once, when the player has begun to have something to lose.
fn warn_of_eviction(
    device: Res<Device>,
    words: Res<Words>,
    saved: Res<Saved>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let has_begun = settings.lessons_offered || settings.shows_full_home || !saved.games.is_empty();
    let is_due = has_begun && !settings.warned_of_eviction;
    if is_due && device.page().is_some_and(Page::may_be_evicted) {
        settings.warned_of_eviction = true;
        commands.trigger(Toast::Important(say!(words, "eviction")));
    }
}

/// The button that installs the game, if this browser can.
pub fn offer(ui: &Ui, device: &Device) -> Option<Widget> {
    let button = || ui.icon("install", Icon::Download).edge(1.0, GOLD);
    match device.page()?.installation() {
        Installation::No => None,
        Installation::ByHand => Some(button().opens(HowToInstall)),
        Installation::Prompt => Some(button().does(|world| {
            if let Some(page) = world.resource::<Device>().page() {
                page.install();
            }
        })),
    }
}

#[derive(Component, Clone)]
struct HowToInstall;

fn say_how(mut ui: Ui, _: Single<&HowToInstall>, device: Res<Device>) {
    let body = [
        dialog_title(ui.say("install")),
        Widget::text(ui.say("install-by-hand"), TextStyle::Body),
        caption(ui.say("install-starts-empty")),
    ];
    let actions = Widget::column()
        .gap(8.0)
        .rigid()
        .children(settings::copy_saves_button(&ui, &device))
        .child(ui.closer("close", Tone::Main, None));
    ui.dialog("install", body, actions);
}
