//! A puzzle's rating, from how the levels fare on it.

use mangala_engine::{Engine, Level, Stop};
use mangala_rules::{Game, Pit};

/// For levels 1 to 5, a rating and how many times it tries. The ratings are a convention: 200
/// points are a score of 76%, which is about what a level makes against the one below.
const LEVELS: [(f64, u64); 5] = [
    (900.0, 24),
    (1100.0, 24),
    (1300.0, 16),
    (1500.0, 8),
    (1700.0, 2),
];

/// The rating at which the levels would be expected to solve it as often as they do.
pub fn estimate(engine: &mut Engine, game: &Game, is_right: impl Fn(Pit) -> bool) -> u16 {
    let tries = (Level::ALL.into_iter().zip(LEVELS))
        .flat_map(|(level, (_, tries))| (0..tries).map(move |seed| (level, seed)));
    let choices =
        tries.filter_map(|(level, seed)| engine.choose(game, level, seed, &Stop::default()));
    let solved = choices.filter(|&pit| is_right(pit)).count() as f64;
    let expected = |rating: u16| -> f64 {
        let chance = |level: f64| 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - level) / 400.0));
        LEVELS
            .iter()
            .map(|&(level, tries)| tries as f64 * chance(level))
            .sum()
    };
    (500..2200)
        .step_by(10)
        .find(|&rating| expected(rating) <= solved)
        .unwrap_or(2200)
}
