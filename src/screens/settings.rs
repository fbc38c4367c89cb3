//! Settings: language, pace, text size, sound and the ways to a friend.

use bevy::prelude::*;
use mangala_saves::{Speed, TextSize};

use super::{Go, Screen, backup, beneath, connections, seating, ui::Ui};
use crate::{
    game::Match,
    language::{Languages, say},
    pace::Phase,
    players::RoomServices,
    saving::Settings,
    theme::parts::*,
};

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.runs(app, Phase::Draw, show);
}

fn show(
    mut ui: Ui,
    services: RoomServices,
    current: Option<Single<&Match>>,
    languages: Res<Languages>,
) {
    let settings = &services.settings;
    let languages = (languages.iter()).map(|it| (it.tag.into(), it.name().into(), it.tag));
    let spoken = ui.words.locale().tag;
    let language = ui.chooser("language", languages, spoken, |world, tag| {
        world.resource_mut::<Settings>().language = Some(tag.into());
    });
    let speeds = ui.named(
        "speed",
        [
            ("slow", Speed::Slow),
            ("normal", Speed::Normal),
            ("fast", Speed::Fast),
        ],
    );
    let speed = ui.chooser("speed", speeds, settings.speed, |world, speed| {
        world.resource_mut::<Settings>().speed = speed;
    });
    let sizes = TextSize::ALL.map(|size| {
        (
            size.percent().to_string(),
            say!(ui.words, "percent", number = size.percent()),
            size,
        )
    });
    let size = ui.chooser("text-size", sizes, settings.text_size, |world, size| {
        world.resource_mut::<Settings>().text_size = size;
    });
    let sound = switch("sound", ui.say("sound"), settings.sound)
        .changes(|it: &mut Settings| it.sound ^= true);
    let haptics = switch("haptics", ui.say("haptics"), settings.haptics)
        .changes(|it: &mut Settings| it.haptics ^= true);
    let about = ui
        .button("about", Tone::Plain, None)
        .sends(Go(Screen::About));

    let body = [
        language,
        speed,
        size,
        sound,
        haptics,
        seating::across_switch(&ui, settings),
    ]
    .into_iter()
    .chain(connections::sections(&ui, &services))
    .chain([backup::section(&ui, &services.device), about]);
    ui.page_under(beneath(current), "settings", body);
}
