use std::fmt;

use mangala_rules::Pit;

/// What the solver is to find out. Each costs less than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The margin of every move.
    EveryMove,
    /// A best move, and its margin.
    BestMove,
    /// A move that is sure of this margin, or that there is none.
    AtLeast(i32),
}

/// What is proven of a move: the mover's final margin, stores included, under perfect play.
/// It prints as `C:8`, or `C:2..14` while the bounds differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The move.
    pub pit: Pit,
    /// The margin is at least this.
    pub lower: i32,
    /// The margin is at most this.
    pub upper: i32,
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.pit, self.lower)?;
        if self.upper > self.lower {
            write!(f, "..{}", self.upper)?;
        }
        Ok(())
    }
}

impl Goal {
    /// The move to test next, and the margin to test it for; `None` once the goal is met.
    /// `guesses` are the margins expected. Tests near the truth need fewest others after them.
    pub(super) fn next_test(self, moves: &[Bounds], guesses: &[i32]) -> Option<(usize, i32)> {
        let assured = moves.iter().map(|bounds| bounds.lower).max()?;
        (0..)
            .zip(moves)
            .zip(guesses)
            .find_map(|((index, bounds), &guess)| {
                let (least, guess) = match self {
                    Self::EveryMove => (bounds.lower + 1, guess),
                    Self::BestMove => (assured + 1, guess),
                    Self::AtLeast(margin) if assured < margin => (margin, margin),
                    Self::AtLeast(_) => return None,
                };
                (least <= bounds.upper).then(|| (index, guess.clamp(least, bounds.upper)))
            })
    }
}

/// How far the solver has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The legal moves, the likeliest best first.
    pub moves: Vec<Bounds>,
    /// Whether the goal is met.
    pub is_complete: bool,
    /// The boards searched, those of the checkpoint included.
    pub boards: u64,
    /// The most seeds in the endgame tables so far.
    pub endgame_seeds: usize,
}

impl Solution {
    /// The move that is sure of most, or `None` if the game is over.
    pub fn best(&self) -> Option<Bounds> {
        self.moves
            .iter()
            .rev()
            .max_by_key(|bounds| bounds.lower)
            .copied()
    }
}
