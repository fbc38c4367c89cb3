//! Positions whose values are known without the engine.

use mangala_rules::{Game, Pit, Variant};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

/// Positions solved by a separate model of the rules, with each move's final margin.
pub fn solved() -> impl Iterator<Item = (Game, Vec<(Pit, i32)>)> {
    include_str!("../data/solved.tsv").lines().map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let game = Game::from_position(fields[0].parse().unwrap(), fields[1].parse().unwrap());
        let scored = |text: &str| {
            let (pit, margin) = text.split_once(':').unwrap();
            (pit.parse().unwrap(), margin.parse().unwrap())
        };
        (game, fields[2].split(' ').map(scored).collect())
    })
}

/// The seeds still in the pits.
pub fn in_play(game: &Game) -> u8 {
    game.position().in_play()
}

/// A game of random moves, as it stood before each of them.
pub fn random_game(variant: Variant, seed: u64) -> impl Iterator<Item = Game> {
    let mut game = Game::new(variant);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    while let Some(pit) = game.legal_moves().choose(&mut rng) {
        game.play(pit).unwrap();
    }
    (0..game.moves().len()).map(move |length| game.at(length))
}
