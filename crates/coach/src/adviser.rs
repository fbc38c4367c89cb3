use std::time::Duration;

use mangala_engine::{Engine, Level, Limit, Margin, Stop, Survey};
use mangala_rules::{Game, Pit, Position};
use serde::{Deserialize, Serialize};

use crate::Reason;

/// Work is counted in positions, so that advice is alike on every device.
/// The time only keeps a slow phone from making the player wait.
const HINT: Work = Work {
    nodes: 2_000_000,
    most_time: Duration::from_millis(2000),
};
const ASSESSMENT: Work = Work {
    nodes: 400_000,
    most_time: Duration::from_millis(500),
};

struct Work {
    nodes: u64,
    most_time: Duration,
}

/// Something to think about. Each concerns the game's present position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// What does the computer play?
    Move {
        /// The game so far, in which it has made its side's moves: see [`Engine::decide`].
        game: Game,
        /// How well to play.
        level: Level,
        /// The same seed gives the same choice among the moves a level might make.
        seed: u64,
    },
    /// What should the player to move play, and why?
    Hint {
        /// The game so far.
        game: Game,
    },
    /// What is each move worth? A [`Review`](crate::Review) asks this.
    Assess {
        /// The game up to the position in question.
        game: Game,
    },
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// The computer's move.
    Move(Pit),
    /// The best move and its reason.
    Hint(Hint),
    /// The worth of each move.
    Assessment(Assessment),
    /// The game is over, or an assessment was stopped.
    None,
}

/// The best move found, and why to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The pit to play.
    pub pit: Pit,
    /// What it achieves.
    pub reason: Reason,
}

/// What the moves of one position are worth to the player who is to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// How many moves had been played.
    pub ply: usize,
    /// The position they had led to.
    pub position: Position,
    /// The best move.
    pub best: Hint,
    /// Every legal move and its score, best first.
    pub scores: Vec<(Pit, Margin)>,
}

/// Answers every [`Question`]. Keep one: its searches build on those before.
pub struct Adviser {
    opponent: Engine,
    /// Apart from the opponent, which must not play better for a hint having been asked.
    analyst: Engine,
}

impl Default for Adviser {
    fn default() -> Self {
        Self::new()
    }
}

impl Adviser {
    /// An adviser that has not thought yet.
    pub fn new() -> Self {
        Self {
            opponent: Engine::new(),
            analyst: Engine::for_review(),
        }
    }

    /// Thinks, and answers. Once `stop` is raised, a move or a hint is the best found so far.
    pub fn answer(&mut self, question: &Question, stop: &Stop) -> Answer {
        match question {
            Question::Move { game, level, seed } => {
                let decision = self.opponent.decide(game, *level, *seed, stop);
                decision.map_or(Answer::None, |decision| Answer::Move(decision.pit))
            }
            Question::Hint { game } => match self.assess(game, HINT, stop) {
                Some(assessment) => Answer::Hint(assessment.best),
                None => Answer::None,
            },
            Question::Assess { game } => match self.assess(game, ASSESSMENT, stop) {
                Some(assessment) if !stop.is_stopped() => Answer::Assessment(assessment),
                _ => Answer::None,
            },
        }
    }

    /// What each move of `game` leads to. `effort` is 0 at first, and then the survey's own
    /// [`next_effort`](Survey::next_effort).
    pub fn survey(&mut self, game: &Game, effort: u8, stop: &Stop) -> Survey {
        self.analyst.survey(game, effort, stop)
    }

    fn assess(&mut self, game: &Game, work: Work, stop: &Stop) -> Option<Assessment> {
        let limit = Limit::nodes(work.nodes).and(Limit::time(work.most_time));
        let mut moves = self.analyst.analyse(game, limit, stop).moves;
        if !game.variant().description().sweeps_at_majority {
            // A win leaves stones unscored, so putting it off would seem to gain them.
            moves.sort_by_cached_key(|found| Reason::of_found(game, found) != Reason::Wins);
        }
        let best = moves.first()?;
        let pit = best.pit;
        let reason = Reason::of_found(game, best);
        Some(Assessment {
            ply: game.moves().len(),
            position: game.position(),
            best: Hint { pit, reason },
            scores: Vec::from_iter(moves.iter().map(|found| (found.pit, found.score))),
        })
    }
}
