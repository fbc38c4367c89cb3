//! The one way to ask the engine.

use mangala_coach::{Adviser, Answer, Question};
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
