//! The heaviest way to pair everybody (the blossom algorithm).
//!
//! Its time grows with the cube of the players. So a large field is paired a block at a time, and
//! the worst pairs of all the blocks are then paired afresh among themselves.

use integer_blossom::max_weight_matching;

/// The most seats that are paired in one go.
const MOST_AT_ONCE: usize = 256;
/// How many seats of a larger field make a block.
const BLOCK: usize = 96;
/// How often the worst pairs are gone over.
const MOST_REPAIRS: usize = 4;

/// Two seats, the lower number first.
pub(super) type Pair = (usize, usize);

/// What each pair of an even number of seats is worth. One that may not meet is worth 0.
#[derive(Clone)]
pub(super) struct Weights {
    seats: usize,
    weights: Vec<i128>,
}

impl Weights {
    pub(super) fn new(seats: usize) -> Self {
        let weights = vec![0; seats * seats];
        Self { seats, weights }
    }

    pub(super) fn set(&mut self, (one, other): Pair, weight: i128) {
        self.weights[one * self.seats + other] = weight;
    }

    fn of(&self, (one, other): Pair) -> i128 {
        self.weights[one * self.seats + other]
    }

    pub(super) fn total(&self, pairs: &[Pair]) -> i128 {
        pairs.iter().map(|&pair| self.of(pair)).sum()
    }

    /// Pairs every seat, if that can be done. `order` has them all, each beside its likeliest mate.
    pub(super) fn pair_all(&self, order: &[usize]) -> Option<Vec<Pair>> {
        let in_blocks = (self.seats > MOST_AT_ONCE).then(|| self.in_blocks(order));
        in_blocks
            .flatten()
            .or_else(|| self.heaviest(order.to_vec()))
    }

    pub(super) fn heaviest(&self, mut seats: Vec<usize>) -> Option<Vec<Pair>> {
        seats.sort_unstable();
        let row = |&one: &usize| seats.iter().map(move |&other| self.of((one, other)));
        let weights = Vec::from_iter(seats.iter().flat_map(row));
        let mates = max_weight_matching(&weights, seats.len()).into_iter();
        let mates: Vec<usize> = mates.collect::<Option<_>>()?;
        let pairs = mates
            .into_iter()
            .enumerate()
            .filter(|(one, mate)| one < mate);
        Some(pairs.map(|(one, mate)| (seats[one], seats[mate])).collect())
    }

    pub(super) fn in_blocks(&self, order: &[usize]) -> Option<Vec<Pair>> {
        let mut pairs = Vec::new();
        // From the end, so that the block with the bye is a whole one.
        let mut blocks = Vec::from_iter(order.rchunks(BLOCK).map(<[_]>::to_vec));
        // A few leaders by themselves may all have met.
        let leaders = blocks.pop()?;
        blocks.last_mut()?.extend(leaders);
        for block in blocks {
            pairs.extend(self.heaviest(block)?);
        }
        for _ in 0..MOST_REPAIRS {
            pairs.sort_by_key(|&pair| self.of(pair));
            let worst = &mut pairs[..MOST_AT_ONCE / 2];
            let seats = worst.iter().flat_map(|&(one, other)| [one, other]);
            let better = self.heaviest(seats.collect())?;
            if self.total(&better) == self.total(worst) {
                break;
            }
            worst.copy_from_slice(&better);
        }
        Some(pairs)
    }
}
