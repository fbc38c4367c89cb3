//! The `make-proof` and `check-proof` commands.

use std::{fs, path::PathBuf};

use mangala_engine::tools::{BookSize, check_proof_book, make_proof_book, shipped_proof_book};

use crate::{
    Result,
    output::{Destination, notice, print},
    setup::Setup,
    solver_flags::{SolverFlags, ThreadsFlag},
};

#[derive(clap::Args)]
pub struct MakeArgs {
    #[command(flatten)]
    setup: Setup,
    /// Where the book goes
    file: PathBuf,
    #[command(flatten)]
    solver: SolverFlags,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    setup: Setup,
    /// The book [default: the one that level 6 plays from]
    file: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn make(args: MakeArgs) -> Result {
    let start = args.setup.start()?;
    let destination = Destination::open(args.file)?;
    let oracle = args.solver.oracle(&start)?;
    let book = make_proof_book(&start, &oracle, |size| notice(describe(size)))?;
    destination.fill(&book)?;
    Ok(oracle.solver().save()?)
}

pub fn check(args: CheckArgs) -> Result {
    let start = args.setup.start()?;
    let book = match &args.file {
        Some(path) => {
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?
        }
        None => shipped_proof_book(start.variant())?.to_vec(),
    };
    let threads = args.threads.count().get();
    let size = check_proof_book(&start, &book, threads, |size| notice(describe(size)))?;
    print(format_args!("proven: {}", describe(size)))
}

fn describe(BookSize { listed, ends, .. }: BookSize) -> String {
    format!("{listed} positions with a move, and {ends} where the search takes over")
}
