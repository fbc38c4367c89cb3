//! What a person can see: the seeds that reach the stores within a few turns.

use mangala_rules::{Game, Pit, Side};

/// The most turns after the answer's that a person is asked to count through.
const MOST_TURNS: usize = 4;

/// By how many seeds the answer must then be ahead of every other move.
const CLEAR: i32 = 2;

/// As much of `line` as it takes to see why its first move is best, if that can be seen at all.
/// A line that ends the game soon after is kept whole.
pub fn line_to_the_point(game: &Game, line: &[Pit]) -> Option<Vec<Pit>> {
    let turns = (1..=MOST_TURNS).find(|&turns| lead_over_others(game, line[0], turns) >= CLEAR)?;
    let seen = line.chunk_by(|one, next| one.side() == next.side());
    let seen = Vec::from_iter(seen.take(turns + 1).flatten().copied());
    let mut after = game.clone();
    let ends = line.iter().all(|&pit| after.play(pit).is_ok()) && after.outcome().is_some();
    Some(if ends && line.len() <= seen.len() + 3 {
        line.into()
    } else {
        seen
    })
}

/// How much better `answer` does than the next move, by the stores after this many more turns.
/// With none, it is by that one sowing.
pub fn lead_over_others(game: &Game, answer: Pit, turns: usize) -> i32 {
    let turns = turns + usize::from(turns > 0);
    let value = |pit| after(&mut game.clone(), pit, turns, i32::MIN, i32::MAX);
    let others = game.legal_moves().filter(|&pit| pit != answer);
    value(answer) - others.map(value).max().unwrap_or(0)
}

/// South's lead after `pit` and the best play for `turns` turns, that of `pit` included.
fn after(game: &mut Game, pit: Pit, turns: usize, mut alpha: i32, mut beta: i32) -> i32 {
    let length = game.moves().len();
    game.play(pit).expect("only legal moves are tried");
    let turns = turns.saturating_sub(usize::from(game.turn() != Some(pit.side())));
    let [south, north] = Side::ALL.map(|side| i32::from(game.position().store(side)));
    let mut lead = south - north;
    if let Some(mover) = game.turn().filter(|_| turns > 0) {
        for next in game.variant().shape().row(mover).rev() {
            if alpha < beta && game.check(next).is_ok() {
                let value = after(game, next, turns, alpha, beta);
                match mover {
                    Side::South => alpha = alpha.max(value),
                    Side::North => beta = beta.min(value),
                }
            }
        }
        lead = if mover == Side::South { alpha } else { beta };
    }
    game.rewind(length);
    lead
}
