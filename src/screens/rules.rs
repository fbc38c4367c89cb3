//! The rules of each game, each with a diagram that the rules themselves mark up.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Variant};

use super::{Screen, beneath, names, ui::Ui};
use crate::{
    board::Diagrams,
    game::Seated,
    pace::Phase,
    saving::Preferences,
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_systems(OnEnter(Screen::Rules), open);
    Screen::Rules.runs(app, Phase::Draw, show);
}

/// The game whose rules are open.
#[derive(Resource, Default)]
struct Reading(Variant);

/// A rule: the end of its messages' ids, and a position and move that show it.
type Rule = (&'static str, Option<(&'static str, char)>);

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const EMPTY_PIT: &str = "1-0-3-0-2-0-1-0-2-0-5-1-0-0-S";
const LAST_STONE: &str = "0-0-0-0-0-1-3-0-2-0-0-4-0-0-S";

const fn rules(variant: Variant) -> &'static [Rule] {
    match variant {
        Variant::Mangala => &[
            ("sowing", Some((START, 'A'))),
            ("again", Some(("1-0-2-4-0-1-2-0-1-3-0-1-0-0-S", 'D'))),
            ("even", Some(("1-0-2-0-1-3-3-0-1-2-0-1-0-0-S", 'F'))),
            ("empty-pit", Some((EMPTY_PIT, 'A'))),
            ("end", Some((LAST_STONE, 'F'))),
            ("match", None),
        ],
        Variant::Kalah => &[
            ("sowing", Some((START, 'A'))),
            ("again", Some(("1-0-4-2-0-1-2-0-1-3-0-1-0-0-S", 'C'))),
            ("empty-pit", Some((EMPTY_PIT, 'A'))),
            ("end", Some((LAST_STONE, 'F'))),
        ],
        Variant::Oware => &[
            ("sowing", Some((START, 'D'))),
            ("capture", Some(("1-0-2-0-1-3-1-2-1-4-0-1-0-0-S", 'F'))),
            ("grand-slam", Some(("3-0-0-0-0-2-1-2-0-0-0-0-0-0-S", 'F'))),
            ("feeding", Some(("1-0-2-0-0-2-0-0-0-0-0-0-0-0-S", 'F'))),
            ("end", None),
        ],
    }
}

fn open(seated: Option<Res<Seated>>, preferences: Res<Preferences>, mut reading: ResMut<Reading>) {
    reading.0 = seated.map_or(preferences.terms.variant, |seated| seated.terms.variant);
}

fn show(mut ui: Ui, reading: Res<Reading>, diagrams: Res<Diagrams>, seated: Option<Res<Seated>>) {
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
    let cards = rules(variant).iter().map(|&(rule, example)| {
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
    ui.page_under(beneath(seated.as_deref()), "rules", body);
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
