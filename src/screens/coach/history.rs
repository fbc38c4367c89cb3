//! Every game: those to continue, those finished, and the results for each game and level.

use std::collections::BTreeMap;

use bevy::{prelude::*, ui::UiSystems};
use mangala_rules::{Side, Tally, Variant, Verdict};
use mangala_saves::{Finished, Opponent, SavedGame};

use super::OpenReview;
use crate::{
    game::{Sit, unfinished},
    language::say,
    pace::{Pace, Phase},
    platform::Device,
    saving::Saves,
    screens::{Dialog, Screen, names, ui::Ui},
    theme::{Glyph, Shortcut, Type, Widget, bounds, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(OnEnter(Screen::History), load)
        .add_systems(OnExit(Screen::History), |mut history: ResMut<History>| {
            *history = default()
        })
        .add_systems(PostUpdate, track_list.after(UiSystems::Layout));
    Screen::History.runs(app, Phase::Draw, show);
}

/// What is listed. It is in memory only while the screen is open.
#[derive(Resource, Default)]
pub(super) struct History {
    tab: Tab,
    unfinished: Vec<SavedGame>,
    finished: Vec<Finished>,
    results: BTreeMap<(Variant, Opponent), Tally>,
    /// Where the top of the list is in the window.
    list_top: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Games,
    Results,
    Transfer,
}

/// The list of games. Only the rows near the window exist.
#[derive(Component)]
struct List;

pub(super) fn load(saves: Res<Saves>, mut history: ResMut<History>) {
    history.unfinished = unfinished(&saves);
    history.finished = saves.read(|library| library.history());
    let mut results = BTreeMap::<_, Tally>::new();
    for game in &history.finished {
        if let Some((side, opponent)) = game.played
            && let Some(verdict) = game.set.verdict(side)
        {
            results
                .entry((game.set.game.variant(), opponent))
                .or_default()
                .add(verdict);
        }
    }
    (history.results, history.tab) = (results, Tab::Games);
}

fn track_list(
    list: Single<(&ComputedNode, &UiGlobalTransform), With<List>>,
    mut history: ResMut<History>,
    mut pace: ResMut<Pace>,
) {
    let top = bounds(list.0, list.1).min.y;
    if std::mem::replace(&mut history.list_top, top) != top {
        pace.settle();
    }
}

fn show(mut ui: Ui, history: Res<History>, dialog: Res<Dialog>) {
    let tabs = ui.named(
        "history-tab",
        [
            ("games", Tab::Games),
            ("results", Tab::Results),
            ("transfer", Tab::Transfer),
        ],
    );
    let tabs = ui.chooser("history-tab", tabs, history.tab, |world, tab| {
        world.resource_mut::<History>().tab = tab
    });
    let empty = || caption(ui.say("history-empty")).centred();
    let body = match history.tab {
        Tab::Games if history.finished.is_empty() && history.unfinished.is_empty() => empty(),
        Tab::Results if history.results.is_empty() => empty(),
        Tab::Games => list(&ui, &history),
        Tab::Results => results(&ui, &history),
        Tab::Transfer => transfer(&ui, &history),
    };
    ui.page_under(Screen::Home, "history", [tabs, body]);
    if *dialog == Dialog::ClearHistory {
        ui.confirm("history-clear", |world| {
            world
                .resource::<Saves>()
                .write(|library| library.clear_history());
            let _ = world.run_system_cached(load);
        });
    }
}

fn list(ui: &Ui, history: &History) -> Widget {
    // Every row is as tall as the longest words need at this width.
    let lines = (880.0 * ui.viewport.text_scale / (ui.column_width() - 20.0))
        .ceil()
        .clamp(2.0, 6.0);
    let pitch = (24.0 + lines * 17.5 * ui.viewport.text_scale).round();
    let count = history.unfinished.len() + history.finished.len();
    let first = ((-history.list_top / pitch).max(0.0) as usize).saturating_sub(3);
    let in_view = (ui.viewport.safe.max.y / pitch) as usize + 7;
    let rows = (first..count.min(first + in_view)).map(|index| {
        let id = format!("game-{index}");
        let row = match index.checked_sub(history.unfinished.len()) {
            Some(index) => finished_row(ui, &id, &history.finished[index]),
            None => unfinished_row(ui, &id, &history.unfinished[index]),
        };
        row.at(Rect::new(0.0, 0.0, ui.column_width(), pitch - 6.0))
            .style(|node| node.top = px(index as f32 * pitch))
    });
    let list = Widget::default().key("list").with(List).children(rows);
    list.style(|node| node.height = px(count as f32 * pitch))
}

fn unfinished_row(ui: &Ui, id: &str, game: &SavedGame) -> Widget {
    let title = say!(
        ui.words,
        "history-unfinished",
        count = game.set.game.moves().len()
    );
    let lead = Widget::glyph(Glyph::Play, 26.0, GOLD);
    entry(id, lead, title, Some(names::saved_game(&ui.words, game))).sends(Sit(game.clone()))
}

fn finished_row(ui: &Ui, id: &str, game: &Finished) -> Widget {
    let (variant, side) = (
        game.set.game.variant(),
        game.played.map_or(Side::South, |(side, _)| side),
    );
    let [near, far] = [side, !side].map(|side| game.set.game.position().store(side));
    let (year, month, day) = game.date();
    let date = say!(
        ui.words,
        "date",
        year = year.to_string(),
        month = month,
        day = day
    );
    let (glyph, colour, verdict) = match game.set.verdict(side).filter(|_| game.played.is_some()) {
        Some(Verdict::Win) => (Glyph::Trophy, GOLD, ui.say("verdict-win")),
        Some(Verdict::Draw) => (Glyph::People, MIST, ui.say("verdict-draw")),
        Some(Verdict::Loss) => (Glyph::Flag, MIST, ui.say("verdict-loss")),
        None => (Glyph::Rules, MIST, names::variant(&ui.words, variant)),
    };
    let title = format!("{verdict} {near}–{far}");
    let detail = match game.played {
        Some((_, opponent)) => format!("{} · {date}", names::pairing(&ui.words, variant, opponent)),
        None => names::recorded_players(&ui.words, game).join(" – "),
    };
    entry(id, Widget::glyph(glyph, 26.0, colour), title, Some(detail))
        .sends(OpenReview(game.clone()))
}

fn results(ui: &Ui, history: &History) -> Widget {
    let cards = Variant::ALL.into_iter().filter_map(|variant| {
        let of_game = history
            .results
            .iter()
            .filter(move |((game, _), _)| *game == variant);
        of_game.clone().next()?;
        let rows = of_game.map(|(&(_, opponent), tally)| {
            let counts = say!(
                ui.words,
                "tally",
                wins = tally.wins,
                draws = tally.draws,
                losses = tally.losses
            );
            let words = [
                Widget::text(names::opponent(&ui.words, opponent), Type::Strong),
                caption(counts),
            ];
            let glyph = Widget::glyph(names::glyph(opponent), 24.0, MIST);
            Widget::row()
                .gap(12.0)
                .children([glyph, Widget::column().grow().children(words)])
        });
        let title = heading(
            &format!("results-{variant}"),
            names::variant(&ui.words, variant),
            Type::Title,
        );
        Some(card().child(title.ink(GOLD)).children(rows))
    });
    Widget::column().gap(10.0).children(cards)
}

fn transfer(ui: &Ui, history: &History) -> Widget {
    let any = !history.finished.is_empty();
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let export = plain("history-export", Glyph::Upload).does(|world| {
        let games = world.resource::<History>().finished.iter().rev();
        let records: Vec<_> = games.map(Finished::to_record).collect();
        world
            .resource::<Device>()
            .export_file("mangala-games.ogn", &mangala_records::write(&records));
    });
    let import = plain("history-import", Glyph::Download).does(|world| {
        world
            .resource::<Device>()
            .import_file(mangala_records::MAX_BYTES)
    });
    let paste = (plain("history-paste", Glyph::Paste).shortcut(Shortcut::Paste))
        .does(|world| world.resource::<Device>().paste());
    let clear = plain("history-clear", Glyph::Bin).does(Dialog::ClearHistory.open());
    let about = caption(say!(
        ui.words,
        "history-transfer-about",
        count = history.finished.len()
    ));
    Widget::column().gap(8.0).children([
        about,
        export.only_if(any),
        import,
        paste,
        clear.only_if(any),
    ])
}
