use std::{collections::HashSet, mem};

use mangala_rules::{Game, Pit, Position, Side, Step, Variant, parse_moves};

use super::Reason;

#[test]
fn plain_positions_get_the_plain_reason() {
    use Variant::{Kalah, Mangala, Oware};
    let pit = |letter| Pit::from_letter(letter).unwrap();
    for (variant, position, line, expected) in [
        (Oware, "1-0-0-0-0-1-1-1-0-0-0-0-23-21-S", "F", Reason::Wins),
        (
            Oware,
            "2-1-0-1-3-0-0-0-0-0-0-0-21-20-S",
            "E",
            Reason::OnlyMove,
        ),
        (
            Mangala,
            "2-3-1-2-6-3-4-2-7-4-3-2-5-4-S",
            "E",
            Reason::Captures { count: 8 },
        ),
        (
            Kalah,
            "1-0-0-1-0-0-0-3-0-0-0-0-10-33-S",
            "D",
            Reason::EndsGame,
        ),
        (
            Mangala,
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "DAa",
            Reason::ExtraTurn,
        ),
        (
            Kalah,
            "3-0-0-0-1-1-6-2-2-2-2-2-0-0-S",
            "FE",
            Reason::ExtraTurnThenCapture { count: 7 },
        ),
        (
            Kalah,
            "1-1-5-0-0-0-0-0-1-0-0-0-0-0-S",
            "C",
            Reason::Saves {
                pit: pit('C'),
                count: 5,
            },
        ),
        (
            Kalah,
            "0-0-1-0-0-0-1-1-5-0-0-0-0-0-N",
            "c",
            Reason::Saves {
                pit: pit('c'),
                count: 5,
            },
        ),
        (Oware, "0-0-0-0-2-1-0-0-0-0-0-0-0-0-S", "F", Reason::Feeds),
        (
            Oware,
            "1-0-0-0-1-0-1-0-1-0-0-0-0-0-S",
            "E",
            Reason::Threatens { count: 2 },
        ),
        (Oware, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A", Reason::LongRun),
    ] {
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
    let now = game.position();
    let position = Position::new(now.pits(), Side::ALL.map(|side| now.store(side)), side);
    Game::from_position(game.variant(), position.unwrap())
}

fn is_true(reason: Reason, game: &Game, played: Pit) -> bool {
    let (mover, mut after) = (played.side(), game.clone());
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
        Reason::ExtraTurn => steps.contains(&Step::ExtraTurn(mover)),
        Reason::ExtraTurnThenCapture { count } => {
            after.turn() == Some(mover) && most(&after) >= count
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
        Reason::ForcesWin => false,
        Reason::LongRun => Step::captured(&steps) == 0 && after.turn() == Some(!mover),
    }
}

#[test]
fn whatever_is_said_of_any_move_is_true() {
    let mut kinds = HashSet::new();
    for number in 0..90 {
        let (mut game, mut dice) = (Game::new(Variant::ALL[number % 3]), number);
        while game.outcome().is_none() {
            let moves: Vec<_> = game.legal_moves().collect();
            for &pit in &moves {
                let mut after = game.clone();
                after.play(pit).unwrap();
                let follow_up: Vec<_> = after.legal_moves().take(1).collect();
                let reason = Reason::of(&game, pit, &follow_up, false);
                assert!(
                    is_true(reason, &game, pit),
                    "{} {game} {pit}: {reason:?}",
                    game.variant()
                );
                kinds.insert(mem::discriminant(&reason));
            }
            dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            game.play(moves[(dice >> 16) % moves.len()]).unwrap();
        }
    }
    assert_eq!(kinds.len(), 12, "every reason but a proven win comes up");
}
