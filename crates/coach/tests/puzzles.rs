//! Checks every puzzle again, and checks the collection as a whole.

use std::{collections::HashSet, mem};

use mangala_coach::{
    Aim, Grade, Puzzle, Rating, Solution, Theme, daily_in, puzzle, puzzles, with_retired,
};
use mangala_engine::{
    Engine, Limit, Stop,
    tools::{Oracle, Resources, Solver, in_parallel},
};
use mangala_rules::{Game, Pit, Side, Variant, Verdict};

fn all() -> impl Iterator<Item = &'static Puzzle> {
    Variant::ALL.into_iter().flat_map(puzzles)
}

/// The first of each game, which are proven with the rules alone.
fn first() -> impl Iterator<Item = &'static Puzzle> {
    Variant::ALL
        .into_iter()
        .flat_map(|variant| &puzzles(variant)[..120])
}

/// Proves every `step`th puzzle: Mangala's and Kalah's with the solver, the others' with the rules.
fn check_every(step: usize) {
    for variant in Variant::ALL {
        let resources = Resources {
            threads: 2.try_into().unwrap(),
            megabytes: if step == 1 { 256 } else { 48 },
            checkpoint: None,
        };
        let oracle =
            Solver::new(variant, resources).map(|solver| Oracle::new(solver, &Game::new(variant)));
        let some = Vec::from_iter(puzzles(variant).iter().step_by(step));
        in_parallel(2, &some, |(): &mut (), puzzle| {
            let game = puzzle.game();
            let Ok(oracle) = &oracle else {
                let found = Solution::find(&game);
                return assert_eq!(found.as_ref(), Some(&puzzle.solution), "{}", puzzle.id);
            };
            let margin = i32::from(puzzle.aim == Aim::Win);
            let keeping = game
                .legal_moves()
                .filter(|&pit| oracle.keeps(&game, pit, margin));
            assert_eq!(Vec::from_iter(keeping), [puzzle.answer()], "{}", puzzle.id);
            let verdict = oracle.verdict(&game, puzzle.answer(), margin, u64::MAX);
            let aim = [Verdict::Draw, Verdict::Win][margin as usize];
            assert!(
                verdict == Some(aim) && puzzle.aim != Aim::Lead,
                "{}",
                puzzle.id
            );
        });
    }
}

#[test]
fn a_sample_of_the_answers_is_checked_again() {
    check_every(17);
}

#[test]
#[ignore = "three thousand proofs take a minute"]
fn every_answer_is_checked_again() {
    check_every(1);
}

#[test]
fn each_game_has_hundreds_from_every_provable_phase_with_their_themes() {
    use Theme::*;
    for (variant, fewest, themes) in [
        (
            Variant::Mangala,
            1000,
            &[ExtraTurns, EvenCapture, EmptyPit, EmptyRow, Defence][..],
        ),
        (Variant::Kalah, 1000, &[ExtraTurns, EmptyPit, Defence]),
        (Variant::Oware, 1000, &[TwosAndThrees, Feeding, Defence]),
        (
            Variant::Togyzkumalak,
            600,
            &[EvenCapture, Tuzdyk, Outlasting, Defence],
        ),
        (Variant::Bestemshe, 600, &[EvenCapture, Outlasting, Defence]),
    ] {
        let count = |holds: &dyn Fn(&Puzzle) -> bool| {
            puzzles(variant)
                .iter()
                .filter(|puzzle| holds(puzzle))
                .count()
        };
        assert!(puzzles(variant).len() >= fewest);
        let phases = if variant.can_recur() { 1 } else { 3 };
        for seeds in [0..22, 22..36, 36..49].into_iter().take(phases) {
            let in_play = |puzzle: &Puzzle| puzzle.position.in_play();
            assert!(
                count(&|puzzle| seeds.contains(&in_play(puzzle))) >= 200,
                "{variant} {seeds:?}"
            );
        }
        for &theme in themes {
            assert!(
                count(&|puzzle| puzzle.theme == theme) >= 15,
                "{variant} {theme:?}"
            );
        }
    }
    for puzzle in all() {
        let mut game = puzzle.game();
        let line = puzzle.solution.line();
        assert_eq!(Theme::of(&game, line), puzzle.theme, "{}", puzzle.id);
        assert!(
            line.iter().all(|&pit| game.play(pit).is_ok()),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn a_rating_finds_the_players_strength_and_puzzles_to_suit_it() {
    for strength in [700, 1300] {
        let mut rating = Rating::default();
        let mut left = Vec::from_iter(puzzles(Variant::Mangala));
        assert!(rating.is_provisional());
        for _ in 0..60 {
            let puzzle = rating.suited(left.iter().copied())[0];
            left.retain(|&other| other != puzzle);
            rating.count(puzzle.rating, puzzle.rating <= strength);
        }
        assert!(
            rating.points().abs_diff(strength.into()) < 80 && !rating.is_provisional(),
            "{rating:?}"
        );
    }
}

#[test]
fn the_first_are_proven_with_the_rules_alone() {
    for puzzle in first() {
        let found = Solution::find(&puzzle.game());
        assert_eq!(found.as_ref(), Some(&puzzle.solution), "{}", puzzle.id);
    }
}

#[test]
fn every_line_wins_in_the_sowings_it_claims() {
    for puzzle in first() {
        let mut game = puzzle.game();
        let line = puzzle.solution.line();
        assert!(
            line.iter().all(|&pit| game.play(pit).is_ok()),
            "{}",
            puzzle.id
        );
        assert!(
            game.position().store(Side::South) > puzzle.position.total() / 2,
            "{}",
            puzzle.id
        );
        let sowings = line.iter().filter(|pit| pit.side() == Side::South).count();
        assert_eq!(
            sowings,
            usize::from(puzzle.solution.sowings()),
            "{}",
            puzzle.id
        );
    }
}

/// The engine has a board and a search of its own. Only what it proves is compared.
#[test]
fn the_engine_proves_nothing_to_the_contrary() {
    let mut engine = Engine::new();
    let mut compared = 0;
    for puzzle in first() {
        let analysis = engine.analyse(&puzzle.game(), Limit::nodes(50_000), &Stop::default());
        for scored in analysis.moves.iter().filter(|scored| scored.score.proven) {
            let wins = scored.score.centiseeds > 0;
            let pit = scored.pit;
            assert_eq!(wins, pit == puzzle.answer(), "{} {pit}", puzzle.id);
            compared += 1;
        }
    }
    assert!(compared > 50, "only {compared} moves were proven");
}

#[test]
fn a_position_without_one_best_move_is_no_puzzle() {
    #[rustfmt::skip]
    let cases = [
        (Variant::Kalah, "0-0-0-0-2-1-1-1-0-0-0-0-24-19-S", "both moves win"),
        (Variant::Kalah, "1-1-0-0-0-0-0-0-0-0-1-1-20-24-S", "nothing wins"),
        (Variant::Oware, "0-0-0-0-2-1-1-0-0-0-0-5-23-16-S", "both moves reach 25"),
        (Variant::Oware, "1-0-0-0-0-1-1-1-0-0-0-0-23-21-N", "North is to move"),
        (Variant::Mangala, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "too long to prove"),
    ];
    for (variant, position, why) in cases {
        let game = Game::from_position(variant, position.parse().unwrap());
        assert_eq!(Solution::find(&game), None, "{why}");
    }
}

#[test]
fn each_grade_is_full_and_varied() {
    let is_greedy = |puzzle: &Puzzle| {
        let stored = |pit: Pit| {
            let mut game = puzzle.game();
            game.play(pit)
                .ok()
                .map(|_| game.position().store(Side::South))
        };
        let mut others = puzzle
            .variant
            .shape()
            .row(Side::South)
            .filter(|&pit| pit != puzzle.answer());
        others.all(|pit| stored(pit) < stored(puzzle.answer()))
    };
    for variant in Variant::ALL {
        for grade in Grade::ALL {
            let graded: Vec<_> = puzzles(variant)
                .iter()
                .filter(|puzzle| puzzle.grade() == grade)
                .collect();
            let reasons: HashSet<_> = graded
                .iter()
                .map(|puzzle| mem::discriminant(&puzzle.reason()))
                .collect();
            let greedy = graded.iter().filter(|puzzle| is_greedy(puzzle)).count();
            assert!(graded.len() >= 40, "{variant} {grade:?}");
            assert!(reasons.len() >= 4, "{variant} {grade:?}");
            assert!(greedy * 3 < graded.len(), "{variant} {grade:?}");
            for puzzle in graded {
                let moves = puzzle.game().legal_moves().count();
                assert!(moves + usize::from(puzzle.theme == Theme::Feeding) >= 3);
            }
        }
    }
}

#[test]
fn every_id_up_to_the_last_opens_and_no_board_comes_twice() {
    for variant in Variant::ALL {
        let mut boards = HashSet::new();
        for number in 1..=with_retired(variant).len() {
            let known = puzzle(&format!("{variant}-{number}")).unwrap();
            assert_eq!((known.variant, known.number()), (variant, number));
            assert!(
                boards.insert(Vec::from_iter(
                    variant.shape().pits().map(|pit| known.position.seeds(pit))
                )),
                "{}",
                known.id
            );
        }
    }
    assert_eq!(puzzle("oware-0"), None);
}

#[test]
fn each_game_has_a_daily_puzzle_of_its_own_that_is_new_for_a_year_and_never_hard() {
    for variant in Variant::ALL {
        let year = Vec::from_iter((20_800..21_165).map(|day| daily_in(variant, day)));
        assert!(
            year.iter()
                .all(|puzzle| puzzle.variant == variant && puzzle.grade() != Grade::Hard)
        );
        assert_eq!(
            HashSet::<_>::from_iter(year.iter().map(|puzzle| puzzle.id)).len(),
            year.len()
        );
    }
}

#[test]
fn every_rated_puzzle_has_wrong_moves_and_one_right_one() {
    for puzzle in all() {
        let game = puzzle.game();
        let right = game.legal_moves().filter(|&pit| puzzle.accepts(pit));
        assert_eq!(right.count(), 1, "{}", puzzle.id);
        assert!(game.legal_moves().count() > 1, "{}", puzzle.id);
        assert!(
            puzzle.aim != Aim::Lead && !puzzle.is_retired,
            "{}",
            puzzle.id
        );
    }
    let unproven = puzzle("oware-1").unwrap();
    assert!(unproven.is_retired);
    assert_eq!(
        unproven.position.to_string(),
        "1-1-1-5-0-1-0-1-1-0-1-0-24-12-S"
    );
}
