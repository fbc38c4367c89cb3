use std::{collections::HashSet, mem};

use mangala_engine::{Engine, Limit, Stop};
use mangala_rules::{Game, Pit, Side, Step, Variant, parse_moves};

use crate::{Adviser, Answer, Question, Reason};

#[test]
fn plain_positions_get_the_plain_reason() {
    use Variant::{Kalah, Mangala, Oware};
    let pit = |letter| Pit::from_letter(letter).unwrap();
    #[rustfmt::skip]
    let cases = [
        (Oware, "1-0-0-0-0-1-1-1-0-0-0-0-23-21-S", "F", Reason::Wins),
        (Oware, "2-1-0-1-3-0-0-0-0-0-0-0-21-20-S", "E", Reason::OnlyMove),
        (Mangala, "2-3-1-2-6-3-4-2-7-4-3-2-5-4-S", "E", Reason::Captures { count: 8 }),
        (Kalah, "1-0-0-1-0-0-0-3-0-0-0-0-10-33-S", "D", Reason::EndsGame),
        (Mangala, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "DAa", Reason::ExtraTurn),
        (Kalah, "3-0-0-0-1-1-6-2-2-2-2-2-0-0-S", "FE", Reason::ExtraTurnThenCapture { count: 7 }),
        (Kalah, "1-1-5-0-0-0-0-0-1-0-0-0-0-0-S", "C", Reason::Saves { pit: pit('C'), count: 5 }),
        (Kalah, "0-0-1-0-0-0-1-1-5-0-0-0-0-0-N", "c", Reason::Saves { pit: pit('c'), count: 5 }),
        (Oware, "0-0-0-0-2-1-0-0-0-0-0-0-0-0-S", "F", Reason::Feeds),
        (Oware, "1-0-0-0-1-0-1-0-1-0-0-0-0-0-S", "E", Reason::Threatens { count: 2 }),
        (Oware, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A", Reason::LongRun),
    ];
    for (variant, position, line, expected) in cases {
        let game = Game::from_position(variant, position.parse().unwrap());
        let line = parse_moves(line).unwrap();
        assert_eq!(
            Reason::of(&game, line[0], &line[1..], false),
            expected,
            "{position}"
        );
    }
}

/// Every way to play a turn: the game after it, and all its steps.
fn turns(game: &Game) -> Vec<(Game, Vec<Step>)> {
    let mut all = Vec::new();
    for pit in game.legal_moves() {
        let mut after = game.clone();
        let steps = after.play(pit).unwrap();
        if after.turn() == game.turn() {
            let longer = turns(&after).into_iter();
            all.extend(longer.map(|(end, more)| (end, [&steps[..], &more].concat())));
        } else {
            all.push((after, steps));
        }
    }
    all
}

fn most(game: &Game) -> u8 {
    let captures = turns(game)
        .into_iter()
        .map(|(_, steps)| Step::captured(&steps));
    captures.max().unwrap_or(0)
}

fn with_turn(game: &Game, side: Side) -> Game {
    Game::from_position(game.variant(), game.position().with_turn(side))
}

fn roll(dice: &mut usize, game: &Game) -> Pit {
    *dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345);
    let moves: Vec<_> = game.legal_moves().collect();
    moves[(*dice >> 16) % moves.len()]
}

/// Whether `side` wins with a long search: against the same for seed 0, or else against dice.
fn wins_when_played_out(game: &Game, side: Side, seed: usize) -> bool {
    let mut game = game.clone();
    let mut dice = seed;
    let mut engine = Engine::new();
    while let Some(turn) = game.turn() {
        let pit = if turn == side || seed == 0 {
            let best = engine.best(&game, Limit::nodes(200_000), &Stop::default(), |_| {});
            best.moves[0].pit
        } else {
            roll(&mut dice, &game)
        };
        game.play(pit).unwrap();
    }
    game.outcome().unwrap().winner() == Some(side)
}

fn is_true(reason: Reason, game: &Game, played: Pit) -> bool {
    let mover = played.side();
    let mut after = game.clone();
    let steps = after.play(played).unwrap();
    let won = after.outcome().map(|outcome| outcome.margin(mover) > 0);
    let takes = |game: &Game, wanted| {
        let mut steps = turns(game).into_iter().flat_map(|(_, steps)| steps);
        steps.any(|step| matches!(step, Step::Capture { pit, .. } if pit == wanted))
    };
    match reason {
        Reason::Wins => won == Some(true),
        Reason::EndsGame => won == Some(false),
        Reason::OnlyMove => game.legal_moves().eq([played]),
        Reason::Captures { count } => count > 0 && Step::captured(&steps) == count,
        Reason::ClaimsTuzdyk => {
            game.position().tuzdyk(mover).is_none() && after.position().tuzdyk(mover).is_some()
        }
        Reason::ExtraTurn => steps.contains(&Step::ExtraTurn(mover)),
        Reason::ExtraTurnThenCapture { count } => {
            let captures = |next| Step::captured(&after.preview(next).unwrap());
            after.turn() == Some(mover) && after.legal_moves().any(|next| captures(next) == count)
        }
        Reason::Saves { pit, count } => {
            (pit.side(), game.position().seeds(pit)) == (mover, count)
                && takes(&with_turn(game, !mover), pit)
                && !takes(&after, pit)
                && most(&after) < count
        }
        Reason::SetsUpCapture { count } => {
            turns(&after).iter().map(|(next, _)| most(next)).min() == Some(count)
        }
        Reason::Feeds => game.position().row(!mover) == 0 && after.position().row(!mover) > 0,
        Reason::LeavesNoCapture => {
            most(&after) == 0 && turns(game).iter().any(|(other, _)| most(other) > 0)
        }
        Reason::Threatens { count } => count > 0 && most(&with_turn(&after, mover)) == count,
        Reason::ForcesWin => (0..4).all(|seed| wins_when_played_out(&after, mover, seed)),
        Reason::LongRun => Step::captured(&steps) == 0 && after.turn() == Some(!mover),
    }
}

/// Every position of `games` seeded games.
fn positions(variant: Variant, games: usize) -> impl Iterator<Item = Game> {
    (0..games).flat_map(move |mut dice| {
        let mut game = Game::new(variant);
        while game.outcome().is_none() {
            game.play(roll(&mut dice, &game)).unwrap();
        }
        (0..game.moves().len()).map(move |length| game.at(length))
    })
}

/// Every way to finish the turn of `side`, as its sowings.
fn follow_ups(game: &Game, side: Side) -> Vec<Vec<Pit>> {
    if game.turn() != Some(side) {
        return vec![Vec::new()];
    }
    let lines = game.legal_moves().flat_map(|pit| {
        let mut after = game.clone();
        after.play(pit).unwrap();
        let rests = follow_ups(&after, side).into_iter();
        rests.map(move |rest| [vec![pit], rest].concat())
    });
    lines.collect()
}

#[test]
fn whatever_is_said_of_any_move_is_true() {
    // Only two games have extra turns, one feeds, and one has tuzdyks. A proven win takes a search.
    for (variant, expected) in Variant::ALL.into_iter().zip([11, 11, 10, 10, 9]) {
        let mut kinds = HashSet::new();
        for game in positions(variant, 100) {
            for line in follow_ups(&game, game.position().turn()) {
                let pit = line[0];
                let reason = Reason::of(&game, line[0], &line[1..], false);
                assert!(
                    is_true(reason, &game, pit),
                    "{variant} {game} {line:?}: {reason:?}"
                );
                kinds.insert(mem::discriminant(&reason));
            }
        }
        assert_eq!(kinds.len(), expected, "{variant}");
    }
}

#[test]
fn whatever_is_said_of_the_best_move_comes_true() {
    for variant in Variant::ALL {
        let mut engine = Engine::new();
        let mut proven_wins = 0;
        // Bestemshe's stones seldom get few enough for an exact margin.
        let games = if variant == Variant::Bestemshe {
            150
        } else {
            30
        };
        for game in positions(variant, games) {
            let analysis = engine.analyse(&game, Limit::nodes(20_000), &Stop::default());
            let pit = analysis.moves[0].pit;
            let reason = Reason::of_found(&game, &analysis.moves[0]);
            assert!(
                is_true(reason, &game, pit),
                "{variant} {game} {pit}: {reason:?}"
            );
            proven_wins += usize::from(reason == Reason::ForcesWin);
        }
        assert!(proven_wins >= 5, "{variant}: {proven_wins}");
    }
}

#[test]
fn a_capture_after_two_extra_turns_is_not_promised_of_the_next_move() {
    let position = "1-2-4-3-0-0-3-4-2-2-0-1-13-13-S".parse().unwrap();
    let game = Game::from_position(Variant::Kalah, position);
    let question = Question::Hint { game: game.clone() };
    let Answer::Hint(hint) = Adviser::new().answer(&question, &Stop::default()) else {
        panic!("the game is not over");
    };
    assert_eq!(hint.reason, Reason::ExtraTurn);
    assert!(is_true(hint.reason, &game, hint.pit));
}
