use mangala_rules::{Capture, Ending, Game, Pit, Step};
use serde::{Deserialize, Serialize};

use crate::Reason;

/// An end of the game that is at most this many sowings away is the point of a move.
const NEAR_THE_END: usize = 7;

/// The kind of a good move: what a puzzle is about, or what a mistake overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// A chain of extra turns, or one with no capture.
    ExtraTurns,
    /// Making an opponent's pit even.
    EvenCapture,
    /// Landing in one's own empty pit.
    EmptyPit,
    /// Oware: making twos and threes.
    TwosAndThrees,
    /// Mangala: emptying one's row first, within seven sowings.
    EmptyRow,
    /// Oware: the duty to give seeds to an opponent who has none.
    Feeding,
    /// Togyzkumalak: claiming a pit.
    Tuzdyk,
    /// Togyzkumalak and Bestemshe: keeping moves in hand until the opponent has none.
    Outlasting,
    /// Saving a pit, or leaving nothing to take.
    Defence,
    /// Preparing a capture.
    Trap,
    /// None of those.
    Quiet,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::ExtraTurns,
        Self::EvenCapture,
        Self::EmptyPit,
        Self::TwosAndThrees,
        Self::EmptyRow,
        Self::Feeding,
        Self::Tuzdyk,
        Self::Outlasting,
        Self::Defence,
        Self::Trap,
        Self::Quiet,
    ];

    /// Its name in files and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ExtraTurns => "extra-turns",
            Self::EvenCapture => "even-capture",
            Self::EmptyPit => "empty-pit",
            Self::TwosAndThrees => "twos-and-threes",
            Self::EmptyRow => "empty-row",
            Self::Feeding => "feeding",
            Self::Tuzdyk => "tuzdyk",
            Self::Outlasting => "outlasting",
            Self::Defence => "defence",
            Self::Trap => "trap",
            Self::Quiet => "quiet",
        }
    }

    /// The theme of the first move of `line`, which is the best play in `game` as far as known.
    /// It is judged by the mover's whole turn.
    pub fn of(game: &Game, line: &[Pit]) -> Self {
        let mover = game.position().turn();
        let mut after = game.clone();
        let sowings = line.iter().take(NEAR_THE_END);
        let sowings = Vec::from_iter(sowings.map_while(|&pit| Some((pit, after.play(pit).ok()?))));
        let turn = sowings.iter().take_while(|(pit, _)| pit.side() == mover);
        let steps = Vec::from_iter(turn.flat_map(|(_, steps)| steps));
        let is_extra_turn = |step: &Step| matches!(step, Step::ExtraTurn(_));
        let extra_turns = steps.iter().filter(|step| is_extra_turn(step)).count();
        let capture = steps.iter().find_map(|step| match step {
            Step::Capture { rule, .. } => Some(*rule),
            _ => None,
        });
        let ending = after.outcome().map(|outcome| outcome.ending());
        let empties_row = ending == Some(Ending::EmptyRow(mover));
        let must_feed = game.variant().has_feeding();
        let reason = (line.split_first()).map(|(&pit, rest)| Reason::of(game, pit, rest, false));

        match (capture, reason) {
            _ if must_feed && game.position().row(!mover) == 0 => Self::Feeding,
            _ if empties_row && game.variant().description().rewards_empty_row => Self::EmptyRow,
            _ if extra_turns >= 2 => Self::ExtraTurns,
            (Some(Capture::Even), _) => Self::EvenCapture,
            (Some(Capture::EmptyPit), _) => Self::EmptyPit,
            (Some(Capture::TwoOrThree), _) => Self::TwosAndThrees,
            (Some(Capture::Tuzdyk), _) => Self::Tuzdyk,
            _ if !must_feed && ending == Some(Ending::NoMove(!mover)) => Self::Outlasting,
            _ if extra_turns == 1 => Self::ExtraTurns,
            (_, Some(Reason::Saves { .. } | Reason::LeavesNoCapture)) => Self::Defence,
            (_, Some(Reason::SetsUpCapture { .. } | Reason::Threatens { .. })) => Self::Trap,
            _ => Self::Quiet,
        }
    }
}
