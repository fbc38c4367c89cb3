//! A fixed amount of top-level play, to time as a native program and as WebAssembly.
//!
//! It prints nothing, so that it needs nothing of its host. Its exit code is a checksum of the
//! moves played, which must be the same on every platform.

use std::process::ExitCode;

use mangala_engine::{Engine, Level, Stop};
use mangala_rules::{Game, Variant};

fn main() -> ExitCode {
    let (mut engine, mut checksum) = (Engine::new(), 0_u8);
    for variant in Variant::ALL {
        let mut game = Game::new(variant);
        for (seed, level) in (0..).zip([1, 2, 3, 4, 5, 6].repeat(4)) {
            let level = Level::new(level).expect("there are six levels");
            let Some(pit) = engine.choose(&game, level, seed, &Stop::default()) else {
                break;
            };
            game.play(pit).expect("a level plays legal moves");
            checksum = checksum.wrapping_mul(31).wrapping_add(pit.number());
        }
    }
    checksum.into()
}
