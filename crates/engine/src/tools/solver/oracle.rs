//! The solver for many questions at once: each thread asks its own, and all share what is proven.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use mangala_rules::{Game, Pit, Verdict};

use super::Solver;
use crate::{
    Stop,
    board::index_of,
    proof::{Attempt, scout_table},
    survey,
    trail::Node,
    variants::with_rules,
};

/// A [`Solver`] whose tables are made, so that it can be asked from several threads.
pub struct Oracle(Solver);

impl Oracle {
    /// Works out tables for games like `game`: of half its seeds, or as many as there is room for.
    pub fn new(mut solver: Solver, game: &Game) -> Self {
        let seeds = (Node::of(game).board.seeds() as usize / 2).min(solver.most_endgame_seeds);
        solver.proofs.make_room(16 << seeds);
        while solver.endgames.seeds() < seeds {
            with_rules!(solver.variant, R => solver.endgames.grow::<R>());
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
        let attempt = Attempt {
            proofs: &self.0.proofs,
            endgames: self.0.endgames.up_to(usize::MAX),
            boards: &0.into(),
            pause_at: boards,
            is_scouted: true,
            ended: Stop::default(),
            busy: Vec::new(),
        };
        let (node, mut table) = (Node::of(game), scout_table());
        let keeps = with_rules!(self.0.variant, R => {
            attempt.prover::<R>(&mut table).keeps(&node, index_of(pit), margin)
        });
        self.0
            .boards
            .fetch_add(attempt.boards.load(Relaxed), Relaxed);
        keeps
    }

    /// Who wins after `pit`, or `None` if a test takes more than about `boards` boards.
    /// It is found soonest if `guess` has the sign of the margin.
    pub fn verdict(&self, game: &Game, pit: Pit, guess: i32, boards: u64) -> Option<Verdict> {
        survey::verdict(guess > 0, |it| self.keeps_within(game, pit, it, boards))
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

/// What `job` makes of each of `items`, in their order. Each of the `threads` has an `S` of its own.
pub fn in_parallel<S: Default, T: Sync, U: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&mut S, &T) -> U + Sync,
) -> Vec<U> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work = || {
        let mut state = S::default();
        let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let mine = places.map_while(|place| Some((place, job(&mut state, items.get(place)?))));
        let mut mine = Vec::from_iter(mine);
        (results.lock().unwrap_or_else(PoisonError::into_inner)).append(&mut mine);
    };
    thread::scope(|scope| {
        // This thread works too, so one that the system refuses is not missed.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}
