//! Changes to a study, each saved as it is made.

use bevy::prelude::*;
use mangala_rules::{GameTree, Pit};
use mangala_saves::Study;

use super::analysing::{Analysing, GoTo};
use crate::{
    game::{Played, Rules},
    language::{Words, say},
    platform::Device,
    saving::Saves,
    ui::{Field, Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change).add_observer(
        |_: On<Played>, board: Single<&Rules, With<Analysing>>, mut commands: Commands| {
            commands.trigger(StudyChange::Add(board.game.moves().into()));
        },
    );
}

const LONGEST_COMMENT: usize = 2_000;

/// A change to the study on the board. Each names the line that it is about.
#[derive(Event, Clone)]
pub(super) enum StudyChange {
    /// Adds a line, and goes to its end.
    Add(Vec<Pit>),
    Promote(Vec<Pit>),
    Delete(Vec<Pit>),
    Comment(Vec<Pit>, String),
    Title(String),
}

fn change(
    change: On<StudyChange>,
    mut analysing: Single<&mut Analysing>,
    saves: Res<Saves>,
    device: Res<Device>,
    words: Res<Words>,
    mut commands: Commands,
) {
    let before = analysing.study.clone();
    let study = &mut analysing.study;
    match &*change {
        StudyChange::Add(line) if study.tree.shared_length(line) == line.len() => {
            return commands.trigger(GoTo(line.clone()));
        }
        StudyChange::Add(line) if study.tree.move_count() >= Study::MAX_MOVES => {
            let refusal = say!(words, "study-full", count = Study::MAX_MOVES);
            commands.trigger(Toast::Important(refusal));
            return commands.trigger(GoTo(line[..study.tree.shared_length(line)].into()));
        }
        StudyChange::Add(line) => {
            study.tree.add(line).ok();
            commands.trigger(GoTo(line.clone()));
        }
        StudyChange::Promote(line) => study.tree.promote(line),
        StudyChange::Delete(line) => {
            study.tree.delete(line);
            commands.trigger(GoTo(line[..line.len().saturating_sub(1)].into()));
        }
        StudyChange::Comment(line, text) => study.tree.set_comment(line, text),
        StudyChange::Title(title) => study.set_title(title),
    }
    saves.store(study, &before, &device);
}

pub(super) fn comment_field(tree: &GameTree, line: &[Pit]) -> Field {
    let comment = tree.comment(line);
    let line = line.to_vec();
    let change =
        move |world: &mut World, text| world.trigger(StudyChange::Comment(line.clone(), text));
    Field::line("comment", LONGEST_COMMENT, change).holding(comment)
}
