//! Oware's ending by agreement.

mod support;

use mangala_records::{Conclusion, Read, Record, Warning, write};
use mangala_rules::{Game, Side, Variant};

use support::read;

fn oware(moves: &str) -> Record {
    let mut game = Game::new(Variant::Oware);
    game.play_all(moves).unwrap();
    game.into()
}

fn agreed(moves: &str) -> Record {
    let mut record = oware(moves);
    record.set.game.agree().unwrap();
    record
}

fn read_one(file: &str) -> Read {
    read(file.as_bytes()).unwrap().remove(0)
}

#[test]
fn it_is_written_as_its_score_and_reads_back() {
    for (moves, score) in [("F", "20-28"), ("Aa", "24-24")] {
        let record = agreed(moves);
        let notices = vec![];
        let file = write(std::slice::from_ref(&record));
        let tags = format!("[Result \"{score}\"]\n[Termination \"Agreement\"]\n");
        assert!(file.contains(&tags), "{file}");
        assert_eq!(read_one(&file), Read { record, notices });
    }
}

#[test]
fn it_takes_the_tag_the_exact_split_and_a_game_of_oware() {
    for (file, recorded) in [
        ("1. F 20-28", "20-28"),
        ("[Termination \"Agreement\"] 1. F 28-20", "28-20"),
        ("[Termination \"Agreement\"] 1. F 0-0", "0-0"),
        ("[Termination \"Agreement\"] [Result \"24-24\"] *", "24-24"),
        (
            "[Termination \"Agreement\"] [Variant \"Kalah\"] 1. A 24-24",
            "24-24",
        ),
    ] {
        let Read { record, notices } = read_one(file);
        let recorded = recorded.into();
        assert_eq!(record.conclusion(), None, "{file}");
        assert_eq!(notices, [Warning::ResultDiffers { recorded }]);
    }
    let drawn = read_one("[Termination \"Agreement\"] 1. A a 1/2-1/2").record;
    assert_eq!(drawn.conclusion(), Some(Conclusion::AgreedDraw));
}

#[test]
fn it_replaces_another_conclusion_and_is_replaced_by_one() {
    let agreement = agreed("F").conclusion().unwrap();
    for other in [Conclusion::Left(Side::North), Conclusion::AgreedDraw] {
        let [mut record, mut expected] = [agreed("F"), oware("F")];
        record.conclude(other);
        expected.conclude(other);
        assert_eq!(record, expected);
        record.conclude(agreement);
        assert_eq!(record, agreed("F"));
    }
}
