use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use clap::value_parser;
use mangala_engine::tools::{Fitting, network_size};
use mangala_rules::Variant;

use crate::{
    Result, endgames,
    output::{Destination, notice},
};

#[derive(clap::Args)]
pub struct Args {
    /// The game: mangala, kalah, oware, togyzkumalak or bestemshe
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// How many positions to play
    #[arg(long, value_name = "N", default_value_t = 4_000_000, value_parser = value_parser!(u32).range(1..))]
    positions: u32,
    /// How many turns ahead each is searched
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=20))]
    depth: u8,
    /// The most seeds in the endgame tables that the games are played with
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(..=20))]
    endgame_seeds: u8,
    /// Start from this network, and not from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Seeds the games and the first weights
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// The file to write, such as crates/engine/data/kalah.network
    file: PathBuf,
}

pub fn run(args: Args) -> Result {
    let start = args
        .from
        .as_deref()
        .map(|path| read_network(path, args.variant))
        .transpose()?;
    endgames::check_memory(args.endgame_seeds)?;
    let destination = Destination::open(args.file)?;
    let fitting = Fitting {
        variant: args.variant,
        positions: args.positions as usize,
        depth: args.depth,
        endgame_seeds: args.endgame_seeds,
        start: start.as_deref(),
        seed: args.seed,
    };
    let mut tenths = 0;
    let network = fitting.run(&mut |positions, error| {
        if positions * 10 / fitting.positions > tenths {
            tenths = positions * 10 / fitting.positions;
            notice(format!(
                "{positions} positions, mean error {error:.3} seeds"
            ));
        }
    });
    destination.fill(&network)
}

fn read_network(path: &Path, variant: Variant) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = network_size(variant);
    let read = File::open(path).and_then(|file| file.take(size as u64 + 1).read_to_end(&mut bytes));
    let path = path.display();
    read.map_err(|error| format!("cannot read {path}: {error}"))?;
    if bytes.len() != size {
        return Err(format!("{path} is not a network of {variant}, which has {size} bytes").into());
    }
    Ok(bytes)
}
