//! Home: what today holds, the game and the opponent, and Play.

mod friends;
mod games;
mod install;
mod opponent;
mod options;
mod saved;
mod today;
mod welcome;

use bevy::prelude::*;
use mangala_saves::{Against, Opener, Opponent, SavedGame};

use self::saved::Saved;
use crate::{
    board::Diagrams,
    calendar::Today,
    game::{OpenMatch, Random},
    language::say,
    pace::Phase,
    platform::Device,
    saving::{Progress, Settings, Training},
    theme::{Icon, Picture, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{COLUMN, Go, MARGIN, Screen, Ui, names, paste},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((saved::plugin, install::plugin, options::plugin));
    Screen::Home.runs(app, Phase::Draw, show);
}

/// The width that the names of the other screens need.
const OTHERS: f32 = 272.0;

fn show(
    mut ui: Ui,
    settings: Res<Settings>,
    saved: Res<Saved>,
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
    let is_newcomer = welcome::is_newcomer(&settings);
    let mut today = friends::waiting_games(&ui, &saved.games);
    let mut opponent;
    let offer = welcome::lesson_offer(&ui, &settings);
    if is_newcomer {
        opponent = welcome::opponent(&ui, settings.level);
        opponent.splice(1..1, offer);
    } else {
        today.push(today::tiles(
            &ui, &settings, &progress, &training, day.local,
        ));
        let friends = saved.friends.as_deref().unwrap_or_default();
        opponent = opponent::choosers(&ui, &settings, &progress, friends, right);
        // On a large screen the first column has the board's close-up.
        match ui.viewport.is_large() {
            true => opponent.extend(offer),
            false => today.extend(offer),
        }
    }
    // A low screen shows little without scrolling, and the games must be in that.
    let is_short = ui.viewport.safe.height() / ui.viewport.text_scale < 480.0;
    let place = if ui.viewport.is_low() || is_short {
        0
    } else {
        today.len()
    };
    today.insert(place, games::chooser(&ui, &diagrams, &settings, left));
    let column = |width| {
        Widget::column()
            .gap(10.0)
            .rigid()
            .style(|node| node.width = px(width))
    };
    let columns = [
        column(left).children(today),
        column(right).children(opponent),
    ];
    let latest = saved.games.iter().find(|game| game.can_continue());
    let mut start = start_buttons(&ui, &settings, latest);
    if is_newcomer && !ui.viewport.is_low() {
        start = start.style(|node| node.min_height = px(68));
    }
    let others = other_screens(&ui);
    let (body, footer) = if is_wide {
        // On a phone, Play by itself leaves more of the footer to the other screens.
        let share = if latest.is_none() && ui.viewport.is_low() {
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
            .does(|world| saved::resume(world, SavedGame::can_continue))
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

fn start(world: &mut World) {
    let settings = world.resource::<Settings>();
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
