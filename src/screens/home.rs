//! Home: choose a game and an opponent, and play.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Game, Variant};
use mangala_saves::{Against, Opener, Opponent, SavedGame};

use super::{
    Go, Screen, install, names,
    ui::{COLUMN, MARGIN, Ui},
};
use crate::{
    board::Diagrams,
    game::{OpenMatch, Random, new_game, unfinished},
    language::say,
    pace::Phase,
    platform::Device,
    saving::{Saves, Settings},
    theme::{Art, Glyph, Picture, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Latest>()
        .add_systems(OnEnter(Screen::Home), find_latest);
    Screen::Home.runs(app, Phase::Draw, show);
}

/// The latest unfinished game.
#[derive(Resource, Default)]
struct Latest(Option<SavedGame>);

fn find_latest(saves: Res<Saves>, device: Res<Device>, mut latest: ResMut<Latest>) {
    latest.0 = unfinished(&saves, &device)
        .into_iter()
        .next()
        .map(|(game, _)| game);
}

fn show(
    mut ui: Ui,
    (settings, latest): (Res<Settings>, Res<Latest>),
    (diagrams, art, device): (Res<Diagrams>, Res<Art>, Res<Device>),
) {
    let safe = ui.viewport.safe.size();
    let two_columns = safe.x / ui.viewport.text_scale >= 720.0 && safe.x > safe.y;
    let width = if two_columns {
        (safe.x - 2.0 * MARGIN).min(900.0)
    } else {
        ui.column_width()
    };
    let thumbnail = (width.min(COLUMN)
        * if two_columns || width < 330.0 {
            0.26
        } else {
            0.36
        })
    .round();

    let games = Variant::ALL.map(|game| game_card(&ui, &diagrams, game, &settings, thumbnail));
    let games = Widget::column().gap(7.0).children(games);
    let choices = Widget::column()
        .gap(10.0)
        .children(choosers(&ui, &settings));
    let setup = match two_columns {
        true => Widget::default()
            .gap(16.0)
            .children([games.grow(), choices.grow()]),
        false => Widget::column().gap(12.0).children([games, choices]),
    };
    let offer = (!settings.lessons_offered).then(|| lesson_offer(&ui));
    let body = Widget::column()
        .gap(10.0)
        .rigid()
        .children(offer)
        .child(setup);

    let (start, others) = (
        start_buttons(&ui, &settings, latest.0.as_ref()),
        other_screens(&ui),
    );
    let footer = match two_columns {
        true => Widget::row()
            .gap(16.0)
            .children([others.grow(), start.grow()]),
        false => Widget::column().gap(4.0).children([start, others]),
    };
    // On a tablet it all stands together in the middle; on a phone, Play is under the thumb.
    let tablet = safe.min_element() >= 700.0;
    let body = scroller().child(body).grow().style(|node| {
        node.max_height = if tablet {
            px(if two_columns { 380.0 } else { 720.0 } * ui.viewport.text_scale)
        } else {
            Val::Auto
        };
    });
    let parts = [masthead(&ui, &art, &device, width), body, footer.rigid()];
    let home = Widget::column()
        .gap(if ui.viewport.is_low() { 6.0 } else { 12.0 })
        .pad(MARGIN, 6.0);
    let home = home.style(|node| node.justify_content = JustifyContent::Center);
    ui.fill_screen(home.children(parts.map(|part| part.at_most(width))));
}

/// The name, over a band of tiles.
fn masthead(ui: &Ui, art: &Art, device: &Device, width: f32) -> Widget {
    let name = heading("title", "Mangala".into(), Type::Display)
        .ink(GOLD)
        .grow();
    let settings = ui
        .icon("settings", Glyph::Settings)
        .sends(Go(Screen::Settings));
    let repeats = (width / 36.0).round();
    let tile = |_| Widget::picture(Picture::Whole(art.iznik.clone())).grow();
    let band = Widget::default().style(|node| node.height = px((width / repeats / 2.0).round()));
    (Widget::column().gap(2.0).rigid())
        .child(
            Widget::row()
                .gap(8.0)
                .child(name)
                .children(install::offer(ui, device))
                .child(ui.icon("rules", Glyph::Rules).sends(Go(Screen::Rules)))
                .child(settings),
        )
        .children((!ui.viewport.is_low()).then(|| band.children((0..repeats as u8).map(tile))))
}

fn game_card(
    ui: &Ui,
    diagrams: &Diagrams,
    game: Variant,
    settings: &Settings,
    thumbnail: f32,
) -> Widget {
    let chosen = settings.terms.variant == game;
    let (name, line) = (
        names::variant(&ui.words, game),
        ui.say(&format!("variant-{game}-line")),
    );
    let label = format!("{name}. {line}");
    let tick = chosen.then(|| Widget::glyph(Glyph::Check, 20.0, TURQUOISE));
    let title = Widget::row()
        .child(Widget::text(name, Type::Title).grow())
        .children(tick);
    let tall = ui.viewport.safe.height() > 800.0;
    touchable(
        Widget::row()
            .gap(12.0)
            .pad(8.0, if tall { 10.0 } else { 4.0 }),
    )
    .fill(if chosen { RAISED } else { PANEL })
    .edge(2.0, if chosen { TURQUOISE } else { PANEL })
    .children(
        ui.viewport
            .is_roomy()
            .then(|| diagrams.picture(&Game::new(game), thumbnail)),
    )
    .child(Widget::column().grow().children([title, caption(line)]))
    .control(Role::Radio, format!("variant-{game}"), label)
    .checked(chosen)
    .changes(move |it: &mut Settings| it.terms.variant = game)
}

fn choosers(ui: &Ui, settings: &Settings) -> impl Iterator<Item = Widget> {
    let opponents = [
        ("computer", Against::Computer),
        ("person", Against::Person),
        ("friend", Against::Friend),
    ];
    let against = ui.chooser(
        "against",
        ui.named("against", opponents),
        settings.against,
        |world, against| {
            world.resource_mut::<Settings>().against = against;
        },
    );

    let level = (settings.against == Against::Computer).then(|| {
        let title = ui.say("level");
        let levels = Level::ALL.map(|level| {
            choice(
                format!("level-{level}"),
                &title,
                level.to_string(),
                level == settings.level,
            )
            .changes(move |it: &mut Settings| it.level = level)
        });
        let name = names::level(&ui.words, settings.level);
        ui.section(&format!("{title}: {name}"), choices(levels))
    });

    // Lots decide who opens a match, and in a room.
    let opener = (settings.against != Against::Friend && settings.terms.sets == 1).then(|| {
        let (you, them) = match settings.against {
            Against::Person => ("player-one", "player-two"),
            _ => ("you", "against-computer"),
        };
        let openers = [
            ("you", you, Opener::You),
            ("them", them, Opener::Them),
            ("lots", "lots", Opener::Lots),
        ];
        let openers = openers.map(|(name, words, opener)| (name.into(), ui.say(words), opener));
        ui.chooser("opener", openers, settings.opener, |world, opener| {
            world.resource_mut::<Settings>().opener = opener;
        })
    });

    let terms = names::terms(&ui.words, settings.terms);
    let options = entry(
        "options",
        Widget::glyph(Glyph::Trophy, 22.0, GOLD),
        ui.say("options"),
        Some(terms),
    );
    let tournaments = Widget::glyph(Glyph::People, 22.0, GOLD);
    let tournaments = entry(
        "tournaments",
        tournaments,
        ui.say("tournaments"),
        Some(ui.say("tournaments-about")),
    );
    [
        Some(against),
        level,
        opener,
        Some(options.sends(Go(Screen::Options))),
        Some(tournaments.sends(Go(Screen::Tournaments))),
    ]
    .into_iter()
    .flatten()
}

fn lesson_offer(ui: &Ui) -> Widget {
    let answer = |then: Option<Screen>| {
        move |world: &mut World| {
            world.resource_mut::<Settings>().lessons_offered = true;
            then.into_iter()
                .for_each(|screen| world.trigger(Go(screen)));
        }
    };
    let accept = ui
        .button("lessons-offer", Tone::Plain, Glyph::Lesson)
        .does(answer(Some(Screen::Lessons)));
    let decline = ui.icon("lessons-decline", Glyph::Close).does(answer(None));
    Widget::row()
        .gap(8.0)
        .children([accept.grow().edge(1.0, GOLD), decline])
}

fn start_buttons(ui: &Ui, settings: &Settings, latest: Option<&SavedGame>) -> Widget {
    let label = ui.say(match (settings.against, latest) {
        (Against::Friend, _) => "play-friend",
        (_, Some(_)) => "play-new",
        (_, None) => "play",
    });
    let glyph = latest.is_none().then_some(Glyph::Play);
    let play = button(
        "play",
        if latest.is_some() {
            Tone::Plain
        } else {
            Tone::Main
        },
        glyph,
        label,
    );
    let resume = latest.map(|game| {
        let label = say!(
            ui.words,
            "continue-game",
            game = names::saved_game(&ui.words, game)
        );
        ui.button("continue", Tone::Main, Glyph::Play)
            .control(Role::Button, "continue", label)
            .does(resume)
    });
    buttons(resume.into_iter().chain([play.does(start)]))
}

fn other_screens(ui: &Ui) -> Widget {
    let screens = [
        ("lessons", Glyph::Lesson, Screen::Lessons),
        ("puzzles", Glyph::Puzzle, Screen::Puzzles),
        ("study", Glyph::Lens, Screen::Study),
        ("history", Glyph::History, Screen::History),
    ];
    let size = Type::Numeral(12.5 * ui.viewport.text_scale.min(1.1));
    Widget::default().children(screens.map(|(id, glyph, screen)| {
        touchable(Widget::column().centred().pad(0.0, 4.0).fill(NIGHT))
            .children([
                Widget::glyph(glyph, 24.0, IVORY),
                Widget::text(ui.say(id), size).ink(MIST),
            ])
            .grow()
            .control(Role::Button, id, ui.say(id))
            .sends(Go(screen))
    }))
}

/// Reads storage again, since another tab may have played on.
fn resume(world: &mut World) {
    match unfinished(world.resource(), world.resource())
        .into_iter()
        .next()
    {
        Some((game, _)) => world.trigger(OpenMatch(game)),
        None => world.insert_resource(Latest(None)),
    }
}

fn start(world: &mut World) {
    let mut settings = world.resource_mut::<Settings>();
    settings.lessons_offered = true;
    let terms = settings.terms;
    let opener = if terms.sets > 1 {
        Opener::Lots
    } else {
        settings.opener
    };
    let opponent = match settings.against {
        Against::Computer => Opponent::Computer(settings.level),
        Against::Person => Opponent::Person,
        Against::Friend => return world.trigger(Go(Screen::Friend)),
    };
    let game = new_game(terms, opponent, opener, &mut world.resource_mut::<Random>());
    world.trigger(OpenMatch(game));
}
