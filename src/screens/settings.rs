//! Settings: language, pace, text size, sound and the ways to a friend.

use bevy::prelude::*;
use mangala_saves::{Language, Speed, TextSize};

use super::{Go, Screen, backup, beneath, connections, ui::Ui};
use crate::{
    game::Seated, language::say, pace::Phase, saving::Preferences, seats::Dialler, theme::parts::*,
};

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, dialler: Dialler, seated: Option<Res<Seated>>) {
    let preferences = &dialler.preferences;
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
    let about = ui
        .button("about", Tone::Plain, None)
        .sends(Go(Screen::About));

    let body = [language, speed, size, sound, haptics]
        .into_iter()
        .chain(connections::sections(&ui, &dialler))
        .chain([backup::section(&ui, &dialler.device), about]);
    ui.page_under(beneath(seated.as_deref()), "settings", body);
}
