//! The one way to ask the engine, as the game and the Web Worker use it.

use mangala_coach::{Adviser, Answer, Numbered, Question};
use mangala_engine::{Level, Stop};
use mangala_rules::{Game, Variant};

/// `F` and then `E` win 28-20.
fn ending() -> Game {
    Game::from_position(
        Variant::Mangala,
        "0-0-0-0-1-1-2-3-0-2-1-1-17-20-S".parse().unwrap(),
    )
}

fn questions(game: &Game) -> [Question; 3] {
    let level = Level::ALL[1];
    let seed = u64::MAX;
    [
        Question::Move {
            game: game.clone(),
            level,
            seed,
        },
        Question::Hint { game: game.clone() },
        Question::Assess { game: game.clone() },
    ]
}

#[test]
fn json_gives_the_same_answers_under_the_askers_number() {
    for (id, body) in (7..).zip(questions(&ending())) {
        let direct = Adviser::new().answer(&body, &Stop::default());
        assert_ne!(direct, Answer::None);
        let json =
            Adviser::new().answer_json(&serde_json::to_string(&Numbered { id, body }).unwrap());
        assert_eq!(
            serde_json::from_str(&json).ok(),
            Some(Numbered { id, body: direct })
        );
    }
}

#[test]
fn the_json_is_as_documented() {
    let question = r#"{"id":4,"body":{"hint":{"game":
        {"variant":"oware","start":"1-0-0-0-0-1-1-1-0-0-0-0-23-21-S","moves":""}}}}"#;
    let answer = r#"{"id":4,"body":{"hint":{"pit":"F","reason":"wins"}}}"#;
    assert_eq!(Adviser::new().answer_json(question), answer);
}

#[test]
fn a_question_that_cannot_be_read_gets_no_answer() {
    let illegal = r#"{"id":9,"body":{"hint":{"game":
        {"variant":"oware","start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","moves":"AA"}}}}"#;
    for (question, id) in [("", 0), ("{\"id\":-1}", 0), ("{\"id\":3}", 3), (illegal, 9)] {
        let none = format!(r#"{{"id":{id},"body":"none"}}"#);
        assert_eq!(Adviser::new().answer_json(question), none);
    }
}

#[test]
fn a_finished_game_gets_no_answer() {
    let mut game = ending();
    game.play_all("FE").unwrap();
    for question in questions(&game) {
        assert_eq!(
            Adviser::new().answer(&question, &Stop::default()),
            Answer::None
        );
    }
}

#[test]
fn a_stop_still_gives_a_legal_move_but_no_half_made_assessment() {
    let stop = Stop::default();
    stop.stop();
    for game in Variant::ALL.map(Game::new) {
        let answers = questions(&game).map(|question| Adviser::new().answer(&question, &stop));
        let [Answer::Move(pit), Answer::Hint(hint), Answer::None] = answers else {
            panic!("{answers:?}");
        };
        assert_eq!((game.check(pit), game.check(hint.pit)), (Ok(()), Ok(())));
    }
}
