//! Writes and reads a history of 10,000 games, beside the cost of only playing their moves.
//! Then reads single Oware games, which should take time in proportion to their length.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{hint::black_box, time::Instant};

use mangala_records::{Record, read_each, write};
use mangala_rules::{Game, Variant};

const GAMES: usize = 10_000;

fn record(number: usize) -> Record {
    let mut game = Game::new(Variant::ALL[number % 3]);
    let mut dice = number;
    while game.outcome().is_none() {
        dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        let moves: Vec<_> = game.legal_moves().collect();
        game.play(moves[(dice >> 16) % moves.len()]).expect("legal");
    }
    let tags = [
        ("Date", "2026.01.31"),
        ("South", "Ayşe"),
        ("North", "Bilgisayar"),
        ("Level", "3"),
    ];
    Record {
        set: game.into(),
        tags: tags.into_iter().collect(),
    }
}

fn report<T>(task: &str, mut run: impl FnMut() -> T) {
    let time = |_| {
        let start = Instant::now();
        black_box(run());
        start.elapsed()
    };
    println!("{task}: {:.1?}", (0..5).map(time).min().unwrap_or_default());
}

fn main() {
    let records: Vec<Record> = (0..GAMES).map(record).collect();
    let file = write(&records);
    let games = records.iter().map(|record| &record.set.game);
    let moves: usize = games.clone().map(|game| game.moves().len()).sum();
    println!(
        "{GAMES} games, {moves} moves, {} bytes; best of five",
        file.len()
    );
    report("only playing the moves", || {
        for game in games.clone() {
            let mut replay = Game::new(game.variant());
            for &pit in game.moves() {
                black_box(replay.play(pit).expect("legal"));
            }
        }
    });
    report("write", || write(&records));
    report("read", || read_each(file.as_bytes()).expect("readable"));

    for length in [1000, 10_000] {
        let file = write(&[support::quiet_oware(length).into()]);
        let task = format!("read {length} Oware moves without a capture");
        report(&task, || read_each(file.as_bytes()).expect("readable"));
    }
}
