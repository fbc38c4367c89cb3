use mangala_rules::Game;

use crate::{
    board::Board,
    const_variant::{ConstVariant, with_variant},
    history::History,
    node::SearchNode,
};

/// The same count as [`Game::perft`], made on the engine's own board.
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
    with_variant!(game.variant(), V => count::<V>(&SearchNode::of(game), depth, &mut History::of(game)))
}

fn count<V: ConstVariant>(
    node: &SearchNode<V::Board>,
    depth: u8,
    history: &mut History<V::Board>,
) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut sequences = 0;
    history.push::<V>(node.board);
    for pit in node.board.moves::<V>() {
        let next = node.after(&node.board.sow::<V>(pit));
        if depth == 1 {
            // The last moves are sown too, or the speed would not be that of sowing.
            std::hint::black_box(next.board);
            sequences += 1;
        } else if !history.ends_at::<V>(&next) {
            sequences += count::<V>(&next, depth - 1, history);
        }
    }
    history.pop::<V>();
    sequences
}
