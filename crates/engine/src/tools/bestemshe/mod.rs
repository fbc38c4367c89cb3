//! Who wins a position of Bestemshe. Its stones can go round for ever, so no margin is proven:
//! only that a player can force most of the stones into their store.
//!
//! As in the solver of margins, the tables grow with the work done.

mod prover;
mod shares;

use std::fmt;

use mangala_rules::{Game, Pit, Variant};
use prover::WinProver;
use shares::Shares;

use super::{SolveError, memory};
use crate::{
    board::{Board, KumalakBoard},
    endgames::Endgames,
    engine::Engine,
    history::History,
    limit::{Budget, Limit, Stop},
    network::NeuralNetwork,
    proof::{ProofBucket, ProofTable, ordering_table},
    search::{Evaluator, Search},
};

type FiveBoard = KumalakBoard<5>;

/// The fewest boards between two reports of progress.
const REPORT_EVERY: u64 = 1 << 17;

/// The tables get this many boards for each one that is searched.
const TABLE_SPEED: u64 = 60;

/// What is proven of a move, for the player who makes it. It prints as `A:win` or `A:loss`, or
/// else as `A:?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveResult {
    /// The move.
    pub pit: Pit,
    /// `None` if neither player is shown to win without a repetition.
    pub wins: Option<bool>,
}

impl fmt::Display for MoveResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let result = self
            .wins
            .map_or("?", |wins| if wins { "win" } else { "loss" });
        write!(f, "{}:{result}", self.pit)
    }
}

/// Proves wins in Bestemshe. What it proves for one position serves the next.
pub struct BestemsheSolver {
    proofs: ProofTable,
    shares: Shares,
    table_bytes: u64,
    boards: u64,
}

impl BestemsheSolver {
    /// A solver that takes about this much memory at most.
    ///
    /// # Errors
    /// If that is too little, or cannot be had.
    pub fn new(megabytes: usize) -> Result<Self, SolveError> {
        const LEAST: usize = 20;
        let spare = megabytes
            .checked_sub(LEAST)
            .ok_or(SolveError::TooLittleMemory(LEAST))?;
        let bytes = (spare + 2).saturating_mul(1 << 20);
        let proof_bytes = 1 << (bytes / 8).max(1 << 20).ilog2();
        let mut buckets = Vec::new();
        let reserved = memory::reserve(&mut buckets, proof_bytes / size_of::<ProofBucket>());
        reserved.or(Err(SolveError::OutOfMemory))?;
        Ok(Self {
            proofs: ProofTable::new(buckets),
            shares: Shares::default(),
            table_bytes: (bytes - proof_bytes) as u64,
            boards: 0,
        })
    }

    /// How many boards it has searched.
    pub const fn boards(&self) -> u64 {
        self.boards
    }

    /// The most stones on a board of its tables.
    pub const fn table_stones(&self) -> usize {
        self.shares.next_stones().saturating_sub(2)
    }

    /// Tries to settle a legal move of a game of Bestemshe, as if no move had come before.
    /// `carry_on` is asked now and then, and gives the work up by returning false.
    ///
    /// # Errors
    /// If the stones in play are odd, or the system has no room for a table.
    ///
    /// # Panics
    /// If the game is another, or the move is illegal.
    pub fn solve(
        &mut self,
        game: &Game,
        pit: Pit,
        carry_on: &mut dyn FnMut(&Self) -> bool,
    ) -> Result<MoveResult, SolveError> {
        let mut after = Game::from_position(Variant::Bestemshe, game.position());
        after.play(pit).expect("the move is legal");
        if let Some(outcome) = after.outcome() {
            let wins = outcome.winner().map(|winner| winner == pit.side());
            return Ok(MoveResult { pit, wins });
        }
        let position = after.position();
        if !position.in_play().is_multiple_of(2) {
            return Err(SolveError::OddStones);
        }
        let guess = Engine::new().best(
            &after,
            Limit::nodes(1 << (position.in_play() / 2).min(20)),
            &Stop::default(),
            |_| (),
        );
        let seems_to_win = guess.moves[0].score.centiseeds < 0;
        for wins in [seems_to_win, !seems_to_win] {
            let winner = if wins { pit.side() } else { !pit.side() };
            let needed = i32::from(position.total() / 2 + 1) - i32::from(position.store(winner));
            if self.forces(FiveBoard::of(&position), !wins, needed, carry_on)? {
                return Ok(MoveResult {
                    pit,
                    wins: Some(wins),
                });
            }
        }
        Ok(MoveResult { pit, wins: None })
    }

    fn forces(
        &mut self,
        board: FiveBoard,
        winner_moves: bool,
        needed: i32,
        carry_on: &mut dyn FnMut(&Self) -> bool,
    ) -> Result<bool, SolveError> {
        let mut ordering = ordering_table();
        let boards_before = self.boards;
        while carry_on(self) {
            self.grow(board.seeds() as usize)?;
            let evaluator = Evaluator {
                network: NeuralNetwork::of(Variant::Bestemshe),
                endgames: &Endgames::EMPTY,
                endgame_seeds: 0,
            };
            let budget = Budget::start(Limit::NONE, &Stop::default());
            let mut prover = WinProver {
                shares: &self.shares,
                proofs: &self.proofs,
                search: Search::new(evaluator, &mut ordering, History::default(), budget),
                line: Vec::new(),
                boards: self.boards,
                // A small table forgets what was found before a pause, so the pauses grow rarer.
                pause_at: self.boards + REPORT_EVERY.max((self.boards - boards_before) / 16),
            };
            let share = prover.share(board, winner_moves, needed);
            self.boards = prover.boards;
            if let Ok(share) = share {
                return Ok(share >= needed);
            }
        }
        Ok(false)
    }

    /// Keeps the time and memory spent on tables in proportion to the search so far.
    fn grow(&mut self, stones: usize) -> Result<(), SolveError> {
        let boards = self.boards.max(REPORT_EVERY);
        self.proofs.make_room(2 * boards);
        while self.shares.next_stones() <= stones
            && self.shares.next_boards() <= TABLE_SPEED * boards
            && self.shares.next_bytes() <= self.table_bytes
        {
            self.shares.grow().or(Err(SolveError::OutOfMemory))?;
        }
        Ok(())
    }
}
