//! A puzzle: find the one best move.

use std::time::Duration;

use bevy::prelude::*;
use mangala_coach::{Aim, Puzzle};
use mangala_rules::{Pit, format_moves};

use super::choosing::{NOTE, OpenPuzzles, OpenSuited};
use crate::{
    board::{Board, Remark},
    calendar::Today,
    controls::Speech,
    game::Edit,
    language::{Words, say},
    pace::Phase,
    platform::Device,
    saving::{Progress, Saves, Training},
    screens::attempt::{Attempt, FirstTry, Solved, onward_button},
    theme::{Icon, Widget, palette::*},
    ui::{BoardLayout, Go, Screen, Toast, Ui, banner, names, share_puzzles, status},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(rate)
        .add_observer(record)
        .add_systems(OnExit(Screen::Puzzle), forget);
    Screen::Puzzle.runs(app, Phase::Draw, show);
}

/// So soon after a puzzle has opened, a tap on Next is the second of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

/// The puzzle on the board.
#[derive(Component)]
pub struct Solving {
    opened: OpenPuzzles,
    /// The player's rating before it.
    rating: i32,
    /// The real time at which it was opened.
    since: Duration,
}

impl Solving {
    /// Its place in its set, if that was opened over `screen`.
    pub fn place_over(&self, screen: Screen) -> Option<usize> {
        (self.opened.over == screen).then_some(self.opened.place)
    }
}

fn task(words: &Words, puzzle: &Puzzle) -> String {
    say!(words, "puzzle-task", aim = puzzle.aim.name())
}

fn solved_words(words: &Words, puzzle: &Puzzle, played: Pit) -> String {
    let pit = PitName(puzzle.variant, puzzle.answer());
    if played != puzzle.answer() {
        return say!(words, "puzzle-slower", pit);
    }
    let reason = names::reason(words, puzzle.reason(), puzzle.variant, "you");
    let solved = say!(words, "puzzle-solved", pit, reason);
    match puzzle.aim {
        Aim::Lead => format!("{solved} {}", say!(words, "puzzle-unproven")),
        _ => solved,
    }
}

fn open(
    open: On<OpenPuzzles>,
    words: Res<Words>,
    training: Res<Training>,
    device: Res<Device>,
    time: Res<Time<Real>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let puzzle = open.puzzle();
    speech.say(task(&words, puzzle));
    if let Some(page) = device.page().filter(|_| !open.is_of_homework()) {
        page.set_note(&open.note());
    }
    let solving = Solving {
        opened: open.clone(),
        rating: training.rating(puzzle.variant).points(),
        since: time.elapsed(),
    };
    let attempt = Attempt::new([&[puzzle.answer()], &puzzle.slower_wins[..]].concat());
    commands.trigger(Go(open.over));
    Screen::Puzzle.open_with_board(puzzle.game(), (solving, attempt), &mut commands);
}

fn forget(device: Res<Device>, solving: Query<(), With<Solving>>) {
    if solving.is_empty() {
        device.clear_note(NOTE);
    }
}

fn rate(
    first: On<FirstTry>,
    solving: Single<&Solving>,
    progress: Res<Progress>,
    saves: Res<Saves>,
    mut training: ResMut<Training>,
) {
    let puzzle = solving.opened.puzzle();
    let is_found = first.is_found;
    // One that is already solved is no test.
    if !progress.puzzles.contains(puzzle.id) {
        training.record(&saves, move |training| training.count(puzzle, is_found));
    }
}

fn record(
    solved: On<Solved>,
    solving: Single<&Solving>,
    today: Res<Today>,
    words: Res<Words>,
    saves: Res<Saves>,
    mut progress: ResMut<Progress>,
    mut speech: ResMut<Speech>,
) {
    let puzzle = solving.opened.puzzle();
    let day = solving.opened.day;
    let today = *today;
    speech.say(solved_words(&words, puzzle, solved.0));
    progress.record(&saves, move |progress| {
        progress.puzzles.insert(puzzle.id.into());
        progress.streak.localise(today.utc, today.local);
        if let Some(day) = day {
            progress.streak.solve(day);
            progress.dailies.insert(puzzle.variant, day);
        }
    });
}

fn show(
    mut ui: Ui,
    mut board: Board,
    solving: Single<(Entity, &Solving, &Attempt)>,
    remark: Res<Remark>,
    training: Res<Training>,
    progress: Res<Progress>,
) {
    let (entity, solving, attempt) = *solving;
    let puzzle = solving.opened.puzzle();
    let (text, colour) = match attempt.solution() {
        Some(pit) => (solved_words(&ui.words, puzzle, pit), TURQUOISE),
        None => attempt.status(&ui, &board, &remark, task(&ui.words, puzzle)),
    };
    // The theme would give the answer away.
    let about = match attempt.solution() {
        Some(_) => names::theme(&ui.words, puzzle.theme),
        None => names::variant(&ui.words, puzzle.variant),
    };
    let rating = rating_words(&ui.words, solving, &training);
    let share = share_puzzles(&solving.opened.set);
    let top = vec![
        ui.back(),
        banner(
            &ui,
            title(&ui.words, &solving.opened),
            format!("{about} · {rating}"),
        ),
        ui.icon("share-position", Icon::Share).does(share),
    ];

    let line = puzzle.solution.line();
    let show_line = move |world: &mut World| {
        let mut game = puzzle.game();
        game.play_all(&format_moves(line)).ok();
        world
            .commands()
            .entity(entity)
            .queue_silenced(Edit::Follow(game.into()));
    };
    let is_solved = attempt.solution().is_some();
    let help = match is_solved {
        false => attempt.hint_button(&ui),
        true => ui
            .icon("puzzle-line", Icon::Eye)
            .does(show_line)
            .only_if(board.rules.game.moves() != line),
    };
    let bottom = vec![help, onward(&ui, solving, is_solved, &progress)];
    let view = attempt.view(&ui, &board);
    BoardLayout::new(view, top, status(&ui, text, colour, 3), bottom).show(&mut ui, &mut board);
}

fn title(words: &Words, opened: &OpenPuzzles) -> String {
    match (opened.day, opened.set.len()) {
        (Some(_), _) => say!(words, "daily"),
        (None, 1) => say!(words, "puzzle-number", number = opened.puzzle().number()),
        (None, total) => say!(words, "puzzle-of-set", number = opened.place + 1, total),
    }
}

/// The puzzle's rating, or the player's once the puzzle has changed that.
fn rating_words(words: &Words, solving: &Solving, training: &Training) -> String {
    let puzzle = solving.opened.puzzle();
    let now = training.rating(puzzle.variant).points();
    match now - solving.rating {
        0 if puzzle.is_retired => say!(words, "puzzle-unrated"),
        0 => say!(words, "puzzle-rating", rating = puzzle.rating.to_string()),
        change => {
            let change = format!("{change:+}").replace('-', "−");
            say!(words, "rating-change", rating = now.to_string(), change)
        }
    }
}

/// Leads on to another puzzle, or at the end of a set says how much of it is solved.
fn onward(ui: &Ui, solving: &Solving, is_solved: bool, progress: &Progress) -> Widget {
    let opened = solving.opened.clone();
    let place = opened.place + 1;
    let total = opened.set.len();
    let is_last = (total > 1 || opened.is_of_homework()) && place == total;
    let is_done = |puzzle: &&&Puzzle| progress.puzzles.contains(puzzle.id);
    let done = opened.set.iter().filter(is_done).count();
    let summary = say!(ui.words, "puzzle-set-done", done, total);
    let label = if is_last {
        "puzzle-set-finish"
    } else {
        "puzzle-next"
    };
    let usable_from = solving.since + DOUBLE_TAP;
    onward_button(ui, ui.say(label), is_solved).does(move |world| {
        if world.resource::<Time<Real>>().elapsed() < usable_from && !is_solved {
            return;
        }
        if is_last && opened.is_of_homework() {
            world.trigger(Go(opened.over));
        } else if total == 1 {
            world.trigger(OpenSuited {
                variant: opened.puzzle().variant,
                theme: opened.theme,
                after: Some(opened.puzzle()),
            });
        } else if is_last {
            world.trigger(Toast::Important(summary.clone()));
            world.trigger(Go(Screen::Puzzles));
        } else {
            world.trigger(OpenPuzzles {
                place,
                ..opened.clone()
            });
        }
    })
}
