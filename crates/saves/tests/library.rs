//! Nothing stored is lost: to damage, to another window, or to a later version.

mod release;
mod support;

use std::{fs, path::Path};

use mangala_engine::Level;
use mangala_rules::{Set, Side, Tally, Terms, Variant, Verdict};
use mangala_saves::{
    Finished, Folder, Library, MatchId, MatchInfo, MatchNotes, Matchup, Memory, Opponent, Progress,
    SavedGame, Settings, Storage, StorageReport,
};

const FIXTURES: &str = "tests/fixtures/version-1";
const FILES: [&str; 5] = [
    "settings.json",
    "progress.json",
    "games/00000000000000a1.json",
    "games/00000000000000a2.json",
    "history/000000.json",
];

fn game(moves: &str) -> SavedGame {
    let terms = Terms::casual(Variant::Oware);
    let mut set = Set::new(&terms);
    set.game.play_all(moves).unwrap();
    let match_info = MatchInfo {
        id: MatchId(7),
        terms,
        opponent: Opponent::Person,
        side: Side::South,
        earlier: Tally::default(),
        seed: 0,
        room: None,
        turns: None,
    };
    SavedGame {
        saved_at: 1 + moves.len() as u64,
        match_info,
        set,
        notes: MatchNotes::default(),
    }
}

/// Takes a game to these moves, by playing on or by an undo, and saves it.
fn play(library: &mut Library, saved: &mut SavedGame, moves: &str) {
    let before = std::mem::replace(saved, game(moves));
    saved.revise(&before);
    library.save(saved, Some(&before));
}

fn moves(library: &mut Library) -> Vec<String> {
    let games = library.games();
    games
        .iter()
        .map(|game| mangala_rules::format_moves(game.set.game.moves()))
        .collect()
}

fn copy_of_fixtures() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(Path::new(FIXTURES).join(file), path).unwrap();
    }
    folder
}

fn open(folder: &Path) -> Library {
    Library::new(Box::new(Folder::new(folder.into())))
}

/// How many of the five fixtures can be read.
fn readable(library: &mut Library) -> usize {
    usize::from(library.load::<Settings>() != Settings::default())
        + usize::from(library.load::<Progress>() != Progress::default())
        + library.games().len()
        + library.history().len().min(1)
}

#[test]
fn what_version_1_stored_opens_whole() {
    let folder = copy_of_fixtures();
    let mut library = open(folder.path());

    let settings = library.load::<Settings>();
    assert_eq!(
        (settings.language, settings.level.number()),
        (Some("tr".into()), 4)
    );
    assert_eq!(
        (settings.terms.sets, settings.open_room),
        (3, Some(MatchId(0xa2)))
    );
    let progress = library.load::<Progress>();
    assert!(progress.lessons.contains("mangala-sowing") && progress.puzzles.contains("oware-17"));
    assert_eq!(
        (progress.streak.current(20_812), progress.streak.best()),
        (2, 5)
    );
    assert_eq!(
        progress.suggestion(Variant::Kalah, Level::ALL[3]),
        Some(Level::ALL[4])
    );

    let [room, local] = library.games().try_into().unwrap();
    assert!(room.is_unfinished() && room.match_info.room.is_some());
    assert_eq!(local.set.game.to_string(), "4-4-0-5-5-0-0-6-6-6-5-5-2-0-S");
    assert_eq!(
        local.set.clock.unwrap().remaining(Side::North).as_millis(),
        171_250
    );
    assert_eq!(local.match_info.earlier.half_points(), [2, 0]);

    let history = library.history();
    assert_eq!(history[0].tag("South"), Some("Ece \"[b]\" Çelik"));
    assert_eq!(history[1].set.verdict(Side::North), Some(Verdict::Win));
    assert_eq!(history[1].date().to_string(), "2026-09-21");
    assert_eq!(library.take_reports(), []);
}

#[test]
fn a_file_that_is_cut_or_corrupted_is_kept_and_the_rest_opens() {
    let spoilers: [fn(Vec<u8>) -> Vec<u8>; 4] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() / 2].into(),
        |bytes| bytes.iter().map(|byte| byte ^ 0x95).collect(),
        |_| br#"{"version":1,"data":7}"#.into(),
    ];
    for (file, spoil) in FILES
        .iter()
        .flat_map(|file| spoilers.map(|spoil| (file, spoil)))
    {
        let folder = copy_of_fixtures();
        let spoilt = spoil(fs::read(folder.path().join(file)).unwrap());
        fs::write(folder.path().join(file), &spoilt).unwrap();

        let mut library = open(folder.path());
        assert_eq!(readable(&mut library), 4, "{file}");
        let [StorageReport::Damaged(kept)] = &library.take_reports()[..] else {
            panic!("{file}")
        };
        assert_eq!(
            fs::read(folder.path().join(format!("{kept}.json"))).unwrap(),
            spoilt
        );
    }
}

#[test]
fn a_file_saved_by_a_windows_editor_reads_like_a_clean_one() {
    let folder = copy_of_fixtures();
    for file in FILES.map(|file| folder.path().join(file)) {
        let text = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
        fs::write(file, format!("\u{feff}{text}")).unwrap();
    }
    assert_eq!(readable(&mut open(folder.path())), 5);
}

#[test]
fn what_is_set_aside_is_never_overwritten() {
    let memory = Memory::default();
    let mut library = Library::new(Box::new(memory.clone()));
    for text in ["first", "second"] {
        memory.write("settings", text).unwrap();
        library.update(|settings: &mut Settings| settings.sound = false);
    }
    let kept = memory
        .keys("set-aside")
        .unwrap()
        .into_iter()
        .map(|key| memory.read(&key).unwrap().unwrap());
    assert!(kept.eq([b"first".to_vec(), b"second".to_vec()]));
}

#[test]
fn two_windows_that_play_on_differently_keep_both_games() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Library::new(Box::new(memory.clone())));
    let mut first = game("F");
    one.save(&first, None);
    let mut second = other.games().remove(0);

    play(&mut one, &mut first, "FaA");
    play(&mut other, &mut second, "Fa");
    assert_eq!(moves(&mut one), ["FaA"], "the same move adds nothing");
    play(&mut other, &mut second, "Fb");
    assert_eq!(other.take_reports(), [StorageReport::Clashed]);
    play(&mut other, &mut second, "FbBc");
    play(&mut one, &mut first, "Fa");
    assert_eq!(moves(&mut one), ["FbBc", "Fa"]);
    let copies = one.entries().into_iter().map(|entry| entry.copy());
    assert!(copies.eq([Some(1), Some(2)]));

    other.discard(&second);
    assert_eq!(moves(&mut one), ["Fa"]);
    assert_eq!([one.take_reports(), other.take_reports()], [[], []]);
}

#[test]
fn a_window_that_only_looks_does_not_bring_back_a_game_that_another_has_finished() {
    let mut library = support::device();
    library.save(&game("F"), None);
    library.discard(&game("Fa"));
    library.save(&game("F"), Some(&game("F")));
    assert_eq!(library.games(), []);
}

#[test]
fn leaving_a_game_does_not_discard_another_windows_moves() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Library::new(Box::new(memory.clone())));
    one.save(&game(""), None);
    other.save(&game("F"), None);
    one.discard(&game(""));
    assert_eq!(moves(&mut one), ["F"]);
}

#[test]
fn ending_a_game_writes_one_small_page_however_long_the_history() {
    let memory = Memory::default();
    let mut library = Library::new(Box::new(memory.clone()));
    let finished = |ended_at| Finished {
        ended_at,
        played: Some(Matchup {
            side: Side::South,
            opponent: Opponent::Person,
        }),
        tags: Vec::new(),
        set: game("Fa").set,
    };
    assert_eq!(
        support::import(&mut library, (0..149).map(finished)).added,
        149
    );
    (149..152).for_each(|ended_at| library.archive(finished(ended_at)));
    assert_eq!(memory.keys("history").unwrap().len(), 4);
    assert!(
        library
            .history()
            .iter()
            .map(|game| game.ended_at)
            .eq((0..152).rev())
    );
}
