//! What is new today: the puzzle with its streak, and the mistakes that are due.

use bevy::prelude::*;

use crate::{
    language::say,
    saving::{Progress, Settings, Training},
    screens::{mistakes::OpenMistakes, puzzles::OpenDaily},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names},
};

pub fn tiles(
    ui: &Ui,
    settings: &Settings,
    progress: &Progress,
    training: &Training,
    day: u32,
) -> Widget {
    let variant = settings.terms.variant;
    let days = progress.streak.current(day);
    let (state, icon) = match progress.dailies.get(&variant) == Some(&day) {
        true => ("daily-solved", Icon::Check),
        false => ("today-streak", Icon::Flame),
    };
    let due = training.due(day);
    let mut detail = say!(ui.words, state, days);
    if due.is_empty() {
        detail = format!("{} · {detail}", names::variant(&ui.words, variant));
    }
    let emblem = (icon, if days > 0 { GOLD } else { MIST });
    let puzzle = tile("today-puzzle", emblem, ui.say("today-puzzle"), detail);
    let mistakes = (!due.is_empty()).then(|| {
        let detail = say!(ui.words, "today-mistakes", count = due.len());
        tile("mistakes", (Icon::Undo, CORAL), ui.say("mistakes"), detail)
            .sends(OpenMistakes::own(due))
    });
    Widget::default()
        .gap(6.0)
        .wrapping()
        .child(puzzle.sends(OpenDaily(variant)))
        .children(mistakes)
}

fn tile(id: &str, (icon, colour): (Icon, Color), title: String, detail: String) -> Widget {
    let label = format!("{title}. {detail}");
    let words =
        Widget::column().children([Widget::text(title, TextStyle::Strong), caption(detail)]);
    touchable(Widget::row().gap(6.0).pad(8.0, 6.0).fill(PANEL))
        .style(|node| (node.flex_grow, node.max_width) = (1.0, percent(100)))
        .children([Widget::icon(icon, 24.0, colour), words])
        .control(Role::Button, id, label)
}
