//! The opponent that strength is measured against. It has the same fast board, and nothing else.

use mangala_rules::{Game, Pit};

use crate::{
    Limit, Stop,
    board::pit_of,
    limit::Budget,
    trail::{Node, Trail},
    variants::{Rules, with_rules},
};

/// Above any margin.
const INFINITY: i32 = 100;

/// The move of a plain alpha-beta search that deepens a sowing at a time and counts only the
/// stores, or `None` if the game is over.
pub fn plain_alpha_beta(game: &Game, limit: Limit) -> Option<Pit> {
    let mover = game.turn()?;
    let budget = Budget::start(limit, &Stop::default());
    let mut search = AlphaBeta {
        trail: Trail::of(game),
        budget,
        nodes: 0,
        met_horizon: false,
    };
    let pit = with_rules!(game.variant(), R => search.deepen::<R>(&Node::of(game)));
    Some(pit_of(mover, pit))
}

struct AlphaBeta {
    trail: Trail,
    budget: Budget,
    nodes: u64,
    met_horizon: bool,
}

impl AlphaBeta {
    fn deepen<R: Rules>(&mut self, root: &Node) -> usize {
        let mut pits: Vec<_> = root.board.moves::<R>().collect();
        self.trail.push::<R>(root.board);
        for depth in 1..=self.budget.limit.depth {
            let mut best = -INFINITY;
            self.met_horizon = false;
            for index in 0..pits.len() {
                let Some(lead) = self.lead_after::<R>(root, pits[index], depth, best, INFINITY)
                else {
                    return pits[0];
                };
                if lead > best {
                    best = lead;
                    pits[..=index].rotate_right(1);
                }
            }
            if !self.met_horizon {
                break;
            }
        }
        pits[0]
    }

    /// `None` once the budget is spent.
    fn lead_after<R: Rules>(
        &mut self,
        from: &Node,
        pit: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.budget.is_spent(self.nodes) {
            return None;
        }
        let sown = from.board.sow::<R>(pit);
        let node = from.after(&sown);
        if self.trail.ends_at::<R>(&node) {
            return Some(sown.for_mover(node.lead + node.board.sweep::<R>()));
        }
        if depth == 1 {
            self.met_horizon = true;
            return Some(sown.for_mover(node.lead));
        }
        let (mut alpha, beta) = if sown.again {
            (alpha, beta)
        } else {
            (-beta, -alpha)
        };
        self.trail.push::<R>(node.board);
        for pit in node.board.moves::<R>() {
            alpha = alpha.max(self.lead_after::<R>(&node, pit, depth - 1, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        self.trail.pop::<R>();
        Some(sown.for_mover(alpha))
    }
}
