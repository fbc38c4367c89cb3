//! A puzzle: find the one move that wins.

use bevy::prelude::*;
use mangala_coach::{Grade, Puzzle, puzzles};

use super::{
    exercise::{Exercise, learner},
    share_position,
};
use crate::{
    board::{Board, Remark},
    calendar::Today,
    controls::Speech,
    language::{Words, say},
    pace::Phase,
    saving::Progress,
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        names,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Puzzle.runs(app, Phase::Think, judge);
    Screen::Puzzle.runs(app, Phase::Draw, show);
}

/// Opens a puzzle, perhaps as that of a day.
#[derive(Event, Clone, Copy)]
pub struct OpenPuzzle {
    pub puzzle: &'static Puzzle,
    pub day: Option<u32>,
}

#[derive(Component)]
struct Solving {
    opened: OpenPuzzle,
    missed: bool,
    revealed: bool,
    solved: bool,
    /// Whether the rest of the solution is being played.
    watching: bool,
}

/// A puzzle's number among its game's, from 1.
pub fn number(puzzle: &Puzzle) -> usize {
    puzzles(puzzle.variant)
        .iter()
        .take_while(|other| other.id != puzzle.id)
        .count()
        + 1
}

pub fn grade_name(words: &Words, grade: Grade) -> String {
    let id = match grade {
        Grade::Easy => "grade-easy",
        Grade::Medium => "grade-medium",
        Grade::Hard => "grade-hard",
    };
    say!(words, id)
}

fn solved_words(words: &Words, puzzle: &Puzzle) -> String {
    let reason = names::reason(words, puzzle.reason(), puzzle.variant, "you");
    say!(
        words,
        "puzzle-solved",
        pit = puzzle.answer().number(),
        reason = reason
    )
}

fn open(
    open: On<OpenPuzzle>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let solving = Solving {
        opened: *open,
        missed: false,
        revealed: false,
        solved: false,
        watching: false,
    };
    speech.say(say!(words, "puzzle-task"));
    Screen::Puzzle.open_with_board(open.puzzle.game(), solving, &mut commands);
}

fn judge(mut solving: Single<&mut Solving>, today: Res<Today>, mut exercise: Exercise) {
    let (OpenPuzzle { puzzle, day }, today) = (solving.opened, *today);
    if std::mem::take(&mut solving.watching) {
        let rest = puzzle.solution.line().iter().skip(1);
        rest.for_each(|&pit| exercise.reply(pit));
    }
    let Some((answer, _)) = exercise.answer().filter(|_| !solving.solved) else {
        return;
    };
    if answer == puzzle.answer() {
        solving.solved = true;
        exercise.speech.say(solved_words(&exercise.words, puzzle));
        exercise.finish(move |progress| {
            progress.puzzles.insert(puzzle.id.into());
            progress.streak.localise(today.utc, today.local);
            day.into_iter().for_each(|day| progress.streak.solve(day));
        });
    } else {
        solving.missed = true;
        exercise.miss("puzzle-miss");
    }
}

fn show(
    mut ui: Ui,
    mut board: Board,
    solving: Single<&Solving>,
    remark: Res<Remark>,
    progress: Res<Progress>,
) {
    let OpenPuzzle { puzzle, day } = solving.opened;
    let mut view = learner(&ui.words, &board.rules);
    view.pointer = (solving.revealed && !solving.solved).then(|| puzzle.answer());

    let (text, colour) = match remark.current(&board.rules) {
        _ if solving.solved => (solved_words(&ui.words, puzzle), TURQUOISE),
        Some(refusal) => (refusal, CORAL),
        None if solving.revealed => (
            say!(ui.words, "puzzle-answer", pit = puzzle.answer().number()),
            TURQUOISE,
        ),
        None if solving.missed => (ui.say("puzzle-miss"), IVORY),
        None => (ui.say("puzzle-task"), IVORY),
    };
    let title = match day {
        Some(_) => ui.say("daily"),
        None => say!(ui.words, "puzzle-number", number = number(puzzle)),
    };
    let detail = format!(
        "{} · {}",
        names::variant(&ui.words, puzzle.variant),
        grade_name(&ui.words, puzzle.grade())
    );
    let share = share_position(&ui, puzzle.variant, puzzle.position);
    let top = vec![
        ui.back().sends(Go(Screen::Puzzles)),
        banner(&ui, title, detail),
        share,
    ];

    let help = match solving.solved {
        false => ui
            .icon("hint", Glyph::Hint)
            .changes(|solving: &mut Solving| solving.revealed = true),
        true => {
            let more_to_see = board.rules.game.moves().len() < puzzle.solution.line().len();
            let watch = ui.icon("puzzle-line", Glyph::Play);
            let watch = watch.changes(|solving: &mut Solving| solving.watching = true);
            watch.only_if(more_to_see)
        }
    };
    let mut after = puzzles(puzzle.variant)
        .iter()
        .cycle()
        .skip(number(puzzle))
        .take(puzzles(puzzle.variant).len());
    let following = after.clone().next().unwrap_or(puzzle);
    let puzzle = after
        .find(|it| !progress.puzzles.contains(it.id))
        .unwrap_or(following);
    let next = button(
        "next",
        if solving.solved {
            Tone::Main
        } else {
            Tone::Plain
        },
        None,
        ui.say("puzzle-next"),
    );
    let next = next
        .grow()
        .style(|node| node.min_height = px(TOUCH))
        .shortcut(Shortcut::Next);
    let (status, bottom) = (
        status(&ui, text, colour, 2),
        vec![help, next.sends(OpenPuzzle { puzzle, day: None })],
    );
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
