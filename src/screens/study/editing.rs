//! Changes to a study, each saved as it is made, and the dialogs that offer them.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Game, GameTree, Pit};
use mangala_saves::{Report, Study};

use super::{
    analysis::{Analysing, GoTo},
    export, play_on,
    setup::OpenSetup,
};
use crate::{
    board::BoardView,
    game::{Played, Rules},
    language::{Words, say},
    pace::Phase,
    platform::Device,
    saving::{Reported, Saves},
    screens::{
        Dialog, Screen, ladder, move_list, names, sharing::share_game, text_entry::Field,
        toasts::Toast, ui::Ui,
    },
    theme::{Glyph, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change)
        .add_observer(catch_up)
        .add_observer(
            |_: On<Played>, board: Single<&Rules, With<Analysing>>, mut commands: Commands| {
                commands.trigger(Change::Add(board.game.moves().into()));
            },
        );
    Screen::Analysis.runs(app, Phase::Draw, show_dialog);
}

pub(super) const LONGEST_TITLE: usize = 60;
const LONGEST_COMMENT: usize = 2_000;

/// A change to the study on the board. Each names the line that it is about.
#[derive(Event, Clone)]
pub(super) enum Change {
    /// Only saves it.
    Nothing,
    /// Adds a line, and goes to its end.
    Add(Vec<Pit>),
    Promote(Vec<Pit>),
    Delete(Vec<Pit>),
    Comment(Vec<Pit>, String),
    Title(String),
}

fn change(
    change: On<Change>,
    mut analysing: Single<&mut Analysing>,
    (saves, device, words): (Res<Saves>, Res<Device>, Res<Words>),
    mut commands: Commands,
) {
    let (before, study) = (analysing.study.clone(), &mut analysing.study);
    match &*change {
        Change::Nothing => {}
        Change::Add(line) if study.tree.shared_length(line) == line.len() => {
            return commands.trigger(GoTo(line.clone()));
        }
        Change::Add(line) if study.tree.move_count() >= Study::MAX_MOVES => {
            let refusal = say!(words, "study-full", count = Study::MAX_MOVES);
            commands.trigger(Toast::Important(refusal));
            return commands.trigger(GoTo(line[..study.tree.shared_length(line)].into()));
        }
        Change::Add(line) => {
            study.tree.add(line).ok();
            commands.trigger(GoTo(line.clone()));
        }
        Change::Promote(line) => study.tree.promote(line),
        Change::Delete(line) => {
            study.tree.delete(line);
            commands.trigger(GoTo(line[..line.len().saturating_sub(1)].into()));
        }
        Change::Comment(line, text) => study.tree.set_comment(line, text),
        Change::Title(title) => study.set_title(title),
    }
    saves.shelve(study, &before, &device);
}

/// Takes in what another tab has added to the study.
fn catch_up(
    report: On<Reported>,
    (board, saves): (Single<(&mut Analysing, &Rules)>, Res<Saves>),
    mut commands: Commands,
) {
    if matches!(report.0, Report::Joined | Report::Clashed) {
        let (mut analysing, rules) = board.into_inner();
        analysing.study = saves.latest(&analysing.study);
        let line = rules.game.moves();
        let shared = analysing.study.tree.shared_length(line);
        if shared < line.len() {
            commands.trigger(GoTo(line[..shared].into()));
        }
    }
}

pub(super) fn comment_field(tree: &GameTree, line: &[Pit]) -> Field {
    let (comment, line) = (tree.comment(line), line.to_vec());
    let change = move |world: &mut World, text| world.trigger(Change::Comment(line.clone(), text));
    Field::line("comment", LONGEST_COMMENT, change).holding(comment)
}

fn show_dialog(
    mut ui: Ui,
    dialog: Res<Dialog>,
    board: Single<(&Analysing, &Rules)>,
    view: Res<BoardView>,
) {
    let (analysing, game) = (board.0, &board.1.game);
    match *dialog {
        Dialog::More => show_more(&mut ui, analysing, game),
        Dialog::PlayOn => show_levels(&mut ui, game),
        Dialog::Moves => {
            let moves = (&analysing.study.tree, game.moves());
            move_list::dialog(&mut ui, moves, (&view, None), |world, line| {
                world.trigger(GoTo(line.into()))
            });
        }
        Dialog::DeleteLine => {
            let change = Change::Delete(game.moves().into());
            ui.confirm("line-delete", move |world| world.trigger(change.clone()));
        }
        _ => {}
    }
}

fn show_more(ui: &mut Ui, analysing: &Analysing, game: &Game) {
    let (study, line) = (analysing.study.clone(), game.moves().to_vec());
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let (main, comment) = (study.tree.main_line(), study.tree.comment(&line).to_owned());
    let is_main = main.moves().starts_with(&line);
    // A link carries the line on the board, to its end.
    let mut whole = study.tree.clone();
    whole.promote(&line);
    let rename = Field::line("study-rename", LONGEST_TITLE, |world, it| {
        world.trigger(Change::Title(it))
    });
    let rename = rename.holding(study.title().unwrap_or_default());
    let (title, promote) = (
        super::title(&ui.words, &study),
        Change::Promote(line.clone()),
    );
    let actions = buttons([
        (plain("line-promote", Glyph::Star)
            .does(Dialog::closing(move |it| it.trigger(promote.clone()))))
        .only_if(!is_main),
        (plain("line-delete", Glyph::Bin).does(Dialog::DeleteLine.open()))
            .only_if(!line.is_empty()),
        (plain("analysis-play", Glyph::Play).does(Dialog::PlayOn.open()))
            .only_if(game.turn().is_some() && !analysing.is_barred),
        plain("analysis-edit", Glyph::Pencil)
            .sends(OpenSetup(game.clone(), analysing.way_back(game))),
        plain("analysis-share", Glyph::Share).does(Dialog::closing(share_game(&whole.main_line()))),
        plain("analysis-export", Glyph::Upload).does(Dialog::closing(move |world| {
            export(world, std::slice::from_ref(&study))
        })),
        plain("study-rename", Glyph::Rules).does(Dialog::closing(rename.opens())),
        plain("analysis-flip", Glyph::Swap).changes(|it: &mut Analysing| it.near = !it.near),
    ]);
    let figures = switch(
        "analysis-figures",
        ui.say("analysis-figures"),
        analysing.shows_figures,
    )
    .fill(RAISED)
    .changes(|it: &mut Analysing| it.shows_figures ^= true);
    let comment = (!comment.is_empty()).then(|| Widget::text(comment, Type::Small).ink(GOLD));
    let body = [heading("dialog-title", title, Type::Title)]
        .into_iter()
        .chain(comment);
    let body = body.chain([actions, figures, caption(ui.say("analysis-key"))]);
    ui.dialog("more", body, ui.closer("close", Tone::Plain, None));
}

fn show_levels(ui: &mut Ui, game: &Game) {
    let levels = Level::ALL.map(|level| {
        let label = format!("{level} · {}", names::computer(&ui.words, level));
        let game = game.clone();
        button(&format!("level-{level}"), Tone::Plain, None, label)
            .child(ladder::face(level, 30.0))
            .does(move |world| play_on(world, game.clone(), level))
    });
    let body = [
        heading("dialog-title", ui.say("analysis-play-whom"), Type::Title),
        buttons(levels),
    ];
    ui.dialog("levels", body, ui.closer("cancel", Tone::Plain, None));
}
