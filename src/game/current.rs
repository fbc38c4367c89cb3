//! The match in progress: who plays whom, on what terms.

use bevy::prelude::*;
use mangala_rules::{Game, Set, Side, Tally, Terms, Verdict};
use mangala_saves::{
    MatchId, MatchInfo, MatchNotes, Opener, Opponent, Participants, Parting, SavedGame,
};
use mangala_tournament::{TableScore, devices::LiveMatch};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::Rules;
use crate::platform::entropy;

/// The match in progress, on the entity of its board. There is none on Home, nor in a lesson.
#[derive(Component, Deref, DerefMut)]
pub struct Match {
    #[deref]
    pub info: MatchInfo,
    pub notes: MatchNotes,
}

/// The match's entity, the match and its board. A system that takes this runs only during one.
pub type InMatch<'w, 's> = Single<'w, 's, (Entity, &'static Match, &'static Rules)>;
pub type InMatchMut<'w, 's> = Single<'w, 's, (Entity, &'static mut Match, &'static Rules)>;

impl Match {
    /// Who has each side, by their own names if they have any.
    pub fn participants(&self) -> Participants {
        let names = self.notes.names.each_ref().map(Option::as_deref);
        let both = self.info.participants().named(self.side, names);
        let mut both = both.introduced(self.notes.friend);
        for side in Side::ALL.into_iter().filter(|_| self.is_strict()) {
            both[side].may.hint = false;
            both[side].may.undo = false;
            both[side].may.offer &= self.is_in_room();
        }
        both
    }

    /// It with `set` on the board, as it is stored at this time.
    pub fn saved(&self, set: &Set, saved_at: u64) -> SavedGame {
        SavedGame {
            saved_at,
            match_info: self.info.clone(),
            set: set.clone(),
            notes: self.notes.clone(),
        }
    }

    /// What its result, of the match or else of the game, is counted under.
    pub fn result_name(&self) -> String {
        self.info
            .match_name(&self.notes)
            .unwrap_or_else(|| self.game_name())
    }

    /// Whether it is played as in a tournament, with no hint, undo or restart: one of a
    /// tournament's own, one by turns, or a match of several sets between two people here.
    pub fn is_strict(&self) -> bool {
        self.notes.fixture.is_some()
            || self.turns.is_some()
            || self.terms.sets > 1 && self.info.participants().share_the_device()
    }

    /// The match as it stands, for others to watch. The first player is whoever holds the device,
    /// or else their opponent.
    pub fn live(&self, set: &Set, is_first: bool) -> LiveMatch {
        let mut half_sets = self.tally(set).half_points();
        if !is_first {
            half_sets.reverse();
        }
        LiveMatch {
            set: Set {
                clock: None,
                ..set.clone()
            },
            first: if is_first { self.side } else { !self.side },
            half_sets,
            is_single: self.terms.sets == 1,
        }
    }

    /// How the match has ended, for a tournament, with the players in the same order.
    pub fn score(&self, set: &Set, is_first: bool) -> Option<TableScore> {
        let live = self.live(set, is_first);
        match (self.verdict(set), self.parting()) {
            (_, Some(Parting::Left(side))) if side == live.first => {
                Some(TableScore::Whole(Verdict::Loss))
            }
            (_, Some(Parting::Left(_))) => Some(TableScore::Whole(Verdict::Win)),
            (Some(_), _) => Some(TableScore::Sets(live.half_sets.map(|halves| halves as u8))),
            (None, _) => None,
        }
    }

    /// How many moves an undo would leave, if anyone here has a move of their own to take back.
    pub fn undo_length(&self, game: &Game) -> Option<usize> {
        let participants = self.participants();
        game.undo_length(|side| participants[side].may.undo)
            .filter(|&length| length >= self.notes.given)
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

    /// A new match, with its first set laid out. [`OpenMatch`](super::OpenMatch) begins it.
    pub fn new_match(&mut self, terms: Terms, opponent: Opponent, opener: Opener) -> SavedGame {
        let opens = match opener {
            Opener::You => true,
            Opener::Them => false,
            Opener::Lots => self.random(),
        };
        let match_info = MatchInfo {
            id: MatchId(entropy()),
            terms,
            opponent,
            side: if opens { Side::South } else { Side::North },
            earlier: Tally::default(),
            seed: self.random(),
            room: None,
            turns: None,
        };
        SavedGame {
            saved_at: 0,
            match_info,
            set: Set::new(&terms),
            notes: MatchNotes::default(),
        }
    }
}
