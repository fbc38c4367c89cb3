//! Bad files get an error that names the cause.

mod support;

use mangala_records::{
    Fault, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_TAGS, ReadError, Skipped, write,
};
use mangala_rules::IllegalMove;

use support::{Refusal, read};

fn refusal(text: &str) -> Refusal {
    read(text.as_bytes()).expect_err(text.get(..80).unwrap_or(text))
}

fn fault(text: &str) -> Fault {
    match refusal(text) {
        Refusal::Game(skipped) => skipped.fault,
        other => panic!("{other}"),
    }
}

#[test]
fn an_illegal_move_is_named_with_its_game_number_and_reason() {
    let error = refusal("[Round \"1\"]\n1. F f *\n\n[Round \"2\"]\n1. F a\n2. F b *");
    let fault = Fault::IllegalMove {
        number: 2,
        sowing: 3,
        pit: "F".parse().unwrap(),
        reason: IllegalMove::EmptyPit,
    };
    assert_eq!(
        error,
        Refusal::Game(Skipped {
            game: 2,
            line: 6,
            fault
        })
    );
    assert_eq!(
        error.to_string(),
        "game 2, line 6: move 2 (F, sowing 3 of the game) is illegal: the pit is empty"
    );
}

#[test]
fn nothing_doubtful_is_guessed() {
    let word = |word: &str| Fault::NotAMove(word.into());
    for (text, expected) in [
        ("1. F f 2. G e", word("G")),
        ("1. F f Draw", word("Draw")),
        ("1. F f\n\nG e 3. A a", word("G")),
        ("[Round \"1\"] 1. e4 e5", word("e4")),
        ("[Round \"1\"] 1. 3 4", Fault::NoVariant),
        ("4 5 1 6", Fault::NoVariant),
        ("1. F f 2. 3", Fault::MixedNotation("3".into())),
        ("Final: 1. F f 2. G e", word("G")),
        ("Final: 1. F f resigns", word("resigns")),
        ("F f B e G c\n[Round \"1\"]", word("G")),
        ("1. F f\n\nThen B e B c", word("Then")),
        (
            "1. F { f *\n[Round \"2\"]\n1. F {!} f",
            Fault::Unclosed('{'),
        ),
        ("[Round \"1\"]\n\nhello", word("hello")),
        ("1. F ) f", word(")")),
        ("1. F { f", Fault::Unclosed('{')),
        ("1. F ( f", Fault::Unclosed('(')),
        ("[South \"Ece]\n1. F", Fault::BadTag("[South \"Ece]".into())),
        (
            "[Variant Kalah]\n1. F",
            Fault::BadTag("[Variant Kalah]".into()),
        ),
        ("[Variant \"Chess\"]", Fault::UnknownVariant("Chess".into())),
        ("[FEN \"4-4-S\"] *", Fault::BadPosition("4-4-S".into())),
        (
            "[FEN \"7/6 0 0 S\"] *",
            Fault::BadPosition("7/6 0 0 S".into()),
        ),
        (
            "[FEN \"73S,5/6 0 0 S\"] *",
            Fault::BadPosition("73S,5/6 0 0 S".into()),
        ),
    ] {
        assert_eq!(fault(text), expected, "{text}");
    }
}

#[test]
fn move_numbers_must_follow_on() {
    for (text, found, expected) in [
        ("2. B e", 2, 1),
        ("1. F f 3. B e", 3, 2),
        ("1. F f 2. B e 2. B c", 2, 3),
        ("1. F f 1. B e", 1, 2),
        ("1. F f 2. B e 3. B c 2. D a", 2, 4),
        ("1. F f B e 5. B c", 5, 3),
        ("1. F f 1-0 2. B e", 2, 1),
        (
            "[FEN \"3-3-3-3-3-3-3-3-3-3-3-3-0-0-S\"] 9. F f 11. B",
            11,
            10,
        ),
    ] {
        assert_eq!(
            fault(text),
            Fault::NumberOutOfOrder { found, expected },
            "{text}"
        );
    }
}

#[test]
fn digits_that_may_not_be_pits_are_named() {
    for (moves, doubt) in [
        ("1-2 3 3 5", "1-2"),
        ("3 - 6", "3 - 6"),
        ("36-2 1 1", "36-2"),
        ("3 6 1-0 2", "1-0"),
        ("3 6 2.", "2."),
        ("3 + 2", "2"),
        ("1 36 2\n2 1 1", "1"),
    ] {
        let text = format!("[Variant \"Kalah\"]\n{moves}");
        assert_eq!(fault(&text), Fault::Doubtful(doubt.into()), "{text}");
    }
}

#[test]
fn a_file_with_no_game() {
    for text in ["", " \n", "A bad day", "{ 1. F }", "*", "<html>\n</html>"] {
        assert_eq!(refusal(text), ReadError::NoGame.into(), "{text}");
    }
}

#[test]
fn each_limit_is_exact() {
    let nested = |depth| format!("1. F {}{} f", "(".repeat(depth), ")".repeat(depth));
    assert!(read(nested(MAX_NESTING).as_bytes()).is_ok());
    assert_eq!(fault(&nested(MAX_NESTING + 1)), Fault::TooDeep);

    let tagged = |count| {
        (0..count)
            .map(|n| format!("[T{n} \"\"]"))
            .collect::<String>()
    };
    assert!(read(tagged(MAX_TAGS).as_bytes()).is_ok());
    assert_eq!(fault(&tagged(MAX_TAGS + 1)), Fault::TooManyTags);

    let long = |moves| write(&[support::quiet_oware(moves).into()]);
    assert!(read(long(MAX_MOVES).as_bytes()).is_ok());
    assert_eq!(fault(&long(MAX_MOVES + 1)), Fault::TooManyMoves);

    assert!(read("F*\n".repeat(MAX_GAMES).as_bytes()).is_ok());
    assert_eq!(
        refusal(&"F*\n".repeat(MAX_GAMES + 1)),
        ReadError::TooManyGames.into()
    );

    let padded = |length| format!("1. F {{{}}}", "x".repeat(length - 7));
    assert!(read(padded(MAX_BYTES).as_bytes()).is_ok());
    assert_eq!(
        refusal(&padded(MAX_BYTES + 1)),
        ReadError::File(mangala_files::FileError::TooLarge).into()
    );
}
