//! A link or a code that is pasted on Home. An installed game is not always handed its links.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_room::InvitationError;

use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    screens::{OpenLink, Screen, toasts::Toast, ui::Ui},
    theme::{Glyph, Shortcut, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Phase::Think));
}

pub fn button(ui: &Ui) -> Widget {
    (ui.icon("paste", Glyph::Paste).shortcut(Shortcut::Paste))
        .does(|world| world.resource::<Device>().paste())
}

/// It reads on every screen, or it would find what was pasted on the one before.
fn take(
    mut signals: MessageReader<Signal>,
    (screen, words): (Res<State<Screen>>, Res<Words>),
    mut commands: Commands,
) {
    let pasted = signals.read().filter_map(Signal::pasted).last();
    let Some(text) = pasted.filter(|_| *screen == Screen::Home) else {
        return;
    };
    let launch = Launch::from_link(text);
    if launch == Ok(Launch::default()) || launch == Err(InvitationError::NoCode.into()) {
        return commands.trigger(Toast::Important(say!(words, "paste-nothing")));
    }
    commands.trigger(OpenLink(text.into()));
}
