//! How the player has done against each level over time, and which kinds of move they overlook.

use std::collections::BTreeMap;

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Tally, Variant, Verdict};
use mangala_saves::{Entry, Library, Opponent};

use super::backlog::Backlog;
use crate::{
    language::say,
    pace::Phase,
    platform::Device,
    saving::{Saves, Training},
    screens::{
        Screen,
        coach::{Subject, in_zone, subject_chooser},
        names,
        ui::Ui,
    },
    theme::{Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Results>()
        .add_systems(OnEnter(Screen::Progress), load);
    Screen::Progress.runs(app, Phase::Draw, show);
}

/// A level's games share this many bars at most.
const BARS: usize = 12;

/// A result, and its year, month and day.
type Dated = (Verdict, (i32, u8, u8));

/// The player's results at each game and level, the oldest first.
#[derive(Resource, Default)]
struct Results(BTreeMap<(Variant, Level), Vec<Dated>>);

fn load(saves: Res<Saves>, device: Res<Device>, mut results: ResMut<Results>) {
    let mut entries = Entry::gather(saves.read(Library::history));
    entries.sort_by_key(|entry| entry.last().ended_at);
    results.0.clear();
    for entry in entries {
        let game = entry.last();
        if let Some((level, verdict)) = game.participants().computer_level().zip(entry.result()) {
            let all = results
                .0
                .entry((game.set.game.variant(), level))
                .or_default();
            all.push((verdict, in_zone(game, &device).date()));
        }
    }
}

fn show(
    mut ui: Ui,
    (subject, results): (Res<Subject>, Res<Results>),
    (training, backlog): (Res<Training>, Res<Backlog>),
) {
    let of_game = results
        .0
        .iter()
        .filter(|((variant, _), _)| *variant == subject.0);
    let mut levels = Vec::from_iter(of_game.map(|(&(_, level), all)| level_card(&ui, level, all)));
    levels.extend(
        levels
            .is_empty()
            .then(|| caption(ui.say("progress-no-games"))),
    );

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
        (Widget::column().gap(3.0))
            .children([
                Widget::text(name, Type::Strong),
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
        subject_chooser(&ui, &subject),
        ui.section(
            &ui.say("progress-levels"),
            Widget::column().gap(8.0).children(levels),
        ),
        ui.section(
            &ui.say("progress-sight"),
            card().child(caption(about)).children(sight),
        ),
    ];
    ui.page_under(Screen::Study, "progress", body);
}

fn tally(results: &[Dated]) -> Tally {
    let mut tally = Tally::default();
    results.iter().for_each(|&(verdict, _)| tally.add(verdict));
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
    let counts = say!(
        ui.words,
        "tally",
        wins = wins,
        draws = draws,
        losses = losses
    );
    let spells = results.rchunks(results.len().div_ceil(BARS)).rev();
    let scores = Vec::from_iter(spells.map(score));
    let bars = scores.iter().map(|&score| {
        let colour = match score {
            ..50 => CORAL,
            50 => MIST,
            _ => TURQUOISE,
        };
        (Widget::default().grow().round(3.0).fill(colour))
            .style(|node| (node.height, node.max_width) = (percent(score.max(8)), px(36)))
    });
    let chart = Widget::default().gap(3.0).children(bars);
    let chart = chart.style(|node| (node.height, node.align_items) = (px(52), AlignItems::End));
    let [first, last] = [0, results.len() - 1].map(|it| names::date(&ui.words, results[it].1));
    let dates = if first == last {
        first
    } else {
        format!("{first} – {last}")
    };
    let scores = Vec::from_iter(
        scores
            .iter()
            .map(|&it| say!(ui.words, "percent", number = it)),
    );
    let label = say!(ui.words, "progress-chart", scores = scores.join(", "));
    let name = names::opponent(&ui.words, Opponent::Computer(level));
    card().gap(4.0).children([
        heading(&format!("level-{level}"), name, Type::Strong),
        caption(counts),
        chart.control(Role::Image, format!("chart-{level}"), label),
        caption(dates),
    ])
}
