//! Exact play in Mangala and Kalah, by yes-or-no tests of one move for one margin.
//!
//! The tables start small and grow with the work done, so an easy position costs milliseconds and
//! a hard one gets all the memory allowed. The network only orders the moves, and the table of
//! proofs holds whole keys, so neither can make a result wrong.

mod checkpoint;
mod goal;

mod resources;
mod threads;

use std::{
    sync::{
        RwLock,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use goal::MarginTest;
pub use goal::{Bounds, Goal, SolverProgress};
use mangala_rules::{Game, Variant};

pub use resources::{Resources, SolveError};

use super::memory;
use crate::{
    board::{Board, Sown, index_of},
    const_variant::{PackedVariant, with_packed_variant},
    endgames::Endgames,
    engine::Engine,
    limit::{Limit, Stop},
    node::SearchNode,
    proof::{self, BoardKey, ProofAttempt, ProofBucket, ProofTable},
};

const TICK: Duration = Duration::from_millis(100);
const SAVE_EVERY: Duration = Duration::from_secs(60);

/// Solves positions of one game. What it proves for one position serves the next.
pub struct Solver {
    pub(super) variant: Variant,
    resources: Resources,
    pub(super) proofs: ProofTable,
    pub(super) endgames: Endgames<'static>,
    pub(super) most_endgame_seeds: usize,
    pub(super) boards: AtomicU64,
    threads: AtomicUsize,
    saved: Instant,
}

impl Solver {
    /// A solver that knows what its checkpoint holds.
    ///
    /// # Errors
    /// For a game in which positions can recur, or if the resources cannot be had.
    pub fn new(variant: Variant, resources: Resources) -> Result<Self, SolveError> {
        if variant.can_recur() {
            return Err(SolveError::CanRecur(variant));
        }
        let shares = resources.share_memory()?;
        let mut buckets = Vec::new();
        let mut endgames = Endgames::EMPTY;
        let most_buckets = 1 << (shares.proof_bytes / size_of::<ProofBucket>()).ilog2();
        memory::reserve(&mut buckets, most_buckets).or(Err(SolveError::OutOfMemory))?;
        let endgame_bytes = Endgames::size(shares.endgame_seeds);
        memory::reserve(endgames.storage(), endgame_bytes).or(Err(SolveError::OutOfMemory))?;
        if !memory::has_room(resources::OVERHEAD << 20) {
            return Err(SolveError::OutOfMemory);
        }
        let mut proofs = ProofTable::new(buckets);
        let boards = match &resources.checkpoint {
            Some(path) => checkpoint::load(path, variant, &mut proofs)
                .map_err(|error| SolveError::Checkpoint(path.clone(), error))?,
            None => 0,
        };
        let solver = Self {
            variant,
            threads: resources.threads.get().into(),
            resources,
            proofs,
            endgames,
            most_endgame_seeds: shares.endgame_seeds,
            boards: boards.into(),
            saved: Instant::now(),
        };
        // Better to learn now than in a minute that the file cannot be written.
        solver.save()?;
        Ok(solver)
    }

    /// How many threads search: those asked for, or fewer once the system has refused some.
    pub fn threads(&self) -> usize {
        self.threads.load(Relaxed)
    }

    /// Writes the checkpoint, if there is one.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self) -> Result<(), SolveError> {
        let Some(path) = &self.resources.checkpoint else {
            return Ok(());
        };
        let saved = checkpoint::save(path, self.variant, self.boards.load(Relaxed), &self.proofs);
        saved.map_err(|error| SolveError::Checkpoint(path.clone(), error))
    }

    /// Works until `goal` is met. `carry_on` is shown the progress several times a second, and
    /// ends the work early by returning false.
    ///
    /// # Errors
    /// If the checkpoint cannot be written, or no thread can be started.
    ///
    /// # Panics
    /// If `game` is not of the solver's variant.
    pub fn solve(
        &mut self,
        game: &Game,
        goal: Goal,
        carry_on: &mut dyn FnMut(&SolverProgress) -> bool,
    ) -> Result<SolverProgress, SolveError> {
        assert_eq!(game.variant(), self.variant);
        with_packed_variant!(self.variant, V => self.solve_as::<V>(game, goal, carry_on))
    }

    fn solve_as<V: PackedVariant>(
        &mut self,
        game: &Game,
        goal: Goal,
        carry_on: &mut dyn FnMut(&SolverProgress) -> bool,
    ) -> Result<SolverProgress, SolveError> {
        let root: SearchNode = SearchNode::of(game);
        let seeds = root.board.seeds();
        let margin_of = |share: i32| root.lead + 2 * share - seeds;
        let limit = Limit::nodes(1 << (seeds / 2).min(19));
        let estimates = Engine::new().analyse(game, limit, &Stop::default()).moves;

        let mut moves = Vec::new();
        let mut sowings = Vec::new();
        let mut guesses = Vec::new();
        for scored in estimates {
            let sown = root.board.sow::<V>(index_of(scored.pit));
            let (lower, upper) = proof::known_share::<V>(
                &self.proofs,
                &self.endgames,
                &sown,
                BoardKey::of(sown.board),
            );
            moves.push(Bounds {
                pit: scored.pit,
                lower: margin_of(lower),
                upper: margin_of(upper),
            });
            sowings.push(sown);
            guesses.push(scored.score.centiseeds.div_euclid(100));
        }

        let mut progress = SolverProgress {
            moves,
            is_complete: false,
            boards: 0,
            endgame_seeds: 0,
        };
        let mut is_wanted = true;
        loop {
            let test = goal.next_test(&progress.moves, &guesses);
            progress.is_complete = test.is_none();
            progress.boards = self.boards.load(Relaxed);
            let Some(MarginTest { index, margin }) = test.filter(|_| is_wanted) else {
                return Ok(progress);
            };
            self.grow::<V>(seeds as usize);
            progress.endgame_seeds = self.endgames.seeds();

            let target = (margin - margin_of(0) + 1) / 2;
            let mut saved = self.saved;
            let mut failure = None;
            let share = self.attempt::<V>(&sowings[index], target, &mut || {
                if saved.elapsed() >= SAVE_EVERY {
                    failure = self.save().err();
                    saved = Instant::now();
                }
                progress.boards = self.boards.load(Relaxed);
                is_wanted = is_wanted && failure.is_none() && carry_on(&progress);
                is_wanted
            })?;
            self.saved = saved;
            if let Some(error) = failure {
                return Err(error);
            }
            match share {
                Some(share) if share >= target => progress.moves[index].lower = margin_of(share),
                Some(share) => progress.moves[index].upper = margin_of(share),
                None => {}
            }
        }
    }

    /// Keeps the time and memory spent on tables in proportion to the search so far.
    fn grow<V: PackedVariant>(&mut self, seeds: usize) {
        let boards = self.boards.load(Relaxed).max(1 << 16);
        self.proofs.make_room(2 * boards);
        let is_due = |seeds| Endgames::size(seeds) as u64 <= boards;
        while self.endgames.seeds() < seeds.min(self.most_endgame_seeds)
            && is_due(self.endgames.seeds() + 1)
        {
            self.endgames.grow::<V>();
        }
    }

    /// Sets every thread to one test, until one settles it, the tables are due to grow, or
    /// `carry_on` says no.
    fn attempt<V: PackedVariant>(
        &self,
        sown: &Sown,
        target: i32,
        carry_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<i32>, SolveError> {
        let threads = self.threads();
        let attempt = ProofAttempt {
            proofs: &self.proofs,
            endgames: self.endgames.up_to(usize::MAX),
            boards: &self.boards,
            pause_at: self.boards.load(Relaxed).max(1 << 16) / 2 * 3,
            orders_by_search: true,
            ended: Stop::default(),
            busy: Vec::from_iter((0..1024 * (threads - 1)).map(|_| AtomicU64::new(0))),
        };
        if !carry_on() {
            attempt.ended.stop();
        }
        let (sender, results) = mpsc::channel();
        let attempt = &attempt;
        let gate = RwLock::new(());
        thread::scope(|scope| {
            let prove = move |mut table| {
                let mut prover = attempt.prover::<V>(&mut table);
                let share = prover.prove_move(sown, BoardKey::of(sown.board), target);
                // Its boards are counted before the result is known.
                drop(prover);
                sender.send(share).ok();
            };
            let started = threads::start(scope, &gate, threads, proof::ordering_table, prove);
            let started = started.map_err(SolveError::NoThread)?;
            self.threads.store(started.len(), Relaxed);
            let mut share = None;
            loop {
                match results.recv_timeout(TICK) {
                    Ok(result) => share = share.or(result),
                    Err(RecvTimeoutError::Timeout) if carry_on() => continue,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                attempt.ended.stop();
            }
            threads::finish(started);
            Ok(share)
        })
    }
}
