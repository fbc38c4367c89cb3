use std::{num::NonZeroUsize, path::PathBuf, thread};

use clap::value_parser;
use mangala_engine::tools::{BestemsheSolver, Oracle, Resources, Solver};
use mangala_rules::{Game, Variant};

use crate::{Result, output::notice, setup::first_mover};

/// The flag that says how many threads work.
#[derive(clap::Args)]
pub struct ThreadsFlag {
    /// How many threads search [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(&self) -> NonZeroUsize {
        let given = self
            .threads
            .and_then(|count| NonZeroUsize::new(count.into()));
        given.unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

/// The flags that say what the solver may use.
#[derive(clap::Args)]
pub struct SolverFlags {
    #[command(flatten)]
    threads: ThreadsFlag,
    /// The most memory to use. An easy position uses far less
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: u32,
    /// Carry on from this file, and save to it every minute and at the end
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl SolverFlags {
    pub fn solver(self, variant: Variant) -> Result<Solver> {
        let resources = Resources {
            threads: self.threads.count(),
            megabytes: self.memory as usize,
            checkpoint: self.checkpoint,
        };
        Ok(Solver::new(variant, resources)?)
    }

    /// It works on one thread.
    pub fn bestemshe_solver(self) -> Result<BestemsheSolver> {
        if self.checkpoint.is_some() {
            return Err("bestemshe is solved without a --checkpoint".into());
        }
        Ok(BestemsheSolver::new(self.memory as usize)?)
    }

    /// An oracle for games from `start`.
    pub fn oracle(self, start: &Game) -> Result<Oracle> {
        first_mover(start)?;
        let solver = self.solver(start.variant())?;
        notice("working out the endgame tables");
        Ok(Oracle::new(solver, start))
    }
}
