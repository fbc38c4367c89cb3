use mangala_rules::{Pit, Place, Step};

use crate::{Rule, Task, threat::best_capture};

/// Why a move does not do what a lesson's [`Task`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The task is about another pit.
    OtherPit,
    /// Its last seed misses the mover's store.
    NotInStore,
    /// Its last seed misses the opponent's row.
    NotInTheirRow,
    /// Its last seed misses the mover's row.
    NotInOwnRow,
    /// Its last seed makes this odd number.
    Odd(u8),
    /// Its last seed makes this number, which is not two or three.
    NotTwoOrThree(u8),
    /// Its last seed makes this number, where three are wanted.
    NotThree(u8),
    /// Its last seed makes three, in a pit that cannot be claimed.
    CannotClaim,
    /// It leaves the opponent a move.
    LeavesReply,
    /// Its last seed falls on others.
    NotEmpty,
    /// Its last seed falls into an empty pit that faces another.
    NothingOpposite,
    /// It would take everything, and so takes nothing.
    GrandSlam,
    /// It captures this many seeds, but is not the capture that is wanted.
    OtherCapture(u8),
    /// It earns an extra turn, and spoils the others.
    ShorterRun,
    /// After it the opponent can capture this many seeds.
    Unguarded(u8),
    /// After it the opponent can win.
    LosesRace,
}

impl Task {
    /// What is wrong with `pit`, which is legal and not accepted.
    pub fn miss(&self, pit: Pit) -> Miss {
        let mut game = self.game();
        let steps = game.play(pit).unwrap_or_default();
        let (row, count) = match Step::landing(&steps) {
            Some(Place::Pit(last)) => (Some(last.side()), game.position().seeds(last)),
            _ => (None, 0),
        };
        let is_own = row == Some(pit.side());
        let is_theirs = row == Some(!pit.side());
        match (self.shows, Step::captured(&steps)) {
            _ if self.is_pointed => Miss::OtherPit,
            (Rule::LongestRun, _) if row.is_none() => Miss::ShorterRun,
            (Rule::ExtraTurn | Rule::LongestRun, _) => Miss::NotInStore,
            (Rule::Guard, _) => Miss::Unguarded(best_capture(&mut game)),
            (Rule::Race, _) => Miss::LosesRace,
            (Rule::NoReply, _) => Miss::LeavesReply,
            _ if steps.contains(&Step::GrandSlam) => Miss::GrandSlam,
            (_, taken @ 1..) => Miss::OtherCapture(taken),
            (Rule::EmptyPitCapture | Rule::EmptyRow, _) => match count {
                _ if !is_own => Miss::NotInOwnRow,
                1 => Miss::NothingOpposite,
                _ => Miss::NotEmpty,
            },
            _ if !is_theirs => Miss::NotInTheirRow,
            (Rule::Tuzdyk, _) if count == 3 => Miss::CannotClaim,
            (Rule::Tuzdyk, _) => Miss::NotThree(count),
            _ if self.variant.description().captures_even => Miss::Odd(count),
            _ => Miss::NotTwoOrThree(count),
        }
    }
}
