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

/// Whether a move is sure of a margin.
pub(super) struct MarginTest {
    /// Which of the moves.
    pub(super) index: usize,
    pub(super) margin: i32,
}

impl Goal {
    /// `None` once the goal is met. `guesses` are the margins expected: tests near the truth need
    /// fewest others after them.
    pub(super) fn next_test(self, moves: &[Bounds], guesses: &[i32]) -> Option<MarginTest> {
        let assured = moves.iter().map(|bounds| bounds.lower).max()?;
        for (index, bounds) in moves.iter().enumerate() {
            let (least, guess) = match self {
                Self::EveryMove => (bounds.lower + 1, guesses[index]),
                Self::BestMove => (assured + 1, guesses[index]),
                Self::AtLeast(margin) if assured < margin => (margin, margin),
                Self::AtLeast(_) => return None,
            };
            if least <= bounds.upper {
                let margin = guess.clamp(least, bounds.upper);
                return Some(MarginTest { index, margin });
            }
        }
        None
    }
}

/// How far the solver has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolverProgress {
    /// The legal moves, the likeliest best first.
    pub moves: Vec<Bounds>,
    /// Whether the goal is met.
    pub is_complete: bool,
    /// The boards searched, those of the checkpoint included.
    pub boards: u64,
    /// The most seeds in the endgame tables so far.
    pub endgame_seeds: usize,
}

impl SolverProgress {
    /// The move that is sure of most, or `None` if the game is over.
    pub fn best(&self) -> Option<Bounds> {
        let moves = self.moves.iter().copied();
        moves.rev().max_by_key(|bounds| bounds.lower)
    }
}
