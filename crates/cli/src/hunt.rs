//! The `hunt` command: level 6 against opponents that ask the solver how to beat it.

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
    solve::Means,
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
    means: Means,
}

/// One game, and what is counted of level 6's moves.
struct Hunted {
    game: Game,
    /// Those chosen from several.
    choices: u32,
    proven: u32,
    slowest: Duration,
}

pub fn run(args: Args) -> Result {
    let start = args.setup.game("")?;
    let oracle = args.means.oracle(&start)?;
    let first = start.position().turn();
    let side = if args.second { !first } else { first };
    let seeds =
        Vec::from_iter((0..args.games).map(|it| u64::from(args.seed) << 32 | u64::from(it)));
    let (mut tally, mut games) = (Tally::default(), Vec::new());
    for batch in seeds.chunks(100) {
        let hunt = |engines: &mut _, &seed: &u64| play(engines, &oracle, &start, side, seed);
        games.extend(in_parallel(oracle.threads(), batch, hunt));
        notice(format_args!("{} games", games.len()));
    }
    for Hunted { game, .. } in &games {
        let verdict = Set::from(game.clone()).verdict(side);
        tally.add(verdict.ok_or("a game did not end")?);
        if game.outcome().is_some_and(|end| end.margin(side) < 0) {
            notice(format_args!("lost: {}", format_moves(game.moves())));
        }
    }
    let different = HashSet::<_>::from_iter(games.iter().map(|it| it.game.moves())).len();
    let choices: u32 = games.iter().map(|it| it.choices).sum();
    let proven: u32 = games.iter().map(|it| it.proven).sum();
    let slowest = games.iter().map(|it| it.slowest).max().unwrap_or_default();
    print(format_args!(
        "+{} ={} -{} in {different} different games; {proven} of {choices} choices proven; \
         the slowest took {:.2} s",
        tally.wins,
        tally.draws,
        tally.losses,
        slowest.as_secs_f64()
    ))?;
    Ok(oracle.solver().save()?)
}

fn play(
    [engine, hunters]: &mut [Engine; 2],
    oracle: &Oracle,
    start: &Game,
    side: Side,
    seed: u64,
) -> Hunted {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let daring = DARING[seed as usize % DARING.len()];
    let (mut game, mut slowest) = (start.clone(), Duration::ZERO);
    let (mut choices, mut proven) = (0, 0);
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
            hunt(hunters, oracle, &game, daring, &mut rng)
        };
        game.play(pit).expect("both play by the rules");
    }
    Hunted {
        game,
        choices,
        proven,
        slowest,
    }
}

/// A move that the solver says wins, whenever there is one. Otherwise a good one, by chance.
fn hunt(
    engine: &mut Engine,
    oracle: &Oracle,
    game: &Game,
    daring: i32,
    rng: &mut Xoshiro256PlusPlus,
) -> Pit {
    let mut moves = (engine.analyse(game, Limit::nodes(10_000), &Stop::default())).moves;
    moves.sort_by_cached_key(|it| Reverse(it.score.centiseeds + rng.random_range(0..daring + 100)));
    let keeping = |margin| {
        let mut pits = moves.iter().map(|scored| scored.pit);
        pits.find(|&pit| oracle.keeps(game, pit, margin))
    };
    match keeping(0) {
        Some(holding) => (keeping(1).or((daring == 0).then_some(holding))).unwrap_or(moves[0].pit),
        None => moves[0].pit,
    }
}
