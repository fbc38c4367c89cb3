//! Reviews of endings short enough for any engine to prove, and of scores made up for the purpose.

use mangala_coach::{
    Adviser, Answer, Assessment, BetterMove, Hint, Question, Reason, Review, ReviewProgress,
};
use mangala_engine::{Margin, Stop};
use mangala_rules::{Game, Pit, Side, Variant};

fn game(variant: Variant, position: &str, moves: &str) -> Game {
    let mut game = Game::from_position(variant, position.parse().unwrap());
    game.play_all(moves).unwrap();
    game
}

fn assess(question: &Question) -> Assessment {
    match Adviser::new().answer(question, &Stop::default()) {
        Answer::Assessment(assessment) => assessment,
        other => panic!("{other:?}"),
    }
}

fn proven(seeds: i32) -> Margin {
    Margin::proven(100 * seeds)
}

/// North empties their row next turn. `F` first would store a stone and lose only 23-25.
fn wasted_turn() -> Game {
    game(Variant::Mangala, "0-0-0-0-1-1-0-0-0-0-0-1-22-23-S", "Ef")
}

#[test]
fn a_mistake_is_found_with_the_better_move() {
    let mut review = Review::new(wasted_turn());
    assert_eq!(review.progress(), ReviewProgress { done: 0, total: 2 });
    assert!(review.leads().eq([None, None, Some(proven(-4))]));

    review.record(assess(&review.next_question().unwrap()));
    assert_eq!(review.progress(), ReviewProgress { done: 1, total: 2 });
    assert!(
        review
            .leads()
            .eq([None, Some(proven(-4)), Some(proven(-4))])
    );
    assert_eq!(review.deciding_moves(), []);

    review.record(assess(&review.next_question().unwrap()));
    assert_eq!(review.next_question(), None);
    assert_eq!(review.lead(0), Some(proven(-2)));
    let better = BetterMove {
        ply: 0,
        played: "E".parse().unwrap(),
        pit: "F".parse().unwrap(),
        reason: Reason::ExtraTurn,
        cost: proven(2),
    };
    assert_eq!(review.deciding_moves(), [better]);
    assert_eq!([1, 2, 99].map(|ply| review.better(ply)), [None; 3]);
    assert_eq!(review.lead(99), None);
}

#[test]
fn an_answer_about_another_game_is_ignored() {
    let stray = assess(&Question::Assess {
        game: wasted_turn().at(1),
    });
    let mut review = Review::new(game(Variant::Mangala, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A"));
    review.record(Assessment {
        ply: 99,
        ..stray.clone()
    });
    review.record(stray);
    assert_eq!(review.progress(), ReviewProgress { done: 0, total: 2 });
}

#[test]
fn a_game_that_was_over_from_the_start_needs_no_question() {
    let review = Review::new(game(Variant::Kalah, "0-0-0-0-0-0-1-0-0-0-0-0-25-22-S", ""));
    assert_eq!(review.next_question(), None);
    assert!(review.leads().eq([Some(proven(2))]));
}

/// The deciding plies, given each ply's best and played margin, and whether they are proven.
fn deciding(margins: &[(i32, i32, bool)]) -> Vec<usize> {
    let mut game = Game::new(Variant::Oware);
    game.play_all("AaBbCc").unwrap();
    let mut review = Review::new(game.clone());
    for (ply, &(best, played, proven)) in margins.iter().enumerate() {
        let score = |seeds: i32| Margin {
            centiseeds: 100 * seeds,
            proven,
        };
        let pit = Pit::new(game.moves()[ply].side(), 6).unwrap();
        review.record(Assessment {
            ply,
            position: game.positions()[ply],
            best: Hint {
                pit,
                reason: Reason::LongRun,
            },
            scores: vec![(pit, score(best)), (game.moves()[ply], score(played))],
        });
    }
    review
        .deciding_moves()
        .iter()
        .map(|better| better.ply)
        .collect()
}

#[test]
fn what_changes_the_winner_decides_more_than_what_costs_most() {
    let close = (2, -2, false);
    let rout = (30, 20, false);
    let slip = (1, 0, false);
    let none = (3, 3, false);
    assert_eq!(deciding(&[rout, close, none, close, close]), [1, 3, 4]);
    assert_eq!(deciding(&[rout, close, none, close]), [1, 3]);
    assert_eq!(deciding(&[close, close, close, (2, 0, true)]), [0, 1, 3]);
    assert_eq!(deciding(&[(12, 2, true), slip, slip]), [1, 2]);
    assert_eq!(deciding(&[none, none]), [0; 0]);
}

#[test]
fn a_lost_win_is_the_turning_point_and_a_mistake_to_try_again() {
    let puzzle = mangala_coach::puzzle("kalah-3").unwrap();
    let mut game = puzzle.game();
    let wrong = game
        .legal_moves()
        .find(|&pit| pit != puzzle.answer())
        .unwrap();
    game.play(wrong).unwrap();
    while let Answer::Hint(hint) =
        Adviser::new().answer(&Question::Hint { game: game.clone() }, &Stop::default())
    {
        game.play(hint.pit).unwrap();
    }
    let mut review = Review::new(game);
    while let Some(question) = review.next_question() {
        review.record(assess(&question));
    }
    assert_eq!(
        review.turning_point().map(|best| (best.ply, best.pit)),
        Some((0, puzzle.answer()))
    );
    let [mistake] = &review.mistakes(Side::South)[..] else {
        panic!("{review:?}")
    };
    assert_eq!(
        (mistake.played, &mistake.good[..]),
        (wrong, &[puzzle.answer()][..])
    );
    assert_eq!(review.mistakes(Side::North), []);
    assert!(review.accuracy(Side::North).is_none_or(|mark| mark == 100));
    assert!(review.accuracy(Side::South).is_some_and(|mark| mark < 90));
    let chances = review.chances(Side::South);
    assert_eq!(chances.iter().filter(|(_, missed)| *missed).count(), 1);
}

#[test]
fn a_smaller_win_is_no_mistake() {
    // Every move wins: by 18, 10, 8, 6 or 2.
    let mut review = Review::new(game(Variant::Kalah, "1-7-1-0-1-1-3-0-0-0-1-0-20-13-S", "E"));
    while let Some(question) = review.next_question() {
        review.record(assess(&question));
    }
    assert!(review.better(0).is_some() && review.mistake(0).is_none());
}
