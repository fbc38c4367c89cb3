//! A puzzle: find the one best move.

use std::time::Duration;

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
    platform::Device,
    saving::{Progress, Saves, Training},
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        names,
        sharing::share_puzzles,
        toasts::Toast,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, Widget, palette::*, parts::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(open_daily)
        .add_observer(open_suited)
        .add_observer(rate)
        .add_observer(record)
        .add_systems(OnExit(Screen::Puzzle), forget);
    Screen::Puzzle.runs(app, Phase::Draw, show);
}

/// The first word of a tab's note that is about puzzles.
const NOTE: &str = "puzzles";

/// So soon after a puzzle has opened, a tap on Next is the second of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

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

    /// What a tab notes of it, so that a reload comes back to it.
    fn note(&self) -> String {
        let ids = Vec::from_iter(self.set.iter().map(|puzzle| puzzle.id));
        let day = self.day.map(|day| day.to_string()).unwrap_or_default();
        let theme = self.theme.map_or("", Theme::name);
        let (ids, place, parent) = (ids.join(","), self.place, self.parent);
        format!("{NOTE} {ids} {place} {day} {theme} {parent:?}")
    }

    /// The way back to the puzzles of such a note, if it is one.
    pub fn noted(note: &str) -> Option<impl FnOnce(&mut World) + Send + Sync + use<>> {
        let [NOTE, ids, place, day, theme, parent] = Vec::from_iter(note.split(' '))[..] else {
            return None;
        };
        let (ids, place, day) = (ids.to_owned(), place.parse().ok()?, day.parse().ok());
        let theme = Theme::ALL.iter().copied().find(|it| it.name() == theme);
        let mut parents = [Screen::Home, Screen::Study].into_iter();
        let parent = (parents.find(|it| format!("{it:?}") == parent)).unwrap_or(Screen::Puzzles);
        Some(move |world: &mut World| {
            let set: Option<Vec<_>> = ids.split(',').map(mangala_coach::puzzle).collect();
            if let Some(set) = set.filter(|set| place < set.len()) {
                world.trigger(Self {
                    set,
                    place,
                    day,
                    theme,
                    parent,
                });
            }
        })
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
    /// The real time at which it was opened.
    since: Duration,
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
    (words, training, device, time): (Res<Words>, Res<Training>, Res<Device>, Res<Time<Real>>),
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (opened, puzzle) = (open.clone(), open.puzzle());
    let rating = training.rating(puzzle.variant).points();
    let attempt = Attempt::new([&[puzzle.answer()], &puzzle.slower_wins[..]].concat());
    speech.say(task(&words, puzzle));
    device
        .page()
        .into_iter()
        .for_each(|page| page.set_note(&opened.note()));
    let since = time.elapsed();
    Screen::Puzzle.open_with_board(
        puzzle.game(),
        (
            Solving {
                opened,
                rating,
                since,
            },
            attempt,
        ),
        &mut commands,
    );
}

fn forget(device: Res<Device>, solving: Query<(), With<Solving>>) {
    if let Some(page) = device
        .page()
        .filter(|page| solving.is_empty() && page.note().starts_with(NOTE))
    {
        page.set_note("");
    }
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
        if let Some(day) = day {
            progress.streak.solve(day);
            if puzzle == daily_in(puzzle.variant, day) {
                progress.dailies.insert(puzzle.variant, day);
            }
        }
    });
}

fn show(
    mut ui: Ui,
    mut board: Board,
    solving: Single<(Entity, &Solving, &Attempt)>,
    (remark, training, progress): (Res<Remark>, Res<Training>, Res<Progress>),
) {
    let (
        entity,
        Solving {
            opened,
            rating,
            since,
        },
        attempt,
    ) = *solving;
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
        0 if puzzle.is_retired => ui.say("puzzle-unrated"),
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
    let next = next_button(&ui, tone, (opened.clone(), *since), &progress);
    let (status, bottom) = (status(&ui, text, colour, 3), vec![help, next]);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}

/// Leads on to another puzzle, or at the end of a set says how much of it is solved.
fn next_button(
    ui: &Ui,
    tone: Tone,
    (opened, since): (OpenPuzzles, Duration),
    progress: &Progress,
) -> Widget {
    let (place, total) = (opened.place + 1, opened.set.len());
    let is_last = total > 1 && place == total;
    let done = opened
        .set
        .iter()
        .filter(|it| progress.puzzles.contains(it.id))
        .count();
    let summary = say!(ui.words, "puzzle-set-done", done = done, total = total);
    let label = ui.say(if is_last {
        "puzzle-set-finish"
    } else {
        "puzzle-next"
    });
    let next = slim(button("next", tone, None, label)).shortcut(Shortcut::Next);
    next.does(move |world| {
        if world.resource::<Time<Real>>().elapsed() < since + DOUBLE_TAP && tone == Tone::Plain {
            return;
        }
        match total {
            1 => world.trigger(OpenSuited(opened.puzzle().variant, opened.theme)),
            _ if is_last => {
                world.trigger(Toast::Important(summary.clone()));
                world.trigger(Go(Screen::Puzzles));
            }
            _ => world.trigger(OpenPuzzles {
                place,
                ..opened.clone()
            }),
        }
    })
}
