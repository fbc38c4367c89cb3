//! What is called proven: the top level's books and moves, and a survey's results.

mod common;

use std::{collections::HashSet, num::NonZeroUsize};

use common::{in_play, random_game, solved};
use mangala_engine::{
    Engine, Level, Stop, Survey,
    tools::{
        BookError, Oracle, Resources, Solver, check_proof_book, make_proof_book, shipped_proof_book,
    },
};
use mangala_rules::{Game, Position, Side, Variant, Verdict};

const TOP: Level = Level::ALL[5];
const SOLVED: [Variant; 2] = [Variant::Mangala, Variant::Kalah];

fn oracle(game: &Game, threads: usize) -> Oracle {
    let resources = Resources {
        threads: NonZeroUsize::new(threads).unwrap(),
        megabytes: 48,
        checkpoint: None,
    };
    Oracle::new(Solver::new(game.variant(), resources).unwrap(), game)
}

fn deepest(engine: &mut Engine, game: &Game) -> Survey {
    let mut survey = engine.survey(game, 0, &Stop::default());
    while let Some(effort) = survey.next_effort {
        survey = engine.survey(game, effort, &Stop::default());
    }
    survey
}

#[test]
fn a_book_is_made_again_byte_for_byte_and_a_changed_one_is_refused() {
    let start = Game::from_position(
        Variant::Mangala,
        Position::with_seeds_per_pit(Variant::Mangala.shape(), 2).unwrap(),
    );
    // The first player wins this by more than a draw, so the second has no book.
    let lost = make_proof_book(&start, &oracle(&start, 1), drop);
    assert!(matches!(lost, Err(BookError::Lost(_, 0))), "{lost:?}");

    let start = Game::new(Variant::Kalah);
    let check = |book: &[u8]| check_proof_book(&start, book, 2, drop);
    let book = shipped_proof_book(Variant::Kalah).unwrap();
    assert_eq!(
        make_proof_book(&start, &oracle(&start, 2), drop).unwrap(),
        book
    );
    assert!(check(book).is_ok_and(|size| size.listed + size.ends == book.len()));
    assert_eq!(
        check(&[0]),
        Err(BookError::Unproven(Variant::Mangala.start()))
    );
    assert_eq!(check(&book[..book.len() - 1]), Err(BookError::Length));
    assert_eq!(check(&[book, &[0]].concat()), Err(BookError::Length));
    assert_eq!(
        check(&[0xff]),
        Err(BookError::Illegal(Variant::Mangala.start()))
    );
    // `A` loses, whatever follows.
    assert!(matches!(
        check(&[&[1][..], &[0; 40]].concat()),
        Err(BookError::Unproven(_))
    ));
}

#[test]
#[ignore = "ten thousand proofs take minutes"]
fn the_book_of_mangala_holds_against_every_reply() {
    let start = Game::new(Variant::Mangala);
    let book = shipped_proof_book(Variant::Mangala);
    assert!(check_proof_book(&start, book.unwrap(), 2, drop).is_ok());
}

#[test]
fn from_the_usual_start_every_choice_is_proven_and_games_vary() {
    let mut engine = Engine::new();
    let stop = Stop::default();
    for (variant, side, least) in [
        (Variant::Mangala, Side::South, 0),
        (Variant::Mangala, Side::North, 0),
        (Variant::Kalah, Side::South, 1),
    ] {
        let play = |seed: u64| {
            let mut game = Game::new(variant);
            while let Some(mover) = game.turn() {
                // The opponent is the same in every game.
                let (level, seed) = if mover == side {
                    (TOP, seed)
                } else {
                    (Level::ALL[4], 0)
                };
                let decision = engine.decide(&game, level, seed, &stop).unwrap();
                let has_choice = mover == side && game.legal_moves().count() > 1;
                assert_eq!(decision.is_proven, has_choice, "{game:?}");
                game.play(decision.pit).unwrap();
            }
            assert!(game.outcome().unwrap().margin(side) >= least, "{game:?}");
            game.moves().to_vec()
        };
        let games = HashSet::<_>::from_iter((0..4).map(play));
        assert!(games.len() > 1, "{variant} {side}");
    }
}

#[test]
fn a_move_is_called_proven_only_if_it_keeps_the_aim() {
    let mut engine = Engine::for_review();
    let mut proven = 0;
    for (game, margins) in solved().filter(|(game, _)| SOLVED.contains(&game.variant())) {
        let least = i32::from(game.variant() == Variant::Kalah);
        let decision = engine.decide(&game, TOP, 5, &Stop::default()).unwrap();
        let can_be_kept = margins.len() > 1 && margins.iter().any(|&(_, margin)| margin >= least);
        assert_eq!(decision.is_proven, can_be_kept, "{game}");
        let keeps = |&(pit, margin): &(_, i32)| pit == decision.pit && margin >= least;
        assert!(!can_be_kept || margins.iter().any(keeps));
        let fresh = Engine::new().choose(&game, TOP, 5, &Stop::default());
        assert_eq!(fresh, Some(decision.pit), "{game}");
        proven += usize::from(can_be_kept);
    }
    assert!(proven > 10);
}

#[test]
fn what_a_survey_calls_proven_the_solver_confirms() {
    let mut engine = Engine::new();
    let mut results_alone = 0;
    for variant in SOLVED {
        let oracle = oracle(&Game::new(variant), 1);
        let games =
            (0..4).filter_map(|seed| random_game(variant, seed).find(|game| in_play(game) < 30));
        for game in games {
            for outlook in engine.survey(&game, 1, &Stop::default()).moves {
                let margin = oracle.margin(&game, outlook.pit, outlook.seeds());
                assert!(!outlook.score.proven || outlook.seeds() == margin, "{game}");
                assert!(
                    !outlook.is_proven || outlook.seeds().signum() == margin.signum(),
                    "{game}"
                );
                results_alone += usize::from(outlook.is_proven && !outlook.score.proven);
            }
        }
    }
    assert!(results_alone > 10);
}

#[test]
fn every_move_of_the_first_three_turns_is_proven_at_once_and_they_agree() {
    /// The best result for the mover, having checked each move against those after it.
    fn check(engine: &mut Engine, game: &Game, turns: u8) -> (i32, bool) {
        let moves = engine.survey(game, 0, &Stop::default()).moves;

        for outlook in &moves {
            let is_exact_enough = turns == 1 || outlook.score.proven;
            assert!(outlook.is_proven && is_exact_enough, "{game}");
            let mut next = game.clone();
            next.play(outlook.pit).unwrap();
            let again = next.turn() == game.turn();
            if again || turns > 1 {
                let (best, is_exact) = check(engine, &next, turns - u8::from(!again));
                let best = if again { best } else { -best };
                let pit = outlook.pit;
                assert_eq!(outlook.seeds().signum(), best.signum(), "{game} {pit}");
                assert!(!is_exact || outlook.seeds() == best, "{game} {pit}");
            }
        }
        (moves[0].seeds(), turns > 1)
    }
    let values = SOLVED.map(|variant| check(&mut Engine::new(), &Game::new(variant), 3).0);
    assert_eq!(values, [0, 8]);
}

#[test]
fn a_survey_comes_to_rest_and_calls_no_estimate_proven() {
    let mut engine = Engine::new();
    let oware = engine.survey(&Game::new(Variant::Oware), 0, &Stop::default());
    assert!(oware.moves.len() == 6 && oware.moves.iter().all(|outlook| !outlook.is_proven));
    assert_eq!(oware.next_effort, Some(1));

    let ending = "1-7-1-0-1-1-3-0-0-0-1-0-20-13-S".parse().unwrap();
    let survey = deepest(&mut engine, &Game::from_position(Variant::Kalah, ending));
    let margins = Vec::from_iter(
        survey
            .moves
            .iter()
            .map(|outlook| (outlook.seeds(), outlook.verdict())),
    );
    assert_eq!(
        margins,
        [18, 10, 8, 6, 2].map(|seeds| (seeds, Verdict::Win))
    );
}
