use std::time::Duration;

use mangala_room::Room;
use mangala_rules::Set;
use mangala_saves::{
    Finished, Library, Memory, Progress, SavedGame, Settings, Storage, StorageReport,
};

const KEYS: [&str; 4] = [
    "settings",
    "progress",
    "games/00000000000000a1",
    "history/000000",
];

/// The same text as each kind of stored file. It is used, or else kept untouched.
pub fn saves(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let memory = Memory::default();
    for key in KEYS {
        memory.write(key, &text).unwrap();
    }
    let mut library = Library::new(Box::new(memory.clone()));
    assert!(Set::new(&library.load::<Settings>().terms).turn().is_some());
    library.update(|progress: &mut Progress| progress.streak.solve(20_000));
    for game in library.games() {
        play_on(&mut library, game);
    }
    let history = library.history();
    if !history.is_empty() {
        let records: Vec<_> = history.iter().map(Finished::to_record).collect();
        let exported = mangala_records::write(&records);
        let imported = mangala_records::read_each(exported.as_bytes()).expect(&exported);
        let sets = imported.games.iter().map(|game| &game.record.set.game);
        assert!(
            sets.eq(history.iter().map(|game| &game.set.game)),
            "{exported}"
        );
    }
    for report in library.take_reports() {
        if let StorageReport::Damaged(kept) | StorageReport::Newer(kept) = report {
            assert_eq!(memory.read(&kept).unwrap().unwrap(), text.as_bytes());
        }
    }
}

fn play_on(library: &mut Library, mut game: SavedGame) {
    if let Some(seat) = &game.match_info.room
        && let Ok(mut room) = Room::open(seat.state().clone(), [0; 16].into())
    {
        assert!(room.transmit(Duration::ZERO).is_some());
        let view = room.match_view(Duration::ZERO);
        assert!(view.is_none_or(|view| view.number > 0));
    }
    let before = game.clone();
    let next = game.set.game.legal_moves().next();
    if let Some(pit) = next.filter(|_| game.is_unfinished() && game.set.turn().is_some()) {
        game.set.play(pit).unwrap();
    }
    game.revise(&before);
    library.save(&game, Some(&before));
    assert!(library.games().iter().any(|stored| stored.set == game.set));
}
