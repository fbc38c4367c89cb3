//! How the top level plays Mangala and Kalah: a move that is proven to keep its guarantee, and of
//! those the one that is hardest to answer.

use mangala_rules::{Game, Pit};
use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    analysis::ScoredMove,
    board::{index_of, pit_of},
    const_variant::PackedVariant,
    limit::{Limit, Stop},
    node::SearchNode,
    search::Spread,
    searcher::{Query, Searcher},
};

/// The boards that finding a safe move may take, where there may be none.
pub(crate) const MOST_BOARDS: u64 = 600_000;

/// A book ends, and a move that is liked better is played, where its proof takes no more than
/// this. The proofs that follow are parts of that one, and so are found well within the limit.
pub(crate) const QUICK_BOARDS: u64 = 200_000;

/// The search that finds the moves worth proving. Margins go in steps of two seeds, so moves
/// within this spread of the best are taken to be as good.
const GOOD_MOVES: Query = Query::new(Limit::nodes(300_000), Spread::Within(50));

/// The search that finds which replies hold.
const REPLIES: Query = Query::new(Limit::nodes(12_000), Spread::Within(100));

/// A move that is proven to keep `margin`, if one is found within `most_boards`.
pub(crate) fn safe_move<V: PackedVariant>(
    searcher: &mut Searcher,
    game: &Game,
    margin: i32,
    most_boards: u64,
    rng: &mut Xoshiro256PlusPlus,
    stop: &Stop,
) -> Option<Pit> {
    let node = SearchNode::of(game);
    let safe = searcher.prove::<V, _>(node.board, most_boards, stop, |prover| {
        prover.find_safe_move(&node, margin)
    })?;
    let liked = hardest_to_answer(searcher, game, Some(rng), stop);
    let harder = searcher.prove::<V, _>(node.board, QUICK_BOARDS, stop, |prover| {
        let mut liked = liked.into_iter().map(index_of);
        liked.find(|&pit| pit == safe || prover.keeps(&node, pit, margin) == Some(true))
    });
    Some(pit_of(game.position().turn(), harder.unwrap_or(safe)))
}

/// The moves that seem as good as any, the hardest to answer first. Ties are broken by chance, or
/// without `rng` by the search's score.
pub(crate) fn hardest_to_answer(
    searcher: &mut Searcher,
    game: &Game,
    rng: Option<&mut Xoshiro256PlusPlus>,
    stop: &Stop,
) -> Vec<Pit> {
    let mut moves = searcher.good_moves(game, GOOD_MOVES, stop);
    if let Some(rng) = rng {
        moves.shuffle(rng);
    }
    moves.sort_by_cached_key(|scored| ease_of_answer(searcher, game, scored, stop));
    moves.iter().map(|scored| scored.pit).collect()
}

/// The percentage of the opponent's replies that give nothing away.
fn ease_of_answer(searcher: &mut Searcher, game: &Game, scored: &ScoredMove, stop: &Stop) -> usize {
    let mut after = game.clone();
    let mover = scored.pit.side();
    for &pit in scored.line.iter().take_while(|pit| pit.side() == mover) {
        after.play(pit).expect("a line is legal");
    }
    let holding = searcher.good_moves(&after, REPLIES, stop).len();
    let replies = after.legal_moves().count();
    // A game that is over leaves nothing to get wrong.
    (100 * holding).checked_div(replies).unwrap_or(100)
}
