//! What makes each level. The numbers were tuned by matches, so that in every game each level
//! beats the one below about as often.

use mangala_rules::Variant;

use crate::{Level, novice::Sight};

/// How a level finds its moves: some by a search, and the rest as a novice does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// How well it sees when it does not search.
    pub(crate) sight: Sight,
    /// The percentage of moves that it searches for.
    pub(crate) attention: u32,
    /// The positions that a search visits.
    pub(crate) nodes: u64,
    /// It may play any move less than this many centiseeds from the best it found.
    pub(crate) spread: i32,
}

/// The sight's sowings, counting and foresight; then attention, nodes and spread.
type Numbers = (u32, u32, u32, u32, u64, i32);

const TOP: Numbers = (1, 100, 100, 100, 3_000_000, 8);

impl Style {
    pub(crate) fn of(level: Level, variant: Variant) -> Self {
        let ladder: [Numbers; 5] = match variant {
            Variant::Mangala => [
                (1, 85, 30, 0, 0, 0),
                (3, 82, 88, 0, 0, 0),
                (3, 88, 88, 30, 300, 40),
                (3, 90, 88, 60, 600, 30),
                (3, 90, 88, 85, 2_000, 25),
            ],
            Variant::Kalah => [
                (1, 60, 60, 0, 0, 0),
                (2, 85, 80, 0, 0, 0),
                (3, 90, 88, 34, 300, 40),
                (3, 90, 88, 66, 600, 30),
                (3, 90, 88, 90, 2_000, 25),
            ],
            // Depth tells most among players who never blunder, so most of it is added low on
            // the ladder, where it is least felt.
            Variant::Oware => [
                (1, 83, 100, 0, 0, 0),
                (1, 84, 100, 48, 2_000, 40),
                (1, 84, 100, 76, 12_000, 30),
                (1, 84, 100, 91, 70_000, 25),
                (1, 84, 100, 98, 600_000, 15),
            ],
        };
        let (sowings, counting, foresight, attention, nodes, spread) = ladder
            .get(usize::from(level.number() - 1))
            .copied()
            .unwrap_or(TOP);
        let sight = Sight {
            sowings,
            counting,
            foresight,
        };
        Self {
            sight,
            attention,
            nodes,
            spread,
        }
    }
}
