//! How the player has done against each level over time, and which kinds of move they overlook.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::NaiveDate;
use mangala_engine::Level;
use mangala_rules::{Tally, Variant, Verdict};
use mangala_saves::{HistoryEntry, Library, Opponent};

use super::backlog::Backlog;
use crate::{
    language::say,
    pace::Phase,
    platform::Device,
    saving::{Saves, Training},
    theme::{Role, TextStyle, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Screen, Ui, endings, names, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Results>()
        .add_systems(OnEnter(Screen::Progress), load);
    Screen::Progress.runs(app, Phase::Draw, show);
}

/// A level's games share this many bars at most.
const BARS: usize = 12;

struct Dated {
    verdict: Verdict,
    date: NaiveDate,
}

/// The player's results at each game and level, the oldest first.
#[derive(Resource, Default)]
struct Results(BTreeMap<(Variant, Level), Vec<Dated>>);

fn load(saves: Res<Saves>, device: Res<Device>, mut results: ResMut<Results>) {
    let mut entries = HistoryEntry::gather(saves.read(Library::history));
    entries.sort_by_key(|entry| entry.last().ended_at);
    results.0.clear();
    for entry in entries {
        let game = entry.last();
        if let Some((level, verdict)) = game.participants().computer_level().zip(entry.result()) {
            let date = endings::in_zone(game, &device).date();
            let all = results.0.entry((game.set.game.variant(), level));
            all.or_default().push(Dated { verdict, date });
        }
    }
}

fn show(
    mut ui: Ui,
    chosen: Res<ChosenVariant>,
    results: Res<Results>,
    training: Res<Training>,
    backlog: Res<Backlog>,
) {
    let of_game = results
        .0
        .iter()
        .filter(|((variant, _), _)| *variant == chosen.0);
    let mut levels = Vec::from_iter(of_game.map(|(&(_, level), all)| level_card(&ui, level, all)));
    if levels.is_empty() {
        levels.push(caption(ui.say("progress-no-games")));
    }
    let sight = training.sight().into_iter().map(|(theme, sight)| {
        let name = names::theme(&ui.words, theme);
        let count = say!(
            ui.words,
            "progress-missed",
            missed = sight.missed,
            chances = sight.chances
        );
        let share = 100.0 * sight.missed as f32 / sight.chances.max(1) as f32;
        let missed = Widget::default()
            .pill()
            .fill(CORAL)
            .style(|node| node.width = percent(share));
        let bar = Widget::default().pill().fill(RAISED).child(missed);
        let label = format!("{name}. {count}");
        Widget::column()
            .gap(3.0)
            .children([
                Widget::text(name, TextStyle::Strong),
                bar.style(|node| node.height = px(8)),
                caption(count),
            ])
            .control(Role::Text, format!("overlooked-{}", theme.name()), label)
    });
    let sight = Vec::from_iter(sight);
    let about = if sight.is_empty() {
        "progress-no-moves"
    } else {
        "progress-sight-about"
    };
    let about = backlog.words(&ui.words).unwrap_or_else(|| ui.say(about));
    let body = [
        variant_chooser(&ui, &chosen),
        ui.section(
            &ui.say("progress-levels"),
            Widget::column().gap(8.0).children(levels),
        ),
        ui.section(
            &ui.say("progress-sight"),
            card().child(caption(about)).children(sight),
        ),
    ];
    ui.plain_page("progress", body);
}

fn tally(results: &[Dated]) -> Tally {
    let mut tally = Tally::default();
    for result in results {
        tally.add(result.verdict);
    }
    tally
}

/// The percentage of the points that were won, with a draw as a half.
fn score(results: &[Dated]) -> u32 {
    let tally = tally(results);
    50 * tally.half_points()[0] / tally.played().max(1)
}

fn level_card(ui: &Ui, level: Level, results: &[Dated]) -> Widget {
    let Tally {
        wins,
        draws,
        losses,
    } = tally(results);
    let counts = say!(ui.words, "tally", wins, draws, losses);
    let spells = results.rchunks(results.len().div_ceil(BARS)).rev();
    let scores = Vec::from_iter(spells.map(score));
    let bars = scores.iter().map(|&score| {
        let colour = match score {
            ..50 => CORAL,
            50 => MIST,
            _ => TURQUOISE,
        };
        Widget::default()
            .grow()
            .round(3.0)
            .fill(colour)
            .style(|node| (node.height, node.max_width) = (percent(score.max(8)), px(36)))
    });
    let chart = Widget::default().gap(3.0).children(bars);
    let chart = chart.style(|node| (node.height, node.align_items) = (px(52), AlignItems::End));
    let [first, last] =
        [0, results.len() - 1].map(|index| names::date(&ui.words, results[index].date));
    let dates = if first == last {
        first
    } else {
        format!("{first} – {last}")
    };
    let scores = Vec::from_iter(
        scores
            .iter()
            .map(|&number| say!(ui.words, "percent", number)),
    );
    let label = say!(ui.words, "progress-chart", scores = scores.join(", "));
    let name = names::opponent(&ui.words, Opponent::Computer(level));
    card().gap(4.0).children([
        heading(&format!("level-{level}"), name, TextStyle::Strong),
        caption(counts),
        chart.control(Role::Image, format!("chart-{level}"), label),
        caption(dates),
    ])
}
