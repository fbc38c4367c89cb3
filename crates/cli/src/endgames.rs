use std::path::PathBuf;

use mangala_rules::Variant;

use crate::{Result, output::Destination};

#[derive(clap::Args)]
pub struct Args {
    /// The game: mangala, kalah or oware
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// The most seeds on a board
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=20))]
    seeds: u8,
    /// The file to write, such as crates/engine/data/oware.endgames
    file: PathBuf,
}

pub fn run(args: Args) -> Result {
    if !mangala_engine::tools::has_endgames(args.variant) {
        return Err(format!("{} is played without endgame tables", args.variant).into());
    }
    check_memory(args.seeds)?;
    Destination::open(args.file)?.fill(&mangala_engine::tools::endgames(args.variant, args.seeds))
}

/// Refuses tables that the system has no room for.
pub fn check_memory(seeds: u8) -> Result {
    if mangala_engine::tools::has_room_for_endgames(seeds) {
        return Ok(());
    }
    let fault = format!("the system cannot provide the memory for tables of {seeds} seeds");
    Err(format!("{fault}: ask for fewer").into())
}
