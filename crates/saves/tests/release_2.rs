//! The `release-2` fixtures open whole. `player` has played every kind of game and runs a
//! tournament; `guest` is their friend, and `pupil` has joined them.

mod support;

use std::{fs, path::Path};
use support::merge;

use mangala_coach::{Theme, puzzle};
use mangala_engine::Level;
use mangala_rules::{
    Forfeit, Game, Side, Terms, TimeControl,
    Variant::{Kalah, Mangala, Oware},
    Verdict, format_moves,
};
use mangala_saves::{
    Against, Backup, ChangeId, DirectedTournament, Document, EarlierClock, Folder, HistoryEntry,
    Library, MatchId, MatchNotes, Memory, Opener, Opponent, Progress, SavedGame, Settings, Sight,
    Speed, Storage, Study, TextSize, TournamentId, TournamentTable, Training,
};
use mangala_tournament::{Attendance, System, TableScore};
use serde_json::{Value, json};

const FIXTURES: &str = "tests/fixtures/release-2";
const TOURNAMENT: TournamentId = TournamentId(0x10e3_07de);
/// 15 January 2027.
const DAY: u32 = 20_833;

fn file(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURES).join(name)).expect(name)
}

fn open(device: &str) -> Library {
    let folder = Folder::new(Path::new(FIXTURES).join(device));
    let collections = ["games", "history", "joined", "studies", "tournaments"];
    let keys = collections
        .iter()
        .flat_map(|collection| folder.keys(collection).unwrap());
    let memory = Memory::default();
    for key in keys.chain(["progress", "settings", "training"].map(String::from)) {
        if let Some(bytes) = folder.read(&key).unwrap() {
            memory.write(&key, str::from_utf8(&bytes).unwrap()).unwrap();
        }
    }
    Library::new(Box::new(memory))
}

/// Runs `check` on the player's device, and on a new one and that one once they restore its backup.
fn on_both_devices(check: impl Fn(&mut Library)) {
    let mut restored = Library::new(Box::new(Memory::default()));
    let backup = Backup::read(&file("mangala-backup.json")).unwrap();
    let merging = restored.merge(&backup, DAY);
    assert!(restored.finish_merge(merging).is_whole);
    let mut both = open("player");
    both.migrate();
    let merged = merge(&mut both, &backup);
    let counts = [
        merged.games,
        merged.history,
        merged.studies,
        merged.tournaments,
    ];
    assert_eq!(counts.map(|count| count.added), [0; 4]);
    for mut library in [open("player"), restored, both] {
        check(&mut library);
        assert_eq!(library.take_reports(), []);
    }
}

fn game(library: &mut Library, id: u64) -> (SavedGame, MatchNotes) {
    let game = library
        .games()
        .into_iter()
        .find(|game| game.match_info.id == MatchId(id));
    game.map(|game| (game.clone(), game.notes)).unwrap()
}

fn played(game: &Game) -> String {
    format!("{} {}", game.variant(), format_moves(game.moves()))
}

fn names(first: &str, second: &str) -> [Option<String>; 2] {
    [Some(first.into()), Some(second.into())]
}

#[test]
fn settings() {
    let expected = Settings {
        terms: Terms::casual(Mangala),
        against: Against::Person,
        level: Level::ALL[1],
        opener: Opener::You,
        face_to_face: false,
        face_to_face_when_wide: true,
        names: names("Işıl", "Ömer"),
        board_across: true,
        language: Some("en".into()),
        speed: Speed::Fast,
        text_size: TextSize::Large,
        sound: false,
        haptics: false,
        lessons_offered: true,
        server: Some("http://127.0.0.1:33689".into()),
        internet: Some(true),
        relay: Some("turn:relay.example:3478 okul parola".into()),
        warned_of_eviction: true,
        open_room: None,
        persona: None,
        stones: None,
        timber: None,
        shows_full_home: false,
        known_games: Default::default(),
        open_tournament: None,
    };
    on_both_devices(|library| {
        let settings = Settings {
            open_tournament: None,
            ..library.load()
        };
        assert_eq!(settings, expected);
    });
    let pupil: Settings = open("pupil").load();
    assert_eq!(pupil.open_room, Some(MatchId(0x5798_7cf6_c63c_9681)));
    assert_eq!(pupil.open_tournament, Some(TournamentId(0x1651_7879)));
}

#[test]
fn progress_with_its_ladder() {
    on_both_devices(|library| {
        let progress: Progress = library.load();
        assert!(progress.lessons.iter().eq(["mangala-ending"]));
        assert!(progress.puzzles.iter().eq(["kalah-105", "kalah-500"]));
        assert_eq!(
            (progress.streak.current(DAY), progress.streak.best()),
            (1, 1)
        );
        let stars = |variant| Level::ALL.map(|level| progress.ladder(variant).stars(level));
        assert_eq!([stars(Mangala), stars(Kalah)], [[1, 0, 0, 0, 0, 0], [0; 6]]);
    });
}

#[test]
fn a_counted_star_is_one_with_its_win_and_outlives_that() {
    let first = Level::ALL[0];
    let mut library = open("player");
    library.migrate();
    library.clear_history();
    merge(
        &mut library,
        &Backup::read(&file("mangala-backup.json")).unwrap(),
    );
    library.update(|progress: &mut Progress| progress.count("new-1", Mangala, first, Verdict::Win));
    assert_eq!(library.load::<Progress>().ladder(Mangala).stars(first), 2);

    let mut without_its_win = open("player");
    without_its_win.clear_history();
    without_its_win.migrate();
    assert_eq!(
        without_its_win
            .load::<Progress>()
            .ladder(Mangala)
            .stars(first),
        1
    );
}

#[test]
fn training() {
    on_both_devices(|library| {
        let training: Training = library.load();
        assert_eq!(training.rating(Kalah).points(), 1094);
        assert!(training.has_tried(puzzle("kalah-500").unwrap()));
        assert_eq!(training.due(DAY), []);
        let [mistake] = training.due(DAY + 1).try_into().unwrap();
        assert_eq!(
            mistake.position.to_string(),
            "0-0-2-3-2-0-0-2-0-0-0-0-17-22-S"
        );
        assert_eq!(
            format!("{} {}", mistake.played, format_moves(&mistake.good)),
            "C E"
        );
        let [(theme, Sight { chances, missed })] = training.sight()[..] else {
            panic!("{:?}", training.sight())
        };
        assert_eq!((theme, chances, missed), (Theme::ExtraTurns, 1, 1));
        assert!(
            !training.lacks(&library.history()[4]),
            "the lost game is reviewed"
        );
    });
}

#[test]
fn games_at_one_device_with_every_kind_of_note() {
    on_both_devices(|library| {
        let (coached, notes) = game(library, 0x7569_3e5c_2839_8401);
        assert_eq!(played(&coached.set.game), "mangala Cf");
        assert_eq!(
            coached.match_info.opponent,
            Opponent::Computer(Level::ALL[0])
        );
        assert!(notes.coached);

        let (taken_over, notes) = game(library, 0x0979_738c_5c3b_035f);
        assert_eq!(played(&taken_over.set.game), "kalah CFcAb");
        assert_eq!((taken_over.match_info.side, notes.given), (Side::North, 4));

        let (timed, notes) = game(library, 0x6aeb_0b50_805a_e7e6);
        let time = TimeControl {
            seconds: 600,
            increment: 10,
        };
        assert_eq!(timed.match_info.terms.time, Some(time));
        let clocks = notes.clocks.iter().copied().chain(
            timed
                .set
                .clock
                .map(|clock| EarlierClock { moves: 2, clock }),
        );
        let millis = clocks.map(|EarlierClock { moves, clock }| {
            (
                moves,
                Side::ALL.map(|side| clock.remaining(side).as_millis()),
            )
        });
        assert!(millis.eq([
            (1, [609_250, 600_000]),
            (2, [609_250, 609_750]),
            (2, [609_000, 609_750])
        ]));
        assert_eq!((notes.names, notes.by_lot), (names("Işıl", "Ömer"), true));

        let (second_set, notes) = game(library, 0xfc9c_2a3e_ff8d_1ceb);
        let info = second_set.match_info;
        assert_eq!(
            (info.terms.sets, info.earlier.losses, notes.first_seed),
            (3, 1, 0x6cf4_4dfe)
        );

        let (at_a_table, notes) = game(library, 0xfa55_10f1_c3e4_e068);
        assert_eq!(played(&at_a_table.set.game), "mangala A");
        assert_eq!(
            (notes.names, notes.fixture),
            (
                names("Deniz Öz", "Gül Ay"),
                Some(TournamentTable {
                    tournament: TOURNAMENT,
                    table: mangala_tournament::TableId(3)
                })
            )
        );
    });
    let (ended, notes) = game(&mut open("unseen"), 0x26b7_8cdb_95b4_c0fb);
    assert_eq!(
        (ended.set.game.to_string(), notes.unseen),
        ("over 28-20".into(), true)
    );
}

#[test]
fn what_was_stored_as_a_list_is_written_as_one() {
    for (id, note) in [
        (0x6aeb_0b50_805a_e7e6, "clocks"),
        (0xfa55_10f1_c3e4_e068, "fixture"),
    ] {
        let stored: Value = file(&format!("player/games/{id:016x}.json"))
            .parse()
            .unwrap();
        let (_, notes) = game(&mut open("player"), id);
        assert_eq!(json!(notes)[note], stored["data"]["notes"][note]);
    }
    let mut training = Training::default();
    let puzzle = puzzle("kalah-1").unwrap();
    training.count(puzzle, true);
    let attempt = &json!(training)["tries"]["kalah"]["kalah-1"];
    assert_eq!(*attempt, json!([0, true, puzzle.rating]));
}

/// The game's own tests go back to these rooms, and to the pupil's tournament.
#[test]
fn games_in_rooms() {
    on_both_devices(|library| {
        for (id, variant, side, code) in [
            (0xc3d9_e14c_6368_7a97, Kalah, Side::South, "804121244180"),
            (0x2347_25e5_c2c9_ec46, Oware, Side::North, "079819919660"),
            (0x9b1b_4bd6_f306_e979, Mangala, Side::South, "44528924"),
        ] {
            let (game, notes) = game(library, id);
            assert_eq!(played(&game.set.game), format!("{variant} A"));
            assert_eq!(
                (game.match_info.side, game.match_info.opponent),
                (side, Opponent::Friend)
            );
            assert_eq!(
                game.match_info.room.unwrap().invitation().code.to_string(),
                code
            );
            assert_eq!(notes.gallery.is_some(), variant == Mangala);
        }
    });
}

#[test]
fn history() {
    on_both_devices(|library| {
        let history = library.history();
        let games = history.iter().map(|game| game.set.game.to_string());
        assert!(games.eq([
            "6-1-7-6-5-1-6-5-5-5-0-1-0-0-S",
            "over 28-20",
            "4-4-1-5-5-5-4-4-4-4-4-4-0-0-N",
            "over 23-25",
            "over 19-29",
            "over 31-17",
        ]));
        assert_eq!(
            (history[0].played, history[0].tag("North")),
            (None, Some("Kofi"))
        );
        assert_eq!(history[2].set.forfeit, Some(Forfeit::Resigned(Side::North)));
        assert_eq!(history[2].tag("MangalaPlayerName"), Some("Işıl"));
        assert!(history[3].set.game.is_agreed());
        assert_eq!(history[5].date().to_string(), "2027-01-15");
        let entries = HistoryEntry::gather(history);
        assert_eq!(entries[2].tally().map(|tally| tally.losses), Some(1));
        assert_eq!(entries[5].result(), Some(Verdict::Win));
    });
}

#[test]
fn a_study_and_its_export() {
    let reading = mangala_records::read_text(&file("mangala-studies.ogn")).unwrap();
    on_both_devices(|library| {
        let [study]: [Study; 1] = library.documents().try_into().unwrap();
        assert_eq!(study.title(), Some("Açılış"));
        assert_eq!(played(&study.tree.main_line()), "kalah CFa");
        let variation = mangala_rules::parse_moves("CFcA").unwrap();
        assert_eq!(study.tree.comment(&variation), "Hazineyi korur");
        let exported = Study::read(&reading.games[0].record, &reading.annotations[0], 0);
        let import = library.prepare_import([exported.unwrap().study]);
        assert_eq!((import.studies, import.left_out), (vec![study], 0));
    });
}

#[test]
fn a_tournament_and_its_file() {
    on_both_devices(|library| {
        let [directed]: [DirectedTournament; 1] = library.documents().try_into().unwrap();
        let mut other = support::device();
        merge(
            &mut other,
            &Backup::read_tournament(&file("mangala-tournament.json")).unwrap(),
        );
        assert_eq!(
            other.documents::<DirectedTournament>(),
            std::slice::from_ref(&directed)
        );
        assert_eq!(directed.stamp.id, TOURNAMENT);
        assert_eq!(
            directed.hall.unwrap().invitation.code.to_string(),
            "40603173"
        );

        let tournament = directed.tournament;
        assert_eq!(
            (tournament.system(), tournament.planned_rounds()),
            (System::Swiss, 3)
        );
        let players = tournament.players();
        let with_devices = players.iter().filter(|player| player.device.is_some());
        assert!(
            with_devices
                .map(|player| &player.name)
                .eq(["Ayşe Yılmaz", "Ece Çelik"])
        );
        assert_eq!(
            tournament.attendance(players[5].id),
            Attendance::MissesNextRound
        );
        let tables = tournament.rounds()[0].iter().map(|table| {
            let north = table.north.map(|north| tournament.name(north));
            (tournament.name(table.south), north, table.score)
        });
        assert!(tables.eq([
            ("Ayşe Yılmaz", Some("Ece Çelik"), None),
            (
                "Fırat Ak",
                Some("Can Işık"),
                Some(TableScore::Forfeit(Some(Side::South)))
            ),
            ("Deniz Öz", Some("Gül Ay"), None),
            ("نور", None, Some(TableScore::Whole(Verdict::Win))),
        ]));
    });
}

#[test]
fn whoever_was_to_miss_the_next_round_misses_only_that() {
    let mut library = open("player");
    let before = library.documents::<DirectedTournament>().remove(0);
    let mut after = before.clone();
    for table in &before.tournament.rounds()[0] {
        after
            .tournament
            .enter(table.id, Some(TableScore::Whole(Verdict::Win)));
    }
    after.tournament.pair_next_round().unwrap();
    after.revise(&before, ChangeId(1), 1);
    library.store(&after);
    assert_eq!(
        after
            .tournament
            .attendance(after.tournament.players()[5].id),
        Attendance::Present
    );
    assert_eq!(library.documents::<DirectedTournament>(), [after]);
}

#[test]
fn an_open_place_is_handed_over_with_nothing_else() {
    assert_eq!(
        open("player").open_place(),
        None,
        "a tournament that is run is no place"
    );
    let mut new = Library::new(Box::new(Memory::default()));
    merge(&mut new, &open("guest").open_place().unwrap());
    assert_eq!(
        new.games(),
        [game(&mut open("guest"), 0xddb2_0029_aef7_fb80).0]
    );
    assert_eq!(new.load::<Settings>(), Settings::default());
    assert!(
        open("pupil")
            .open_place()
            .unwrap()
            .write()
            .unwrap()
            .contains("Ayşe Yılmaz")
    );
}
