use std::collections::HashSet;

use clap::value_parser;
use mangala_engine::{
    Engine, Limit, ScoredMove, Stop,
    tools::{Oracle, in_parallel},
};
use mangala_rules::{Game, Position, Verdict};

use crate::{
    Result,
    output::{notice, print},
    setup::Setup,
    solver_flags::SolverFlags,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// How many turns to cover, counting both players'
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=6))]
    turns: u8,
    /// In how many of them to prove each margin, and not only the result
    #[arg(long, value_name = "N", default_value_t)]
    exact_turns: u8,
    #[command(flatten)]
    solver: SolverFlags,
}

pub fn run(args: Args) -> Result {
    let start = args.setup.start()?;
    let oracle = args.solver.oracle(&start)?;
    let mut games = vec![start];
    let mut seen = HashSet::new();
    for turn in 1..=args.turns {
        let Turn { within, following } = play_a_turn(games, &mut seen);
        notice(format_args!("turn {turn}: {} positions", within.len()));
        let line = |engine: &mut Engine, game: &Game| {
            let analysis = engine.analyse(game, Limit::nodes(500_000), &Stop::default());
            let mut moves = analysis.moves;
            moves.sort_by_key(|scored| scored.pit);
            let prove = |scored| prove(&oracle, game, scored, turn <= args.exact_turns);
            let proven = Vec::from_iter(moves.iter().map(prove));
            format!("{game}\t{}", proven.join(" "))
        };
        for batch in within.chunks(8 * oracle.threads()) {
            let lines = in_parallel(oracle.threads(), batch, line);
            lines.iter().try_for_each(print)?;
        }
        oracle.solver().save()?;
        games = following;
    }
    Ok(())
}

fn prove(oracle: &Oracle, game: &Game, scored: &ScoredMove, is_exact: bool) -> String {
    let pit = scored.pit;
    let guess = scored.score.centiseeds.div_euclid(100);
    if is_exact {
        return format!("{pit}:{}", oracle.margin(game, pit, guess));
    }
    match oracle.verdict(game, pit, guess, u64::MAX) {
        Some(Verdict::Win) => format!("{pit}:win"),
        Some(Verdict::Loss) => format!("{pit}:loss"),
        _ => format!("{pit}:0"),
    }
}

#[derive(Default)]
struct Turn {
    /// The new positions in which the player has a move to make, extra turns included.
    within: Vec<Game>,
    /// Those in which the other player's turn begins.
    following: Vec<Game>,
}

fn play_a_turn(mut games: Vec<Game>, seen: &mut HashSet<Position>) -> Turn {
    let mut turn = Turn::default();
    while let Some(game) = games.pop() {
        if game.turn().is_none() || !seen.insert(game.position()) {
            continue;
        }
        for pit in game.legal_moves() {
            let mut next = game.clone();
            next.play(pit).expect("it is legal");
            match next.turn() == game.turn() {
                true => games.push(next),
                false => turn.following.push(next),
            }
        }
        turn.within.push(game);
    }
    turn
}
