//! A game with a fault is named, and costs no other game.

use mangala_records::{Fault, MAX_GAMES, MAX_TAGS, ReadError, Reading, read_each};
use mangala_rules::format_moves;

fn numbered_moves(reading: &Reading) -> Vec<(usize, String)> {
    let games = reading.numbered();
    let moves = games.map(|(number, game)| (number, format_moves(game.record.set.game.moves())));
    moves.collect()
}

#[test]
fn the_games_around_a_bad_one_are_read() {
    let many_tags: String = (0..2 * MAX_TAGS).map(|n| format!("[T{n} \"\"]")).collect();
    let too_deep = format!("[Round \"2\"]\n1. F {}", "(".repeat(200));
    let first = "[Round \"1\"]\n1. F f";
    let last = "[Round \"3\"]\n1. A {!} a (2. B) *";
    for bad in [
        "[Round \"2\"]\n[Variant \"Bao\"]\n\n1. i1b2 g2c1 {!} 2. a1h1 b2a1 1-0",
        "[Round \"2\"]\n[Variant \"Bao\"]\n\n1. 7-6 9-8 2. 87x 25 (14) 1-0",
        "[Round \"2\"]\n[Variant \"Togyzkumalak\"]\n\n1. 87(10) 88 2. 22 99(22) 1-0",
        "[Round \"2\"]\n[Variant \"Chess\"]",
        "[Round \"2\"]\n[FEN \"4-4-S\"]\n1. F f *",
        "[Round \"2\"]\n1. F F 2. B e 3. B c",
        "[Round \"2\"]\n1. F f 2. G e 3. B c *\nWhat a game",
        "[Round \"2\"]\n1. F f 3. B e *",
        "[Round \"2\"]\n1. F [oops] f\n2. B e *",
        "[Round \"2\"]\n1. F { f\n2. B e *",
        "[Round \"2\"]\n1. F ( f\n2. B e *",
        "[Round \"2\"]\n[South \"Ece]\n[North \"Can\"]\n1. F f *",
        "[Round \"2]\n[North \"Can\"]\n1. F f *",
        "[Round \"2\"]\n[Variant \"Kalah\"]\n1-2 3 3 5",
        &format!("{many_tags}\n1. F f *"),
        &too_deep,
    ] {
        for end in ["\n", " *\n\n"] {
            let file = format!("{first}{end}{bad}\n\n{last}");
            let reading = read_each(file.as_bytes()).unwrap();
            let expected = [(1, "Ff".into()), (3, "Aa".into())];
            assert_eq!(numbered_moves(&reading), expected, "{file}");
            let [skipped] = reading.skipped.try_into().expect(&file);
            assert_eq!(skipped.game, 2, "{file}");
        }
    }
}

#[test]
fn games_without_tags_are_skipped_one_by_one() {
    let file = "1. F f 2. G e\n1. A a *\n1. F x 1-0 1. B b *\nFF *\nCc";
    let reading = read_each(file.as_bytes()).unwrap();
    let expected = [(2, "Aa".into()), (4, "Bb".into()), (6, "Cc".into())];
    assert_eq!(numbered_moves(&reading), expected);
    let places = reading
        .skipped
        .iter()
        .map(|skipped| (skipped.game, skipped.line));
    assert_eq!(places.collect::<Vec<_>>(), [(1, 1), (3, 3), (5, 4)]);
    assert_eq!(reading.skipped[1].fault, Fault::NotAMove("x".into()));
}

#[test]
fn skipped_games_count_towards_the_limit() {
    let bad = |count| read_each("[Round \"1\"]\n1. F {\n".repeat(count).as_bytes());
    let reading = bad(MAX_GAMES).unwrap();
    assert_eq!((reading.games.len(), reading.skipped.len()), (0, MAX_GAMES));
    assert_eq!(reading.skipped[MAX_GAMES - 1].line, 2 * MAX_GAMES);
    assert_eq!(bad(MAX_GAMES + 1), Err(ReadError::TooManyGames));
}
