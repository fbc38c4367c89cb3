//! Settings: language, pace, text size, sound and the ways to a friend.

mod about;
mod backup;
mod connections;
mod handover;

use bevy::prelude::*;
use mangala_saves::{Speed, TextSize};

use crate::{
    language::{Languages, say},
    pace::Phase,
    players::RoomServices,
    saving::Settings,
    screens::persona::persona_entry,
    theme::{Icon, Widget, palette::*, parts::*},
    ui::{Go, Screen, Ui, seating},
};

pub use backup::{copy_saves_button, restore_backup};
pub use connections::set_connection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((about::plugin, connections::plugin, handover::plugin));
    Screen::Settings.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, services: RoomServices, languages: Res<Languages>) {
    let settings = &services.settings;
    let languages = languages
        .iter()
        .map(|locale| (locale.tag.into(), locale.name().into(), locale.tag));
    let spoken = ui.words.locale().tag;
    let language = ui.chooser("language", languages, spoken, |world, tag| {
        world.resource_mut::<Settings>().language = Some(tag.into());
    });
    let speeds = [
        ("slow", Speed::Slow),
        ("normal", Speed::Normal),
        ("fast", Speed::Fast),
    ];
    let speeds = ui.named("speed", speeds);
    let speed = ui.chooser("speed", speeds, settings.speed, |world, speed| {
        world.resource_mut::<Settings>().speed = speed;
    });
    let sizes = TextSize::ALL.map(|size| {
        let number = size.percent();
        (number.to_string(), say!(ui.words, "percent", number), size)
    });
    let size = ui.chooser("text-size", sizes, settings.text_size, |world, size| {
        world.resource_mut::<Settings>().text_size = size;
    });
    let sound = switch("sound", ui.say("sound"), settings.sound)
        .changes(|settings: &mut Settings| settings.sound ^= true);
    let haptics = switch("haptics", ui.say("haptics"), settings.haptics)
        .changes(|settings: &mut Settings| settings.haptics ^= true);
    let about = ui.plain("about", None).sends(Go(Screen::About));

    let across = seating::across_switch(&ui, settings);
    let star = Widget::icon(Icon::Star, 36.0, GOLD);
    let collection =
        entry("collection", star, ui.say("collection"), None).sends(Go(Screen::Collection));
    let advanced = ui.plain("advanced", None).sends(Go(Screen::Advanced));
    let mut body = vec![language, speed, size, sound, haptics, across];
    body.extend([persona_entry(&ui, settings), collection]);
    body.extend(connections::internet_switch(&ui, &services));
    body.extend([
        backup::section(&ui, &services.device),
        buttons([advanced, about]),
    ]);
    ui.plain_page("settings", body);
}
