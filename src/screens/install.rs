//! The offer to install the web app.

use bevy::prelude::*;

use super::{Dialog, Screen, ui::Ui};
use crate::{
    pace::Phase,
    platform::{Device, Installation},
    theme::{Glyph, Type, Widget, palette::GOLD, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Home.runs(app, Phase::Draw, say_how);
}

/// The button that installs the game, if this browser can.
pub fn offer(ui: &Ui, device: &Device) -> Option<Widget> {
    let button = || ui.icon("install", Glyph::Download).edge(1.0, GOLD);
    match device.page()?.installation() {
        Installation::No => None,
        Installation::ByHand => Some(button().does(Dialog::HowToInstall.open())),
        Installation::Prompt => Some(button().does(|world| {
            if let Some(page) = world.resource::<Device>().page() {
                page.install();
            }
        })),
    }
}

fn say_how(mut ui: Ui, dialog: Res<Dialog>) {
    if *dialog == Dialog::HowToInstall {
        let title = heading("dialog-title", ui.say("install"), Type::Title);
        let steps = Widget::text(ui.say("install-by-hand"), Type::Body);
        ui.dialog(
            "install",
            [title, steps],
            ui.closer("close", Tone::Main, None),
        );
    }
}
