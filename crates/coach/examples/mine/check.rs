//! Whether a puzzle's answer is the only one.

use std::num::NonZeroUsize;

use mangala_coach::Aim;
use mangala_engine::{
    Engine, Limit, ScoredMove, Stop,
    tools::{Oracle, Resources, Solver},
};
use mangala_rules::{Game, Pit, Variant, Verdict};

use crate::Find;

/// Oware: the positions of the search that checks an answer.
const DEEP: u64 = 1_000_000;

/// A proof that needs more boards than this is not worth its time: there are other puzzles.
const MOST_BOARDS: u64 = 400_000;

/// The solver, in the games that it can solve.
pub struct Checker(Option<Oracle>);

impl Checker {
    pub fn new(variant: Variant) -> Self {
        let resources = Resources {
            threads: NonZeroUsize::MIN,
            megabytes: 256,
            checkpoint: None,
        };
        Self((!variant.is_oware_family()).then(|| {
            let solver = Solver::new(variant, resources).expect("there is memory");
            Oracle::new(solver, &Game::new(variant))
        }))
    }

    pub fn confirms(&self, engine: &mut Engine, find: &Find) -> bool {
        let (game, answer) = (&find.game, find.line[0]);
        let Some(oracle) = &self.0 else {
            let mut agrees =
                |nodes| standing_out(engine, game, nodes).is_some_and(|it| it.1.pit == answer);
            return agrees(DEEP / 10) && agrees(DEEP);
        };
        let (verdict, margin) = match find.aim {
            Aim::Draw => (Verdict::Draw, 0),
            _ => (Verdict::Win, 1),
        };
        let fails = |pit| oracle.keeps_within(game, pit, margin, MOST_BOARDS) == Some(false);
        oracle.verdict(game, answer, margin, MOST_BOARDS) == Some(verdict)
            && (game.legal_moves().filter(|&pit| pit != answer)).all(fails)
    }
}

/// The best move and what it achieves, if to a search it stands clearly above the rest.
pub fn standing_out(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Aim, ScoredMove)> {
    let moves = engine.analyse(game, Limit::nodes(nodes), &Stop::default());
    let [best, second, ..] = &moves.moves[..] else {
        return None;
    };
    let margins = (best.score.centiseeds, second.score.centiseeds);
    let aim = match (game.variant().is_oware_family(), margins) {
        (true, (250.., ..=-150)) => Aim::Lead,
        (false, (150.., ..=0)) => Aim::Win,
        (false, (-50..=50, ..=-300)) => Aim::Draw,
        _ => return None,
    };
    Some((aim, best.clone()))
}

/// The moves besides `answer` that may win: all that a deep search does not rule out.
pub fn slower_wins(engine: &mut Engine, game: &Game, answer: Pit) -> Vec<Pit> {
    let mut moves = (engine.analyse(game, Limit::nodes(2 * DEEP), &Stop::default())).moves;
    moves.retain(|it| {
        it.pit != answer && it.score.centiseeds > if it.score.proven { 0 } else { -100 }
    });
    moves.sort_by_key(|scored| scored.pit);
    moves.iter().map(|scored| scored.pit).collect()
}
