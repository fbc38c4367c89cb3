use std::{
    num::NonZeroUsize,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use clap::value_parser;
use mangala_engine::tools::{Goal, Oracle, Resources, Solution, Solver};
use mangala_rules::{Game, Variant};

use crate::{
    Result,
    output::{notice, print},
    setup::{Setup, already_over},
};

const PROGRESS_EVERY: Duration = Duration::from_secs(5);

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
    means: Means,
}

/// The flag that says how many threads work.
#[derive(clap::Args)]
pub struct Threads {
    /// How many threads search [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> NonZeroUsize {
        let given = self.threads.and_then(|it| NonZeroUsize::new(it.into()));
        given.unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

/// The flags that say what the solver may use.
#[derive(clap::Args)]
pub struct Means {
    #[command(flatten)]
    threads: Threads,
    /// The most memory to use. An easy position uses far less
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: u32,
    /// Carry on from this file, and save to it every minute and at the end
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl Means {
    /// A solver with these means.
    pub fn solver(self, variant: Variant) -> Result<Solver> {
        let resources = Resources {
            threads: self.threads.count(),
            megabytes: self.memory as usize,
            checkpoint: self.checkpoint,
        };
        Ok(Solver::new(variant, resources)?)
    }

    /// An oracle with these means, for games from `start`.
    pub fn oracle(self, start: &Game) -> Result<Oracle> {
        start.turn().ok_or_else(|| already_over(start))?;
        let solver = self.solver(start.variant())?;
        notice("working out the endgame tables");
        Ok(Oracle::new(solver, start))
    }
}

pub fn run(args: Args) -> Result {
    let game = args.setup.game("")?;
    game.turn().ok_or_else(|| already_over(&game))?;
    let goal = match args.at_least {
        Some(margin) => Goal::AtLeast(margin.into()),
        None if args.best => Goal::BestMove,
        None => Goal::EveryMove,
    };
    let (start, mut next_progress) = (Instant::now(), PROGRESS_EVERY);
    let mut solver = args.means.solver(game.variant())?;
    let threads = solver.threads();
    let solution = solver.solve(&game, goal, &mut |solution| {
        if start.elapsed() >= next_progress {
            next_progress = start.elapsed() + PROGRESS_EVERY;
            progress(start, solution);
        }
        args.seconds
            .is_none_or(|seconds| start.elapsed().as_secs() < seconds)
    })?;
    if solver.threads() < threads {
        let started = solver.threads();
        notice(format_args!(
            "the system had room for only {started} of the {threads} threads"
        ));
    }
    if next_progress > PROGRESS_EVERY {
        progress(start, &solution);
    }
    // The result is printed even if the checkpoint fails, and the other way round.
    let saved = solver.save();
    match solution.best() {
        Some(best) if args.best && solution.is_complete => print(best)?,
        _ => print(margins(&solution))?,
    }
    saved?;
    if !solution.is_complete {
        notice("the time ran out: a margin written as 2..14 lies between those bounds");
    }
    Ok(())
}

fn progress(start: Instant, solution: &Solution) {
    let (seconds, millions) = (start.elapsed().as_secs(), solution.boards as f64 / 1e6);
    let (seeds, margins) = (solution.endgame_seeds, margins(solution));
    notice(format_args!(
        "{seconds} s, {millions:.1} million boards, tables to {seeds} seeds: {margins}"
    ));
}

fn margins(solution: &Solution) -> String {
    let mut moves = solution.moves.clone();
    moves.sort_by_key(|bounds| bounds.pit);
    moves
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
