#![allow(dead_code, reason = "each test file uses a part")]

use mangala_records::{Read, ReadError, Skipped, read_each};
use mangala_rules::{Game, Pit, Step, Variant};

/// Why not every game of a file was read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    File(#[from] ReadError),
    #[error(transparent)]
    Game(#[from] Skipped),
}

/// Every game of a file, or its first fault.
pub fn read(bytes: &[u8]) -> Result<Vec<Read>, Refusal> {
    let reading = read_each(bytes)?;
    match reading.skipped.into_iter().next() {
        Some(skipped) => Err(skipped.into()),
        None => Ok(reading.games),
    }
}

/// An Oware game of `length` moves with no capture, so that any position of it could come again.
pub fn quiet_oware(length: usize) -> Game {
    let mut game = Game::new(Variant::Oware);
    let mut dice = 1_usize;
    while game.moves().len() < length {
        dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        let is_quiet = |&pit: &Pit| {
            let steps = game.preview(pit).expect("legal");
            matches!(steps.last(), Some(Step::Drop(_)))
        };
        let quiet: Vec<_> = game.legal_moves().filter(is_quiet).collect();
        match quiet.len() {
            0 => game.rewind(game.moves().len().saturating_sub(1 + (dice >> 16) % 8)),
            count => drop(game.play(quiet[(dice >> 16) % count]).expect("legal")),
        }
    }
    game
}
