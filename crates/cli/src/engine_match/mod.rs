//! The `match` command.

mod player;
mod program;

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use clap::value_parser;
use mangala_rules::{Game, Position, Set, Side, Tally, format_moves};
use player::MatchPlayer;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    Result,
    output::{notice, print},
    setup::{Setup, first_mover},
};

const PROGRESS_EVERY: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// How many games. Each opening is played twice, with the sides changed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many random moves make an opening
    #[arg(long, value_name = "N", default_value_t = 4)]
    opening: u8,
    /// Let the first player move first in every game
    #[arg(long)]
    keep_sides: bool,
    /// Print each game's moves and result
    #[arg(long)]
    show_games: bool,
    /// Seeds the openings and the players' choices
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    #[arg(help = format!("The player whose score is given: {}", player::NAMES))]
    first: String,
    /// Their opponent
    second: String,
}

pub fn run(args: Args) -> Result {
    let start = args.setup.start()?;
    let starter = first_mover(&start)?;
    let mut players = [
        MatchPlayer::named(&args.first)?,
        MatchPlayer::named(&args.second)?,
    ];
    // Two streams, so that a seed gives the same openings whoever plays them.
    let [mut openings, mut choices] =
        [args.seed, !args.seed].map(Xoshiro256PlusPlus::seed_from_u64);
    let mut opening = start.clone();
    let mut used = HashSet::new();
    let mut tally = Tally::default();
    let mut margins = 0_i64;
    let mut reported = Instant::now();

    for number in 0..args.games {
        let is_return = number % 2 == 1 && !args.keep_sides;
        if !is_return {
            opening = draw_opening(&start, args.opening, &mut used, &mut openings)?;
        }
        let side = if is_return { !starter } else { starter };
        let game = play_out(opening.clone(), &mut players, side, &mut choices)?;
        if args.show_games {
            let moves = format_moves(game.moves());
            print(format_args!("{moves}\t{game}\tthe first player is {side}"))?;
        }
        margins += i64::from(game.outcome().map_or(0, |outcome| outcome.margin(side)));
        if let Some(verdict) = Set::from(game).verdict(side) {
            tally.add(verdict);
        }
        if reported.elapsed() >= PROGRESS_EVERY {
            notice(describe(tally));
            reported = Instant::now();
        }
    }

    let [first, second] = &players;
    let [time, other_time] = [first, second].map(|player| player.time_a_move().as_secs_f64() * 1e3);
    print(format_args!(
        "{} against {}: {}, mean margin {:+.2}, {time:.1} and {other_time:.1} ms a move",
        first.name,
        second.name,
        describe(tally),
        margins as f64 / f64::from(args.games),
    ))
}

/// Random moves that leave a game to play, and a new one while there are any to be found.
fn draw_opening(
    start: &Game,
    moves: u8,
    used: &mut HashSet<Position>,
    rng: &mut Xoshiro256PlusPlus,
) -> Result<Game> {
    let mut playable = None;
    for _ in 0..50 {
        let mut game = start.clone();
        for _ in 0..moves {
            let Some(pit) = game.legal_moves().choose(rng) else {
                break;
            };
            game.play(pit)?;
        }
        if game.turn().is_none() {
            continue;
        }
        if used.insert(game.position()) {
            return Ok(game);
        }
        playable = Some(game);
    }
    Ok(playable.ok_or("the game ends within the opening: make --opening shorter")?)
}

fn play_out(
    mut game: Game,
    players: &mut [MatchPlayer; 2],
    first_plays: Side,
    rng: &mut Xoshiro256PlusPlus,
) -> Result<Game> {
    players.iter_mut().try_for_each(MatchPlayer::new_game)?;
    while let Some(mover) = game.turn() {
        players[usize::from(mover != first_plays)].play(&mut game, rng)?;
    }
    Ok(game)
}

fn describe(tally: Tally) -> String {
    let Tally {
        wins,
        draws,
        losses,
    } = tally;
    let [low, score, high] = interval(tally).map(|share| 100.0 * share);
    format!("+{wins} ={draws} -{losses}, {score:.1}% (95% interval {low:.1}-{high:.1}%)")
}

/// The score between the ends of its Wilson interval. That holds near 0% and 100% too; draws and
/// paired openings only make the true interval narrower.
fn interval(tally: Tally) -> [f64; 3] {
    const Z: f64 = 1.96;
    let games = f64::from(tally.played());
    let score = f64::from(tally.half_points()[0]) / 2.0 / games;
    let centre = score + Z * Z / (2.0 * games);
    let reach = Z * (score * (1.0 - score) / games + Z * Z / (4.0 * games * games)).sqrt();
    let [low, high] = [centre - reach, centre + reach].map(|end| end / (1.0 + Z * Z / games));
    [low.max(0.0), score, high.min(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let of = |wins, draws, losses| {
            describe(Tally {
                wins,
                draws,
                losses,
            })
        };
        assert_eq!(
            of(45, 10, 45),
            "+45 =10 -45, 50.0% (95% interval 40.4-59.6%)"
        );
        assert_eq!(of(20, 0, 0), "+20 =0 -0, 100.0% (95% interval 83.9-100.0%)");
        assert_eq!(of(0, 0, 10), "+0 =0 -10, 0.0% (95% interval 0.0-27.8%)");
    }
}
