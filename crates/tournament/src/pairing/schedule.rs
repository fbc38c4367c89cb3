//! Whether so many more rounds can be paired, whatever their results.
//!
//! Splitting a graph into perfect matchings is NP-hard, so rounds are drawn at random, from a fixed
//! seed, until they fit.

use integer_blossom::max_weight_matching;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// No more rounds than this are looked ahead. With 32 players or fewer, that is all that can matter.
const HORIZON: usize = 16;

/// The most draws, and the fewest however many players there are.
const MOST_DRAWS: usize = 200;
const FEWEST_DRAWS: usize = 8;

/// Between those, the draws of one round weigh about this many pairs in all.
const PAIRS_WEIGHED: usize = 320_000;

/// Who may still meet whom, among an even number of seats. A bye is a meeting with an empty one.
#[derive(Clone)]
pub(super) struct Unmet {
    seats: usize,
    may_meet: Vec<bool>,
}

impl Unmet {
    pub(super) fn new(seats: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let pairs = (0..seats * seats).map(|pair| (pair / seats, pair % seats));
        let may_meet = pairs.map(|(one, other)| one != other && may_meet(one, other));
        Self {
            seats,
            may_meet: may_meet.collect(),
        }
    }

    /// The same once these `pairs` have met.
    pub(super) fn after(&self, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut left = self.clone();
        for (one, other) in pairs {
            left.may_meet[one * self.seats + other] = false;
            left.may_meet[other * self.seats + one] = false;
        }
        left
    }

    /// How many opponents are left to whoever has the fewest. There cannot be more rounds.
    pub(super) fn fewest_opponents(&self) -> usize {
        let count = |row: &[bool]| row.iter().filter(|&&may_meet| may_meet).count();
        let rows = self.may_meet.chunks(self.seats);
        rows.map(count).min().unwrap_or(0)
    }

    pub(super) fn allows(&self, rounds: usize) -> bool {
        // While everybody can meet half of the seats, a round can always be paired (Dirac).
        2 * self.fewest_opponents() >= self.seats || self.schedule(rounds).is_some()
    }

    /// So many rounds, each as the seat that every seat meets.
    pub(super) fn schedule(&self, rounds: usize) -> Option<Vec<Vec<usize>>> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let draws = match rounds {
            0 | 1 => 1,
            _ => (PAIRS_WEIGHED / self.may_meet.len()).clamp(FEWEST_DRAWS, MOST_DRAWS),
        };
        (0..draws).find_map(|_| self.draw(rounds.min(HORIZON), &mut random))
    }

    fn draw(&self, rounds: usize, random: &mut Xoshiro256PlusPlus) -> Option<Vec<Vec<usize>>> {
        let mut left = self.clone();
        let round = |_| {
            // One more pair outweighs any difference that chance makes.
            let of_a_pair = 256 * self.seats as i128;
            let weight = |&may_meet: &bool| match may_meet {
                true => of_a_pair + i128::from(random.random::<u8>()),
                false => 0,
            };
            let weights = Vec::from_iter(left.may_meet.iter().map(weight));
            let mates = max_weight_matching(&weights, self.seats);
            let mates: Vec<usize> = mates.into_iter().collect::<Option<_>>()?;
            left = left.after(mates.iter().copied().enumerate());
            Some(mates)
        };
        (0..rounds).map(round).collect()
    }
}
