//! What is written reads back the same.

mod support;

use std::time::Duration;

use mangala_records::{Conclusion, Read, Record, Tags, read_each, write, write_trees};
use mangala_rules::{Clock, Forfeit, Game, GameTree, Position, Set, Side, TimeControl, Variant};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use support::read;

fn text() -> impl Strategy<Value = String> {
    let awkward = select(vec![
        "\"", "\\", "]", "[", "\"]", "”]", "{", "}", "(", ")", " ", "\n", "\r", "<b>", "İ", "1. F",
        "*", ";", "1-0", "d1e2", "[FEN \"", "Variant",
    ]);
    let piece =
        prop_oneof![3 => awkward.prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

prop_compose! {
    fn game()(
        variant in select(&Variant::ALL[..]),
        start in option::of((prop::array::uniform20(0..5u8), select(&Side::ALL[..]))),
        choices in vec(any::<Index>(), 0..150),
    ) -> Game {
        let start = start.map(|(seeds, turn)| {
            Position::new(variant.shape(), turn, |place| seeds[place.index()]).unwrap()
        });
        let mut game = Game::from_position(variant, start.unwrap_or(variant.start()));
        for choice in choices {
            let moves: Vec<_> = game.legal_moves().collect();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    }
}

prop_compose! {
    fn record()(
        mut game in game(),
        agrees in any::<bool>(),
        forfeit in option::of((any::<bool>(), select(&Side::ALL[..]))),
        clock in option::of(any::<(u16, u8, u16)>()),
        tags in vec((select(vec!["North", "South", "Date", "Level", "Okul adı"]), text()), 0..5),
    ) -> Record {
        let forfeit = forfeit.map(|(resigned, side)| {
            if resigned { Forfeit::Resigned(side) } else { Forfeit::OutOfTime(side) }
        });
        if agrees && forfeit.is_none() {
            game.agree();
        }
        let clock = clock.map(|(seconds, increment, spent)| {
            let mut clock = Clock::new(TimeControl { seconds, increment });
            clock.spend(Side::North, Duration::from_millis(spent.into()));
            clock
        });
        let tags = tags.into_iter().filter(|(_, value)| value != "?").collect();
        Record { set: Set { game, clock, forfeit }, tags }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn records_survive(records in vec(record(), 1..4)) {
        let file = write(&records);
        let mut moves = file.lines().filter(|line| !line.starts_with('['));
        prop_assert!(moves.all(|line| line.len() < 80));
        let expected = records.into_iter().map(|record| Read { record, notices: vec![] });
        prop_assert_eq!(read(file.as_bytes()), Ok(expected.collect()));
    }

    #[test]
    fn a_damaged_file_is_refused_or_survives_from_then_on(
        record in record(),
        damage in vec((any::<Index>(), text(), option::of(any::<u8>())), 1..4),
    ) {
        let mut file = write(&[record]).into_bytes();
        for (place, text, byte) in damage {
            let place = place.index(file.len());
            file.splice(place..=place, text.bytes().chain(byte));
        }
        for Read { record, .. } in read_each(&file).unwrap_or_default().games {
            let again = read(write(std::slice::from_ref(&record)).as_bytes()).unwrap();
            prop_assert_eq!(&again[0].record, &record);
        }
        if let Err(error) = read(&file) {
            prop_assert_eq!(error.to_string().lines().count(), 1);
        }
    }
}

#[test]
fn the_layout_is_that_of_auale() {
    let mut game = Game::new(Variant::Mangala);
    game.play_all("DEa").unwrap();
    let forfeit = Some(Forfeit::Resigned(Side::South));
    let tags = [
        ("Date", "2026.01.31"),
        ("South", r#"Ece "\" [5-B]"#),
        ("Level", "3"),
        ("FEN", "stale"),
    ];
    let record = Record {
        set: Set {
            forfeit,
            ..game.into()
        },
        tags: Tags::from_iter(tags),
    };
    let expected = r#"[Variant "Mangala"]
[Event "?"]
[Site "?"]
[Date "2026.01.31"]
[Round "?"]
[South "Ece \"\\\" [5-B]"]
[North "?"]
[Result "0-1"]
[Termination "Resignation"]
[Level "3"]

1. DE a 0-1
"#;
    assert_eq!(write(&[record]), expected);
}

#[test]
fn captures_are_marked_and_north_may_open() {
    let start = "1-2-1-0-0-1-1-0-0-0-0-2-0-0-N".parse().unwrap();
    let mut game = Game::from_position(Variant::Oware, start);
    game.play_all("fF").unwrap();
    assert!(write(&[game.into()]).ends_with("\n1... f+5 2. F *\n"));
}

#[test]
fn every_conclusion_survives_with_the_tags_around_it() {
    for (conclusion, result, termination) in [
        (Conclusion::Resigned(Side::South), "0-1", "Resignation"),
        (Conclusion::OutOfTime(Side::North), "1-0", "Time forfeit"),
        (Conclusion::Left(Side::North), "1-0", "Abandoned"),
        (Conclusion::AgreedDraw, "1/2-1/2", "Agreement"),
        (Conclusion::Abandoned, "*", "Abandoned"),
    ] {
        let mut record = Record::from(Game::new(Variant::Mangala));
        record.set.game.play_all("DEa").unwrap();
        record.tags.set("GameId", "07c1");
        record.conclude(Conclusion::Left(Side::South));
        record.conclude(conclusion);
        record.tags.set("Set", "2/3");
        record.tags.set("Date", "2026.02.02");

        let file = write(std::slice::from_ref(&record));
        assert!(file.contains(&format!("[Result \"{result}\"]")), "{file}");
        assert!(file.contains(&format!("[Termination \"{termination}\"]")));
        assert!(file.ends_with(&format!("1. DE a {result}\n")), "{file}");
        assert_eq!(record.conclusion(), Some(conclusion));
        let notices = Vec::new();
        assert_eq!(read(file.as_bytes()), Ok(vec![Read { record, notices }]));
    }
}

prop_compose! {
    fn tree()(
        game in game(),
        branches in vec((any::<Index>(), any::<Index>(), vec(any::<Index>(), 0..9), text()), 0..12),
    ) -> GameTree {
        let mut tree = GameTree::new(&game);
        let mut lines = vec![game];
        for (line, length, choices, comment) in branches {
            let line = line.get(&lines);
            let mut line = line.at(length.index(line.moves().len() + 1));
            for choice in choices {
                let moves = Vec::from_iter(line.legal_moves());
                if !moves.is_empty() {
                    line.play(*choice.get(&moves)).unwrap();
                }
            }
            tree.add(line.moves()).unwrap();
            tree.set_comment(line.moves(), format!("{comment} note: 1. A &#65; [%x] b {comment}").trim_matches(' '));
            lines.push(line);
        }
        tree
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn variations_and_comments_come_back_whole(trees in vec(tree(), 1..3)) {
        let file = write_trees(trees.iter().map(|tree| (Tags::default(), tree)));
        let reading = read_each(file.as_bytes()).unwrap();
        prop_assert_eq!((reading.games.len(), &reading.skipped[..]), (trees.len(), &[][..]), "{}", file);
        for ((read, notes), tree) in reading.games.iter().zip(&reading.annotations).zip(&trees) {
            let annotated = notes.apply(&read.record).unwrap();
            prop_assert_eq!((&annotated.tree, annotated.cut), (tree, 0), "{}", file);
        }
    }

    /// Aualé ends a comment at the first `}` and a variation at the first `)`, fails on a comment
    /// before the first move, and plays every other letter of a pit.
    #[test]
    fn a_reader_as_plain_as_auales_finds_the_main_line(tree in tree()) {
        // Aualé has one board.
        prop_assume!(tree.main_line().variant().shape() == Variant::Oware.shape());
        let file = write_trees([(Tags::default(), &tree)]);
        let mut letters = file.split_once("\n\n").unwrap().1.chars();
        let mut moves = String::new();
        while let Some(letter) = letters.next() {
            match letter {
                '{' => assert!(letters.any(|letter| letter == '}') && !moves.is_empty()),
                '(' => prop_assert!(letters.any(|letter| letter == ')')),
                'A'..='F' | 'a'..='f' => moves.push(letter),
                _ => {}
            }
        }
        prop_assert_eq!(moves, mangala_rules::format_moves(tree.main_line().moves()));
    }
}
