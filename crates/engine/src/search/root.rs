//! The first move of a search: deepening turn by turn, and the best lines.

use std::{cmp::Reverse, marker::PhantomData};

use mangala_rules::Side;

use super::{Candidate, INFINITY, Knowledge, Search, Transpositions, Value, WIN};
use crate::{
    Analysis, Score, ScoredMove,
    board::pit_of,
    limit::Budget,
    trail::{Node, Trail},
    variants::Rules,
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

/// The moves that a search valued, best first.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) moves: Vec<(usize, Value)>,
    pub(crate) depth: u8,
}

impl<'a, R: Rules> Search<'a, R> {
    /// A search of the position that follows `trail`.
    pub(crate) fn new(
        knowledge: Knowledge<'a>,
        transpositions: &'a mut Transpositions,
        trail: Trail,
        budget: Budget,
    ) -> Self {
        Self {
            knowledge,
            transpositions,
            trail,
            budget,
            win: 0,
            nodes: 0,
            next_check: 0,
            spent: false,
            rules: PhantomData,
        }
    }

    /// Searches ever deeper until the budget is spent or the result is sure, and tells `report`
    /// of each depth. The first is always finished, so there is always a move.
    pub(crate) fn deepen(
        &mut self,
        root: &Node,
        spread: Spread,
        mut report: impl FnMut(&mut Self, &Findings),
    ) -> Findings {
        self.win = if matches!(spread, Spread::Within(_)) {
            WIN
        } else {
            0
        };
        self.trail.push::<R>(root.board);
        let moves = root.board.moves::<R>();
        let mut order: Vec<_> = moves
            .map(|pit| self.glance(root, pit))
            .map(|candidate| (candidate, candidate.glance.centiseeds))
            .collect();
        let mut findings = Findings::default();

        for depth in 1..=self.budget.limit.depth.clamp(1, DEEPEST) {
            self.next_check = if depth == 1 { u64::MAX } else { 0 };
            order.sort_by_key(|&(_, expected)| Reverse(expected));
            let (moves, proven) = self.value_moves(root, &mut order, depth.into(), spread);
            let Some(&(pit, best)) = moves.first() else {
                break;
            };
            if self.spent {
                // Half a depth still counts if it showed a move to be better than those chosen.
                if !findings.moves.iter().any(|&(chosen, _)| chosen == pit) {
                    findings.moves = moves;
                }
                break;
            }
            // When all moves lose, the one that seemed best a turn earlier resists longest.
            if best.centiseeds < -WIN / 2 && !proven && depth > 1 {
                findings.moves.truncate(1);
                findings.moves[0].1 = best;
                break;
            }
            findings = Findings { moves, depth };
            report(self, &findings);
            if proven || best.centiseeds > WIN / 2 {
                break;
            }
        }
        findings
    }

    /// The moves within `spread` at one depth, and whether looking deeper could change nothing.
    fn value_moves(
        &mut self,
        root: &Node,
        order: &mut [(Candidate, i32)],
        depth: i32,
        spread: Spread,
    ) -> (Vec<(usize, Value)>, bool) {
        let (mut moves, mut floor, mut proven) = (Vec::new(), -INFINITY, true);
        for (candidate, expected) in order {
            let mut value = Value::guess(INFINITY);
            if floor > -INFINITY {
                value = self.follow(root, candidate, depth, floor, floor + 1);
            }
            if value.centiseeds > floor {
                value = self.close_in(root, candidate, depth, floor, *expected);
            }
            if self.spent {
                break;
            }
            proven &= value.proven;
            *expected = value.centiseeds;
            if value.centiseeds > floor {
                moves.push((candidate.pit, value));
                floor = match spread {
                    Spread::All => floor,
                    #[cfg(feature = "tools")]
                    Spread::BestMargin => value.centiseeds,
                    Spread::Within(spread) => floor.max(value.centiseeds - spread),
                };
            }
        }
        moves.sort_by_key(|(_, value)| Reverse(value.centiseeds));
        moves.retain(|(_, value)| value.centiseeds >= floor);
        (moves, proven)
    }

    /// A move's value if it is above `floor`, by windows that widen around what is `expected`.
    fn close_in(
        &mut self,
        root: &Node,
        candidate: &Candidate,
        depth: i32,
        floor: i32,
        expected: i32,
    ) -> Value {
        let mut width = 40;
        let mut alpha = (expected - width).max(floor);
        let mut beta = expected.max(alpha) + width;
        loop {
            let value = self.follow(root, candidate, depth, alpha, beta);
            width = (2 * width).min(INFINITY);
            match value.centiseeds {
                _ if self.spent => return value,
                low if low <= alpha && alpha > floor => alpha = (low - width).max(floor),
                high if high >= beta => beta = (high + width).min(INFINITY),
                _ => return value,
            }
        }
    }

    /// Findings as the library gives them, with `mover` to play at `root`.
    pub(crate) fn describe(&mut self, root: &Node, mover: Side, findings: &Findings) -> Analysis {
        let nodes = self.nodes;
        let moves = findings.moves.iter().map(|&(pit, value)| {
            let win = if value.centiseeds.abs() > WIN / 2 {
                WIN * value.centiseeds.signum()
            } else {
                0
            };
            let centiseeds = 100 * root.lead + value.centiseeds - win;
            ScoredMove {
                pit: pit_of(mover, pit),
                score: Score {
                    centiseeds,
                    proven: value.proven,
                },
                line: self.line(*root, mover, pit, findings.depth),
            }
        });
        let moves = moves.collect();
        self.nodes = nodes;
        Analysis {
            moves,
            depth: findings.depth,
            nodes,
        }
    }

    /// The best play from `pit` on, as far as it is remembered or in the exact tables.
    fn line(
        &mut self,
        mut node: Node,
        mut mover: Side,
        mut pit: usize,
        depth: u8,
    ) -> Vec<mangala_rules::Pit> {
        let (trail, mut line, mut turns) = (self.trail.clone(), Vec::new(), 0);
        loop {
            line.push(pit_of(mover, pit));
            let sown = node.board.sow::<R>(pit);
            node = node.after(&sown);
            if !sown.again {
                (mover, turns) = (!mover, turns + 1);
            }
            if self.trail.ends_at::<R>(&node) {
                break;
            }
            self.trail.push::<R>(node.board);
            let mut moves = node.board.moves::<R>();
            let next = if !R::OWARE && node.board.seeds() as usize <= self.knowledge.endgame_seeds {
                moves.max_by_key(|&pit| self.glance(&node, pit).glance.centiseeds)
            } else {
                let known = self.transpositions.get(node.hash::<R>());
                let known = known.filter(|known| known.proven || turns < u32::from(depth));
                known
                    .map(|known| known.pit)
                    .filter(|&pit| moves.remove(pit))
            };
            let Some(next) = next else { break };
            pit = next;
        }
        self.trail = trail;
        line
    }

    /// What a move seems to bring the mover, told exactly only near `target`.
    pub(crate) fn estimate(&mut self, from: &Node, pit: usize, depth: i32, target: i32) -> i32 {
        let candidate = self.glance(from, pit);
        self.follow(from, &candidate, depth, target - 300, target + 300)
            .centiseeds
    }
}
