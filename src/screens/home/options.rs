//! The terms of the next game: who starts, sets, clock, stones and hidden counts.

use bevy::prelude::*;
use mangala_saves::{Against, Opener};

use super::opponent;
use crate::{
    pace::Phase,
    saving::Settings,
    theme::{Widget, parts::*},
    ui::{Screen, Ui, clock_chooser, names, seating},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Options.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, settings: Res<Settings>) {
    let terms = settings.terms;
    let counts = names::set_counts(&ui.words);
    let sets = ui.chooser("sets", counts, terms.sets, |world, sets| {
        world.resource_mut::<Settings>().terms.sets = sets;
    });

    let seeds = terms.variant.description().has_choice_of_seeds.then(|| {
        let counts = (3..=6_u8).map(|n| (n.to_string(), n.to_string(), n));
        ui.chooser("seeds", counts, terms.seeds_per_pit, |world, seeds| {
            world.resource_mut::<Settings>().terms.seeds_per_pit = seeds;
        })
    });
    let label = ui.say("hidden-counts-switch");
    let hidden = switch("hidden-counts", label, terms.hidden_counts)
        .changes(|settings: &mut Settings| settings.terms.hidden_counts ^= true);

    let mut body = vec![sets, caption(ui.say("sets-note"))];
    // Lots decide who opens a match, and in a room.
    if settings.against != Against::Friend && terms.sets == 1 {
        body.push(opener(&ui, &settings));
    }
    body.extend(clock_chooser(&ui, terms.time, |world, time| {
        world.resource_mut::<Settings>().terms.time = time;
    }));
    body.extend(seeds);
    body.push(hidden);
    body.push(seating::face_to_face_switch(&ui, &settings));
    body.push(seating::across_switch(&ui, &settings));
    ui.plain_page("options", body);
}

fn opener(ui: &Ui, settings: &Settings) -> Widget {
    let [you, them] = match settings.against {
        Against::Person => [0, 1].map(|index| opponent::name(ui, settings, index)),
        _ => [ui.say("you"), names::computer(&ui.words, settings.level)],
    };
    let openers = [
        ("you", you, Opener::You),
        ("them", them, Opener::Them),
        ("lots", ui.say("lots"), Opener::Lots),
    ];
    let openers = openers.map(|(id, name, opener)| (id.into(), name, opener));
    ui.chooser("opener", openers, settings.opener, |world, opener| {
        world.resource_mut::<Settings>().opener = opener;
    })
}
