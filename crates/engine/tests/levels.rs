//! The six levels.

#[expect(dead_code, reason = "levels are not tested on solved positions")]
mod common;

use std::collections::HashSet;

use common::random_game;
use mangala_engine::{Engine, Level, Limit, Stop};
use mangala_rules::{Game, Side, Variant};

/// Plays on from `game`, with South's level first.
fn play(engine: &mut Engine, mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    while let Some(mover) = game.turn() {
        let pit = engine.choose(&game, levels[mover.index()], seed, &Stop::default());
        game.play(pit.unwrap()).unwrap();
    }
    game
}

#[test]
fn a_level_is_written_as_its_number() {
    let level = Level::ALL[3];
    assert_eq!(
        (level.to_string(), serde_json::to_string(&level).unwrap()),
        ("4".into(), "4".into())
    );
    assert_eq!(serde_json::from_str::<Level>("4").unwrap(), level);
    for bad in ["0", "7", "-1", "300", ""] {
        assert!(bad.parse::<Level>().is_err() && serde_json::from_str::<Level>(bad).is_err());
    }
}

#[test]
fn a_choice_does_not_depend_on_what_the_engine_did_before() {
    let mut used = Engine::for_review();
    let stop = Stop::default();
    for variant in Variant::ALL {
        for game in random_game(variant, 3).step_by(5).take(8) {
            used.analyse(&game, Limit::nodes(5_000), &stop);
            for level in Level::ALL.into_iter().take(5) {
                let fresh = Engine::new().choose(&game, level, 11, &stop);
                assert_eq!(
                    used.choose(&game, level, 11, &stop),
                    fresh,
                    "level {level} in {game}"
                );
            }
        }
    }
}

#[test]
fn a_stopped_level_still_moves_and_a_finished_game_has_no_move() {
    let mut engine = Engine::new();
    let stop = Stop::default();
    stop.stop();
    for variant in Variant::ALL {
        let game = random_game(variant, 1).nth(12).unwrap();
        let finished = play(&mut engine, game.clone(), [Level::ALL[0]; 2], 0);
        for level in Level::ALL {
            assert_eq!(
                game.check(engine.choose(&game, level, 0, &stop).unwrap()),
                Ok(())
            );
            assert_eq!(engine.choose(&finished, level, 0, &stop), None);
        }
    }
}

#[test]
fn games_vary_with_the_seed() {
    let mut engine = Engine::new();
    for variant in Variant::ALL {
        for level in Level::ALL.into_iter().take(4) {
            let game = |seed| {
                play(&mut engine, Game::new(variant), [level; 2], seed)
                    .moves()
                    .to_vec()
            };
            assert!(
                (0..6).map(game).collect::<HashSet<_>>().len() >= 4,
                "{variant} at level {level}"
            );
        }
    }
}

#[test]
fn the_lowest_level_takes_a_plain_capture_but_may_miss_a_distant_one() {
    let mut engine = Engine::new();
    let mut times_taken = |position: &str| {
        let game = Game::from_position(Variant::Oware, position.parse().unwrap());
        let choices =
            (0..200).map(|seed| engine.choose(&game, Level::ALL[0], seed, &Stop::default()));
        choices.filter(|pit| pit.unwrap().letter() == 'F').count()
    };
    assert_eq!(times_taken("1-1-1-1-1-2-4-2-4-4-4-4-9-10-S"), 200);
    assert!((40..160).contains(&times_taken("1-1-1-1-1-6-4-4-4-4-4-2-7-8-S")));
}

#[test]
fn each_lower_level_beats_the_one_below() {
    let mut engine = Engine::new();
    for variant in Variant::ALL {
        // Oware's games are long, and its levels far apart.
        let games: u8 = if variant == Variant::Oware { 30 } else { 200 };
        for pair in Level::ALL[..4].windows(2) {
            let lead = |seed: u64| {
                let side = Side::ALL[seed as usize % 2];
                let mut levels = [pair[0]; 2];
                levels[side.index()] = pair[1];
                let opening = random_game(variant, seed / 2).nth(4).unwrap();
                play(&mut engine, opening, levels, seed)
                    .outcome()
                    .unwrap()
                    .margin(side)
                    .signum()
            };
            assert!(
                (0..games.into()).map(lead).sum::<i32>() >= i32::from(games / 5),
                "{variant} at level {}",
                pair[1]
            );
        }
    }
}

#[test]
#[ignore = "120 games at the top level take minutes"]
fn moving_first_in_kalah_the_top_level_always_wins() {
    let mut engine = Engine::new();
    for level in Level::ALL {
        for seed in 0..20 {
            let game = play(
                &mut engine,
                Game::new(Variant::Kalah),
                [Level::ALL[5], level],
                seed,
            );
            assert_eq!(
                game.outcome().unwrap().winner(),
                Some(Side::South),
                "{game:?}"
            );
        }
    }
}
