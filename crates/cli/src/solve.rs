use std::time::{Duration, Instant};

use mangala_engine::tools::{Goal, SolverProgress};
use mangala_rules::Variant;

use crate::{
    Result,
    output::{notice, print},
    setup::{Setup, first_mover},
    solve_bestemshe,
    solver_flags::SolverFlags,
};

pub const PROGRESS_EVERY: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Print only a best move and its margin, which takes much less work
    #[arg(long)]
    best: bool,
    /// Find out only whether some move is sure of this margin, and print the bounds proven
    #[arg(
        long,
        value_name = "MARGIN",
        conflicts_with = "best",
        allow_negative_numbers = true
    )]
    at_least: Option<i8>,
    /// Give up after this long, and print the bounds proven
    #[arg(long, value_name = "N")]
    seconds: Option<u64>,
    #[command(flatten)]
    solver: SolverFlags,
}

pub fn run(args: Args) -> Result {
    let game = args.setup.start()?;
    first_mover(&game)?;
    if game.variant() == Variant::Bestemshe {
        if args.best || args.at_least.is_some() {
            return Err(
                "bestemshe is solved for results, and takes no --best or --at-least".into(),
            );
        }
        let patience = args.seconds.map_or(Duration::MAX, Duration::from_secs);
        return solve_bestemshe::run(&game, args.solver.bestemshe_solver()?, patience);
    }
    let goal = match args.at_least {
        Some(margin) => Goal::AtLeast(margin.into()),
        None if args.best => Goal::BestMove,
        None => Goal::EveryMove,
    };
    let start = Instant::now();
    let mut next_progress = PROGRESS_EVERY;
    let mut solver = args.solver.solver(game.variant())?;
    let threads = solver.threads();
    let progress = solver.solve(&game, goal, &mut |progress| {
        if start.elapsed() >= next_progress {
            next_progress = start.elapsed() + PROGRESS_EVERY;
            report(start, progress);
        }
        start.elapsed().as_secs() < args.seconds.unwrap_or(u64::MAX)
    })?;
    if solver.threads() < threads {
        let started = solver.threads();
        notice(format_args!(
            "the system had room for only {started} of the {threads} threads"
        ));
    }
    if next_progress > PROGRESS_EVERY {
        report(start, &progress);
    }
    // The result is printed even if the checkpoint fails, and the other way round.
    let saved = solver.save();
    match progress.best() {
        Some(best) if args.best && progress.is_complete => print(best)?,
        _ => print(margins(&progress))?,
    }
    saved?;
    if !progress.is_complete {
        notice("the time ran out: a margin written as 2..14 lies between those bounds");
    }
    Ok(())
}

fn report(start: Instant, progress: &SolverProgress) {
    let seconds = start.elapsed().as_secs();
    let millions = progress.boards as f64 / 1e6;
    let seeds = progress.endgame_seeds;
    let margins = margins(progress);
    notice(format_args!(
        "{seconds} s, {millions:.1} million boards, tables to {seeds} seeds: {margins}"
    ));
}

fn margins(progress: &SolverProgress) -> String {
    let mut moves = progress.moves.clone();
    moves.sort_by_key(|bounds| bounds.pit);
    Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")
}
