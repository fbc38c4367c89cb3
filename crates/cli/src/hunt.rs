//! The `hunt` command: level 6 against opponents that ask the solver how to beat it.
//! The moves of a lost game go to standard error.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use clap::value_parser;
use cpu_time::ThreadTime;
use mangala_engine::{
    Engine, Level, Limit, Stop,
    tools::{Oracle, in_parallel},
};
use mangala_rules::{Game, Pit, Set, Side, Tally, format_moves};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Result,
    output::{notice, print},
    setup::Setup,
    solver_flags::SolverFlags,
};

/// How many centiseeds each hunter may give up on a move, to reach positions that the others do
/// not. The first gives up nothing that the solver can see.
const DARING: [i32; 4] = [0, 200, 400, 800];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Let level 6 move second
    #[arg(long)]
    second: bool,
    /// Seeds both players' choices
    #[arg(long, value_name = "N", default_value_t)]
    seed: u32,
    #[command(flatten)]
    solver: SolverFlags,
}

/// One game, and what is counted of level 6's moves.
struct HuntResult {
    game: Game,
    /// Those chosen from several.
    choices: u32,
    proven: u32,
    slowest: Duration,
}

pub fn run(args: Args) -> Result {
    let start = args.setup.start()?;
    let oracle = args.solver.oracle(&start)?;
    let first = start.position().turn();
    let side = if args.second { !first } else { first };
    let game_seed = |number| u64::from(args.seed) << 32 | u64::from(number);
    let seeds = Vec::from_iter((0..args.games).map(game_seed));
    let mut tally = Tally::default();
    let mut games = Vec::new();
    for batch in seeds.chunks(100) {
        let hunt = |engines: &mut _, &seed: &u64| play(engines, &oracle, &start, side, seed);
        games.extend(in_parallel(oracle.threads(), batch, hunt));
        notice(format_args!("{} games", games.len()));
    }
    for HuntResult { game, .. } in &games {
        let verdict = Set::from(game.clone()).verdict(side);
        tally.add(verdict.ok_or("a game did not end")?);
        if game.outcome().is_some_and(|end| end.margin(side) < 0) {
            notice(format_args!("lost: {}", format_moves(game.moves())));
        }
    }
    let different = HashSet::<_>::from_iter(games.iter().map(|hunt| hunt.game.moves())).len();
    let choices: u32 = games.iter().map(|hunt| hunt.choices).sum();
    let proven: u32 = games.iter().map(|hunt| hunt.proven).sum();
    let slowest = games.iter().map(|hunt| hunt.slowest).max();
    print(format_args!(
        "+{} ={} -{} in {different} different games; {proven} of {choices} choices proven; \
         the slowest took {:.2} s",
        tally.wins,
        tally.draws,
        tally.losses,
        slowest.unwrap_or_default().as_secs_f64()
    ))?;
    Ok(oracle.solver().save()?)
}

fn play(
    [engine, hunters]: &mut [Engine; 2],
    oracle: &Oracle,
    start: &Game,
    side: Side,
    seed: u64,
) -> HuntResult {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let daring = DARING[seed as usize % DARING.len()];
    let mut game = start.clone();
    let mut slowest = Duration::ZERO;
    let mut choices = 0;
    let mut proven = 0;
    while let Some(mover) = game.turn() {
        let pit = if mover == side {
            let began = ThreadTime::now();
            let decision = engine.decide(&game, Level::ALL[5], seed, &Stop::default());
            let decision = decision.expect("the game goes on");
            slowest = slowest.max(began.elapsed());
            choices += u32::from(game.legal_moves().count() > 1);
            proven += u32::from(decision.is_proven);
            decision.pit
        } else {
            hunters_move(hunters, oracle, &game, daring, &mut rng)
        };
        game.play(pit).expect("both play by the rules");
    }
    HuntResult {
        game,
        choices,
        proven,
        slowest,
    }
}

/// A move that the solver says wins, whenever there is one. Otherwise a good one, by chance.
fn hunters_move(
    engine: &mut Engine,
    oracle: &Oracle,
    game: &Game,
    daring: i32,
    rng: &mut Xoshiro256PlusPlus,
) -> Pit {
    let mut moves = (engine.analyse(game, Limit::nodes(10_000), &Stop::default())).moves;
    moves.sort_by_cached_key(|scored| {
        let noise = rng.random_range(0..daring + 100);
        Reverse(scored.score.centiseeds + noise)
    });
    let keeping = |margin| {
        let mut pits = moves.iter().map(|scored| scored.pit);
        pits.find(|&pit| oracle.keeps(game, pit, margin))
    };
    let favourite = moves[0].pit;
    let Some(drawing) = keeping(0) else {
        return favourite;
    };
    keeping(1).unwrap_or(if daring == 0 { drawing } else { favourite })
}
