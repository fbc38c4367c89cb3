use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::Puzzle;

/// Where a player starts: among the easier puzzles, since most players are children.
const START: f64 = 1000.0;

/// Less than the method's usual 350, with which one slip would cost a third of the scale.
const START_DEVIATION: f64 = 200.0;

/// How unsure a puzzle's own rating is, as a deviation.
const PUZZLE_DEVIATION: f64 = 100.0;

/// Above this deviation, a rating is still settling.
const SETTLED_DEVIATION: f64 = 110.0;

/// The next puzzle is drawn from this many that are nearest to the player's rating.
const NEAREST: usize = 12;

/// How well a player solves puzzles, by Glicko-2. Each puzzle is a game against its own rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    rating: f64,
    deviation: f64,
    volatility: f64,
    puzzles: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            rating: START,
            deviation: START_DEVIATION,
            volatility: Glicko2Rating::new().volatility,
            puzzles: 0,
        }
    }
}

impl Rating {
    /// The rating, in whole points.
    pub fn points(&self) -> i32 {
        self.rating.round() as i32
    }

    /// How many puzzles it rests on.
    pub const fn puzzles(&self) -> u32 {
        self.puzzles
    }

    /// Whether it rests on too few puzzles to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// Counts a first try at a puzzle that has this `rating`. It is won only if solved unaided.
    pub fn count(&mut self, rating: u16, is_solved_unaided: bool) {
        // Stored figures may have been edited, and the method only converges on sane ones.
        let player = Glicko2Rating {
            rating: self.rating.clamp(0.0, 4000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        };
        let opponent = Glicko2Rating {
            rating: rating.into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match is_solved_unaided {
            true => Outcomes::WIN,
            false => Outcomes::LOSS,
        };
        let (player, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
        *self = Self {
            rating: player.rating,
            deviation: player.deviation,
            volatility: player.volatility,
            puzzles: self.puzzles.saturating_add(1),
        };
    }

    /// Those of `puzzles` that suit this player best, the nearest first.
    pub fn suited<'a>(&self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<&'a Puzzle> {
        let mut puzzles = Vec::from_iter(puzzles);
        puzzles.sort_by_key(|puzzle| self.points().abs_diff(puzzle.rating.into()));
        puzzles.truncate(NEAREST);
        puzzles
    }
}
