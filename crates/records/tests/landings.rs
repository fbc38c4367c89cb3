//! Togyzkumalak and Bestemshe, as PlayOK and PlayStrategy write them.

use mangala_records::{Conclusion, Fault, Read, Record, read_text, write, write_trees};
use mangala_rules::{Game, GameTree, Side, Variant, format_moves, parse_moves};

const MOVES: &str = "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X";
const LETTERS: &str = "HhBiBaF";

fn read(text: &str) -> Read {
    let mut reading = read_text(text).unwrap();
    assert_eq!(
        (reading.games.len(), &reading.skipped[..]),
        (1, &[][..]),
        "{text}"
    );
    assert!(reading.annotations[0].is_empty(), "{text}");
    reading.games.remove(0)
}

fn fault(text: &str) -> Fault {
    read_text(text).unwrap().skipped.remove(0).fault
}

fn game(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant);
    game.play_all(moves).unwrap();
    game
}

#[test]
fn a_playok_record_names_no_game_and_has_white_as_south() {
    let tags =
        "[Event \"?\"]\n[Site \"PlayOK\"]\n[White \"Ece\"]\n[Black \"Can\"]\n[Result \"0-1\"]";
    let Read { record, notices } = read(&format!("{tags}\n\n{MOVES} 0-1 {{zero}}\n"));
    assert_eq!(record.set.game, game(Variant::Togyzkumalak, LETTERS));
    assert_eq!(
        Side::ALL.map(|side| record.player(side)),
        [Some("Ece"), Some("Can")]
    );
    assert_eq!(
        (record.conclusion(), notices),
        (Some(Conclusion::Resigned(Side::South)), vec![])
    );
}

#[test]
fn a_game_is_read_however_much_of_each_move_is_written() {
    let named = |moves| format!("[Variant \"Dokuz Kumalak\"]\n{moves}");
    for text in [
        MOVES.into(),
        format!("Our game: {MOVES}"),
        named("1. 87 87 2. 22 99 3. 23 12 4. 68"),
        named("8 8 2 9 2 1 6"),
        named("1. 87 (10) 87 (10) 2. 22 99 (22) 3. 23 12 (24) 4. 68х(13)"),
        named("1. h1c2 b2g1 2. b1h2 a2i1 3. b1c1 i2b1 4. f1b2"),
        named("HhB\n\niBaF"),
    ] {
        assert_eq!(
            read(&text).record.set.game,
            game(Variant::Togyzkumalak, LETTERS),
            "{text}"
        );
    }
}

#[test]
fn letters_with_no_variant_are_still_oware_whatever_the_site() {
    let record = read("[Site \"PlayOK\"]\n1. F f *").record;
    assert_eq!(record.set.game, game(Variant::Oware, "Ff"));
}

#[test]
fn a_move_that_does_not_do_what_it_says_is_named() {
    for (written, played) in [
        ("86(10)", "87(10)"),
        ("87(12)", "87(10)"),
        ("87X", "87(10)"),
    ] {
        let fault = fault(&format!("[Site \"PlayOK\"]\n1. {written}"));
        assert_eq!(
            fault.to_string(),
            format!("move 1 is written {written}, but that pit plays {played}")
        );
    }
    assert!(
        fault("[Variant \"Bestemshe\"]\n1. 6")
            .to_string()
            .contains("no such pit")
    );
    assert_eq!(
        fault("[Variant \"Bestemshe\"]\n1. 321"),
        Fault::NotAMove("321".into())
    );
}

#[test]
fn playstrategy_s_positions_have_t_for_a_tuzdyk_and_tell_their_game() {
    let start = |fen: &str| read(&format!("[FEN \"{fen}\"]\n*")).record.set.game;
    let claimed = start("1S,t,2,10S,1S,3/4S,2,t,5 70 76 N 30");
    assert_eq!(claimed.variant(), Variant::Togyzkumalak);
    assert_eq!(
        claimed.to_string(),
        "4-0-0-X-0-0-0-0-0-0-0-0-1-10-0-0-X-1-70-76-N"
    );
    assert_eq!(
        start("5S,5S,5S,5S,5S/5S,5S,5S,5S,5S 0 0 S 1"),
        Game::new(Variant::Bestemshe)
    );
    let other = fault("[Variant \"Kalah\"]\n[FEN \"5-5-5-5-5-5-5-5-5-5-0-0-S\"]\n*");
    assert_eq!(
        other.to_string(),
        "kalah has 6 pits a side, and the position has 5"
    );
}

#[test]
fn they_are_written_as_their_players_write_them() {
    let written = write(&[game(Variant::Togyzkumalak, LETTERS).into()]);
    assert!(written.ends_with(&format!("\n{MOVES} *\n")), "{written}");

    let last_move = "0-0-1-1-5-0-1-0-1-1-24-16-S".parse().unwrap();
    let mut won = Game::from_position(Variant::Bestemshe, last_move);
    won.play_all("E").unwrap();
    assert!(write(&[Record::from(won)]).ends_with("\n1. 54(26) 1-0\n"));
}

#[test]
fn a_variation_comes_back() {
    let mut tree = GameTree::new(&game(Variant::Togyzkumalak, LETTERS));
    tree.add(&parse_moves("HiG").unwrap()).unwrap();
    let reading = read_text(&write_trees([(Default::default(), &tree)])).unwrap();
    let back = reading.annotations[0]
        .apply(&reading.games[0].record)
        .unwrap();
    assert_eq!((back.cut, &back.tree), (0, &tree));
    assert_eq!(format_moves(back.tree.main_line().moves()), LETTERS);
}
