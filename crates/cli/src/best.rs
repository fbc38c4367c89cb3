use std::time::Duration;

use clap::ArgGroup;
use mangala_engine::{Engine, Level, Limit, Stop};

use crate::{
    Result,
    output::print,
    setup::{Setup, already_over},
};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("strength").required(true))]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// The moves played from the position
    #[arg(long, default_value = "")]
    moves: String,
    /// Play as this level does, from 1 to 6
    #[arg(long, group = "strength", allow_negative_numbers = true)]
    level: Option<Level>,
    /// Play the best move found in this many milliseconds
    #[arg(
        long,
        value_name = "N",
        group = "strength",
        allow_negative_numbers = true
    )]
    time_ms: Option<u64>,
    /// Decides a level's choice among moves it likes alike
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    seed: u64,
}

pub fn run(args: Args) -> Result {
    let game = args.setup.game(&args.moves)?;
    let mut engine = Engine::new();
    let stop = Stop::default();
    let pit = match args.level {
        Some(level) => engine.choose(&game, level, args.seed, &stop),
        None => {
            let limit = Limit::time(Duration::from_millis(args.time_ms.unwrap_or_default()));
            let analysis = engine.best(&game, limit, &stop, |_| ());
            analysis.moves.first().map(|best| best.pit)
        }
    };
    print(pit.ok_or_else(|| already_over(&game))?)
}
