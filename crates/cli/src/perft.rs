use crate::{Result, output::print, setup::Setup};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// The number of sowings, up to 255. An extra turn is a sowing of its own
    #[arg(allow_negative_numbers = true)]
    depth: u8,
}

pub fn run(args: Args) -> Result {
    print(mangala_engine::perft(&args.setup.start()?, args.depth))
}
