//! The ways to study, over the list of saved studies.

use bevy::prelude::*;
use mangala_rules::Game;
use mangala_saves::{Library, Study};

use super::backlog::Backlog;
use crate::{
    calendar::Today,
    language::say,
    pace::Phase,
    saving::{Saves, Training},
    screens::{
        analysis::{OpenAnalysis, OpenSetup, export_studies, study_title},
        mistakes::OpenMistakes,
    },
    theme::{Icon, Shortcut, Widget, palette::*, parts::*},
    ui::{
        ChosenVariant, Confirm, Go, Screen, Ui, deletable, labelled, names, paste, pick_file,
        variant_chooser,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Studies>()
        .add_systems(OnEnter(Screen::Study), load)
        .add_systems(OnExit(Screen::Study), |mut studies: ResMut<Studies>| {
            *studies = default()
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
}

fn load(saves: Res<Saves>, mut studies: ResMut<Studies>) {
    studies.all = saves.read(Library::documents);
}

fn show(
    mut ui: Ui,
    chosen: Res<ChosenVariant>,
    studies: Res<Studies>,
    training: Res<Training>,
    today: Res<Today>,
    backlog: Res<Backlog>,
) {
    let way = |id: &str, icon, detail: String| {
        let lead = Widget::icon(icon, 26.0, GOLD);
        entry(id, lead, ui.say(id), Some(detail))
    };
    let start = Game::new(chosen.0);
    let due = training.due(today.local);
    let waiting = training.waiting(today.local);
    let mistakes = match backlog.words(&ui.words) {
        Some(looking) => looking,
        None if due.len() + waiting == 0 && training.has_reviews() => ui.say("mistakes-none-left"),
        None => say!(ui.words, "mistakes-due", due = due.len(), waiting),
    };
    let ways = Widget::column().gap(7.0).children([
        way("analysis", Icon::Lens, ui.say("analysis-about")).sends(OpenAnalysis::of(&start, 0)),
        way("setup", Icon::Pencil, ui.say("setup-about")).sends(OpenSetup(start)),
        way("mistakes", Icon::Undo, mistakes)
            .disabled(due.is_empty())
            .sends(OpenMistakes::own(due)),
        way("progress", Icon::Graph, ui.say("progress-about")).sends(Go(Screen::Progress)),
    ]);
    let saved = ui.section(&ui.say("studies"), list(&ui, &studies));
    ui.plain_page("study", [variant_chooser(&ui, &chosen), ways, saved]);
}

fn list(ui: &Ui, studies: &Studies) -> Widget {
    let shown = PAGE * (1 + studies.more_pages);
    let rows = studies.all.iter().take(shown).enumerate();
    let more = ui
        .plain("show-more", Icon::More)
        .changes(|studies: &mut Studies| studies.more_pages += 1);
    let export =
        |world: &mut World| export_studies(world, &world.resource::<Studies>().all.clone());
    let is_empty = studies.all.is_empty();
    let transfer = buttons([
        ui.plain("history-import", Icon::Download).does(pick_file),
        ui.plain("history-paste", Icon::Paste)
            .shortcut(Shortcut::Paste)
            .does(paste),
        ui.plain("history-export", Icon::Upload)
            .does(export)
            .only_if(!is_empty),
    ]);
    Widget::column()
        .gap(7.0)
        .children(rows.map(|(index, study)| row(ui, index, study)))
        .children(is_empty.then(|| caption(ui.say("studies-none"))))
        .children((studies.all.len() > shown).then_some(more))
        .child(transfer)
}

fn row(ui: &Ui, index: usize, study: &Study) -> Widget {
    let title = study_title(&ui.words, study);
    let main = study.tree.main_line();
    let line = names::line(main.variant(), &main.moves()[..main.moves().len().min(6)]);
    let detail = say!(
        ui.words,
        "study-moves",
        count = study.tree.move_count(),
        line
    );
    let detail = labelled(&ui.words, study.stamp.copy, detail);
    let label = format!("{}: {title}", ui.say("study-delete"));
    let lead = Widget::icon(Icon::Rules, 22.0, MIST);
    let open = entry(&format!("study-{index}"), lead, title, Some(detail));
    let open = open.sends(OpenAnalysis::saved(study.clone()));
    let study = study.clone();
    let question = Confirm::new("study-delete", move |world| delete(world, study.clone()));
    deletable(open, index, label, question)
}

fn delete(world: &mut World, study: Study) {
    world
        .resource::<Saves>()
        .write(move |library| library.delete_document(&study));
    let _ = world.run_system_cached(load);
}
