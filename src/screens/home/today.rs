//! What is new today: the puzzle with its streak, and the mistakes that are due.

use bevy::prelude::*;

use crate::{
    language::say,
    saving::{Progress, Settings, Training},
    screens::{
        Screen,
        coach::{OpenDaily, OpenMistakes},
        names,
        ui::Ui,
    },
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub fn tiles(
    ui: &Ui,
    settings: &Settings,
    (progress, training, day): (&Progress, &Training, u32),
) -> Widget {
    let (variant, days) = (settings.terms.variant, progress.streak.current(day));
    let (state, glyph) = match progress.dailies.get(&variant) == Some(&day) {
        true => ("daily-solved", Glyph::Check),
        false => ("today-streak", Glyph::Flame),
    };
    let (due, mut detail) = (training.due(day), say!(ui.words, state, days = days));
    if due.is_empty() {
        detail = format!("{} · {detail}", names::variant(&ui.words, variant));
    }
    let emblem = (glyph, if days > 0 { GOLD } else { MIST });
    let puzzle = tile("today-puzzle", emblem, ui.say("today-puzzle"), detail);
    let mistakes = (!due.is_empty()).then(|| {
        let detail = say!(ui.words, "today-mistakes", count = due.len());
        tile("mistakes", (Glyph::Undo, CORAL), ui.say("mistakes"), detail)
            .sends(OpenMistakes::due(due, Screen::Home))
    });
    (Widget::default().gap(6.0).wrapping())
        .child(puzzle.sends(OpenDaily(Some(variant))))
        .children(mistakes)
}

fn tile(id: &str, (glyph, colour): (Glyph, Color), title: String, detail: String) -> Widget {
    let label = format!("{title}. {detail}");
    let words = Widget::column().children([Widget::text(title, Type::Strong), caption(detail)]);
    touchable(Widget::row().gap(6.0).pad(8.0, 6.0).fill(PANEL))
        .style(|node| (node.flex_grow, node.max_width) = (1.0, percent(100)))
        .children([Widget::glyph(glyph, 24.0, colour), words])
        .control(Role::Button, id, label)
}
