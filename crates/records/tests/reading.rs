//! Files as programs write them, and as people save and paste them.

mod support;

use mangala_records::{Conclusion, Read, Warning};
use mangala_rules::{Forfeit, Side, Variant, Verdict, format_moves};

use support::read;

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
    let files: [Vec<u8>; 4] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        turkish.into(),
    ];
    for (place, file) in files.iter().enumerate() {
        assert_eq!(read(file), Ok(games(CLEAN)), "file {place}");
    }
    let unmarked = read(&utf16(CLEAN, u16::to_le_bytes));
    assert_eq!(
        unmarked,
        Err(mangala_records::ReadError::File(mangala_files::FileError::NotText).into())
    );
}

#[test]
fn a_position_before_the_moves_is_where_they_start() {
    let start = "3-3-3-3-3-3-3-3-3-3-3-3-6-6-S";
    let [read] = games(&format!("{start} moves FaEb")).try_into().unwrap();
    assert_eq!(
        (
            read.record.set.game.start().to_string(),
            read.record.set.game.moves().len()
        ),
        (start.into(), 4)
    );
}

#[test]
fn every_annotation_is_kept_or_counted() {
    for (comments, cut) in [(2_100, 0), (10_003, 3)] {
        let file = format!(
            "[Variant \"Kalah\"]\n1. A {} a {{last}} *",
            "{x} ".repeat(comments - 1)
        );
        let reading = mangala_records::read_text(&file).unwrap();
        let study = reading.annotations[0]
            .apply(&reading.games[0].record)
            .unwrap();
        let has_the_last = study.tree.comment(study.tree.main_line().moves()) == "last";
        assert_eq!((study.cut, has_the_last), (cut, cut == 0));
    }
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
        ("1. F f 2. B e", "1. F + 2 f +3 2. B+ e+"),
        ("1. F f 2. B e 3.", "1. F; f; 2. B e ; 3."),
        ("1. F f 2. B e 3. B c", "1. F 2. f 3. B 4. e 5. B 6. c"),
        ("1. F f 2. B e", "1. F f B e\n"),
        ("1. F f 2. B e", "Final: 1. F f\n2. B e"),
        ("[Variant", "Ece Ada, 5A 5B, 21.11.25\nClass 5 B\n[Variant"),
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
        vec![Warning::ResultDiffers {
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
        ("1. F 25-21", None, vec![]),
        ("1. F 25 - 21", None, vec![]),
        ("1. F 25-22", None, differs("25-22")),
        ("1. F 1/2-1/2", None, differs("1/2-1/2")),
        (
            "1. F b 2. A 0-1",
            None,
            vec![Warning::MovesAfterEnd { count: 2 }],
        ),
        ("1. A 1-0", resigned(Side::North), vec![]),
        ("[Result \"0-1\"] 1. A", resigned(Side::South), vec![]),
        ("1. A 23-21", None, differs("23-21")),
    ] {
        let game = one(&format!("{header}\n{moves}"));
        assert_eq!(
            (game.record.set.forfeit, game.notices),
            (forfeit, notices),
            "{moves}"
        );
    }
}

#[test]
fn moves_are_found_after_words() {
    let long = format!("{}1. F f\n2. B e", "and so on, ".repeat(100));
    for (file, expected) in [
        ("Final: 1. F f\n2. B e", vec!["FfBe"]),
        ("Final:1.F f\n2.B e", vec!["FfBe"]),
        ("Final: F f\nB e", vec!["FfBe"]),
        ("Ada: 1. F\n1... f", vec!["Ff"]),
        ("The final went FfBe\nBc", vec!["FfBeBc"]),
        ("2026.01.31 1. F f", vec!["Ff"]),
        ("[12:30] Ece: 1. F f", vec!["Ff"]),
        (&long, vec!["FfBe"]),
        ("Game 1: 1. F f\nGame 2: 1. A a", vec!["Ff", "Aa"]),
        ("1. F f *\nThen 1. A a 1-0", vec!["Ff", "Aa"]),
        ("FfBe\n[Variant \"Kalah\"]\nCF", vec!["FfBe", "CF"]),
        ("1. F f * A\n[Variant \"Kalah\"]\nCF", vec!["Ff", "A", "CF"]),
        ("[Variant \"Mangala\"]\nHamleler: 4 5 1 6", vec!["DEaF"]),
    ] {
        assert_eq!(moves(file), expected, "{file}");
    }
}

#[test]
fn pits_may_be_given_by_number() {
    let mangala = "[Variant \"Mangala\"]";
    let kalah = "[Variant \"Kalah\"]";
    let six = "[Variant \"Kalah\"] [FEN \"6-6-6-6-6-6-6-6-6-6-6-6-0-0-S\"]";
    for (header, text, expected) in [
        (mangala, "4 5 1 6", "DEaF"),
        (mangala, "4, 5, 1, 6 *", "DEaF"),
        (mangala, "4; 5; 1; 6", "DEaF"),
        (mangala, "4-5-1-6", "DEaF"),
        (mangala, "4516 1-0", "DEaF"),
        (mangala, "4\n5\n\n1\n6\n", "DEaF"),
        (mangala, "1) 4-5 1\n2) 6", "DEaF"),
        (kalah, "1. 36 21 2. 1", "CFbaA"),
        // `b` ends in the store, so the next sowing is North's, wherever the number stands.
        (kalah, "1. 36 2 2. 1 1", "CFbaA"),
        (six, "1-2 3 3 5", "ABcCe"),
        ("[Variant \"Oware\"]", "1. 6 6 2. 2 5", "FfBe"),
    ] {
        let game = one(&format!("{header}\n\n{text}"));
        let letters = format_moves(game.record.set.game.moves());
        assert_eq!((&*letters, game.notices), (expected, vec![]), "{text}");
    }
}

#[test]
fn a_score_may_be_that_before_the_sweep() {
    let header = "[Variant \"Oware\"] [FEN \"1-0-0-0-0-1-1-1-0-3-4-0-23-14-S\"]";
    for text in [
        "1. F+2 25-14",
        "1. F+2 26-22",
        "1. F + 2 *",
        "1. 6 + 2 25-14",
    ] {
        let Read { record, notices } = one(&format!("{header}\n{text}"));
        assert_eq!(record.set.game.to_string(), "over 26-22", "{text}");
        assert_eq!(notices, [], "{text}");
    }
}

#[test]
fn a_bare_s_is_one_seed() {
    let game = one("[FEN \"4S,4S,4S,4S,4S,4S/S,4S,4S,4S,4S,7S 0 0 S 1\"]");
    let start = game.record.set.game.start();
    assert_eq!(start.to_string(), "1-4-4-4-4-7-4-4-4-4-4-4-0-0-S");
}

#[test]
fn it_says_who_won_and_why() {
    use Conclusion::{Abandoned, AgreedDraw, Left, OutOfTime, Resigned};
    use Verdict::{Draw, Loss, Win};
    for (termination, result, expected, for_south) in [
        ("?", "1/2-1/2", Some(AgreedDraw), Some(Draw)),
        ("Normal", "½–½", Some(AgreedDraw), Some(Draw)),
        ("Abandoned", "0.5-0.5", Some(AgreedDraw), Some(Draw)),
        ("Normal", "1-0", Some(Resigned(Side::North)), Some(Win)),
        (
            "time forfeit",
            "0-1",
            Some(OutOfTime(Side::South)),
            Some(Loss),
        ),
        ("abandoned", "1-0", Some(Left(Side::North)), Some(Win)),
        ("Abandoned", "*", Some(Abandoned), None),
        ("Agreement", "25-23", None, None),
        ("Unterminated", "*", None, None),
    ] {
        let text = format!("[Termination \"{termination}\"] 1. F f {result}");
        let Read { record, notices } = one(&text);
        assert_eq!(record.conclusion(), expected, "{text}");
        assert_eq!(expected.and_then(|end| end.verdict(Side::South)), for_south);
        assert_eq!(notices.is_empty(), result != "25-23", "{text}");
    }
}
