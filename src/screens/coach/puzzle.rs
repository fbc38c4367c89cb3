//! A puzzle: find the one best move.

use bevy::prelude::*;
use mangala_coach::{Aim, Grade, Puzzle, Theme, daily, daily_in, puzzles};
use mangala_rules::{Pit, Variant};
use rand::seq::IndexedRandom;

use super::{
    attempt::{Attempt, FirstTry, Solved},
    once_puzzles_are_here,
};
use crate::{
    board::{Board, Remark},
    calendar::Today,
    controls::Speech,
    game::{Edit, Random},
    language::{Words, say},
    pace::Phase,
    saving::{Progress, Saves, Training},
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        names,
        sharing::share_puzzles,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, palette::*, parts::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(open_daily)
        .add_observer(open_suited)
        .add_observer(rate)
        .add_observer(record);
    Screen::Puzzle.runs(app, Phase::Draw, show);
}

/// Opens a puzzle, and says which come after it.
#[derive(Event, Clone)]
pub struct OpenPuzzles {
    /// One puzzle, or a set that somebody has sent.
    set: Vec<&'static Puzzle>,
    place: usize,
    /// The day whose puzzle it is.
    day: Option<u32>,
    /// The theme that the next is to have.
    theme: Option<Theme>,
    /// Where Back leads.
    parent: Screen,
}

impl OpenPuzzles {
    /// The first of `set`, which must have one.
    pub const fn set(set: Vec<&'static Puzzle>) -> Self {
        Self {
            set,
            place: 0,
            day: None,
            theme: None,
            parent: Screen::Puzzles,
        }
    }

    fn puzzle(&self) -> &'static Puzzle {
        self.set[self.place]
    }
}

/// Opens today's puzzle in one game, or else the one that the games take turns to set.
#[derive(Event, Clone, Copy)]
pub struct OpenDaily(pub Option<Variant>);

/// Opens a puzzle that suits the player's rating: one that is new to them, while there are any.
#[derive(Event, Clone, Copy)]
pub struct OpenSuited(pub Variant, pub Option<Theme>);

#[derive(Component)]
struct Solving {
    opened: OpenPuzzles,
    /// The player's rating before it.
    rating: i32,
}

pub fn grade_name(words: &Words, grade: Grade) -> String {
    let id = match grade {
        Grade::Easy => "grade-easy",
        Grade::Medium => "grade-medium",
        Grade::Hard => "grade-hard",
    };
    say!(words, id)
}

fn task(words: &Words, puzzle: &Puzzle) -> String {
    say!(words, "puzzle-task", aim = puzzle.aim.name())
}

fn solved_words(words: &Words, puzzle: &Puzzle, played: Pit) -> String {
    let pit = PitName(puzzle.variant, puzzle.answer());
    if played != puzzle.answer() {
        return say!(words, "puzzle-slower", pit = pit);
    }
    let reason = names::reason(words, puzzle.reason(), puzzle.variant, "you");
    let solved = say!(words, "puzzle-solved", pit = pit, reason = reason);
    match puzzle.aim {
        Aim::Lead => format!("{solved} {}", say!(words, "puzzle-unproven")),
        _ => solved,
    }
}

fn open(
    open: On<OpenPuzzles>,
    (words, training): (Res<Words>, Res<Training>),
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (opened, puzzle) = (open.clone(), open.puzzle());
    let rating = training.rating(puzzle.variant).points();
    let attempt = Attempt::new([&[puzzle.answer()], &puzzle.slower_wins[..]].concat());
    speech.say(task(&words, puzzle));
    Screen::Puzzle.open_with_board(
        puzzle.game(),
        (Solving { opened, rating }, attempt),
        &mut commands,
    );
}

fn open_daily(
    open: On<OpenDaily>,
    today: Res<Today>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (variant, day, parent) = (open.0, today.local, **screen);
    commands.queue(once_puzzles_are_here(move |world| {
        let puzzle = variant.map_or_else(|| daily(day), |it| daily_in(it, day));
        world.trigger(OpenPuzzles {
            day: Some(day),
            parent,
            ..OpenPuzzles::set(vec![puzzle])
        });
    }));
}

fn open_suited(
    open: On<OpenSuited>,
    (training, progress): (Res<Training>, Res<Progress>),
    (solving, mut random): (Option<Single<&Solving>>, ResMut<Random>),
    mut commands: Commands,
) {
    let OpenSuited(variant, theme) = *open;
    let present = solving.map(|it| it.opened.puzzle());
    let is_wanted =
        |&it: &&Puzzle| theme.is_none_or(|theme| it.theme == theme) && Some(it) != present;
    let familiarity = |it: &Puzzle| (progress.puzzles.contains(it.id), training.has_tried(it));
    let wanted = puzzles(variant).iter().filter(is_wanted);
    let least = wanted.clone().map(familiarity).min();
    let suited =
        (training.rating(variant)).suited(wanted.filter(|it| Some(familiarity(it)) == least));
    match suited.choose(&mut **random) {
        Some(&puzzle) => commands.trigger(OpenPuzzles {
            theme,
            ..OpenPuzzles::set(vec![puzzle])
        }),
        None => commands.trigger(Go(Screen::Puzzles)),
    }
}

fn rate(
    first: On<FirstTry>,
    (solving, progress, saves): (Single<&Solving>, Res<Progress>, Res<Saves>),
    mut training: ResMut<Training>,
) {
    let (puzzle, is_found) = (solving.opened.puzzle(), first.is_found);
    // One that was solved before there were ratings is no test.
    if !progress.puzzles.contains(puzzle.id) {
        training.record(&saves, move |it| it.count(puzzle, is_found));
    }
}

fn record(
    solved: On<Solved>,
    (solving, today): (Single<&Solving>, Res<Today>),
    (words, saves): (Res<Words>, Res<Saves>),
    (mut progress, mut speech): (ResMut<Progress>, ResMut<Speech>),
) {
    let (puzzle, day, today) = (solving.opened.puzzle(), solving.opened.day, *today);
    speech.say(solved_words(&words, puzzle, solved.0));
    progress.record(&saves, move |progress| {
        progress.puzzles.insert(puzzle.id.into());
        progress.streak.localise(today.utc, today.local);
        day.into_iter().for_each(|day| progress.streak.solve(day));
    });
}

fn show(
    mut ui: Ui,
    mut board: Board,
    solving: Single<(Entity, &Solving, &Attempt)>,
    (remark, training): (Res<Remark>, Res<Training>),
) {
    let (entity, Solving { opened, rating }, attempt) = *solving;
    let (puzzle, view) = (opened.puzzle(), attempt.view(&ui, &board));
    let (text, colour) = match attempt.solution() {
        Some(pit) => (solved_words(&ui.words, puzzle, pit), TURQUOISE),
        None => attempt.status(&ui, &board, &remark, task(&ui.words, puzzle)),
    };
    let title = match (opened.day, opened.set.len()) {
        (Some(_), _) => ui.say("daily"),
        (None, 1) => say!(ui.words, "puzzle-number", number = puzzle.number()),
        (None, total) => say!(
            ui.words,
            "puzzle-of-set",
            number = opened.place + 1,
            total = total
        ),
    };
    // The theme would give the answer away.
    let about = match attempt.solution() {
        Some(_) => names::theme(&ui.words, puzzle.theme),
        None => names::variant(&ui.words, puzzle.variant),
    };
    let now = training.rating(puzzle.variant).points();
    let rating = match now - rating {
        0 => say!(
            ui.words,
            "puzzle-rating",
            rating = puzzle.rating.to_string()
        ),
        change => {
            let change = format!("{change:+}").replace('-', "−");
            say!(
                ui.words,
                "rating-change",
                rating = now.to_string(),
                change = change
            )
        }
    };
    let top = vec![
        ui.back().sends(Go(opened.parent)),
        banner(&ui, title, format!("{about} · {rating}")),
        (ui.icon("share-position", Glyph::Share)).does(share_puzzles(&opened.set)),
    ];

    let (line, played) = (puzzle.solution.line(), board.rules.game.moves());
    let help = match attempt.solution() {
        None => attempt.hint_button(&ui),
        Some(_) => (ui.icon("puzzle-line", Glyph::Eye).does(move |world| {
            let mut game = puzzle.game();
            game.play_all(&mangala_rules::format_moves(line)).ok();
            world
                .commands()
                .entity(entity)
                .queue_silenced(Edit::Follow(game.into()));
        }))
        .only_if(played != line),
    };
    let tone = attempt.solution().map_or(Tone::Plain, |_| Tone::Main);
    let next = slim(button("next", tone, None, ui.say("puzzle-next"))).shortcut(Shortcut::Next);
    let place = opened.place + 1;
    let next = match opened.set.len() {
        1 => next.sends(OpenSuited(puzzle.variant, opened.theme)),
        total if place < total => next.sends(OpenPuzzles {
            place,
            ..opened.clone()
        }),
        _ => next.sends(Go(Screen::Puzzles)),
    };
    let (status, bottom) = (status(&ui, text, colour, 3), vec![help, next]);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
