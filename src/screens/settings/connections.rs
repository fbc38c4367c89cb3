//! How rooms reach a friend: the internet, and under Advanced a server and a relay.

use bevy::prelude::*;
use mangala_room::{Address, Invitation, Relay, RelayError};

use crate::{
    language::{Words, say},
    pace::Phase,
    players::{ConsentNeeded, NamedServer, RoomServices},
    saving::Settings,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Toast, Ui, readout, toasts},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Advanced.runs(app, Phase::Draw, show);
}

pub fn internet_switch(ui: &Ui, services: &RoomServices) -> Option<Widget> {
    let allowed = services.settings.internet == Some(true);
    services.introducer().map(|_| {
        switch("internet", ui.say("internet"), allowed).does(move |world| match allowed {
            true => world.resource_mut::<Settings>().internet = Some(false),
            false => world.trigger(ConsentNeeded(None)),
        })
    })
}

fn show(mut ui: Ui, services: RoomServices) {
    let settings = &services.settings;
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
    let server = pasted_setting(&ui, "server", server, forget).children(keep);

    // Its password stays off the screen.
    let relay = services.relay().map(|relay| relay.urls().join("\n"));
    let forget = settings.relay.as_ref().map(|_| {
        ui.plain("relay-forget", Icon::Bin)
            .changes(|settings: &mut Settings| settings.relay = None)
    });
    let relay = relay.unwrap_or_else(|| ui.say("relay-none"));
    let relay = pasted_setting(&ui, "relay", relay, forget);
    ui.plain_page(
        "advanced",
        [caption(ui.say("advanced-about")), server, relay],
    );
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
