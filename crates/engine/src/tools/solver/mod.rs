//! Exact play in Mangala and Kalah, by yes-or-no tests of one move for one margin.
//!
//! The tables start small and grow with the work done, so an easy position costs milliseconds and
//! a hard one gets all the memory allowed.

mod checkpoint;
mod goal;
pub(super) mod memory;
mod oracle;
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

pub use goal::{Bounds, Goal, Solution};
use mangala_rules::{Game, Variant};
pub use oracle::{Oracle, in_parallel};
pub use resources::{Resources, SolveError};

use crate::{
    Engine, Limit, Stop,
    board::{Sown, index_of},
    endgames::Endgames,
    proof::{self, Attempt, Bucket, Key, Proofs},
    trail::Node,
    variants::{Rules, with_rules},
};

const TICK: Duration = Duration::from_millis(100);
const SAVE_EVERY: Duration = Duration::from_secs(60);

/// Solves positions of one game. What it proves for one position serves the next.
pub struct Solver {
    variant: Variant,
    resources: Resources,
    proofs: Proofs,
    endgames: Endgames<'static>,
    most_endgame_seeds: usize,
    boards: AtomicU64,
    threads: AtomicUsize,
    saved: Instant,
}

impl Solver {
    /// A solver that knows what its checkpoint holds.
    ///
    /// # Errors
    /// For Oware, or if the resources cannot be had.
    pub fn new(variant: Variant, resources: Resources) -> Result<Self, SolveError> {
        if variant.is_oware_family() {
            return Err(SolveError::Oware);
        }
        let (proof_bytes, most_endgame_seeds) = resources.share_memory()?;
        let mut buckets = Vec::new();
        memory::reserve(
            &mut buckets,
            1 << (proof_bytes / size_of::<Bucket>()).ilog2(),
        )?;
        let mut solver = Self {
            variant,
            threads: resources.threads.get().into(),
            resources,
            proofs: Proofs::new(buckets),
            endgames: Endgames::EMPTY,
            most_endgame_seeds,
            boards: AtomicU64::new(0),
            saved: Instant::now(),
        };
        memory::reserve(
            solver.endgames.storage(),
            Endgames::size(most_endgame_seeds),
        )?;
        if !memory::has_room(resources::OVERHEAD << 20) {
            return Err(SolveError::OutOfMemory);
        }
        if let Some(path) = &solver.resources.checkpoint {
            let boards = checkpoint::load(path, variant, &mut solver.proofs);
            solver.boards = boards
                .map_err(|error| SolveError::Checkpoint(path.clone(), error))?
                .into();
        }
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
        carry_on: &mut dyn FnMut(&Solution) -> bool,
    ) -> Result<Solution, SolveError> {
        assert_eq!(game.variant(), self.variant);
        with_rules!(self.variant, R => self.solve_as::<R>(game, goal, carry_on))
    }

    fn solve_as<R: Rules>(
        &mut self,
        game: &Game,
        goal: Goal,
        carry_on: &mut dyn FnMut(&Solution) -> bool,
    ) -> Result<Solution, SolveError> {
        let root = Node::of(game);
        let seeds = root.board.seeds();
        let margin_of = |share: i32| root.lead + 2 * share - seeds;
        let limit = Limit::nodes(1 << (seeds / 2).min(19));
        let estimates = Engine::new().analyse(game, limit, &Stop::default()).moves;

        let (mut moves, mut sowings, mut guesses) = (Vec::new(), Vec::new(), Vec::new());
        for scored in estimates {
            let sown = root.board.sow::<R>(index_of(scored.pit));
            let (lower, upper) =
                proof::known::<R>(&self.proofs, &self.endgames, &sown, Key::of(sown.board));
            moves.push(Bounds {
                pit: scored.pit,
                lower: margin_of(lower),
                upper: margin_of(upper),
            });
            sowings.push(sown);
            guesses.push(scored.score.centiseeds.div_euclid(100));
        }

        let mut solution = Solution {
            moves,
            is_complete: false,
            boards: 0,
            endgame_seeds: 0,
        };
        let mut is_wanted = true;
        loop {
            let test = goal.next_test(&solution.moves, &guesses);
            solution.is_complete = test.is_none();
            solution.boards = self.boards.load(Relaxed);
            let Some((index, margin)) = test.filter(|_| is_wanted) else {
                return Ok(solution);
            };
            self.grow::<R>(seeds as usize);
            solution.endgame_seeds = self.endgames.seeds();

            let (target, mut saved) = ((margin - margin_of(0) + 1) / 2, self.saved);
            let mut failure = None;
            let share = self.attempt::<R>(&sowings[index], target, &mut || {
                if saved.elapsed() >= SAVE_EVERY {
                    (failure, saved) = (self.save().err(), Instant::now());
                }
                solution.boards = self.boards.load(Relaxed);
                is_wanted = is_wanted && failure.is_none() && carry_on(&solution);
                is_wanted
            })?;
            self.saved = saved;
            failure.map_or(Ok(()), Err)?;
            match share {
                Some(share) if share >= target => solution.moves[index].lower = margin_of(share),
                Some(share) => solution.moves[index].upper = margin_of(share),
                None => {}
            }
        }
    }

    /// Keeps the time and memory spent on tables in proportion to the search so far.
    fn grow<R: Rules>(&mut self, seeds: usize) {
        let boards = self.boards.load(Relaxed).max(1 << 16);
        self.proofs.make_room(2 * boards);
        let is_due = |seeds| Endgames::size(seeds) as u64 <= boards;
        while self.endgames.seeds() < seeds.min(self.most_endgame_seeds)
            && is_due(self.endgames.seeds() + 1)
        {
            self.endgames.grow::<R>();
        }
    }

    /// Sets every thread to one test, until one settles it, the tables are due to grow, or
    /// `carry_on` says no.
    fn attempt<R: Rules>(
        &self,
        sown: &Sown,
        target: i32,
        carry_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<i32>, SolveError> {
        let threads = self.threads();
        let attempt = Attempt {
            proofs: &self.proofs,
            endgames: self.endgames.up_to(usize::MAX),
            boards: &self.boards,
            pause_at: self.boards.load(Relaxed).max(1 << 16) / 2 * 3,
            is_scouted: true,
            ended: Stop::default(),
            busy: (0..1024 * (threads - 1))
                .map(|_| AtomicU64::new(0))
                .collect(),
        };
        if !carry_on() {
            attempt.ended.stop();
        }
        let (sender, results) = mpsc::channel();
        let (attempt, gate) = (&attempt, RwLock::new(()));
        thread::scope(|scope| {
            let prove = move |mut table| {
                let key = Key::of(sown.board);
                let share = attempt
                    .prover::<R>(&mut table)
                    .prove_move(sown, key, target);
                sender.send(share).ok();
            };
            let started = threads::start(scope, &gate, threads, proof::scout_table, prove);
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
