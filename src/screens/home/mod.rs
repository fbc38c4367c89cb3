//! Home: what today holds, the game and the opponent, and Play.

mod games;
mod install;
mod opponent;
mod options;
mod today;

use bevy::prelude::*;
use mangala_saves::{Against, Opener, Opponent, SavedGame, StorageReport};

use crate::{
    board::Diagrams,
    calendar::Today,
    game::{OpenMatch, Random, unfinished},
    language::say,
    pace::Phase,
    platform::Device,
    saving::{Progress, Reported, Saves, Settings, Training},
    screens::lessons::OpenIntroduction,
    theme::{Icon, Picture, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{COLUMN, Go, MARGIN, Screen, Ui, names, paste},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Latest>()
        .add_plugins((install::plugin, options::plugin))
        .add_observer(|report: On<Reported>, mut commands: Commands| {
            if matches!(report.0, StorageReport::ChangedElsewhere) {
                commands.run_system_cached(find_latest);
            }
        })
        .add_systems(OnEnter(Screen::Home), find_latest);
    Screen::Home.runs(app, Phase::Draw, show);
}

/// The width that the names of the other screens need.
const OTHERS: f32 = 272.0;

/// The latest unfinished game.
#[derive(Resource, Default)]
struct Latest(Option<SavedGame>);

fn find_latest(saves: Res<Saves>, device: Res<Device>, mut latest: ResMut<Latest>) {
    latest.0 = unfinished(&saves, &device).into_iter().next();
}

fn show(
    mut ui: Ui,
    settings: Res<Settings>,
    latest: Res<Latest>,
    progress: Res<Progress>,
    training: Res<Training>,
    day: Res<Today>,
    (diagrams, device): (Res<Diagrams>, Res<Device>),
) {
    let is_wide = ui.viewport.is_wide();
    let width = ui.fit(if is_wide { 940.0 } else { COLUMN });
    let (left, right) = if is_wide {
        // Six faces need more than half of the smallest screen.
        let right = (width * 0.48).max(opponent::NARROWEST).round();
        (width - right - 12.0, right)
    } else {
        (width, width)
    };
    let first = match settings.lessons_offered {
        true => today::tiles(&ui, &settings, &progress, &training, day.local),
        false => lesson_offer(&ui),
    };
    let games = games::chooser(&ui, &diagrams, &settings, left);
    let column = |width| {
        Widget::column()
            .gap(10.0)
            .rigid()
            .style(|node| node.width = px(width))
    };
    // A low screen shows little without scrolling, and the games must be in that.
    let mut today_and_games = [first, games];
    if ui.viewport.is_low() {
        today_and_games.reverse();
    }
    let columns = [
        column(left).children(today_and_games),
        column(right).children(opponent::choosers(&ui, &settings, &progress, right)),
    ];
    let start = start_buttons(&ui, &settings, latest.0.as_ref());
    let others = other_screens(&ui);
    let (body, footer) = if is_wide {
        // On a phone, Play by itself leaves more of the footer to the other screens.
        let share = if latest.0.is_none() && ui.viewport.is_low() {
            0.42
        } else {
            0.52
        };
        let start = start.of_width(right.min(width * share).min(width - OTHERS - 12.0));
        // A row would also measure each column at its narrowest, and might keep that height.
        let body = Widget::default().gap(12.0).style(|node| {
            node.display = Display::Grid;
            node.align_items = AlignItems::Start;
            node.grid_template_columns = vec![GridTrack::px(left), GridTrack::px(right)];
        });
        (
            body.children(columns),
            Widget::row().gap(12.0).children([others.grow(), start]),
        )
    } else {
        (
            Widget::column().gap(10.0).children(columns),
            Widget::column().gap(4.0).children([start, others]),
        )
    };
    // On a tablet it all stands together in the middle; on a phone, Play is under the thumb.
    let is_phone = ui.viewport.safe.size().min_element() < 540.0;
    let body = scroller()
        .child(body.rigid().of_width(width))
        .style(|node| node.flex_grow = f32::from(is_phone));
    let parts = [masthead(&ui, &device, width), body, footer.rigid()];
    let home = Widget::column()
        .gap(if ui.viewport.is_low() { 4.0 } else { 10.0 })
        .pad(MARGIN, 6.0);
    let home = home.style(|node| node.justify_content = JustifyContent::Center);
    ui.fill_screen(home.children(parts.map(|part| part.of_width(width))));
}

/// The name, over a band of tiles.
fn masthead(ui: &Ui, device: &Device, width: f32) -> Widget {
    // On the narrowest phones the three buttons leave no room for the large name.
    let size = if width < 316.0 {
        TextStyle::Title
    } else {
        TextStyle::Display
    };
    let name = heading("title", "Mangala".into(), size).ink(GOLD).grow();
    let settings = ui
        .icon("settings", Icon::Settings)
        .sends(Go(Screen::Settings));
    // An installed game is not always handed its links.
    let paste = ui.icon("paste", Icon::Paste).does(paste);
    let repeats = (width / 36.0).round();
    // They overlap, or rounding would leave seams.
    let tile = |_| {
        Widget::picture(Picture::Tile)
            .grow()
            .style(|node| node.margin.right = px(-0.6))
    };
    let band = Widget::default().style(|node| node.height = px((width / repeats / 2.0).round()));
    Widget::column()
        .gap(2.0)
        .rigid()
        .child(
            Widget::row()
                .gap(8.0)
                .child(name)
                .child(install::offer(ui, device).unwrap_or(paste.shortcut(Shortcut::Paste)))
                .child(ui.icon("rules", Icon::Rules).sends(Go(Screen::Rules)))
                .child(settings),
        )
        .children((!ui.viewport.is_low()).then(|| band.children((0..repeats as u8).map(tile))))
}

fn lesson_offer(ui: &Ui) -> Widget {
    let accept = ui.plain("lessons-offer", Icon::Lesson).does(|world| {
        let mut settings = world.resource_mut::<Settings>();
        settings.lessons_offered = true;
        let variant = settings.terms.variant;
        world.trigger(OpenIntroduction::of(variant));
    });
    let decline = ui
        .icon("lessons-decline", Icon::Close)
        .changes(|settings: &mut Settings| settings.lessons_offered = true);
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
    let play = match latest {
        Some(_) => button("play", Tone::Plain, None, label),
        None => button("play", Tone::Main, Icon::Play, label),
    };
    let resume = latest.map(|game| {
        let game = names::saved_game(&ui.words, game);
        let label = say!(ui.words, "continue-game", game);
        let icon = (!ui.viewport.is_low()).then_some(Icon::Play);
        ui.button("continue", Tone::Main, icon)
            .control(Role::Button, "continue", label)
            .does(resume)
    });
    buttons(resume.into_iter().chain([play.does(start)]))
}

fn other_screens(ui: &Ui) -> Widget {
    let screens = [
        ("lessons", Icon::Lesson, Screen::Lessons),
        ("puzzles", Icon::Puzzle, Screen::Puzzles),
        ("study", Icon::Lens, Screen::Study),
        ("tournaments", Icon::Trophy, Screen::Tournaments),
        ("history", Icon::History, Screen::History),
    ];
    let size = TextStyle::Numeral(if ui.viewport.is_roomy() { 12.5 } else { 12.0 });
    Widget::default().children(screens.map(|(id, icon, screen)| {
        touchable(Widget::column().centred().pad(3.0, 4.0).fill(NIGHT))
            .children([
                Widget::icon(icon, 24.0, IVORY),
                Widget::text(ui.say(id), size).ink(MIST),
            ])
            .style(|node| node.flex_grow = 1.0)
            .control(Role::Button, id, ui.say(id))
            .sends(Go(screen))
    }))
}

/// Reads storage again, since another tab may have played on.
fn resume(world: &mut World) {
    let games = unfinished(world.resource(), world.resource());
    match games.into_iter().next() {
        Some(game) => world.trigger(OpenMatch(game)),
        None => world.insert_resource(Latest(None)),
    }
}

fn start(world: &mut World) {
    let mut settings = world.resource_mut::<Settings>();
    settings.lessons_offered = true;
    let terms = settings.terms;
    let names = match settings.against {
        Against::Person => settings.names.clone(),
        _ => default(),
    };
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
    let mut game = world
        .resource_mut::<Random>()
        .new_match(terms, opponent, opener);
    game.notes.names = names;
    game.notes.by_lot = opener == Opener::Lots;
    world.trigger(OpenMatch(game));
}
