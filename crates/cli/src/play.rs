use crate::{Result, output::print, setup::Setup};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// The pits played, as letters: from A for South and from a for North
    moves: Vec<String>,
}

pub fn run(args: Args) -> Result {
    print(args.setup.game(&args.moves.concat())?)
}
