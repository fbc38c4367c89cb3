//! Which puzzle is opened, and which come after it.

use bevy::prelude::*;
use mangala_coach::{Puzzle, Theme, daily_in, puzzles};
use mangala_rules::Variant;
use rand::seq::IndexedRandom;

use super::supply::{lacking_puzzles_in, once_puzzles_are_here};
use crate::{
    calendar::Today,
    game::Random,
    saving::{Progress, Training},
    ui::{Go, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_daily).add_observer(open_suited);
}

/// The first word of a tab's note that is about puzzles.
pub const NOTE: &str = "puzzles";

/// Opens a puzzle. It stays on that puzzle's board, to say which come after it.
#[derive(Event, Clone)]
pub struct OpenPuzzles {
    /// One puzzle, or a set that somebody has sent.
    pub(super) set: Vec<&'static Puzzle>,
    pub(super) place: usize,
    /// The day whose puzzle it is.
    pub(super) day: Option<u32>,
    /// The theme that the next is to have.
    pub(super) theme: Option<Theme>,
    /// The screen that it opens over.
    pub(super) over: Screen,
}

impl OpenPuzzles {
    /// The first of `set`, which must have one.
    pub const fn set(set: Vec<&'static Puzzle>) -> Self {
        Self {
            set,
            place: 0,
            day: None,
            theme: None,
            over: Screen::Puzzles,
        }
    }

    /// The puzzle with this `place` in `set`, over a screen that the last of them leads back to.
    pub fn over(over: Screen, set: Vec<&'static Puzzle>, place: usize) -> Self {
        Self {
            place,
            over,
            ..Self::set(set)
        }
    }

    /// Whether it is a homework's, whose screen is the one to come back to.
    pub(super) const fn is_of_homework(&self) -> bool {
        matches!(self.over, Screen::Homework | Screen::Answers)
    }

    pub(super) fn puzzle(&self) -> &'static Puzzle {
        self.set[self.place]
    }

    /// What a tab notes of it, so that a reload comes back to it.
    pub(super) fn note(&self) -> String {
        let ids = Vec::from_iter(self.set.iter().map(|puzzle| puzzle.id)).join(",");
        let day = self.day.map(|day| day.to_string()).unwrap_or_default();
        let theme = self.theme.map_or("", Theme::name);
        format!("{NOTE} {ids} {} {day} {theme} {:?}", self.place, self.over)
    }

    /// The way back to the puzzles of such a note, if it is one.
    pub fn noted(note: &str) -> Option<impl FnOnce(&mut World) + Send + Sync + use<>> {
        let [NOTE, ids, place, day, theme, over] = Vec::from_iter(note.split(' '))[..] else {
            return None;
        };
        let opened = Self {
            set: Vec::new(),
            place: place.parse().ok()?,
            day: day.parse().ok(),
            theme: Theme::ALL
                .iter()
                .copied()
                .find(|known| known.name() == theme),
            over: if over == "Home" {
                Screen::Home
            } else {
                Screen::Puzzles
            },
        };
        let ids = ids.to_owned();
        Some(move |world: &mut World| opened.open(ids, world))
    }

    fn open(self, ids: String, world: &mut World) {
        if let Some(variant) = lacking_puzzles_in(&ids) {
            return once_puzzles_are_here(variant, |world| self.open(ids, world))(world);
        }
        let set: Option<Vec<_>> = ids.split(',').map(mangala_coach::puzzle).collect();
        if let Some(set) = set.filter(|set| self.place < set.len()) {
            world.trigger(Self { set, ..self });
        }
    }
}

/// Opens today's puzzle in a game.
#[derive(Event, Clone, Copy)]
pub struct OpenDaily(pub Variant);

/// Opens a puzzle that suits the player's rating: one that is new to them, while there are any.
#[derive(Event, Clone, Copy)]
pub struct OpenSuited {
    pub variant: Variant,
    pub theme: Option<Theme>,
    /// The puzzle that the player has just had.
    pub after: Option<&'static Puzzle>,
}

fn open_daily(
    open: On<OpenDaily>,
    today: Res<Today>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let variant = open.0;
    let day = today.local;
    let over = **screen;
    commands.queue(once_puzzles_are_here(variant, move |world| {
        let puzzle = daily_in(variant, day);
        world.trigger(OpenPuzzles {
            day: Some(day),
            over,
            ..OpenPuzzles::set(vec![puzzle])
        });
    }));
}

fn open_suited(
    open: On<OpenSuited>,
    training: Res<Training>,
    progress: Res<Progress>,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    let OpenSuited {
        variant,
        theme,
        after,
    } = *open;
    let wanted = puzzles(variant)
        .iter()
        .filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme))
        .filter(|&puzzle| Some(puzzle) != after);
    let familiarity = |puzzle: &Puzzle| {
        (
            progress.puzzles.contains(puzzle.id),
            training.has_tried(puzzle),
        )
    };
    let least = wanted.clone().map(familiarity).min();
    let least_familiar = wanted.filter(|puzzle| Some(familiarity(puzzle)) == least);
    let suited = training.rating(variant).suited(least_familiar);
    match suited.choose(&mut **random) {
        Some(&puzzle) => commands.trigger(OpenPuzzles {
            theme,
            ..OpenPuzzles::set(vec![puzzle])
        }),
        None => commands.trigger(Go(Screen::Puzzles)),
    }
}
