//! The `openings` command.

use std::collections::HashSet;

use clap::value_parser;
use mangala_engine::{Engine, Limit, Stop, tools::in_parallel};
use mangala_rules::{Game, Verdict};

use crate::{
    Result,
    output::{notice, print},
    setup::Setup,
    solve::Means,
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
    means: Means,
}

pub fn run(args: Args) -> Result {
    let start = args.setup.game("")?;
    let oracle = args.means.oracle(&start)?;
    let (mut games, mut seen) = (vec![start], HashSet::new());
    for turn in 0..args.turns {
        let (within, following) = play_a_turn(games, &mut seen);
        notice(format_args!(
            "turn {}: {} positions",
            turn + 1,
            within.len()
        ));
        let line = |engine: &mut Engine, game: &Game| {
            let mut moves = (engine.analyse(game, Limit::nodes(500_000), &Stop::default())).moves;
            moves.sort_by_key(|scored| scored.pit);
            let moves = moves.iter().map(|scored| {
                let (pit, guess) = (scored.pit, scored.score.centiseeds.div_euclid(100));
                if turn < args.exact_turns {
                    return format!("{pit}:{}", oracle.margin(game, pit, guess));
                }
                match oracle.verdict(game, pit, guess, u64::MAX) {
                    Some(Verdict::Win) => format!("{pit}:win"),
                    Some(Verdict::Loss) => format!("{pit}:loss"),
                    _ => format!("{pit}:0"),
                }
            });
            format!("{game}\t{}", Vec::from_iter(moves).join(" "))
        };
        for batch in within.chunks(8 * oracle.threads()) {
            (in_parallel(oracle.threads(), batch, line).iter()).try_for_each(print)?;
        }
        oracle.solver().save()?;
        games = following;
    }
    Ok(())
}

/// The new positions in which the player to move in `games` has a move to make, extra turns
/// included; and those in which the other player's turn begins.
fn play_a_turn(
    mut games: Vec<Game>,
    seen: &mut HashSet<mangala_rules::Position>,
) -> (Vec<Game>, Vec<Game>) {
    let (mut within, mut following) = (Vec::new(), Vec::new());
    while let Some(game) = games.pop() {
        if game.turn().is_none() || !seen.insert(game.position()) {
            continue;
        }
        for pit in game.legal_moves() {
            let mut next = game.clone();
            next.play(pit).expect("it is legal");
            match next.turn() == game.turn() {
                true => games.push(next),
                false => following.push(next),
            }
        }
        within.push(game);
    }
    (within, following)
}
