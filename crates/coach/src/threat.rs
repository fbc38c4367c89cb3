//! What can be captured within a turn or two. A turn runs through its extra turns.
//! A game that is lent mutably is given back as it was.

use mangala_rules::{Game, Pit, Step};

/// The position as it would be if the side to move could pass.
pub(crate) fn passed(game: &Game) -> Game {
    let now = game.position();
    Game::from_position(game.variant(), now.with_turn(!now.turn()))
}

/// Shows `visit` every way to play the turn: the game after it, and its last sowing's steps.
/// Only that sowing can capture, since a capture ends the turn.
fn each_turn(game: &mut Game, visit: &mut dyn FnMut(&mut Game, &[Step])) {
    let mover = game.position().turn();
    let length = game.moves().len();
    for pit in game.variant().shape().row(mover) {
        if let Ok(steps) = game.play(pit) {
            if game.turn() == Some(mover) {
                each_turn(game, visit);
            } else {
                visit(game, &steps);
            }
            game.rewind(length);
        }
    }
}

fn taken(steps: &[Step]) -> impl Iterator<Item = Pit> {
    steps.iter().filter_map(|step| match step {
        Step::Capture { pit, .. } => Some(*pit),
        _ => None,
    })
}

/// The most that the side to move can capture this turn.
pub(crate) fn best_capture(game: &mut Game) -> u8 {
    let mut best = 0;
    each_turn(game, &mut |_, steps| best = best.max(Step::captured(steps)));
    best
}

/// Whether the side to move can capture `pit` this turn.
pub(crate) fn can_take(game: &mut Game, pit: Pit) -> bool {
    let mut can = false;
    each_turn(game, &mut |_, steps| {
        can |= taken(steps).any(|taken| taken == pit)
    });
    can
}

/// The pits of the side to move that the opponent could capture, were it their turn.
pub(crate) fn threatened(game: &Game) -> Vec<Pit> {
    let mut passed = passed(game);
    let row = game.variant().shape().row(game.position().turn());
    row.filter(|&pit| can_take(&mut passed, pit)).collect()
}

/// How much the waiting side can capture on their next turn, however this one is played.
pub(crate) fn sure_capture(game: &mut Game) -> u8 {
    let mut least = None;
    each_turn(game, &mut |after, _| {
        if least != Some(0) {
            let count = best_capture(after);
            least = Some(least.map_or(count, |least: u8| least.min(count)));
        }
    });
    least.unwrap_or(0)
}

/// Whether some way to play this turn lets the opponent capture.
pub(crate) fn can_concede(game: &mut Game) -> bool {
    let mut can = false;
    each_turn(game, &mut |after, _| can = can || best_capture(after) > 0);
    can
}
