//! Settings: language, pace, text size, sound and the room server.

use bevy::prelude::*;
use mangala_room::{Address, Invitation};
use mangala_saves::{Language, Speed, TextSize};

use super::{Screen, beneath, notices::Notice, ui::Ui};
use crate::{
    game::Seated,
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    saving::Preferences,
    seats::server,
    theme::{Glyph, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.runs(app, Phase::Think, take_server);
    Screen::Settings.runs(app, Phase::Draw, show);
}

fn show(
    mut ui: Ui,
    preferences: Res<Preferences>,
    device: Res<Device>,
    seated: Option<Res<Seated>>,
) {
    let languages = ui.named(
        "language",
        Language::ALL.map(|language| (language.tag(), language)),
    );
    let language = ui.chooser(
        "language",
        languages,
        ui.words.language(),
        |world, language| {
            world.resource_mut::<Preferences>().language = Some(language);
        },
    );
    let speeds = ui.named(
        "speed",
        [
            ("slow", Speed::Slow),
            ("normal", Speed::Normal),
            ("fast", Speed::Fast),
        ],
    );
    let speed = ui.chooser("speed", speeds, preferences.speed, |world, speed| {
        world.resource_mut::<Preferences>().speed = speed;
    });
    let sizes = TextSize::ALL.map(|size| {
        (
            size.percent().to_string(),
            say!(ui.words, "percent", number = size.percent()),
            size,
        )
    });
    let size = ui.chooser("text-size", sizes, preferences.text_size, |world, size| {
        world.resource_mut::<Preferences>().text_size = size;
    });
    let sound = switch("sound", ui.say("sound"), preferences.sound)
        .changes(|it: &mut Preferences| it.sound ^= true);
    let haptics = switch("haptics", ui.say("haptics"), preferences.haptics)
        .changes(|it: &mut Preferences| it.haptics ^= true);
    // A web page's server is its own.
    let server = device
        .page()
        .is_none()
        .then(|| server_section(&ui, &preferences, &device));
    let about = caption(say!(ui.words, "about", version = env!("CARGO_PKG_VERSION")));

    let body = [language, speed, size, sound, haptics]
        .into_iter()
        .chain(server);
    ui.page_under(beneath(seated.as_deref()), "settings", body.chain([about]));
}

fn server_section(ui: &Ui, preferences: &Preferences, device: &Device) -> Widget {
    let address = server(preferences, device).map_or_else(|| ui.say("server-none"), String::from);
    let paste = ui.button("server-paste", Tone::Plain, Glyph::Paste);
    let forget = preferences.server.is_some().then(|| {
        (ui.button("server-forget", Tone::Plain, Glyph::Bin))
            .changes(|it: &mut Preferences| it.server = None)
    });
    let actions =
        std::iter::once(paste.does(|world| world.resource::<Device>().paste())).chain(forget);
    ui.section(
        &ui.say("server"),
        card().children([caption(address), buttons(actions)]),
    )
}

/// Takes the server from a pasted address, or from a room link on that server.
fn take_server(
    mut signals: MessageReader<Signal>,
    (words, device): (Res<Words>, Res<Device>),
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    for text in signals
        .read()
        .filter_map(Signal::pasted)
        .filter(|_| device.page().is_none())
    {
        let of_link = Invitation::find(text)
            .ok()
            .and_then(|link| link.room_server());
        match of_link.or_else(|| text.trim().parse::<Address>().ok()) {
            Some(address) => preferences.server = Some(address.into()),
            None => commands.trigger(Notice::Important(say!(words, "server-bad"))),
        }
    }
}
