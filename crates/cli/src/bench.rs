//! Speed on fixed positions, in processor time, so that other programs disturb it little.

use cpu_time::ThreadTime;
use mangala_engine::{Engine, Level, Limit, Stop, perft, tools};
use mangala_rules::{Game, Variant};

use crate::{Result, output::print};

/// The searches start after this many moves of one game between level 4 and itself.
const STAGES: [usize; 3] = [4, 10, 16];

#[derive(clap::Args)]
pub struct Args {
    /// The depth of the perft counts, with six pits a side
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..=14))]
    depth: u8,
    /// The positions that each search visits
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    nodes: u64,
}

pub fn run(args: Args) -> Result {
    for variant in Variant::ALL {
        // About as many sequences as six pits have at that depth.
        let pits = f32::from(variant.shape().pits_a_side);
        let depth = f32::from(args.depth) * 6_f32.log(pits);
        sowing(variant, depth.round() as u8)?;
        searching(variant, args.nodes)?;
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f64().max(1e-9))
}

fn sowing(variant: Variant, depth: u8) -> Result {
    let game = Game::new(variant);
    let (count, packed) = timed(|| perft(&game, depth));
    let (plain_count, plain) = timed(|| game.perft(depth.into()));
    if count != plain_count {
        let fault = format!("{variant}: perft is {count} packed but {plain_count} seed by seed");
        return Err(fault.into());
    }
    let millions = count as f64 / 1e6;
    print(format_args!(
        "{variant:7} perft {depth} = {count}: {:.1} million a second packed, {:.1} seed by seed ({:.1}x)",
        millions / packed,
        millions / plain,
        plain / packed,
    ))?;
    if variant.can_recur() {
        return Ok(());
    }
    let (table, seconds) = timed(|| tools::endgames(variant, 12));
    let rate = table.len() as f64 / 1e6 / seconds;
    print(format_args!(
        "{variant:7} endgame tables to 12 seeds: {rate:.1} million boards a second"
    ))
}

fn searching(variant: Variant, nodes: u64) -> Result {
    let mut engine = Engine::new();
    let stop = Stop::default();
    let mut game = Game::new(variant);
    let mut visited = 0;
    let mut seconds = 0.0;
    let mut depths = Vec::new();
    let mut slowest = 0.0_f64;
    for stage in STAGES {
        while game.moves().len() < stage
            && let Some(pit) = engine.choose(&game, Level::ALL[3], 0, &stop)
        {
            game.play(pit)?;
        }
        let (analysis, time) = timed(|| engine.best(&game, Limit::nodes(nodes), &stop, |_| ()));
        visited += analysis.nodes;
        seconds += time;
        depths.push(analysis.depth);
        let (_, time) = timed(|| engine.choose(&game, Level::ALL[5], 0, &stop));
        slowest = slowest.max(time);
    }
    let rate = visited as f64 / 1e6 / seconds;
    print(format_args!(
        "{variant:7} search: {rate:.1} million positions a second, to depths {depths:?}; level 6 takes up to {slowest:.2} s"
    ))
}
