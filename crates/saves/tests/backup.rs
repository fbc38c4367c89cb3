//! A backup carries everything to another device, and restoring it loses nothing there.

mod support;

use mangala_engine::Level;
use mangala_rules::{Forfeit, Set, Side, Tally, Terms, Variant, format_moves};
use mangala_saves::{
    Backup, BackupError, Finished, Library, MatchId, MatchInfo, MatchNotes, Opponent, Progress,
    SavedGame, Settings, Speed, Storage,
};
use support::{TODAY, device, merge};

const FIRST_VERSION: &str = include_str!("fixtures/backup-1.json");

/// A game of Kalah, saved a second later for each move.
fn saved(id: u64, moves: &str) -> SavedGame {
    let terms = Terms::casual(Variant::Kalah);
    let mut set = Set::new(&terms);
    set.game.play_all(moves).unwrap();
    let match_info = MatchInfo {
        id: MatchId(id),
        terms,
        opponent: Opponent::Person,
        side: Side::South,
        earlier: Tally::default(),
        seed: 1,
        room: None,
        turns: None,
    };
    SavedGame {
        saved_at: 1_000_000 + 1000 * moves.len() as u64,
        match_info,
        set,
        notes: MatchNotes::default(),
    }
}

fn resigned(id: u64, moves: &str) -> Finished {
    let mut game = saved(id, moves);
    game.set.forfeit = Some(Forfeit::Resigned(Side::North));
    Finished::of(&game)
}

fn old_phone() -> Library {
    let mut library = device();
    let mut game = saved(10, "Aa");
    library
        .update(|settings: &mut Settings| (settings.speed, settings.sound) = (Speed::Fast, false));
    library.update(|settings: &mut Settings| settings.level = Level::ALL[1]);
    library.update(|progress: &mut Progress| {
        *progress = serde_json::from_str(r#"{"runs":{"oware":{"level":1,"length":3}}}"#).unwrap();
        progress.lessons.insert("sowing".into());
        progress.streak.solve(TODAY - 1);
    });
    game.notes.given = 1;
    library.save(&game, None);
    library.archive(resigned(20, "A"));
    library.archive(resigned(30, "Ba"));
    library
}

fn carry(from: &mut Library, to: &mut Library) -> (usize, usize) {
    let merged = support::carry(from, to);
    assert_eq!(to.take_reports(), []);
    (merged.games.added, merged.history.added)
}

fn lines(library: &mut Library) -> Vec<String> {
    let line = |game: SavedGame| format_moves(game.set.game.moves());
    library.games().into_iter().map(line).collect()
}

#[test]
fn a_new_phone_gets_everything() {
    let mut old = old_phone();
    let mut new = device();
    assert_eq!(carry(&mut old, &mut new), (1, 2));
    assert_eq!((new.games(), new.history()), (old.games(), old.history()));
    assert_eq!(new.games()[0].notes.given, 1);
    assert_eq!(new.load::<Settings>(), old.load());
    assert_eq!(new.load::<Progress>(), old.load());
}

#[test]
fn a_file_of_the_first_version_opens_whole() {
    let backup = Backup::read(FIRST_VERSION);
    assert_eq!(backup, Ok(old_phone().backup()));
}

#[test]
fn what_the_new_phone_has_stays_and_a_second_time_changes_nothing() {
    let mut old = old_phone();
    let mut new = device();
    new.update(|settings: &mut Settings| {
        (settings.speed, settings.language) = (Speed::Slow, Some("tr".into()));
    });
    new.update(|progress: &mut Progress| {
        progress.lessons.insert("capture".into());
        progress.streak.solve(TODAY);
    });
    new.save(&saved(10, "Ab"), None);
    new.archive(resigned(40, "D"));

    assert_eq!(carry(&mut old, &mut new), (1, 2));
    let settings = new.load::<Settings>();
    let progress = new.load::<Progress>();
    assert_eq!((settings.speed, settings.sound), (Speed::Slow, false));
    assert_eq!(settings.language, Some("tr".into()));
    assert_eq!(Vec::from_iter(&progress.lessons), ["capture", "sowing"]);
    assert_eq!(progress.streak.current(TODAY), 2);
    let advice = progress.suggestion(Variant::Oware, Level::ALL[0]);
    assert_eq!(advice, Some(Level::ALL[1]));
    assert_eq!(lines(&mut new), ["Ab", "Aa"]);
    assert_eq!(new.history().len(), 3);

    let before = new.backup();
    assert_eq!(carry(&mut old, &mut new), (0, 0));
    assert_eq!(new.backup(), before);
}

#[test]
fn a_game_stands_as_far_as_either_phone_has_played_it() {
    for (here, added, after) in [("A", 1, "Aa"), ("Aa", 0, "Aa"), ("AaB", 0, "AaB")] {
        let mut new = device();
        new.save(&saved(10, here), None);
        assert_eq!(carry(&mut old_phone(), &mut new).0, added);
        assert_eq!(lines(&mut new), [after]);
    }
    let mut new = device();
    new.archive(resigned(10, "AaB"));
    assert_eq!(carry(&mut old_phone(), &mut new), (0, 2));
    assert_eq!(new.games(), []);
}

#[test]
fn a_room_comes_with_its_seat_but_is_not_rejoined_unasked() {
    let mut old = device();
    let mut new = device();
    let mut game = saved(10, "A");
    let seat = include_str!("../../room/tests/fixtures/release-1/seats/server-host-playing.json");
    game.match_info.opponent = Opponent::Friend;
    game.match_info.room = serde_json::from_str(seat).unwrap();
    old.save(&game, None);
    old.update(|settings: &mut Settings| settings.open_room = Some(MatchId(10)));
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
        (changed("\"version\":1", "\"version\":3"), Newer),
        (FIRST_VERSION.repeat(60_000), TooLarge),
    ] {
        assert_eq!(Backup::read(&file).err(), Some(cause));
    }
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let text = format!("\u{feff}{}\r\n", FIRST_VERSION.replace(",\"", ",\r\n \""));
    let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [wide, text.into_bytes()] {
        let text = mangala_files::decode(&file).unwrap();
        assert_eq!(Backup::read(&text), Ok(old_phone().backup()));
    }
}

#[test]
fn a_storage_that_refuses_is_owned_up_to() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("a file");
    std::fs::write(&blocked, "").unwrap();
    let storage: Box<dyn Storage> = Box::new(mangala_saves::Folder::new(blocked));
    let restored = merge(&mut Library::new(storage), &old_phone().backup());
    assert!(!restored.is_whole);
    assert_eq!((restored.games.left_out, restored.history.left_out), (1, 2));
}
