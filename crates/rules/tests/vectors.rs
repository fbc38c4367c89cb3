//! Cases computed by a separate model of the rules, and faults that other programs have shipped.

use mangala_rules::{Ending, Game, IllegalMove, MovesError, Position, Side, Variant};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|line| line.split('\t').collect())
}

fn game(variant: Variant, position: &str) -> Game {
    Game::from_position(variant, position.parse().unwrap())
}

#[test]
fn every_listed_move_gives_its_result() {
    let mut checked = 0;
    let tables = [
        include_str!("data/moves.tsv"),
        include_str!("data/kumalak.tsv"),
    ];
    for row in tables.into_iter().flat_map(rows) {
        let mut game = game(row[0].parse().unwrap(), row[1]);
        let result = match game.play_all(row[2]) {
            Ok(()) => game.to_string(),
            Err(MovesError::Illegal { number, .. }) if number == row[2].len() => "illegal".into(),
            Err(error) => error.to_string(),
        };
        assert_eq!(result, row[3], "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 181 + 92);
}

#[test]
fn perft_counts_match() {
    for row in rows(include_str!("data/perft.tsv")) {
        let count = Game::new(row[0].parse().unwrap()).perft(row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn a_refused_move_names_its_rule() {
    let game = game(Variant::Oware, "1-0-0-0-0-2-0-0-0-0-0-0-23-22-S");
    let check = |pit: &str| game.check(pit.parse().unwrap());
    assert_eq!(check("A"), Err(IllegalMove::MustFeed));
    assert_eq!(check("B"), Err(IllegalMove::EmptyPit));
    assert_eq!(check("a"), Err(IllegalMove::OpponentsPit));
    assert_eq!(check("G"), Err(IllegalMove::NoSuchPit));

    let claimed = "X-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-9-S";
    let refusal = self::game(Variant::Togyzkumalak, claimed).check("A".parse().unwrap());
    assert_eq!(refusal, Err(IllegalMove::Tuzdyk));
}

#[test]
fn a_position_of_another_board_is_refused_also_when_stored() {
    let start = Variant::Bestemshe.start();
    let error = Game::try_from_position(Variant::Oware, start).unwrap_err();
    assert_eq!(
        error.to_string(),
        "oware has 6 pits a side, and the position has 5"
    );
    let stored = format!(r#"{{"variant":"oware","start":"{start}","moves":""}}"#);
    assert!(serde_json::from_str::<Game>(&stored).is_err());
}

#[test]
fn bestemshe_ends_on_a_repetition_with_each_row_added() {
    let mut game = game(Variant::Bestemshe, "0-0-0-0-1-0-0-0-0-1-24-24-S");
    game.play_all("EeAaBbCcDd").unwrap();
    assert_eq!(game.outcome().unwrap().ending(), Ending::Repetition);
    assert_eq!(game.to_string(), "over 25-25");
}

#[test]
fn undo_clears_the_end_and_the_repetition() {
    let mut game = game(Variant::Oware, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
    game.play_all("FfAaBbCcDdEe").unwrap();
    assert_eq!(game.outcome().unwrap().ending(), Ending::Repetition);
    assert_eq!(game.legal_moves().count(), 0);

    game.rewind(10);
    game.play_all("E").unwrap();
    assert_eq!(game.turn(), Some(Side::North));
}

#[test]
fn a_finished_first_position_is_scored() {
    let position = "0-0-0-0-0-0-1-2-0-0-0-0-20-25-S";
    assert_eq!(game(Variant::Mangala, position).to_string(), "over 23-25");
    assert_eq!(game(Variant::Kalah, position).to_string(), "over 20-28");
    assert_eq!(game(Variant::Oware, position).to_string(), "over 20-28");
}

#[test]
fn a_bad_position_names_its_fault() {
    for (text, fault) in [
        ("", "found 1"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-S", "found 14"),
        ("4-4-4-4-4-x-4-4-4-4-4-4-0-0-S", "\"x\" is not a number"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "not \"W\""),
        ("4-4-4-4-4-4-4-4-4-4-4-4-25-0-S", "at most 72"),
        ("255-255-4-4-4-4-4-4-4-4-4-4-0-0-S", "at most 72"),
        ("5-5-5-5-5-5-5-5-5-5-1-0-S", "at most 50"),
        ("5-5-5-5-5-X-5-5-5-5-0-0-S", "\"X\" is not a number"),
        ("9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-1-S", "at most 162"),
        (
            "9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-X-0-S",
            "\"X\" is not a number",
        ),
        (
            "9-9-9-9-9-9-9-9-X-9-9-9-9-9-9-9-9-9-0-0-S",
            "I cannot be a tuzdyk",
        ),
        (
            "X-X-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-0-S",
            "B cannot be a tuzdyk",
        ),
        (
            "9-X-9-9-9-9-9-9-9-9-X-9-9-9-9-9-9-9-0-0-S",
            "b cannot be a tuzdyk",
        ),
        ("999-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "at most 72"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(fault), "{text}: {error}");
    }
}
