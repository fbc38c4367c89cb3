//! Devices, and carrying things between them.
#![allow(dead_code, reason = "each test binary uses a part")]

pub mod playing;

use std::sync::atomic::{AtomicU32, Ordering};

use mangala_saves::{Backup, ChangeId, Count, Finished, Library, Memory, Merged};

pub const TODAY: u32 = 20_000;

pub fn change_id() -> ChangeId {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    ChangeId(NEXT.fetch_add(1, Ordering::Relaxed))
}

pub fn device() -> Library {
    Library::new(Box::new(Memory::default()))
}

pub fn merge(library: &mut Library, backup: &Backup) -> Merged {
    let merging = library.merge(backup, TODAY);
    library.finish_merge(merging)
}

pub fn import(library: &mut Library, games: impl IntoIterator<Item = Finished>) -> Count {
    merge(library, &Backup::of_games(games)).history
}

/// A backup that has been a file.
pub fn backup(library: &mut Library) -> Backup {
    Backup::read(&library.backup().write().unwrap()).unwrap()
}

/// Restores the backup of one device on another.
pub fn carry(from: &mut Library, to: &mut Library) -> Merged {
    let merged = merge(to, &backup(from));
    assert!(merged.is_whole);
    merged
}

pub fn through_a_file(games: &[Finished]) -> Vec<Finished> {
    let file = mangala_records::write(&Vec::from_iter(games.iter().map(Finished::to_record)));
    let games = mangala_records::read_text(&file).unwrap().games.into_iter();
    Vec::from_iter(games.map(|game| Finished::from_record(game.record, 0)))
}

/// What History's export holds, as it is read back.
pub fn export(library: &mut Library) -> Vec<Finished> {
    let entries = library.entries().into_iter().rev();
    let games = Vec::from_iter(entries.flat_map(|entry| entry.exported()));
    if games.is_empty() {
        games
    } else {
        through_a_file(&games)
    }
}
