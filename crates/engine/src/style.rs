//! What makes each level.

use mangala_rules::Variant;

use crate::{Level, novice::Sight, variants::data};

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
pub(crate) type Numbers = (u32, u32, u32, u32, u64, i32);

const TOP: Numbers = (1, 100, 100, 100, 3_000_000, 8);

impl Style {
    pub(crate) fn of(level: Level, variant: Variant) -> Self {
        let (sowings, counting, foresight, attention, nodes, spread) = data(variant)
            .levels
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
