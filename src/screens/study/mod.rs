//! Study: the analysis board and what is saved from it, and the way to mistakes and progress.

mod analysis;
mod back;
mod backlog;
mod editing;
mod import;
mod progress;
mod setup;

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Game, Terms};
use mangala_saves::{Library, Opener, Opponent, Study};

pub use analysis::OpenAnalysis;
pub use back::Back;
pub use import::import;

use super::{
    Dialog, Go, Screen,
    coach::{OpenMistakes, Subject, subject_chooser},
    merging::labelled,
    names,
    sharing::export_records,
    ui::Ui,
};
use crate::{
    calendar::Today,
    game::{OpenMatch, Random, new_game},
    language::{Words, say},
    pace::Phase,
    platform::Device,
    saving::{Saves, Training},
    theme::{Glyph, Shortcut, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Studies>()
        .add_plugins((
            analysis::plugin,
            backlog::plugin,
            editing::plugin,
            progress::plugin,
            setup::plugin,
        ))
        .add_systems(OnEnter(Screen::Study), load)
        .add_systems(OnExit(Screen::Study), |mut it: ResMut<Studies>| {
            *it = default()
        });
    Screen::Study.runs(app, Phase::Draw, show);
}

/// How many studies are listed at first, and how many more at each request.
const PAGE: usize = 20;

/// What is listed. It is in memory only while the screen is open.
#[derive(Resource, Default)]
struct Studies {
    all: Vec<Study>,
    more_pages: usize,
    /// The one that the open dialog is about.
    chosen: usize,
}

/// Starts a game against the computer from the end of `game`, as the side to move.
pub fn play_on(world: &mut World, game: Game, level: Level) {
    let (terms, opponent) = (Terms::casual(game.variant()), Opponent::Computer(level));
    let mut new = new_game(
        terms,
        opponent,
        Opener::You,
        &mut world.resource_mut::<Random>(),
    );
    new.sitting.side = game.position().turn();
    new.set = game.into();
    world.trigger(OpenMatch(new));
}

/// A study's title, or else its game's name.
fn title(words: &Words, study: &Study) -> String {
    let game = names::variant(words, study.tree.variant());
    let title = study
        .title()
        .map(|title| title.chars().take(editing::LONGEST_TITLE).collect());
    title.unwrap_or_else(|| say!(words, "study-untitled", game = game))
}

/// Saves `studies`, which are listed the latest first.
fn export(world: &mut World, studies: &[Study]) {
    let records = Vec::from_iter(studies.iter().rev().map(Study::write));
    export_records(world, "mangala-studies.ogn", &records);
}

fn load(saves: Res<Saves>, mut studies: ResMut<Studies>) {
    studies.all = saves.read(Library::shelved);
}

fn show(
    mut ui: Ui,
    (subject, studies, dialog): (Res<Subject>, Res<Studies>, Res<Dialog>),
    (training, today, backlog): (Res<Training>, Res<Today>, Res<backlog::Backlog>),
) {
    let way = |id: &str, glyph, detail: String| {
        entry(
            id,
            Widget::glyph(glyph, 26.0, GOLD),
            ui.say(id),
            Some(detail),
        )
    };
    let (start, due) = (Game::new(subject.0), training.due(today.local));
    let mistakes = backlog.words(&ui.words).unwrap_or_else(|| {
        let (due, waiting) = (due.len(), training.waiting(today.local));
        match due + waiting == 0 && training.has_reviews() {
            true => ui.say("mistakes-none-left"),
            false => say!(ui.words, "mistakes-due", due = due, waiting = waiting),
        }
    });
    let has_mistakes = !due.is_empty();
    let ways = Widget::column().gap(7.0).children([
        way("analysis", Glyph::Lens, ui.say("analysis-about")).sends(OpenAnalysis::of(&start, 0)),
        way("setup", Glyph::Pencil, ui.say("setup-about"))
            .sends(setup::OpenSetup(start, Back::default())),
        (way("mistakes", Glyph::Undo, mistakes).sends(OpenMistakes::due(due, Screen::Study)))
            .disabled(!has_mistakes),
        way("progress", Glyph::Graph, ui.say("progress-about")).sends(Go(Screen::Progress)),
    ]);
    let saved = ui.section(&ui.say("studies"), list(&ui, &studies));
    ui.page_under(
        Screen::Home,
        "study",
        [subject_chooser(&ui, &subject), ways, saved],
    );
    if *dialog == Dialog::DeleteStudy {
        ui.confirm("study-delete", |world| {
            drop(world.run_system_cached(delete))
        });
    }
}

fn list(ui: &Ui, studies: &Studies) -> Widget {
    let shown = PAGE * (1 + studies.more_pages);
    let rows = studies
        .all
        .iter()
        .take(shown)
        .enumerate()
        .map(|(index, study)| {
            let (title, main) = (title(&ui.words, study), study.tree.main_line());
            let beginning = names::line(main.variant(), &main.moves()[..main.moves().len().min(6)]);
            let detail = say!(
                ui.words,
                "study-moves",
                count = study.tree.move_count(),
                line = beginning
            );
            let detail = labelled(&ui.words, study.stamp.copy, detail);
            let label = format!("{}: {title}", ui.say("study-delete"));
            let delete = icon_button(&format!("delete-{index}"), Glyph::Bin, label).fill(NIGHT);
            let delete = delete.does(move |world| {
                world.resource_mut::<Studies>().chosen = index;
                world.insert_resource(Dialog::DeleteStudy);
            });
            let lead = Widget::glyph(Glyph::Rules, 22.0, MIST);
            let row = entry(&format!("study-{index}"), lead, title, Some(detail));
            let row = row.grow().sends(OpenAnalysis::saved(study.clone()));
            Widget::row().gap(6.0).children([row, delete])
        });
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let more = plain("show-more", Glyph::More).changes(|it: &mut Studies| it.more_pages += 1);
    let transfer = buttons([
        plain("history-import", Glyph::Download)
            .does(|world| (world.resource::<Device>()).import_file()),
        (plain("history-paste", Glyph::Paste).shortcut(Shortcut::Paste))
            .does(|world| world.resource::<Device>().paste()),
        plain("history-export", Glyph::Upload)
            .does(|world| export(world, &world.resource::<Studies>().all.clone()))
            .only_if(!studies.all.is_empty()),
    ]);
    (Widget::column().gap(7.0).children(rows))
        .children(
            studies
                .all
                .is_empty()
                .then(|| caption(ui.say("studies-none"))),
        )
        .children((studies.all.len() > shown).then_some(more))
        .child(transfer)
}

fn delete(saves: Res<Saves>, mut studies: ResMut<Studies>) {
    let chosen = studies.chosen;
    if chosen < studies.all.len() {
        let study = studies.all.remove(chosen);
        saves.write(move |library| library.throw_away(&study));
    }
}
