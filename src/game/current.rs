//! The match in progress: who plays whom, on what terms.

use bevy::prelude::*;
use mangala_rules::{Game, Set, Side, Tally, Terms};
use mangala_saves::{MatchId, MatchInfo, Notes, Opener, Opponent, Parting, SavedGame};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use web_time::UNIX_EPOCH;

use super::Rules;

/// The match in progress, on the entity of its board. There is none on Home, nor in a lesson.
#[derive(Component, Deref, DerefMut)]
pub struct Match {
    #[deref]
    pub info: MatchInfo,
    pub notes: Notes,
    /// How its room has closed, if it has.
    pub parting: Option<Parting>,
}

/// The match's entity, the match and its board. A system that takes this runs only during one.
pub type InMatch<'w, 's> = Single<'w, 's, (Entity, &'static Match, &'static Rules)>;
pub type InMatchMut<'w, 's> = Single<'w, 's, (Entity, &'static mut Match, &'static Rules)>;

impl Match {
    /// How many moves an undo would leave, if anyone here has a move of their own to take back.
    pub fn undo_length(&self, game: &Game) -> Option<usize> {
        let participants = self.participants();
        (game.undo_length(|side| participants[side].may.undo)).filter(|&it| it >= self.notes.given)
    }
}

/// Whether this device is running a clock for `set`. A room runs its own.
pub fn is_timed_here(info: &MatchInfo, set: &Set) -> bool {
    set.clock.is_some() && set.turn().is_some() && !info.participants().are_apart()
}

/// Whether the board is out of sight or behind a dialog. The computer and the clock then wait.
#[derive(Resource, Default, PartialEq)]
pub struct Paused(pub bool);

/// The source of all the game's chance.
#[derive(Resource, Deref, DerefMut)]
pub struct Random(SmallRng);

impl Random {
    /// Given a seed, it repeats a run.
    pub fn new(seed: Option<u64>) -> Self {
        Self(SmallRng::seed_from_u64(seed.unwrap_or_else(entropy)))
    }
}

fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64)
}

/// A new match, with its first set laid out.
pub fn new_game(
    terms: Terms,
    opponent: Opponent,
    opener: Opener,
    random: &mut Random,
) -> SavedGame {
    let opens = match opener {
        Opener::You => true,
        Opener::Them => false,
        Opener::Lots => random.random(),
    };
    let sitting = MatchInfo {
        // Not from the seed: a repeated run must not take the place of the last one's save.
        id: MatchId(entropy()),
        terms,
        opponent,
        side: if opens { Side::South } else { Side::North },
        earlier: Tally::default(),
        seed: random.random(),
        room: None,
    };
    let (saved_at, set) = (0, Set::new(&terms));
    SavedGame {
        saved_at,
        sitting,
        set,
    }
}
