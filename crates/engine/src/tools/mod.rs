//! What the game does not need: the exact solver, a baseline to measure against, and the makers
//! of the networks, books and tables that ship.

mod baseline;
mod fit;
mod learner;
mod proof_book;
mod solver;

pub use baseline::plain_alpha_beta;
pub use fit::Fitting;
use mangala_rules::{Game, Variant};
pub use proof_book::{BookError, BookSize, check_proof_book, make_proof_book, shipped_proof_book};
pub use solver::{Bounds, Goal, Oracle, Resources, Solution, SolveError, Solver, in_parallel};

pub use crate::network::Weights;
use crate::{
    Analysis, Engine, Limit, Stop,
    endgames::Endgames,
    search::Spread,
    variants::{Rules, with_rules},
};

/// For a book: the best move, and those less than `spread` centiseeds worse.
pub fn good_moves(engine: &mut Engine, game: &Game, limit: Limit, spread: u8) -> Analysis {
    let task = engine.task(limit, Spread::Within(spread.into()));
    engine.search(game, task, &Stop::default(), None)
}

/// The contents of an `.endgames` file for boards of up to `seeds` seeds, and at most 20.
pub fn endgames(variant: Variant, seeds: u8) -> Vec<u8> {
    std::mem::take(with_rules!(variant, R => endgames_up_to::<R>(seeds)).storage())
}

/// Whether the system has the memory for [`endgames`] or a [`Fitting`] with tables of this many
/// seeds. Either aborts the process if it runs out.
pub fn has_room_for_endgames(seeds: u8) -> bool {
    /// A fitting's examples, and the program.
    const BESIDES: usize = 64 << 20;
    solver::memory::has_room(Endgames::size(seeds.min(20).into()) + BESIDES)
}

fn endgames_up_to<R: Rules>(seeds: u8) -> Endgames<'static> {
    let mut endgames = Endgames::EMPTY;
    endgames
        .storage()
        .reserve_exact(Endgames::size(seeds.min(20).into()));
    (0..seeds.min(20)).for_each(|_| endgames.grow::<R>());
    endgames
}
