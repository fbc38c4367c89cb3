//! The choice of a match's clock.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use mangala_rules::TimeControl;

use super::{
    page::Ui,
    text_entry::Field,
    toasts::{self, Toast},
};
use crate::{
    language::{Words, say},
    theme::{Icon, Role, Widget, parts::*},
};

type Choose = fn(&mut World, Option<TimeControl>);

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
    fn widget(&'static self, ui: &Ui, time: TimeControl, choose: Choose) -> Widget {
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
                .does(move |world| self.set(world, time, to, choose))
                .only_if(to.is_some())
        };
        let field = Field::line(self.id, 20, move |world, typed| {
            self.set(world, time, typed.parse().ok(), choose)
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

    fn set(&self, world: &mut World, mut time: TimeControl, value: Option<u16>, choose: Choose) {
        let Some(value) = value.filter(|value| self.range.contains(value)) else {
            let words = world.resource::<Words>();
            let (least, most) = self.range.clone().into_inner();
            let refusal = say!(words, "clock-range", least, most);
            return world.trigger(Toast::Correction(refusal));
        };
        toasts::corrected(world);
        (self.write)(&mut time, value);
        choose(world, Some(time));
    }
}

/// The usual clocks, and the two numbers of the `chosen` one.
pub fn clock_chooser(ui: &Ui, chosen: Option<TimeControl>, choose: Choose) -> Vec<Widget> {
    let usual = CLOCKS.map(|(minutes, increment)| {
        let seconds = minutes * 60;
        let label = format!("{minutes} + {increment}");
        (
            minutes.to_string(),
            label,
            Some(TimeControl { seconds, increment }),
        )
    });
    let clocks = ui.named("clock", [("none", None)]).into_iter().chain(usual);
    let mut widgets = vec![ui.chooser("clock", clocks, chosen, move |world, time| {
        toasts::corrected(world);
        choose(world, time);
    })];
    if let Some(time) = chosen {
        widgets.extend(DIALS.iter().map(|dial| dial.widget(ui, time, choose)));
    }
    widgets
}
