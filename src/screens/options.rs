//! The terms of the next game: sets, clock, stones and hidden counts.

use bevy::prelude::*;
use mangala_rules::TimeControl;

use super::{Screen, ui::Ui};
use crate::{language::say, pace::Phase, saving::Settings, theme::parts::*};

pub(super) fn plugin(app: &mut App) {
    Screen::Options.runs(app, Phase::Draw, show);
}

/// Minutes each, and seconds added a move.
const CLOCKS: [(u16, u8); 3] = [(3, 2), (5, 5), (10, 10)];

fn show(mut ui: Ui, settings: Res<Settings>) {
    let terms = settings.terms;
    let counts = [1_u8, 3, 5].map(|n| (n.to_string(), say!(ui.words, "sets-count", count = n), n));
    let sets = ui.chooser("sets", counts, terms.sets, |world, sets| {
        world.resource_mut::<Settings>().terms.sets = sets;
    });

    let clocks = CLOCKS.map(|(minutes, increment)| {
        let time = TimeControl {
            seconds: minutes * 60,
            increment,
        };
        (
            minutes.to_string(),
            format!("{minutes} + {increment}"),
            Some(time),
        )
    });
    let clocks = ui
        .named("clock", [("none", None)])
        .into_iter()
        .chain(clocks);
    let clock = ui.chooser("clock", clocks, terms.time, |world, time| {
        world.resource_mut::<Settings>().terms.time = time;
    });

    let seeds = (terms.variant.description().has_choice_of_seeds).then(|| {
        let counts = (3..=6_u8).map(|n| (n.to_string(), n.to_string(), n));
        ui.chooser("seeds", counts, terms.seeds_per_pit, |world, seeds| {
            world.resource_mut::<Settings>().terms.seeds_per_pit = seeds;
        })
    });
    let hidden = switch(
        "hidden-counts",
        ui.say("hidden-counts-switch"),
        terms.hidden_counts,
    )
    .changes(|it: &mut Settings| it.terms.hidden_counts ^= true);
    let facing = switch(
        "face-to-face",
        ui.say("face-to-face"),
        settings.face_to_face,
    )
    .changes(|it: &mut Settings| it.face_to_face ^= true);

    let body = [sets, caption(ui.say("sets-note")), clock]
        .into_iter()
        .chain(seeds);
    ui.page_under(Screen::Home, "options", body.chain([hidden, facing]));
}
