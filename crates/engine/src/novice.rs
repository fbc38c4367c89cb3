//! The lower levels. They count only what reaches the stores, look a few sowings ahead, and miss
//! things as people do: the longer a sowing and the further off, the likelier that they do not
//! see how it ends. A capture by a short sowing of their own they always see.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    board::seeds_in,
    trail::{Node, Trail},
    variants::Rules,
};

/// Where a sowing of up to this many seeds ends is plain without counting.
const PLAIN: usize = 3;

/// How far and how well a player sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// The sowings looked at, the first included.
    pub(crate) sowings: u32,
    /// The percentage of times that each seed beyond the plain ones is counted right.
    pub(crate) counting: u32,
    /// The percentage of times that the picture of the board survives each imagined sowing.
    pub(crate) foresight: u32,
}

pub(crate) struct Novice<'a> {
    pub(crate) sight: Sight,
    pub(crate) trail: Trail,
    pub(crate) rng: &'a mut Xoshiro256PlusPlus,
}

impl Novice<'_> {
    /// The moves that look best.
    pub(crate) fn favourites<R: Rules>(&mut self, node: &Node) -> Vec<usize> {
        self.trail.push::<R>(node.board);
        let moves = node.board.moves::<R>();
        let valued: Vec<_> = moves
            .map(|pit| (pit, self.imagine::<R>(node, pit, 0)))
            .collect();
        let best = valued.iter().map(|&(_, value)| value).max();
        let favourites = valued.into_iter().filter(|&(_, value)| Some(value) == best);
        favourites.map(|(pit, _)| pit).collect()
    }

    /// The seeds that a move seems to gain on the opponent, `ahead` sowings from now.
    fn imagine<R: Rules>(&mut self, from: &Node, pit: usize, ahead: u32) -> i32 {
        let seeds = seeds_in(from.board.own, pit);
        let sown = from.board.sow::<R>(pit);
        let node = from.after(&sown);
        // A lone seed for the store is as easy to overlook as a capture one sowing further off.
        let sees = self.sees(seeds, ahead + u32::from(sown.gain == 1));
        let gain = if sees { sown.gain } else { 0 };
        if self.trail.ends_at::<R>(&node) {
            return gain
                + if sees {
                    sown.for_mover(node.board.sweep::<R>())
                } else {
                    0
                };
        }
        if ahead + 1 == self.sight.sowings || sown.again && !sees {
            return gain;
        }
        self.trail.push::<R>(node.board);
        let moves = node.board.moves::<R>();
        let reply = moves
            .map(|pit| self.imagine::<R>(&node, pit, ahead + 1))
            .max();
        self.trail.pop::<R>();
        gain + sown.for_mover(reply.unwrap_or(0))
    }

    fn sees(&mut self, seeds: usize, ahead: u32) -> bool {
        let Sight {
            counting,
            foresight,
            ..
        } = self.sight;
        (PLAIN..seeds).all(|_| self.rng.random_ratio(counting, 100))
            && (0..ahead).all(|_| self.rng.random_ratio(foresight, 100))
    }
}
