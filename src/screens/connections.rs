//! The part of Settings that says how rooms reach a friend.

use bevy::prelude::*;
use mangala_room::{Address, Invitation, Relay, RelayError};

use super::{
    Screen,
    toasts::{self, Toast},
    ui::Ui,
};
use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    players::{ConsentNeeded, NamedServer, RoomServices},
    saving::Settings,
    theme::{Glyph, Role, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.runs(app, Phase::Think, take_pasted);
}

pub fn sections(ui: &Ui, services: &RoomServices) -> impl Iterator<Item = Widget> + use<> {
    let settings = &services.settings;
    let allowed = settings.internet == Some(true);
    let internet = services.introducer().map(|_| {
        switch("internet", ui.say("internet"), allowed).does(move |world| match allowed {
            true => world.resource_mut::<Settings>().internet = Some(false),
            false => world.trigger(ConsentNeeded(None)),
        })
    });
    let none = match services.is_wifi_only() {
        true => "server-none",
        false => "server-unneeded",
    };
    let server = services.server().map_or_else(|| ui.say(none), String::from);
    let forget = settings.server.as_ref().map(|_| {
        (ui.button("server-forget", Tone::Plain, Glyph::Bin))
            .changes(|it: &mut Settings| it.server = None)
    });
    let linked = (services.linked.address.clone())
        .filter(|address| settings.server.as_deref() != Some(&address.to_string()));
    let keep = linked.map(|address| {
        let label = say!(ui.words, "server-keep", host = address.host());
        (button("server-keep", Tone::Plain, Glyph::Check, label).breakable())
            .changes(move |it: &mut Settings| it.server = Some(address.clone().into()))
    });
    let server = pasted_setting(ui, "server", server, forget).children(keep);

    // Its password stays off the screen.
    let relay = services.relay().map(|relay| relay.urls().join("\n"));
    let forget = settings.relay.as_ref().map(|_| {
        (ui.button("relay-forget", Tone::Plain, Glyph::Bin))
            .changes(|it: &mut Settings| it.relay = None)
    });
    let relay = relay.unwrap_or_else(|| ui.say("relay-none"));
    let relay = pasted_setting(ui, "relay", relay, forget);
    internet.into_iter().chain([server, relay])
}

fn pasted_setting(ui: &Ui, id: &str, value: String, forget: Option<Widget>) -> Widget {
    let paste = ui.button(&format!("{id}-paste"), Tone::Plain, Glyph::Paste);
    let paste = paste.does(|world| world.resource::<Device>().paste());
    let value = caption(value.clone()).control(Role::Text, id, value);
    let actions = buttons([paste].into_iter().chain(forget));
    ui.section(&ui.say(id), card().children([value, actions]))
}

/// Takes a relay, or a server from its address or from a room link on it.
fn take_pasted(
    mut signals: MessageReader<Signal>,
    words: Res<Words>,
    mut settings: ResMut<Settings>,
    mut named: ResMut<NamedServer>,
    mut commands: Commands,
) {
    for text in signals.read().filter_map(Signal::pasted) {
        let of_link = Invitation::find(text).ok().and_then(|it| it.room_server());
        let server = || of_link.or_else(|| text.parse::<Address>().ok());
        commands.queue(toasts::corrected);
        let error = match text.parse::<Relay>() {
            Ok(relay) => {
                settings.relay = Some(relay.into());
                continue;
            }
            Err(RelayError::Login) => "relay-no-login",
            Err(_) if let Some(address) = server() => {
                (settings.server, named.0) = (Some(address.into()), None);
                continue;
            }
            Err(_) => "server-bad",
        };
        commands.trigger(Toast::Correction(say!(words, error)));
    }
}
