//! `solve` for Bestemshe, where it is results that are proven, and not margins.

use std::time::{Duration, Instant};

use mangala_engine::tools::BestemsheSolver;
use mangala_rules::Game;

use crate::{
    Result,
    output::{notice, print},
    solve::PROGRESS_EVERY,
};

pub fn run(game: &Game, mut solver: BestemsheSolver, patience: Duration) -> Result {
    let start = Instant::now();
    let report = |solver: &BestemsheSolver, results: &[String]| {
        let seconds = start.elapsed().as_secs();
        let millions = solver.boards() as f64 / 1e6;
        let (stones, results) = (solver.table_stones(), results.join(" "));
        notice(format_args!(
            "{seconds} s, {millions:.1} million boards, tables to {stones} seeds: {results}"
        ));
    };
    let mut next_progress = PROGRESS_EVERY;
    let mut results = Vec::new();
    for pit in game.legal_moves() {
        let result = solver.solve(game, pit, &mut |solver| {
            if start.elapsed() >= next_progress {
                next_progress = start.elapsed() + PROGRESS_EVERY;
                report(solver, &results);
            }
            start.elapsed() < patience
        })?;
        results.push(result.to_string());
    }
    if next_progress > PROGRESS_EVERY {
        report(&solver, &results);
    }
    print(results.join(" "))?;
    if start.elapsed() >= patience {
        notice("the time ran out: a move written as A:? is not settled");
    }
    Ok(())
}
