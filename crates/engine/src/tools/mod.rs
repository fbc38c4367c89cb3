//! What the game does not need: the solvers, a baseline to measure against, and the makers
//! of the networks, books and tables that ship.

mod baseline;
mod bestemshe;
mod endgames;
mod fit;
mod learner;
mod memory;
mod oracle;
mod parallel;
mod proof_book;
mod solver;

pub use baseline::plain_alpha_beta;
pub use bestemshe::{BestemsheSolver, MoveResult};
pub use endgames::{endgames, has_endgames, has_room_for_endgames};
pub use fit::Fitting;
use mangala_rules::Game;
pub use oracle::Oracle;
pub use parallel::in_parallel;
pub use proof_book::{BookError, BookSize, check_proof_book, make_proof_book, shipped_proof_book};
pub use solver::{Bounds, Goal, Resources, SolveError, Solver, SolverProgress};

pub use crate::network::network_size;
use crate::{
    analysis::Analysis,
    engine::Engine,
    limit::{Limit, Stop},
    search::Spread,
    searcher::Query,
};

/// For a book: the best move, and those less than `spread` centiseeds worse.
pub fn good_moves(engine: &mut Engine, game: &Game, limit: Limit, spread: u8) -> Analysis {
    let query = Query::new(limit, Spread::Within(spread.into()));
    engine.searcher.analyse(game, query, &Stop::default(), None)
}
