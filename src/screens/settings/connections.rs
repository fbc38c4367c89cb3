//! The part of Settings that says how rooms reach a friend.

use bevy::prelude::*;
use mangala_room::{Address, Invitation, Relay, RelayError};

use crate::{
    language::{Words, say},
    players::{ConsentNeeded, NamedServer, RoomServices},
    saving::Settings,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Toast, Ui, readout, toasts},
};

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
        ui.plain("server-forget", Icon::Bin)
            .changes(|settings: &mut Settings| settings.server = None)
    });
    let linked = services
        .linked
        .address
        .clone()
        .filter(|address| settings.server.as_deref() != Some(&address.to_string()));
    let keep = linked.map(|address| {
        let label = say!(ui.words, "server-keep", host = address.host());
        button("server-keep", Tone::Plain, Icon::Check, label)
            .breakable()
            .changes(move |settings: &mut Settings| settings.server = Some(address.clone().into()))
    });
    let server = pasted_setting(ui, "server", server, forget).children(keep);

    // Its password stays off the screen.
    let relay = services.relay().map(|relay| relay.urls().join("\n"));
    let forget = settings.relay.as_ref().map(|_| {
        ui.plain("relay-forget", Icon::Bin)
            .changes(|settings: &mut Settings| settings.relay = None)
    });
    let relay = relay.unwrap_or_else(|| ui.say("relay-none"));
    let relay = pasted_setting(ui, "relay", relay, forget);
    internet.into_iter().chain([server, relay])
}

fn pasted_setting(ui: &Ui, id: &str, value: String, forget: Option<Widget>) -> Widget {
    let paste = ui
        .plain(&format!("{id}-paste"), Icon::Paste)
        .does(crate::ui::paste);
    let value = readout(id, value, TextStyle::Small).ink(MIST);
    let actions = buttons([paste].into_iter().chain(forget));
    ui.section(&ui.say(id), card().children([value, actions]))
}

/// Takes a relay, or a server from its address or from a room link on it.
pub fn set_connection(world: &mut World, text: &str) {
    toasts::corrected(world);
    let of_link = Invitation::find(text)
        .ok()
        .and_then(|room| room.room_server());
    let server = of_link.or_else(|| text.parse::<Address>().ok());
    let refusal = match (text.parse::<Relay>(), server) {
        (Ok(relay), _) => return world.resource_mut::<Settings>().relay = Some(relay.into()),
        (Err(RelayError::Login), _) => "relay-no-login",
        (Err(_), Some(server)) => {
            world.resource_mut::<Settings>().server = Some(server.into());
            return world.insert_resource(NamedServer(None));
        }
        (Err(_), None) => "server-bad",
    };
    world.trigger(Toast::Correction(say!(world.resource::<Words>(), refusal)));
}
