//! The rules of each game, each with a diagram that plays its move: when it first comes into view,
//! and at a tap.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Variant};

use crate::{
    board::{Demonstration, Diagrams},
    controls::Controls,
    game::Match,
    pace::{Pace, Phase},
    platform::Surroundings,
    saving::Settings,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{COLUMN, PageTop, Screen, Ui, game_chooser},
    variants::presentation,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_systems(OnEnter(Screen::Rules), open);
    Screen::Rules.runs(app, Phase::Think, play);
    Screen::Rules.runs(app, Phase::Draw, show);
}

/// The most that a rule and its diagram take, side by side.
const SPREAD: f32 = 1100.0;

#[derive(Resource, Default)]
struct Reading {
    variant: Variant,
    playing: Option<Playing>,
    /// The rules whose diagrams have played.
    played: Vec<usize>,
}

/// The diagram that is playing.
#[derive(Clone, Copy)]
struct Playing {
    rule: usize,
    seconds: f32,
}

impl Reading {
    fn of(variant: Variant) -> Self {
        Self {
            variant,
            ..default()
        }
    }

    fn id(&self, rule: usize) -> String {
        format!(
            "rules-{}-{}",
            self.variant,
            presentation(self.variant).rules[rule].id
        )
    }

    fn example(&self, rule: usize) -> Option<(Game, Pit)> {
        let card = presentation(self.variant).rules.get(rule)?;
        let example = card.example.as_ref()?;
        let position = example
            .position
            .parse()
            .expect("the examples are positions");
        let game = Game::from_position(self.variant, position);
        Some((game, Pit::from_letter(example.pit)?))
    }

    fn start(&mut self, rule: usize) {
        self.playing = Some(Playing { rule, seconds: 0.0 });
        self.played.push(rule);
    }
}

fn open(current: Option<Single<&Match>>, settings: Res<Settings>, mut reading: ResMut<Reading>) {
    *reading = Reading::of(current.map_or(settings.terms.variant, |current| current.terms.variant));
}

fn play(
    time: Res<Time>,
    controls: Res<Controls>,
    device: Res<Surroundings>,
    mut reading: ResMut<Reading>,
    mut pace: ResMut<Pace>,
) {
    if let Some(mut playing) = reading.playing.take()
        && let Some((game, pit)) = reading.example(playing.rule)
    {
        playing.seconds += time.delta_secs();
        let length = Demonstration::of(&game, Some(pit)).length();
        reading.playing = (playing.seconds < length).then_some(playing);
    }
    let is_new_in_view = |rule: &usize| {
        let diagram = controls.named(&format!("{}-diagram", reading.id(*rule)));
        !reading.played.contains(rule)
            && diagram.is_some_and(|placed| placed.visible == placed.rect)
    };
    if reading.playing.is_none()
        && !device.reduced_motion
        && let Some(rule) = (0..presentation(reading.variant).rules.len()).find(is_new_in_view)
    {
        reading.start(rule);
    }
    if reading.playing.is_some() {
        pace.settle();
    }
}

fn show(mut ui: Ui, reading: Res<Reading>, diagrams: Res<Diagrams>) {
    let variant = reading.variant;
    let tabs = game_chooser(&ui, variant, |world, variant| {
        world.insert_resource(Reading::of(variant))
    });
    let is_spread = ui.viewport.is_wide();
    let style = if ui.viewport.is_large() {
        TextStyle::Lead
    } else {
        TextStyle::Body
    };
    let page = ui.fit(if is_spread { SPREAD } else { COLUMN });
    let width = ((page - 28.0) * if is_spread { 0.54 } else { 1.0 }).round();
    let cards = (0..presentation(variant).rules.len()).map(|rule| {
        let id = reading.id(rule);
        let title = ui.say(&format!("{id}-title"));
        let diagram = reading.example(rule).map(|(game, pit)| {
            let playing = reading.playing.filter(|playing| playing.rule == rule);
            let seconds = playing.map_or(0.0, |playing| playing.seconds);
            let label = format!("{}: {title}", ui.say("rules-diagram"));
            diagrams
                .explained(&game, pit, seconds, width)
                .children(playing.is_none().then(play_badge))
                .control(Role::Button, format!("{id}-diagram"), label)
                .changes(move |reading: &mut Reading| reading.start(rule))
        });
        let words = [
            heading(&id, title, TextStyle::Title).ink(GOLD),
            Widget::text(ui.say(&id), style),
        ];
        match is_spread {
            true => card()
                .gap(16.0)
                .style(|node| node.flex_direction = FlexDirection::Row)
                .child(Widget::column().gap(8.0).grow().children(words)),
            false => card().children(words),
        }
        .children(diagram)
    });
    let aim = Widget::text(ui.say(&format!("rules-{variant}")), style);
    let body = Vec::from_iter([tabs, aim, legend(&ui)].into_iter().chain(cards));
    ui.page_of_width(page, PageTop::new(ui.say("rules"), ui.back()), body, None);
}

fn play_badge() -> Widget {
    let badge = Widget::row()
        .centred()
        .square(30.0)
        .pill()
        .fill(RAISED)
        .edge(1.0, IVORY);
    badge
        .child(Widget::icon(Icon::Replay, 18.0, IVORY))
        .style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(-4);
            node.bottom = px(-4);
        })
}

fn legend(ui: &Ui) -> Widget {
    let marks = [
        (Icon::Play, GOLD, "played"),
        (Icon::Flag, TURQUOISE, "landing"),
        (Icon::Close, CORAL, "taken"),
    ];
    let marks = marks.map(|(icon, colour, id)| {
        let badge = Widget::row().centred().square(20.0).pill().fill(colour);
        let words = caption(ui.say(&format!("rules-legend-{id}")));
        Widget::row()
            .gap(6.0)
            .children([badge.child(Widget::icon(icon, 14.0, INK)), words])
    });
    Widget::row().gap(10.0).wrapping().children(marks)
}
