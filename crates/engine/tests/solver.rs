//! The exact solver, and its checkpoints.

mod common;
mod release;

use std::{fs, path::Path};

use common::{in_play, random_game, solved};
use mangala_engine::{
    Engine, Limit, Stop,
    tools::{BestemsheSolver, Bounds, Goal, Resources, SolveError, Solver, SolverProgress},
};
use mangala_rules::{Ending, Game, Position, Side, Variant};

fn solver(
    variant: Variant,
    threads: usize,
    checkpoint: Option<&Path>,
) -> Result<Solver, SolveError> {
    let resources = Resources {
        threads: threads.try_into().unwrap(),
        // So little that proofs are crowded out, as in a long run.
        megabytes: 24,
        checkpoint: checkpoint.map(Path::to_owned),
    };
    Solver::new(variant, resources)
}

fn solve(solver: &mut Solver, game: &Game, goal: Goal) -> SolverProgress {
    solver.solve(game, goal, &mut |_| true).unwrap()
}

#[test]
fn every_goal_agrees_with_the_solved_positions() {
    for (variant, threads) in [(Variant::Kalah, 1), (Variant::Mangala, 3)] {
        let mut solver = solver(variant, threads, None).unwrap();
        for (game, margins) in solved().filter(|(game, _)| game.variant() == variant) {
            let most = margins.iter().map(|&(_, margin)| margin).max().unwrap();
            for margin in [most + 1, most - 1, most] {
                let sure = solve(&mut solver, &game, Goal::AtLeast(margin))
                    .best()
                    .unwrap();
                assert_eq!(sure.lower >= margin, most >= margin, "{game}");
            }
            let best = solve(&mut solver, &game, Goal::BestMove).best().unwrap();
            assert!(
                best.lower == most && margins.contains(&(best.pit, most)),
                "{game}"
            );

            let mut moves = solve(&mut solver, &game, Goal::EveryMove).moves;
            moves.sort_by_key(|bounds| bounds.pit);
            let exact = margins.iter().map(|&(pit, margin)| Bounds {
                pit,
                lower: margin,
                upper: margin,
            });
            assert_eq!(moves, exact.collect::<Vec<_>>(), "{game}");
        }
    }
}

#[test]
fn the_solver_and_the_search_agree_down_to_the_last_move() {
    for variant in [Variant::Kalah, Variant::Mangala] {
        let mut solver = solver(variant, 2, None).unwrap();
        let mut engine = Engine::new();
        for game in (0..5)
            .flat_map(|seed| random_game(variant, seed))
            .filter(|game| in_play(game) <= 16)
        {
            let moves = solve(&mut solver, &game, Goal::EveryMove).moves;
            for scored in engine.analyse(&game, Limit::NONE, &Stop::default()).moves {
                let margin = scored.score.centiseeds / 100;
                assert!(
                    moves.contains(&Bounds {
                        pit: scored.pit,
                        lower: margin,
                        upper: margin
                    }),
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn an_interrupted_run_carries_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proofs");
    let game = Game::from_position(
        Variant::Kalah,
        Position::with_seeds_per_pit(Variant::Kalah.shape(), 3).unwrap(),
    );

    let mut first = solver(Variant::Kalah, 1, Some(&path)).unwrap();
    let is_unsure = |solution: &SolverProgress| solution.best().unwrap().lower < 2;
    let part = first
        .solve(&game, Goal::EveryMove, &mut |solution| is_unsure(solution))
        .unwrap();
    assert!(!part.is_complete);
    first.save().unwrap();

    let mut second = solver(Variant::Kalah, 1, Some(&path)).unwrap();
    let again = solve(&mut second, &game, Goal::AtLeast(2));
    assert_eq!(
        (again.is_complete, again.boards),
        (true, part.boards),
        "no new work was needed"
    );
    assert_eq!(
        solve(&mut second, &game, Goal::BestMove)
            .best()
            .unwrap()
            .to_string(),
        "E:2"
    );
}

#[test]
fn a_bad_checkpoint_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proofs");
    solver(Variant::Kalah, 1, Some(&path)).unwrap();
    let good = fs::read(&path).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() - 6] ^= 1;

    #[rustfmt::skip]
    let cases = [
        (Variant::Mangala, &good[..], "not a version 1 checkpoint of mangala"),
        (Variant::Kalah, b"a shopping list", "not a version 1 checkpoint"),
        (Variant::Kalah, &good[..good.len() - 1], "its length is wrong"),
        (Variant::Kalah, &flipped, "its checksum is wrong"),
    ];
    for (variant, bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        let error = solver(variant, 1, Some(&path)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

/// The rules alone, `depth` moves ahead: who can force a win, if that is seen.
fn forced_winner(game: &mut Game, depth: u8) -> Option<Side> {
    let Some(mover) = game.turn() else {
        let outcome = game.outcome()?;
        return outcome
            .winner()
            .filter(|_| outcome.ending() != Ending::Repetition);
    };
    let (length, depth) = (game.moves().len(), depth.checked_sub(1)?);
    let mut winner = Some(!mover);
    for pit in Vec::from_iter(game.legal_moves()) {
        game.play(pit).unwrap();
        let found = forced_winner(game, depth);
        game.rewind(length);
        match found {
            Some(side) if side == mover => return found,
            None => winner = None,
            Some(_) => {}
        }
    }
    winner
}

#[test]
fn bestemshe_s_results_agree_with_the_rules() {
    let mut solver = BestemsheSolver::new(24).unwrap();
    let mut compared = 0;
    let games = (0..40).flat_map(|seed| common::random_game(Variant::Bestemshe, seed));
    // The memory has room for tables of 16 stones, so the others are proven by search.
    for game in games.filter(|game| game.turn().is_some() && game.position().in_play() <= 24) {
        for pit in game.legal_moves() {
            let mut after = Game::from_position(Variant::Bestemshe, game.position());
            after.play(pit).unwrap();
            if let Some(winner) = forced_winner(&mut after, 7) {
                // The solver may look for a long win where there is a short one, and is not waited for.
                let most = solver.boards() + 1;
                let result = solver.solve(&game, pit, &mut |own| own.boards() < most);
                if let Some(wins) = result.unwrap().wins {
                    assert_eq!(wins, winner == pit.side(), "{game} {pit}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 300, "{compared}");
}
