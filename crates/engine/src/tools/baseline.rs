//! The opponent that strength is measured against. It has the same fast board, and nothing else.

use mangala_rules::{Game, Pit};

use crate::{
    board::{Board, pit_of},
    const_variant::{ConstVariant, with_variant},
    history::History,
    limit::{Budget, Limit, Stop},
    node::SearchNode,
};

/// Above any margin.
const INFINITY: i32 = 200;

/// The move of a plain alpha-beta search that deepens a sowing at a time and counts only the
/// stores, or `None` if the game is over.
pub fn plain_alpha_beta(game: &Game, limit: Limit) -> Option<Pit> {
    let mover = game.turn()?;
    let budget = Budget::start(limit, &Stop::default());
    let pit = with_variant!(game.variant(), V => {
        let mut search = AlphaBeta::<V> {
            history: History::of(game),
            budget,
            nodes: 0,
            met_horizon: false,
        };
        search.deepen(&SearchNode::of(game))
    });
    Some(pit_of(mover, pit))
}

struct AlphaBeta<V: ConstVariant> {
    history: History<V::Board>,
    budget: Budget,
    nodes: u64,
    met_horizon: bool,
}

impl<V: ConstVariant> AlphaBeta<V> {
    fn deepen(&mut self, root: &SearchNode<V::Board>) -> usize {
        let mut pits: Vec<_> = root.board.moves::<V>().collect();
        self.history.push::<V>(root.board);
        for depth in 1..=self.budget.limit.depth {
            let mut best = -INFINITY;
            self.met_horizon = false;
            for index in 0..pits.len() {
                let Some(lead) = self.lead_after(root, pits[index], depth, best, INFINITY) else {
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
    fn lead_after(
        &mut self,
        from: &SearchNode<V::Board>,
        pit: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.budget.is_spent(self.nodes) {
            return None;
        }
        let sown = from.board.sow::<V>(pit);
        let node = from.after(&sown);
        if self.history.ends_at::<V>(&node) {
            return Some(sown.for_mover(node.lead + node.sweep::<V>()));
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
        self.history.push::<V>(node.board);
        for pit in node.board.moves::<V>() {
            alpha = alpha.max(self.lead_after(&node, pit, depth - 1, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        self.history.pop::<V>();
        Some(sown.for_mover(alpha))
    }
}
