use mangala_rules::Game;

use crate::{
    trail::{Node, Trail},
    variants::{Rules, with_rules},
};

/// The same count as [`Game::perft`], made on the engine's packed board.
///
/// ```
/// use mangala_rules::{Game, Variant};
///
/// let game = Game::new(Variant::Oware);
/// assert_eq!(mangala_engine::perft(&game, 4), game.perft(4));
/// ```
pub fn perft(game: &Game, depth: u8) -> u64 {
    if game.outcome().is_some() {
        return u64::from(depth == 0);
    }
    with_rules!(game.variant(), R => count::<R>(&Node::of(game), depth, &mut Trail::of(game)))
}

fn count<R: Rules>(node: &Node, depth: u8, trail: &mut Trail) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut sequences = 0;
    trail.push::<R>(node.board);
    for pit in node.board.moves::<R>() {
        let next = node.after(&node.board.sow::<R>(pit));
        if depth == 1 {
            // The last moves are sown too, or the speed would not be that of sowing.
            std::hint::black_box(next.board);
            sequences += 1;
        } else if !trail.ends_at::<R>(&next) {
            sequences += count::<R>(&next, depth - 1, trail);
        }
    }
    trail.pop::<R>();
    sequences
}
