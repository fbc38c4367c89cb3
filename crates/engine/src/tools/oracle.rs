//! The solver for many questions at once: each thread asks its own, and all share what is proven.

use std::sync::atomic::Ordering::Relaxed;

use mangala_rules::{Game, Pit, Verdict};

use super::solver::Solver;
use crate::{
    board::index_of,
    const_variant::with_packed_variant,
    limit::Stop,
    node::SearchNode,
    proof::{self, ProofAttempt, ordering_table},
};

/// A [`Solver`] whose tables are made, so that it can be asked from several threads.
pub struct Oracle(Solver);

impl Oracle {
    /// Works out tables for games like `game`: of half its seeds, or as many as there is room for.
    pub fn new(mut solver: Solver, game: &Game) -> Self {
        let seeds = usize::from(game.position().in_play() / 2).min(solver.most_endgame_seeds);
        solver.proofs.make_room(16 << seeds);
        while solver.endgames.seeds() < seeds {
            with_packed_variant!(solver.variant, V => solver.endgames.grow::<V>());
        }
        Self(solver)
    }

    /// The solver, for its checkpoint.
    pub const fn solver(&self) -> &Solver {
        &self.0
    }

    /// Whether playing `pit`, a legal move, is sure of this final `margin`.
    pub fn keeps(&self, game: &Game, pit: Pit, margin: i32) -> bool {
        self.keeps_within(game, pit, margin, u64::MAX) == Some(true)
    }

    /// The same, or `None` if that takes more than about `boards` boards to find out.
    pub fn keeps_within(&self, game: &Game, pit: Pit, margin: i32, boards: u64) -> Option<bool> {
        let attempt = ProofAttempt {
            proofs: &self.0.proofs,
            endgames: self.0.endgames.up_to(usize::MAX),
            boards: &0.into(),
            pause_at: boards,
            orders_by_search: true,
            ended: Stop::default(),
            busy: Vec::new(),
        };
        let node = SearchNode::of(game);
        let mut table = ordering_table();
        let keeps = with_packed_variant!(self.0.variant, V => {
            attempt.prover::<V>(&mut table).keeps(&node, index_of(pit), margin)
        });
        let searched = attempt.boards.load(Relaxed);
        self.0.boards.fetch_add(searched, Relaxed);
        keeps
    }

    /// Who wins after `pit`, or `None` if a test takes more than about `boards` boards.
    /// It is found soonest if `guess` has the sign of the margin.
    pub fn verdict(&self, game: &Game, pit: Pit, guess: i32, boards: u64) -> Option<Verdict> {
        proof::verdict(guess, |margin| self.keeps_within(game, pit, margin, boards))
    }

    /// The exact final margin of `pit`. It is found soonest if `guess` is near it.
    pub fn margin(&self, game: &Game, pit: Pit, guess: i32) -> i32 {
        // A margin is odd only if the number of seeds is.
        let mut margin = guess + (guess + i32::from(game.position().total())).rem_euclid(2);
        while self.keeps(game, pit, margin) && self.keeps(game, pit, margin + 2) {
            margin += 2;
        }
        while !self.keeps(game, pit, margin) {
            margin -= 2;
        }
        margin
    }

    /// How many threads may ask at once.
    pub fn threads(&self) -> usize {
        self.0.threads()
    }
}
