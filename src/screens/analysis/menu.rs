//! What else can be done with a study: the More menu, and playing on from its position.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Game, Terms};
use mangala_saves::{Opener, Opponent, Study};

use super::{analysing::Analysing, editing::StudyChange, setup::OpenSetup};
use crate::{
    game::{OpenMatch, Random, Rules, ShownRules},
    language::{Words, say},
    pace::Phase,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{
        Confirm, Field, Screen, Ui, dialog, dialog_title, export_records, ladder, names, share_game,
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::Analysis.runs(app, Phase::Draw, (show_menu, show_levels));
}

const LONGEST_TITLE: usize = 60;

#[derive(Component, Clone)]
pub struct MoreMenu;

/// Asks whom to play on against.
#[derive(Component, Clone)]
struct LevelMenu;

/// A study's title, or else its game's name.
pub fn study_title(words: &Words, study: &Study) -> String {
    match study.title() {
        Some(title) => title.chars().take(LONGEST_TITLE).collect(),
        None => {
            let game = names::variant(words, study.tree.variant());
            say!(words, "study-untitled", game)
        }
    }
}

/// Saves `studies`, which are listed the latest first.
pub fn export_studies(world: &mut World, studies: &[Study]) {
    let records = Vec::from_iter(studies.iter().rev().map(Study::write));
    export_records(world, "mangala-studies.ogn", &records);
}

/// Starts a game against the computer from the end of `game`, as the side to move.
pub fn play_on(world: &mut World, game: Game, level: Level) {
    let terms = Terms::casual(game.variant());
    let mut random = world.resource_mut::<Random>();
    let mut new = random.new_match(terms, Opponent::Computer(level), Opener::You);
    new.match_info.side = game.position().turn();
    new.set = game.into();
    world.trigger(OpenMatch(new));
}

fn show_menu(mut ui: Ui, _: Single<&MoreMenu>, board: Single<(&Analysing, &Rules)>) {
    let (analysing, rules) = *board;
    let mut body = vec![dialog_title(study_title(&ui.words, &analysing.study))];
    let comment = analysing.study.tree.comment(rules.game.moves());
    if !comment.is_empty() {
        body.push(Widget::text(comment, TextStyle::Small).ink(GOLD));
    }
    let label = ui.say("analysis-figures");
    let figures = switch("analysis-figures", label, analysing.shows_figures)
        .fill(RAISED)
        .changes(|analysing: &mut Analysing| analysing.shows_figures ^= true);
    let key = caption(ui.say("analysis-key"));
    body.extend([actions(&ui, analysing, &rules.game), figures, key]);
    ui.dialog("more", body, ui.closer("close", Tone::Plain, None));
}

fn actions(ui: &Ui, analysing: &Analysing, game: &Game) -> Widget {
    let study = analysing.study.clone();
    let line = game.moves();
    let is_main = study.tree.main_line().moves().starts_with(line);
    let making = |change: StudyChange| move |world: &mut World| world.trigger(change.clone());
    let promote = dialog::closing(making(StudyChange::Promote(line.into())));
    let delete = Confirm::new("line-delete", making(StudyChange::Delete(line.into())));
    // A link carries the line on the board, to its end.
    let mut whole = study.tree.clone();
    whole.promote(line);
    let share = dialog::closing(share_game(&whole.main_line()));
    let rename = Field::line("study-rename", LONGEST_TITLE, |world, title| {
        world.trigger(StudyChange::Title(title));
    });
    let rename = dialog::closing(rename.holding(study.title().unwrap_or_default()).opens());
    let export = dialog::closing(move |world| export_studies(world, std::slice::from_ref(&study)));
    let flip = |analysing: &mut Analysing| analysing.near = !analysing.near;
    let may_play = game.turn().is_some() && !analysing.is_barred;
    buttons([
        ui.plain("line-promote", Icon::Star)
            .does(promote)
            .only_if(!is_main),
        ui.plain("line-delete", Icon::Bin)
            .opens(delete)
            .only_if(!line.is_empty()),
        ui.plain("analysis-play", Icon::Play)
            .opens(LevelMenu)
            .only_if(may_play),
        ui.plain("analysis-edit", Icon::Pencil)
            .sends(OpenSetup(game.clone())),
        ui.plain("analysis-share", Icon::Share).does(share),
        ui.plain("analysis-export", Icon::Upload).does(export),
        ui.plain("study-rename", Icon::Rules).does(rename),
        ui.plain("analysis-flip", Icon::Swap).changes(flip),
    ])
}

fn show_levels(mut ui: Ui, _: Single<&LevelMenu>, rules: ShownRules) {
    let levels = Level::ALL.map(|level| {
        let label = format!("{level} · {}", names::computer(&ui.words, level));
        let game = rules.game.clone();
        button(&format!("level-{level}"), Tone::Plain, None, label)
            .child(ladder::face(level, 30.0))
            .does(move |world| play_on(world, game.clone(), level))
    });
    let body = [dialog_title(ui.say("analysis-play-whom")), buttons(levels)];
    ui.dialog("levels", body, ui.closer("cancel", Tone::Plain, None));
}
