//! Whether a puzzle's answer is the only one, in the games that the solver can solve.

use std::num::NonZeroUsize;

use mangala_coach::Aim;
use mangala_engine::{
    Engine, Limit, ScoredMove, Stop,
    tools::{Oracle, Resources, Solver},
};
use mangala_rules::{Game, Pit, Variant, Verdict};

/// A proof that needs more boards than this is not worth its time: there are other puzzles.
const MOST_BOARDS: u64 = 400_000;

pub fn oracle(variant: Variant) -> Oracle {
    let resources = Resources {
        threads: NonZeroUsize::MIN,
        megabytes: 256,
        checkpoint: None,
    };
    let solver = Solver::new(variant, resources).expect("there is memory");
    Oracle::new(solver, &Game::new(variant))
}

pub fn confirms(oracle: &Oracle, game: &Game, answer: Pit, aim: Aim) -> bool {
    let (verdict, margin) = match aim {
        Aim::Draw => (Verdict::Draw, 0),
        _ => (Verdict::Win, 1),
    };
    let fails = |pit| oracle.keeps_within(game, pit, margin, MOST_BOARDS) == Some(false);
    oracle.verdict(game, answer, margin, MOST_BOARDS) == Some(verdict)
        && (game.legal_moves().filter(|&pit| pit != answer)).all(fails)
}

/// The best move and what it achieves, if to a search it stands clearly above the rest.
pub fn standing_out(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Aim, ScoredMove)> {
    let moves = engine.analyse(game, Limit::nodes(nodes), &Stop::default());
    let [best, second, ..] = &moves.moves[..] else {
        return None;
    };
    let aim = match (best.score.centiseeds, second.score.centiseeds) {
        (150.., ..=0) => Aim::Win,
        (-50..=50, ..=-300) => Aim::Draw,
        _ => return None,
    };
    Some((aim, best.clone()))
}
