//! The puzzles in `assets/puzzles`. A row gives the id, the position, South's sowings in the line,
//! the line, the aim, the theme and the rating; and for a retired puzzle, that word and any slower
//! wins. South has at least three legal moves, or two when North must be fed.
//!
//! In Mangala and Kalah the first 120 come from the second half of a game. Of the other 900, 225
//! are from the opening, 360 from the middle and 315 from the end. The other games' are endings.

use std::sync::OnceLock;

use mangala_rules::{Game, Pit, Position, Variant, parse_moves};

use crate::{Grade, Reason, Solution, Theme, variants::files};

/// What a puzzle's answer achieves, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It is proven to win.
    Win,
    /// It is proven to draw, and every other move to lose.
    Draw,
    /// A deep search has it well ahead, which is no proof. Only retired puzzles have this.
    Lead,
}

impl Aim {
    /// Its name in files and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Lead => "lead",
        }
    }
}

/// A position with South to move, in which one move is best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Never changes, so progress can be saved under it: `oware-17`.
    pub id: &'static str,
    /// The game it is played in.
    pub variant: Variant,
    /// What the board shows.
    pub position: Position,
    /// The best play.
    pub solution: Solution,
    /// What that achieves.
    pub aim: Aim,
    /// What kind of move the answer is.
    pub theme: Theme,
    /// An estimate of the [`Rating`](crate::Rating) of a player who solves it half of the time.
    pub rating: u16,
    /// Whether its wrong moves are not proven wrong. It then opens by its id alone, and is not rated.
    pub is_retired: bool,
    /// In a retired puzzle, the other moves that may win too, though later.
    pub slower_wins: Vec<Pit>,
}

impl Puzzle {
    /// The puzzle's position, ready to play.
    pub fn game(&self) -> Game {
        Game::from_position(self.variant, self.position)
    }

    /// The best move.
    pub fn answer(&self) -> Pit {
        self.solution.answer()
    }

    /// Whether playing `pit` solves it.
    pub fn accepts(&self, pit: Pit) -> bool {
        pit == self.answer() || self.slower_wins.contains(&pit)
    }

    /// The number in its id.
    pub fn number(&self) -> usize {
        let number = self
            .id
            .split_once('-')
            .and_then(|(_, number)| number.parse().ok());
        number.expect("the tests read every id")
    }

    /// How hard it is.
    pub const fn grade(&self) -> Grade {
        self.solution.grade()
    }

    /// What the answer achieves.
    pub fn reason(&self) -> Reason {
        let rest = &self.solution.line[1..];
        Reason::of(&self.game(), self.answer(), rest, self.aim == Aim::Win)
    }
}

static PUZZLES: [OnceLock<Vec<Puzzle>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];

/// A game's puzzles, each of them proven. With the feature `supplied-puzzles` there are none at
/// first.
pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    let all = with_retired(variant);
    &all[..all.partition_point(|puzzle| !puzzle.is_retired)]
}

/// The same, and after them those that only old links lead to.
pub fn with_retired(variant: Variant) -> &'static [Puzzle] {
    let puzzles = &PUZZLES[variant as usize];
    match files(variant).puzzles {
        Some(file) => puzzles.get_or_init(|| load(variant, file)),
        None => puzzles.get().map_or(&[], Vec::as_slice),
    }
}

/// Gives a game its puzzles: the text of its file in `assets/puzzles`.
#[cfg(feature = "supplied-puzzles")]
pub fn supply_puzzles(variant: Variant, file: &'static str) {
    PUZZLES[variant as usize].get_or_init(|| load(variant, file));
}

/// The puzzle with this id.
pub fn puzzle(id: &str) -> Option<&'static Puzzle> {
    let variant = id.split_once('-')?.0.parse().ok()?;
    with_retired(variant).iter().find(|puzzle| puzzle.id == id)
}

/// A game's puzzle of a day: the player's local date, counted from 1 January 1970. It is never a
/// hard one, and each has its day before any returns.
pub fn daily_in(variant: Variant, day_number: u32) -> &'static Puzzle {
    let pool = puzzles(variant)[files(variant).daily_pool].iter();
    let pool = Vec::from_iter(pool.filter(|puzzle| puzzle.grade() != Grade::Hard));
    // A prime that is larger than the pool, so that every puzzle has its day.
    pool[(u64::from(day_number) * 1009 % pool.len() as u64) as usize]
}

fn load(variant: Variant, file: &'static str) -> Vec<Puzzle> {
    let parse = |row| parse_row(variant, row).expect("the tests read every puzzle");
    file.lines().skip(1).map(parse).collect()
}

fn parse_row(variant: Variant, row: &'static str) -> Option<Puzzle> {
    let fields = Vec::from_iter(row.split('\t'));
    let (&[id, position, sowings, line, aim, theme, rating], retirement) =
        fields.split_first_chunk()?;
    let aims = [Aim::Win, Aim::Draw, Aim::Lead];
    Some(Puzzle {
        id,
        variant,
        position: position.parse().ok()?,
        solution: Solution {
            sowings: sowings.parse().ok()?,
            line: parse_moves(line).ok()?,
        },
        aim: aims.into_iter().find(|known| known.name() == aim)?,
        theme: *Theme::ALL.iter().find(|known| known.name() == theme)?,
        rating: rating.parse().ok()?,
        is_retired: retirement.first() == Some(&"retired"),
        slower_wins: parse_moves(retirement.get(1).unwrap_or(&"")).ok()?,
    })
}
