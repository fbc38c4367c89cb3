//! The rules of each game, each with a diagram that the rules themselves mark up.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Variant};

use super::{Screen, beneath, names, ui::Ui};
use crate::{
    board::Diagrams,
    game::Match,
    pace::Phase,
    saving::Settings,
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
    variants::presentation,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_systems(OnEnter(Screen::Rules), open);
    Screen::Rules.runs(app, Phase::Draw, show);
}

/// The game whose rules are open.
#[derive(Resource, Default)]
struct Reading(Variant);

fn open(current: Option<Single<&Match>>, settings: Res<Settings>, mut reading: ResMut<Reading>) {
    reading.0 = current.map_or(settings.terms.variant, |current| current.terms.variant);
}

fn show(
    mut ui: Ui,
    reading: Res<Reading>,
    diagrams: Res<Diagrams>,
    current: Option<Single<&Match>>,
) {
    let variant = reading.0;
    let tabs = ui.chooser(
        "game",
        names::variants(&ui.words),
        variant,
        |world, variant| {
            world.insert_resource(Reading(variant));
        },
    );
    let aim = Widget::text(ui.say(&format!("rules-{variant}")), Type::Body);
    let width = ui.column_width() - 28.0;
    let cards = presentation(variant).rules.iter().map(|&(rule, example)| {
        let id = format!("rules-{variant}-{rule}");
        let title = ui.say(&format!("{id}-title"));
        let diagram = example.map(|(position, pit)| {
            let game = Game::from_position(
                variant,
                position.parse().expect("the examples are positions"),
            );
            let label = format!("{}: {title}", ui.say("rules-diagram"));
            let diagram = diagrams.explained(&game, Pit::from_letter(pit), width);
            diagram.control(Role::Image, format!("{id}-diagram"), label)
        });
        let text = Widget::text(ui.say(&id), Type::Body);
        card()
            .children([heading(&id, title, Type::Title).ink(GOLD), text])
            .children(diagram)
    });
    let body: Vec<_> = [tabs, aim, legend(&ui)].into_iter().chain(cards).collect();
    ui.page_under(beneath(current), "rules", body);
}

fn legend(ui: &Ui) -> Widget {
    let marks = [
        (Glyph::Play, GOLD, "played"),
        (Glyph::Flag, TURQUOISE, "landing"),
        (Glyph::Close, CORAL, "taken"),
    ];
    let marks = marks.map(|(glyph, colour, id)| {
        let badge = Widget::row().centred().square(20.0).pill().fill(colour);
        let words = caption(ui.say(&format!("rules-legend-{id}")));
        Widget::row()
            .gap(6.0)
            .children([badge.child(Widget::glyph(glyph, 14.0, INK)), words])
    });
    Widget::row()
        .gap(10.0)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(marks)
}
