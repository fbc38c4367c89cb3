//! The lower levels. They count only what reaches the stores, look a few sowings ahead, and miss
//! things as people do: the longer a sowing and the further off, the likelier that they do not
//! see how it ends. A capture by a short sowing of their own they always see.

use mangala_rules::Game;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    board::Board, const_variant::ConstVariant, history::History, node::SearchNode,
    strength::Strength,
};

/// Where a sowing of up to this many seeds ends is plain without counting.
const PLAIN: usize = 3;

/// The moves that look best.
pub(crate) fn favourites<V: ConstVariant>(
    game: &Game,
    strength: Strength,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<usize> {
    let node = SearchNode::<V::Board>::of(game);
    let mut history = History::of(game);
    history.push::<V>(node.board);
    let mut novice = Novice::<V> {
        strength,
        history,
        rng,
    };
    let moves = node.board.moves::<V>();
    let valued = Vec::from_iter(moves.map(|pit| (pit, novice.imagine(&node, pit, 0))));
    let best = valued.iter().map(|&(_, value)| value).max();
    let favourites = valued.into_iter().filter(|&(_, value)| Some(value) == best);
    favourites.map(|(pit, _)| pit).collect()
}

struct Novice<'a, V: ConstVariant> {
    strength: Strength,
    history: History<V::Board>,
    rng: &'a mut Xoshiro256PlusPlus,
}

impl<V: ConstVariant> Novice<'_, V> {
    /// The seeds that a move seems to gain on the opponent, `ahead` sowings from now.
    fn imagine(&mut self, from: &SearchNode<V::Board>, pit: usize, ahead: u32) -> i32 {
        let seeds = from.board.own_seeds(pit);
        let sown = from.board.sow::<V>(pit);
        let node = from.after(&sown);
        // A lone seed for the store is as easy to overlook as a capture one sowing further off.
        let sees = self.sees(seeds, ahead + u32::from(sown.gain == 1));
        let gain = if sees { sown.gain } else { 0 };
        if self.history.ends_at::<V>(&node) {
            let sweep = sown.for_mover(node.sweep::<V>());
            return if sees { gain + sweep } else { 0 };
        }
        if ahead + 1 == self.strength.lookahead || sown.again && !sees {
            return gain;
        }
        self.history.push::<V>(node.board);
        let moves = node.board.moves::<V>();
        let reply = moves.map(|pit| self.imagine(&node, pit, ahead + 1)).max();
        self.history.pop::<V>();
        gain + sown.for_mover(reply.unwrap_or(0))
    }

    fn sees(&mut self, seeds: usize, ahead: u32) -> bool {
        (PLAIN..seeds).all(|_| self.rng.random_ratio(self.strength.counting, 100))
            && (0..ahead).all(|_| self.rng.random_ratio(self.strength.foresight, 100))
    }
}
