//! The terms of the next game: who starts, sets, clock, stones and hidden counts.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use mangala_rules::TimeControl;
use mangala_saves::{Against, Opener};

use super::opponent;
use crate::{
    language::{Words, say},
    pace::Phase,
    saving::Settings,
    theme::{Icon, Role, Widget, parts::*},
    ui::{Field, Screen, Toast, Ui, names, seating, toasts},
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
        let title = ui.say(self.id);
        let value = (self.read)(time);
        let steps = self
            .range
            .clone()
            .filter(|step| *step < 10 || step % 5 == 0);
        let step = |way: &str, icon, to: Option<u16>| {
            let label = format!("{title}: {}", ui.say(&format!("clock-{way}")));
            let button = icon_button(&format!("{}-{way}", self.id), icon, label);
            button
                .does(move |world| self.set(world, to))
                .only_if(to.is_some())
        };
        let field = Field::line(self.id, 20, |world, typed| {
            self.set(world, typed.parse().ok())
        });
        let number = button(self.id, Tone::Plain, Icon::Pencil, value.to_string())
            .grow()
            .control(Role::Button, self.id, format!("{title}: {value}"))
            .does(field.holding(&value.to_string()).opens());
        let row = Widget::row().gap(8.0).children([
            step(
                "less",
                Icon::Minus,
                steps.clone().rfind(|&step| step < value),
            ),
            number,
            step("more", Icon::Plus, steps.clone().find(|&step| step > value)),
        ]);
        ui.section(&title, row)
    }

    fn set(&self, world: &mut World, value: Option<u16>) {
        let Some(value) = value.filter(|value| self.range.contains(value)) else {
            let words = world.resource::<Words>();
            let (least, most) = self.range.clone().into_inner();
            let refusal = say!(words, "clock-range", least, most);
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
    let counts = names::set_counts(&ui.words);
    let sets = ui.chooser("sets", counts, terms.sets, |world, sets| {
        world.resource_mut::<Settings>().terms.sets = sets;
    });

    let mut clocks = Vec::from(ui.named("clock", [("none", None)]));
    clocks.extend(CLOCKS.map(|(minutes, increment)| {
        let seconds = minutes * 60;
        let label = format!("{minutes} + {increment}");
        (
            minutes.to_string(),
            label,
            Some(TimeControl { seconds, increment }),
        )
    }));
    let clock = ui.chooser("clock", clocks, terms.time, |world, time| {
        toasts::corrected(world);
        world.resource_mut::<Settings>().terms.time = time;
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
    body.push(clock);
    if let Some(time) = terms.time {
        body.extend(DIALS.iter().map(|dial| dial.widget(&ui, time)));
    }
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
