//! A puzzle's rating, from how the levels fare on it.

use mangala_engine::{Engine, Level, Stop};
use mangala_rules::{Game, Pit};

/// The ratings of levels 1 to 5. They are a convention: 200 points are a score of 76%, which is
/// about what a level makes against the one below.
const RATINGS: [f64; 5] = [900.0, 1100.0, 1300.0, 1500.0, 1700.0];

/// How many times each of those levels tries.
const TRIES: [u32; 5] = [24, 24, 16, 8, 2];

/// The rating at which the levels would be expected to solve it as often as they do.
pub fn estimate(engine: &mut Engine, game: &Game, is_right: impl Fn(Pit) -> bool) -> u16 {
    let mut solved = 0.0;
    for (level, tries) in Level::ALL.into_iter().zip(TRIES) {
        let choice = |seed| engine.choose(game, level, seed, &Stop::default());
        let choices = (0..tries.into()).filter_map(choice);
        solved += choices.filter(|&pit| is_right(pit)).count() as f64;
    }
    let expected = |rating: u16| -> f64 {
        let chance = |level: f64| 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - level) / 400.0));
        let solves = |(level, tries)| f64::from(tries) * chance(level);
        RATINGS.into_iter().zip(TRIES).map(solves).sum()
    };
    let mut ratings = (500..2200).step_by(10);
    ratings
        .find(|&rating| expected(rating) <= solved)
        .unwrap_or(2200)
}
