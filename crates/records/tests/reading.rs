//! Files as programs write them, and as people save and paste them.

use mangala_records::{Notice, Read, read};
use mangala_rules::{Forfeit, Side, Variant, format_moves};

const CLEAN: &str = r#"[Variant "Oware Abapa"]
[Event "Okul – ‘final’"]
[South "Çağrı Işık"]
[North "İpek ŞĞ ş"]

1. F f 2. B e 3. B c *
"#;

fn games(text: &str) -> Vec<Read> {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn one(text: &str) -> Read {
    let [game] = games(text)
        .try_into()
        .unwrap_or_else(|_| panic!("not one game:\n{text}"));
    game
}

fn moves(text: &str) -> Vec<String> {
    let letters = |game: &Read| format_moves(game.record.set.game.moves());
    games(text).iter().map(letters).collect()
}

#[test]
fn a_clean_file() {
    let Read { record, notices } = one(CLEAN);
    assert_eq!(record.set.game.variant(), Variant::Oware);
    assert_eq!(format_moves(record.set.game.moves()), "FfBeBc");
    assert_eq!(record.player(Side::South), Some("Çağrı Işık"));
    assert!(
        record
            .tags
            .iter()
            .map(|(name, _)| name)
            .eq(["Event", "South", "North"])
    );
    assert_eq!(notices, []);
}

#[test]
fn every_encoding_reads_alike() {
    let marked = format!("\u{FEFF}{CLEAN}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let turkish = b"[Variant \"Oware Abapa\"]\r\n[Event \"Okul \x96 \x91final\x92\"]\r\n\
        [South \"\xC7a\xF0r\xFD I\xFE\xFDk\"]\r\n[North \"\xDDpek \xDE\xD0 \xFE\"]\r\n\r\n1. F f 2. B e 3. B c *";
    let files: [Vec<u8>; 7] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        marked
            .chars()
            .flat_map(|letter| u32::from(letter).to_le_bytes())
            .collect(),
        turkish.into(),
    ];
    for (place, file) in files.iter().enumerate() {
        assert_eq!(read(file), Ok(games(CLEAN)), "file {place}");
    }
    let joined = [CLEAN.as_bytes(), turkish].concat();
    assert_eq!(read(&joined), Ok(games(&CLEAN.repeat(2))));
}

#[test]
fn untidy_files_read_like_the_clean_one() {
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n\n"),
        ("\n", " "),
        ("\n", "  \n\t"),
        ("\"]", "\" ]"),
        (
            "[Variant",
            "Face\n1. A bad day (draft\n[my games]\n2026-01-31\n\n[Variant",
        ),
        (
            "[Variant",
            "{ [Variant \"Chess\"]\n1. e4 }\n; [Site \"x\"]\n[Variant",
        ),
        ("[Variant", "[12:30] Ece: [Variant"),
        ("[Variant \"Oware Abapa\"]", ""),
        ("Oware Abapa", " OWARE "),
        ("[Event", "[Site \"?\"]\n[Result \"*\"]\n[Event"),
        ("\"Çağrı Işık\"", "“Çağrı Işık”"),
        (" *", ""),
        (" *", "\n\nBest wishes, a friend"),
        (" *", " *\nSent from a phone\n\x1A"),
        ("1. F f 2. B e 3. B c", "1.F f 2.B e 3.B c"),
        ("1. F f 2. B e 3. B c", "1.Ff2.Be3.Bc"),
        ("1. F f 2. B e 3. B c", "FfBeBc"),
        ("1. F f 2. B e 3. B c", "1) F, f\n2) B, e\n3 B c"),
        ("1. F f 2.", "1.\u{A0}F!? $3 1... f+2 2."),
        (
            "1. F",
            "{ a bad (idea\n\n[Event \"x\"] } 1. F ; a comment\n",
        ),
        ("2. B", "2. B (2. A { :) } a (2... b 3. C) 3. D *) 2…"),
    ];
    for (old, new) in changes {
        assert_eq!(
            games(&CLEAN.replace(old, new)),
            games(CLEAN),
            "{old:?} as {new:?}"
        );
    }
}

#[test]
fn games_are_told_apart() {
    let header = "[Variant \"Kalah\"]\n[Event \"?\"]\n";
    for (file, expected) in [
        (
            format!("{header}1. CF a *\n{header}1. A *"),
            vec!["CFa", "A"],
        ),
        (
            format!("{header}\n1. CF a\n\nGame 2\n{header}\n1. A"),
            vec!["CFa", "A"],
        ),
        (
            format!("{header}{header}\n1. A\n\u{FEFF}{header}"),
            vec!["", "A", ""],
        ),
        (format!("1. F f *\n\n{header}1. CF"), vec!["Ff", "CF"]),
        (
            "My games\n1. F f * 1. A a 2. B\n1. C".into(),
            vec!["Ff", "AaB", "C"],
        ),
        ("FfBe".into(), vec!["FfBe"]),
    ] {
        assert_eq!(moves(&file), expected, "{file}");
    }
}

#[test]
fn a_playstrategy_game() {
    let Read { record, notices } = one(r#"[Event "Rated Oware game"]
[P1 "one"]
[P2 "two"]
[Result "0-1"]
[Variant "Oware"]
[Termination "Time forfeit"]
[FEN "4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1"]
[SetUp "1"]

1. d1e2 { [%clk 0:03:00] } 1... f2a2 { [%clk 0:03:00] } 2. a1e1 b2d1 0-1"#);
    assert_eq!(format_moves(record.set.game.moves()), "DaAe");
    assert_eq!(record.set.forfeit, Some(Forfeit::OutOfTime(Side::South)));
    let tags = [
        ("Event", "Rated Oware game"),
        ("South", "one"),
        ("North", "two"),
    ];
    assert!(record.tags.iter().eq(tags));
    assert_eq!(notices, []);
}

#[test]
fn a_playstrategy_position_runs_from_f_to_a_then_a_to_f() {
    let game = one("[FEN \"1S,2,12S,1,3S/2S,4,5S 10 15 N 9\"]\n9. .. f2c2")
        .record
        .set
        .game;
    assert_eq!(game.start().to_string(), "2-0-0-0-0-5-3-0-12-0-0-1-10-15-N");
    assert_eq!(format_moves(game.moves()), "a");
}

#[test]
fn results_are_checked_against_the_moves() {
    let differs = |recorded: &str| {
        vec![Notice::ResultDiffers {
            recorded: recorded.into(),
        }]
    };
    let resigned = |side| Some(Forfeit::Resigned(side));
    // F takes two seeds and wins 26-22.
    let header = "[FEN \"1-0-0-0-0-1-1-1-0-0-0-0-23-21-S\"]";
    for (moves, forfeit, notices) in [
        ("1. F+2 26-22", None, vec![]),
        ("1. F 26–22", None, vec![]),
        ("1. F 1-0", None, vec![]),
        ("1. F *", None, vec![]),
        ("1. F 0-1", None, differs("0-1")),
        ("1. F 25-21", None, differs("25-21")),
        (
            "1. F b 2. A 0-1",
            None,
            vec![Notice::MovesAfterEnd { count: 2 }],
        ),
        ("1. A 1-0", resigned(Side::North), vec![]),
        ("[Result \"0-1\"] 1. A", resigned(Side::South), vec![]),
        ("1. A 1/2-1/2", None, differs("1/2-1/2")),
    ] {
        let game = one(&format!("{header}\n{moves}"));
        assert_eq!(
            (game.record.set.forfeit, game.notices),
            (forfeit, notices),
            "{moves}"
        );
    }
}
