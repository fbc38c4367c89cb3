use mangala_rules::Variant;
use mangala_saves::Finished;

use super::{Device, fixture, values};

#[test]
fn the_history_opens_whole() {
    let mut library = Device::open("full").library;
    assert_eq!(library.history(), values::finished());
    assert_eq!(library.take_reports(), []);
}

#[test]
fn the_history_loses_nothing_when_saved_again() {
    let mut device = Device::empty("full");
    for game in Device::open("full").library.history().into_iter().rev() {
        device.library.archive(game);
    }
    device.assert_holds("history/000000");
    device.assert_holds("history/000001");
}

#[test]
fn a_new_game_joins_the_old_ones() {
    let mut library = Device::open("full").library;
    let mut games = values::finished();
    games.insert(0, games[7].clone());
    games[0].ended_at = 1_800_000_000;
    library.archive(games[0].clone());
    assert_eq!(library.history(), games);
}

fn import(file: &str) -> Vec<Finished> {
    let reading = mangala_records::read_each(file.as_bytes()).unwrap();
    assert_eq!(reading.skipped, []);
    let games = reading.games;
    assert!(games.iter().all(|game| game.notices.is_empty()));
    let records = games.into_iter().map(|game| game.record);
    Vec::from_iter(records.map(|record| Finished::from_record(record, 0)))
}

#[test]
fn exported_games_import_whole_and_export_again() {
    for variant in [Variant::Mangala, Variant::Kalah, Variant::Oware] {
        let games = import(&fixture(&format!("exports/{variant}.ogn")));
        assert_eq!(games, values::exported(variant));
        let records = Vec::from_iter(games.iter().map(Finished::to_record));
        assert_eq!(import(&mangala_records::write(&records)), games);
        let mut library = Device::open("full").library;
        assert_eq!(
            crate::support::import(&mut library, games.clone()).known,
            games.len()
        );
    }
}
