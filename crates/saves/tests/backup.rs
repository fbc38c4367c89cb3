//! A backup carries everything to another device, and restoring it loses nothing there.

use std::collections::BTreeMap;

use mangala_engine::Level;
use mangala_rules::{Forfeit, Set, Side, Tally, Terms, Variant};
use mangala_saves::{
    Backup, BackupError, Finished, Library, MatchId, MatchInfo, Memory, Notes, Opponent, Progress,
    SavedGame, Settings, Speed, Storage,
};

const TODAY: u32 = 20_000;
const FIRST_VERSION: &str = include_str!("fixtures/backup-1.json");

/// A game of Kalah, saved a second later for each move.
fn saved(id: u64, moves: &str) -> SavedGame {
    let terms = Terms::casual(Variant::Kalah);
    let mut set = Set::new(&terms);
    set.game.play_all(moves).unwrap();
    let sitting = MatchInfo {
        id: MatchId(id),
        terms,
        opponent: Opponent::Person,
        side: Side::South,
        earlier: Tally::default(),
        seed: 1,
        room: None,
    };
    SavedGame {
        saved_at: 1_000_000 + 1000 * moves.len() as u64,
        sitting,
        set,
    }
}

fn resigned(id: u64, moves: &str) -> Finished {
    let mut game = saved(id, moves);
    game.set.forfeit = Some(Forfeit::Resigned(Side::North));
    Finished::of(&game, &Notes::default())
}

fn device() -> Library {
    Library::new(Box::new(Memory::default()))
}

fn old_phone() -> Library {
    let (mut library, mut notes) = (device(), Notes::default());
    library.update(|it: &mut Settings| (it.speed, it.sound) = (Speed::Fast, false));
    library.update(|it: &mut Progress| {
        *it = serde_json::from_str(r#"{"runs":{"oware":{"level":1,"length":3}}}"#).unwrap();
        it.lessons.insert("sowing".into());
        it.streak.solve(TODAY - 1);
    });
    notes.given = 1;
    library.save(saved(10, "Aa"), notes);
    library.archive(resigned(20, "A"));
    library.archive(resigned(30, "Ba"));
    library
}

fn carry(from: &mut Library, to: &mut Library) -> (usize, usize) {
    let file = from.backup().write().unwrap();
    let restored = to.restore(Backup::read(file.as_bytes()).unwrap(), TODAY);
    assert!(restored.is_whole && to.take_reports().is_empty());
    (restored.games, restored.history.added)
}

fn lines(library: &mut Library) -> BTreeMap<u64, String> {
    let line = |game: SavedGame| {
        let moves = game.set.game.moves().iter().map(ToString::to_string);
        (game.sitting.id.0, moves.collect())
    };
    library.games().into_iter().map(line).collect()
}

#[test]
fn a_new_phone_gets_everything() {
    let (mut old, mut new) = (old_phone(), device());
    assert_eq!(carry(&mut old, &mut new), (1, 2));
    assert_eq!((new.games(), new.history()), (old.games(), old.history()));
    assert_eq!(new.notes(MatchId(10)).given, 1);
    assert_eq!(new.load::<Settings>(), old.load());
    assert_eq!(new.load::<Progress>(), old.load());
}

#[test]
fn a_file_of_the_first_version_opens_whole() {
    let backup = Backup::read(FIRST_VERSION.as_bytes());
    assert_eq!(backup, Ok(old_phone().backup()));
}

#[test]
fn what_the_new_phone_has_stays_and_a_second_time_changes_nothing() {
    let (mut old, mut new) = (old_phone(), device());
    new.update(|it: &mut Settings| {
        (it.speed, it.language) = (Speed::Slow, Some("tr".into()));
    });
    new.update(|it: &mut Progress| {
        it.lessons.insert("capture".into());
        it.streak.solve(TODAY);
    });
    new.save(saved(10, "Ab"), Notes::default());
    new.archive(resigned(40, "D"));

    assert_eq!(carry(&mut old, &mut new), (1, 2));
    let (settings, progress) = (new.load::<Settings>(), new.load::<Progress>());
    assert_eq!((settings.speed, settings.sound), (Speed::Slow, false));
    assert_eq!(settings.language, Some("tr".into()));
    assert_eq!(Vec::from_iter(&progress.lessons), ["capture", "sowing"]);
    assert_eq!(progress.streak.current(TODAY), 2);
    let advice = progress.suggestion(Variant::Oware, Level::ALL[0]);
    assert_eq!(advice, Some(Level::ALL[1]));
    let both_lines = [(10, "Ab".into()), (11, "Aa".into())];
    assert_eq!(lines(&mut new), both_lines.into());
    assert_eq!(new.history().len(), 3);

    let before = new.backup();
    assert_eq!(carry(&mut old, &mut new), (0, 0));
    assert_eq!(new.backup(), before);
}

#[test]
fn a_game_stands_as_far_as_either_phone_has_played_it() {
    for (here, added, after) in [("A", 1, "Aa"), ("Aa", 0, "Aa"), ("AaB", 0, "AaB")] {
        let mut new = device();
        new.save(saved(10, here), Notes::default());
        assert_eq!(carry(&mut old_phone(), &mut new).0, added);
        assert_eq!(lines(&mut new), [(10, after.into())].into());
    }
    let mut new = device();
    new.archive(resigned(10, "AaB"));
    assert_eq!(carry(&mut old_phone(), &mut new), (0, 2));
    assert_eq!(new.games(), []);
}

#[test]
fn a_room_comes_with_its_seat_but_is_not_rejoined_unasked() {
    let (mut old, mut new, mut game) = (device(), device(), saved(10, "A"));
    (game.sitting.opponent, game.sitting.room) = (Opponent::Friend, Some("seat".into()));
    old.save(game.clone(), Notes::default());
    old.update(|it: &mut Settings| it.open_room = Some(MatchId(10)));
    assert_eq!(carry(&mut old, &mut new), (1, 0));
    assert_eq!(carry(&mut old, &mut new), (0, 0));
    assert_eq!(new.games(), [game]);
    assert_eq!(new.load::<Settings>().open_room, None);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    use BackupError::{Damaged, Newer, NotABackup, TooLarge};
    let changed = |from, to| FIRST_VERSION.replacen(from, to, 1);
    for (file, cause) in [
        (String::new(), NotABackup),
        ("[Variant \"Kalah\"]\n1. A a".into(), NotABackup),
        (FIRST_VERSION[..FIRST_VERSION.len() / 2].into(), Damaged),
        (changed("\"Aa\"", "\"AA\""), Damaged),
        (changed("\"version\":1", "\"version\":2"), Newer),
        (FIRST_VERSION.repeat(40_000), TooLarge),
    ] {
        assert_eq!(Backup::read(file.as_bytes()).err(), Some(cause));
    }
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let text = format!("\u{feff}{}\r\n", FIRST_VERSION.replace(",\"", ",\r\n \""));
    let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [wide, text.into_bytes()] {
        assert_eq!(Backup::read(&file), Ok(old_phone().backup()));
    }
}

#[test]
fn a_storage_that_refuses_is_owned_up_to() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("a file");
    std::fs::write(&blocked, "").unwrap();
    let storage: Box<dyn Storage> = Box::new(mangala_saves::Folder::new(blocked));
    let restored = Library::new(storage).restore(old_phone().backup(), TODAY);
    assert!(!restored.is_whole);
    assert_eq!((restored.games, restored.history.left_out), (0, 2));
}
