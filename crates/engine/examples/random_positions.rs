//! Solves random middle games from a cold start, and checks a tenth of a second's move in each.
//!
//! Its arguments are the game, the number of positions, and the fewest and the most seeds in play.

use std::{
    error::Error,
    num::NonZeroUsize,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use mangala_engine::{
    Engine, Limit, Stop,
    tools::{Bounds, Goal, Resources, Solver},
};
use mangala_rules::{Game, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn main() -> Result<(), Box<dyn Error>> {
    let [variant, count, fewest, most] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("expected GAME COUNT FEWEST MOST".into());
    };
    let variant = variant.parse()?;
    let count = count.parse()?;
    let seeds = fewest.parse()?..=most.parse()?;
    if seeds.is_empty() || *seeds.start() < 10 || *seeds.end() > 44 {
        return Err("expected from 10 to 44 seeds".into());
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut found = 0_u32;
    let mut slowest = Duration::ZERO;
    for game in std::iter::repeat_with(|| middle_game(variant, &seeds, &mut rng))
        .flatten()
        .take(count)
    {
        let start = Instant::now();
        let resources = Resources {
            threads: NonZeroUsize::MIN,
            megabytes: 1024,
            checkpoint: None,
        };
        let solution =
            Solver::new(variant, resources)?.solve(&game, Goal::EveryMove, &mut |_| true)?;
        slowest = slowest.max(start.elapsed());

        let limit = Limit::time(Duration::from_millis(100));
        let analysis = Engine::new().best(&game, limit, &Stop::default(), |_| ());
        let pit = analysis.moves[0].pit;
        let most = solution.best().map(|best| best.lower);
        let is_best = |bounds: &Bounds| bounds.pit == pit && Some(bounds.lower) == most;
        if solution.moves.iter().any(is_best) {
            found += 1;
        } else {
            println!("{pit} is not best in {game}");
        }
    }
    println!("a best move in {found} of {count}; the slowest took {slowest:.2?} to solve");
    Ok(())
}

/// A random game at a point where it has the right number of seeds and a choice, if it has one.
fn middle_game(
    variant: Variant,
    seeds: &RangeInclusive<u8>,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Game> {
    let mut game = Game::new(variant);
    let most = rng.random_range(seeds.clone());
    let in_play = |game: &Game| game.position().in_play();
    while in_play(&game) > most {
        game.play(game.legal_moves().choose(rng)?).ok()?;
    }
    (seeds.contains(&in_play(&game)) && game.legal_moves().count() > 1).then_some(game)
}
