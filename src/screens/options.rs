//! The terms of the next game: sets, clock, stones and hidden counts.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use mangala_rules::TimeControl;

use super::{
    Screen, seating,
    text_entry::Field,
    toasts::{self, Toast},
    ui::Ui,
};
use crate::{
    language::{Words, say},
    pace::Phase,
    saving::Settings,
    theme::{Glyph, Role, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Options.runs(app, Phase::Draw, show);
}

/// Minutes each, and seconds added a move.
const CLOCKS: [(u16, u8); 4] = [(3, 2), (5, 5), (10, 10), (30, 0)];

/// One of a clock's two numbers.
struct Dial {
    id: &'static str,
    range: RangeInclusive<u16>,
    read: fn(TimeControl) -> u16,
    write: fn(&mut TimeControl, u16),
}

static DIALS: [Dial; 2] = [
    Dial {
        id: "clock-minutes",
        range: 1..=90,
        read: |time| time.seconds / 60,
        write: |time, minutes| time.seconds = minutes * 60,
    },
    Dial {
        id: "clock-increment",
        range: 0..=60,
        read: |time| time.increment.into(),
        write: |time, seconds| time.increment = seconds as u8,
    },
];

impl Dial {
    /// The number, which can be typed, between buttons that step it: by fives from ten up.
    fn widget(&'static self, ui: &Ui, time: TimeControl) -> Widget {
        let (title, value) = (ui.say(self.id), (self.read)(time));
        let steps = self.range.clone().filter(|it| *it < 10 || it % 5 == 0);
        let step = |way: &str, glyph, to: Option<u16>| {
            let label = format!("{title}: {}", ui.say(&format!("clock-{way}")));
            let button = icon_button(&format!("{}-{way}", self.id), glyph, label);
            button
                .does(move |world| self.set(world, to))
                .only_if(to.is_some())
        };
        let field = Field::line(self.id, 20, |world, typed| {
            self.set(world, typed.parse().ok())
        });
        let number = (button(self.id, Tone::Plain, Glyph::Pencil, value.to_string()).grow())
            .control(Role::Button, self.id, format!("{title}: {value}"))
            .does(field.holding(&value.to_string()).opens());
        let row = Widget::row().gap(8.0).children([
            step("less", Glyph::Minus, steps.clone().rfind(|&it| it < value)),
            number,
            step("more", Glyph::Plus, steps.clone().find(|&it| it > value)),
        ]);
        ui.section(&title, row)
    }

    fn set(&self, world: &mut World, value: Option<u16>) {
        let Some(value) = value.filter(|it| self.range.contains(it)) else {
            let (words, (least, most)) =
                (world.resource::<Words>(), self.range.clone().into_inner());
            let refusal = say!(words, "clock-range", least = least, most = most);
            return world.trigger(Toast::Correction(refusal));
        };
        toasts::corrected(world);
        if let Some(time) = &mut world.resource_mut::<Settings>().terms.time {
            (self.write)(time, value);
        }
    }
}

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
        toasts::corrected(world);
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
    let dials =
        (terms.time.into_iter()).flat_map(|time| DIALS.each_ref().map(|it| it.widget(&ui, time)));
    let switches = [
        hidden,
        seating::face_to_face_switch(&ui, &settings),
        seating::across_switch(&ui, &settings),
    ];
    let body = [sets, caption(ui.say("sets-note")), clock]
        .into_iter()
        .chain(dials);
    let body = Vec::from_iter(body.chain(seeds).chain(switches));
    ui.page_under(Screen::Home, "options", body);
}
