//! The first move of a search: deepening turn by turn, and the best lines.

use std::cmp::Reverse;

use mangala_rules::{Pit, Side};

use super::pvs::{Child, INFINITY, Search, WIN};
use crate::{
    analysis::{Analysis, Margin, ScoredMove},
    board::{Board, PitSet, pit_of},
    const_variant::ConstVariant,
    node::SearchNode,
};

/// The most that a remembered depth can hold.
const DEEPEST: u8 = 127;

/// Which moves a search must value. The fewer, the deeper it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spread {
    /// Every move, by its margin alone.
    All,
    /// The move with the best margin.
    #[cfg(feature = "tools")]
    BestMargin,
    /// The best, and those less than this many centiseeds worse. A sure win comes before margin.
    Within(i32),
}

/// What the search to one depth found.
#[derive(Default)]
pub(crate) struct Iteration {
    /// The moves within the spread, best first.
    pub(crate) moves: Vec<RootMove>,
    depth: u8,
    /// Whether looking deeper could change nothing.
    proven: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub(crate) pit: usize,
    pub(crate) value: Margin,
}

/// A move, and its value at the depth before.
struct Expected<B> {
    child: Child<B>,
    centiseeds: i32,
}

impl<V: ConstVariant> Search<'_, V> {
    /// Searches ever deeper until the budget is spent or the result is sure, and tells `report`
    /// of each depth. The first is always finished, so there is always a move.
    pub(crate) fn deepen(
        &mut self,
        root: &SearchNode<V::Board>,
        spread: Spread,
        mut report: impl FnMut(&mut Self, &Iteration),
    ) -> Iteration {
        let prefers_win = matches!(spread, Spread::Within(_));
        self.win = if prefers_win { WIN } else { 0 };
        self.history.push::<V>(root.board);
        let mut order = Vec::new();
        for pit in root.board.moves::<V>() {
            let child = self.expand(root, pit);
            let centiseeds = child.static_value.centiseeds;
            order.push(Expected { child, centiseeds });
        }
        let mut last = Iteration::default();

        for depth in 1..=self.budget.limit.depth.clamp(1, DEEPEST) {
            self.next_check = if depth == 1 { u64::MAX } else { 0 };
            order.sort_by_key(|expected| Reverse(expected.centiseeds));
            let iteration = self.iterate(root, &mut order, depth, spread);
            let Some(&best) = iteration.moves.first() else {
                break;
            };
            if self.spent {
                // Half a depth still counts if it showed a move to be better than those chosen.
                if !last.moves.iter().any(|chosen| chosen.pit == best.pit) {
                    last.moves = iteration.moves;
                }
                break;
            }
            // When all moves lose, the one that seemed best a turn earlier resists longest.
            if best.value.centiseeds < -WIN / 2 && !iteration.proven && depth > 1 {
                last.moves.truncate(1);
                last.moves[0].value = best.value;
                break;
            }
            last = iteration;
            report(self, &last);
            if last.proven || best.value.centiseeds > WIN / 2 {
                break;
            }
        }
        last
    }

    fn iterate(
        &mut self,
        root: &SearchNode<V::Board>,
        order: &mut [Expected<V::Board>],
        depth: u8,
        spread: Spread,
    ) -> Iteration {
        let mut moves = Vec::new();
        let mut floor = -INFINITY;
        let mut proven = true;
        for expected in order {
            let mut value = Margin::estimated(INFINITY);
            if floor > -INFINITY {
                value = self.search_move(root, &expected.child, depth.into(), floor, floor + 1);
            }
            if value.centiseeds > floor {
                value = self.aspiration_search(root, expected, depth.into(), floor);
            }
            if self.spent {
                break;
            }
            proven &= value.proven;
            expected.centiseeds = value.centiseeds;
            if value.centiseeds > floor {
                let pit = expected.child.pit;
                moves.push(RootMove { pit, value });
                floor = match spread {
                    Spread::All => floor,
                    #[cfg(feature = "tools")]
                    Spread::BestMargin => value.centiseeds,
                    Spread::Within(spread) => floor.max(value.centiseeds - spread),
                };
            }
        }
        moves.sort_by_key(|found| Reverse(found.value.centiseeds));
        moves.retain(|found| found.value.centiseeds >= floor);
        Iteration {
            moves,
            depth,
            proven,
        }
    }

    /// A move's value if it is above `floor`, by windows that widen around what is `expected`.
    fn aspiration_search(
        &mut self,
        root: &SearchNode<V::Board>,
        expected: &Expected<V::Board>,
        depth: i32,
        floor: i32,
    ) -> Margin {
        let mut width = 40;
        let mut alpha = (expected.centiseeds - width).max(floor);
        let mut beta = expected.centiseeds.max(alpha) + width;
        loop {
            let value = self.search_move(root, &expected.child, depth, alpha, beta);
            width = (2 * width).min(INFINITY);
            match value.centiseeds {
                _ if self.spent => return value,
                low if low <= alpha && alpha > floor => alpha = (low - width).max(floor),
                high if high >= beta => beta = (high + width).min(INFINITY),
                _ => return value,
            }
        }
    }

    /// An iteration as the library gives it, with `mover` to play at `root`.
    pub(crate) fn describe(
        &mut self,
        root: &SearchNode<V::Board>,
        mover: Side,
        iteration: &Iteration,
    ) -> Analysis {
        let nodes = self.nodes;
        let moves = iteration.moves.iter().map(|&RootMove { pit, value }| {
            let mut score = value;
            score.centiseeds += 100 * root.lead;
            if value.centiseeds.abs() > WIN / 2 {
                score.centiseeds -= WIN * value.centiseeds.signum();
            }
            ScoredMove {
                pit: pit_of(mover, pit),
                score,
                line: self.line(*root, mover, pit, iteration.depth),
            }
        });
        let moves = moves.collect();
        self.nodes = nodes;
        Analysis {
            moves,
            depth: iteration.depth,
            nodes,
        }
    }

    /// The best play from `pit` on, as far as it is remembered or in the exact tables.
    fn line(
        &mut self,
        mut node: SearchNode<V::Board>,
        mut mover: Side,
        mut pit: usize,
        depth: u8,
    ) -> Vec<Pit> {
        let history = self.history.clone();
        let mut line = Vec::new();
        let mut turns = 0;
        loop {
            line.push(pit_of(mover, pit));
            let sown = node.board.sow::<V>(pit);
            node = node.after(&sown);
            if !sown.again {
                mover = !mover;
                turns += 1;
            }
            if self.history.ends_at::<V>(&node) {
                break;
            }
            self.history.push::<V>(node.board);
            let mut moves = node.board.moves::<V>();
            let next = if !V::CAN_RECUR
                && node.board.seeds() as usize <= self.evaluator.endgame_seeds
            {
                moves.max_by_key(|&pit| self.expand(&node, pit).static_value.centiseeds)
            } else {
                let known = self.transpositions.get(node.hash::<V>());
                let known = known.filter(|known| known.value.proven || turns < u32::from(depth));
                let pit = known.map(|known| known.pit);
                pit.filter(|&pit| moves.remove(pit))
            };
            let Some(next) = next else { break };
            pit = next;
        }
        self.history = history;
        line
    }
}
