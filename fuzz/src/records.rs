use mangala_records::{Record, read, write};

/// A file of games. Whatever is imported can be exported, and comes back the same.
pub fn records(input: &[u8]) {
    let games = |file: &[u8]| -> Option<Vec<Record>> {
        Some(
            read(file)
                .ok()?
                .into_iter()
                .map(|game| game.record)
                .collect(),
        )
    };
    if let Some(imported) = games(input) {
        let exported = write(&imported);
        assert_eq!(games(exported.as_bytes()), Some(imported), "{exported}");
    }
}
