//! The ending, for a hall to watch: each podium is filled from the third place up, at the teacher's pace.

use bevy::prelude::*;

use super::{
    podium::{MEDALS, rankings},
    words::tournament_title,
};
use crate::{
    halls::Directing,
    language::say,
    pace::Phase,
    screens::celebration::Celebrate,
    sound::Sound,
    theme::{Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Go, MARGIN, Screen, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ceremony), |mut commands: Commands| {
        commands.insert_resource(Reached::start_of(0))
    });
    Screen::Ceremony.runs(app, Phase::Draw, show);
}

#[derive(Resource, Clone, Copy)]
struct Reached {
    ranking: usize,
    /// The best place that has been called.
    place: usize,
}

impl Reached {
    const fn start_of(ranking: usize) -> Self {
        let place = MEDALS + 1;
        Self { ranking, place }
    }
}

fn show(mut ui: Ui, If(directing): If<Res<Directing>>, If(reached): If<Res<Reached>>) {
    let tournament = directing.tournament();
    let all = rankings(&ui.words, tournament, directing.standings());
    let index = reached.ranking.min(all.len() - 1);
    let ranking = &all[index];
    let is_taken = |&place: &usize| !ranking.names_at(tournament, place).is_empty();
    let variant = tournament.terms().variant;
    let onward = |label| button("ceremony-next", Tone::Main, None, label).shortcut(Shortcut::Next);
    let onward = match ((1..reached.place).rfind(is_taken), all.get(index + 1)) {
        (Some(place), _) => onward(say!(ui.words, "certificate-place", place)).does(move |world| {
            world.insert_resource(Reached {
                ranking: index,
                place,
            });
            if place == 1 {
                world.trigger(Celebrate(variant));
                world.trigger(Sound::Win);
            }
        }),
        (None, Some(next)) => onward(next.title.clone().unwrap_or_default())
            .does(move |world| world.insert_resource(Reached::start_of(index + 1))),
        (None, None) => onward(ui.say("done")).sends(Go(Screen::Tournament)),
    };

    let safe = ui.viewport.safe.size();
    let size = (safe.x / 20.0).min(safe.y / 21.0);
    let line = |text: String, scale: f32| {
        Widget::text(text, TextStyle::Numeral(size * scale))
            .centred()
            .breakable()
    };
    let title = line(tournament_title(&ui.words, &tournament.title), 1.0);
    let titles = Widget::column().grow().child(title.ink(MIST));
    let titles = titles.children(
        ranking
            .title
            .clone()
            .map(|title| line(title, 1.4).ink(TURQUOISE)),
    );
    let top = Widget::row()
        .rigid()
        .children([ui.back(), titles, Widget::default().square(TOUCH)]);
    let podium = ranking.podium(&ui, tournament, reached.place, size);
    let podium = podium.of_width(ui.fit(size * 30.0)).key(index.to_string());
    let stage = Widget::column().grow().child(podium);
    let page = Widget::column().gap(10.0).pad(MARGIN, 8.0).children([
        top,
        stage.style(|node| node.justify_content = JustifyContent::Center),
        onward.breakable().of_width(ui.fit(320.0)),
    ]);
    ui.fill_screen(page);
}
