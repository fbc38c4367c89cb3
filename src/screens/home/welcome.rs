//! Home for somebody who has not finished a game yet: the first opponent, Play, and Learn.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::Terms;
use mangala_saves::Against;

use crate::{
    saving::Settings,
    screens::lessons::OpenIntroduction,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, ladder, names},
};

/// Whether Home has nothing to hide from the player, since all its choices are as they came.
pub fn is_newcomer(settings: &Settings) -> bool {
    let is_plain_game = settings.against == Against::Computer
        && settings.level == Level::ALL[0]
        && settings.terms == Terms::casual(settings.terms.variant);
    is_plain_game && !settings.shows_full_home && !settings.lessons_offered
}

/// The opponent, large, and the way to all that is hidden.
pub fn opponent(ui: &Ui, level: Level) -> Vec<Widget> {
    let name = names::computer(&ui.words, level);
    let greeting = ui.say(&format!("opponent-{level}-greets"));
    let label = ladder::saying(&ui.words, level, "greets");
    let height = ui.viewport.safe.height() / ui.viewport.text_scale;
    let face = ladder::face(level, (height * 0.5 - 200.0).clamp(64.0, 170.0).round());
    let words = Widget::column().grow().children([
        Widget::text(name, TextStyle::Display).ink(GOLD),
        Widget::text(greeting, TextStyle::Body),
    ]);
    let margin = ((height - 660.0) / 2.0).clamp(0.0, 72.0).round();
    let introduced = Widget::row().gap(14.0).pad(6.0, margin);
    let more = button("more", Tone::Plain, None, ui.say("home-more"))
        .fill(NIGHT)
        .edge(1.0, RAISED);
    vec![
        introduced
            .children([face, words])
            .control(Role::Text, "opponent", label),
        more.changes(|settings: &mut Settings| settings.shows_full_home = true),
    ]
}

/// It stays until the lessons on the rules are done, or declined.
pub fn lesson_offer(ui: &Ui, settings: &Settings) -> Option<Widget> {
    let variant = settings.terms.variant;
    let accept = ui
        .plain("lessons-offer", Icon::Lesson)
        .sends(OpenIntroduction::of(variant));
    let decline = ui
        .icon("lessons-decline", Icon::Close)
        .changes(|settings: &mut Settings| settings.lessons_offered = true);
    let offer = Widget::row()
        .gap(8.0)
        .children([accept.grow().edge(1.0, GOLD), decline]);
    (!settings.lessons_offered).then_some(offer)
}
