use mangala_records::{Record, Tags, read_each, write, write_trees};
use mangala_rules::GameTree;

/// A file of games. Whatever is imported can be exported, and comes back the same.
pub fn records(input: &[u8]) {
    let games = |file: &[u8]| -> Option<Vec<Record>> {
        let games = read_each(file).ok()?.games;
        Some(games.into_iter().map(|game| game.record).collect())
    };
    if let Some(imported) = games(input).filter(|games| !games.is_empty()) {
        let exported = write(&imported);
        assert_eq!(games(exported.as_bytes()), Some(imported), "{exported}");
    }
    for tree in trees(input) {
        let exported = write_trees([(Tags::default(), &tree)]);
        assert_eq!(trees(exported.as_bytes()), [tree], "{exported}");
    }
}

fn trees(file: &[u8]) -> Vec<GameTree> {
    let reading = read_each(file).unwrap_or_default();
    let games = reading.games.iter().zip(&reading.annotations);
    Vec::from_iter(games.filter_map(|(read, notes)| Some(notes.apply(&read.record)?.tree)))
}
