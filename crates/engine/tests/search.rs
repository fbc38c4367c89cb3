//! Analysis: its scores, its lines and its limits.

mod common;

use std::{thread, time::Duration};

use common::{in_play, random_game, solved};
use mangala_engine::{Analysis, Engine, Limit, Stop, perft};
use mangala_rules::{Game, Pit, Variant, format_moves};

fn analyse(game: &Game, limit: Limit) -> Analysis {
    Engine::new().analyse(game, limit, &Stop::default())
}

/// The mover's margin after `pit`, by trying every line with the rules crate alone.
fn minimax(game: &mut Game, pit: Pit) -> i32 {
    let length = game.moves().len();
    game.play(pit).unwrap();
    let replies: Vec<_> = game.legal_moves().collect();
    let margin = match replies.into_iter().map(|reply| minimax(game, reply)).max() {
        None => game.outcome().unwrap().margin(pit.side()),
        Some(best) if game.turn() == Some(pit.side()) => best,
        Some(best) => -best,
    };
    game.rewind(length);
    margin
}

#[test]
fn perft_equals_the_rules_from_any_point_of_a_game() {
    for variant in Variant::ALL {
        for game in (0..4).flat_map(|seed| random_game(variant, seed)) {
            assert_eq!(perft(&game, 5), game.perft(5), "{game:?}");
        }
    }
}

#[test]
fn finds_a_best_move_in_every_solved_position() {
    let mut engine = Engine::new();
    for (game, margins) in solved() {
        let best = &engine
            .best(&game, Limit::nodes(300_000), &Stop::default(), |_| ())
            .moves[0];
        let margin = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        assert!(
            margins.contains(&(best.pit, margin)),
            "{} in {game}",
            best.pit
        );
    }
}

#[test]
fn an_unlimited_search_proves_every_margin() {
    let mut engine = Engine::for_review();
    for (game, margins) in solved().filter(|(game, _)| in_play(game) <= 21) {
        for scored in engine.analyse(&game, Limit::NONE, &Stop::default()).moves {
            assert!(scored.score.proven, "{game}");
            let is_listed = |&(pit, margin): &(Pit, i32)| {
                pit == scored.pit && 100 * margin == scored.score.centiseeds
            };
            assert!(margins.iter().any(is_listed), "{scored:?} in {game}");
        }
    }
}

#[test]
fn a_short_search_calls_only_true_margins_proven() {
    let mut engine = Engine::new();
    let mut proofs = 0;
    for (game, margins) in solved() {
        for nodes in [300, 3_000, 30_000, 100_000] {
            let moves = engine
                .analyse(&game, Limit::nodes(nodes), &Stop::default())
                .moves;
            for scored in moves.iter().filter(|scored| scored.score.proven) {
                assert!(
                    margins.contains(&(scored.pit, scored.score.centiseeds / 100)),
                    "{game}"
                );
                proofs += 1;
            }
        }
    }
    assert!(proofs > 50, "only {proofs} proofs");
}

#[test]
fn every_move_has_a_legal_line_and_the_best_comes_first() {
    let mut engine = Engine::new();
    for game in Variant::ALL
        .into_iter()
        .flat_map(|variant| random_game(variant, 9))
    {
        let moves = engine
            .analyse(&game, Limit::depth(4), &Stop::default())
            .moves;
        let mut pits: Vec<_> = moves.iter().map(|scored| scored.pit).collect();
        pits.sort();
        assert_eq!(pits, game.legal_moves().collect::<Vec<_>>());
        assert!(moves.is_sorted_by_key(|scored| -scored.score.centiseeds));
        for scored in moves {
            let mut played = game.clone();
            played.play_all(&format_moves(&scored.line)).unwrap();
            assert_eq!(scored.line[0], scored.pit);
            if in_play(&game) <= 9 && !game.variant().can_recur() {
                assert_eq!(
                    100 * played.outcome().unwrap().margin(scored.pit.side()),
                    scored.score.centiseeds
                );
            }
        }
    }
    let opening = analyse(&Game::new(Variant::Oware), Limit::depth(4));
    assert!(
        opening.moves.iter().all(|scored| scored.line.len() == 4),
        "{opening:?}"
    );
}

#[test]
fn oware_scores_follow_the_games_own_history() {
    let mut changed_by_history = 0;
    for start in [
        "1-0-0-0-0-0-0-1-0-0-0-0-23-23-S",
        "0-0-1-0-0-1-0-0-0-0-0-1-22-23-S",
    ] {
        let mut game = Game::from_position(Variant::Oware, start.parse().unwrap());
        while game.turn().is_some() {
            let moves = analyse(&game, Limit::NONE).moves;
            let mut fresh = Game::from_position(Variant::Oware, game.position());
            for scored in moves.iter().filter(|scored| scored.score.proven) {
                let margin = minimax(&mut game, scored.pit);
                assert_eq!(scored.score.centiseeds, 100 * margin, "{game:?}");
                changed_by_history += u32::from(margin != minimax(&mut fresh, scored.pit));
            }
            game.play(moves[0].pit).unwrap();
        }
    }
    assert!(changed_by_history > 0);
}

#[test]
fn a_search_can_be_stopped_before_or_while_it_runs() {
    let game = Game::new(Variant::Oware);
    let stop = Stop::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| Engine::new().analyse(&game, Limit::NONE, &stop));
        thread::sleep(Duration::from_millis(30));
        stop.stop();
        assert_eq!(search.join().unwrap().moves.len(), 6);
    });
    let at_once = Engine::for_review().analyse(&Game::new(Variant::Kalah), Limit::NONE, &stop);
    assert_eq!((at_once.moves.len(), at_once.depth), (6, 1));
}

#[test]
fn limits_are_kept_and_even_none_gives_a_move() {
    let game = Game::new(Variant::Mangala);
    assert_eq!(analyse(&game, Limit::depth(5)).depth, 5);
    assert!((50_000..50_200).contains(&analyse(&game, Limit::nodes(50_000)).nodes));
    for limit in [
        Limit::nodes(0),
        Limit::depth(0),
        Limit::time(Duration::ZERO),
        Limit::time(Duration::MAX).and(Limit::depth(1)),
    ] {
        assert_eq!(analyse(&game, limit).moves.len(), 6);
    }
}

#[test]
fn a_finished_game_has_no_moves() {
    let game = Game::from_position(
        Variant::Kalah,
        "0-0-0-0-0-0-1-1-1-1-1-1-20-22-N".parse().unwrap(),
    );
    assert_eq!(analyse(&game, Limit::NONE), Analysis::default());
    assert_eq!([0, 1].map(|depth| perft(&game, depth)), [1, 0]);
}
