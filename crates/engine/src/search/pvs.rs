//! The search below the root.

use super::transpositions::{Bound, TableEntry, Transpositions};
use crate::{
    analysis::Margin,
    board::{Board, PitSet, Sown},
    const_variant::ConstVariant,
    endgames::Endgames,
    history::History,
    limit::Budget,
    network::NeuralNetwork,
    node::SearchNode,
};

/// Above any value.
pub(super) const INFINITY: i32 = 60_000;

/// A player whose majority stops the game may forgo a larger margin by it. This is added to a win
/// so that play prefers it to any hope of more. It is over twice any margin.
pub(super) const WIN: i32 = 33_000;

/// An Oware table's seed counts for a little less than a captured one, or nothing would urge the
/// winner to get on with it.
const PROMISED_SEED: i32 = 94;

/// With this many turns left to look ahead, no move is looked at less deeply than another. So a
/// search that goes on long enough ends in a proof.
const THOROUGH_FROM: i32 = 72;

/// The nodes between two looks at the clock and the stop signal.
const CHECK_EVERY: u64 = 1024;

/// What values a position without looking ahead.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub(crate) network: &'a NeuralNetwork,
    pub(crate) endgames: &'a Endgames<'a>,
    /// The tables are consulted up to this many seeds.
    pub(crate) endgame_seeds: usize,
}

/// A move, and where it leads.
#[derive(Clone, Copy, Default)]
pub(super) struct Child<B> {
    pub(super) pit: usize,
    sown: Sown<B>,
    /// What it is worth to the mover, without looking ahead.
    pub(super) static_value: Margin,
}

pub(crate) struct Search<'a, V: ConstVariant> {
    pub(super) evaluator: Evaluator<'a>,
    pub(super) transpositions: &'a mut Transpositions,
    pub(super) history: History<V::Board>,
    pub(super) budget: Budget,
    /// [`WIN`], or nothing if only the margin counts.
    pub(super) win: i32,
    pub(super) nodes: u64,
    pub(super) next_check: u64,
    /// Once set, values mean nothing and the search unwinds.
    pub(super) spent: bool,
}

impl<'a, V: ConstVariant> Search<'a, V> {
    /// A search of the position that follows `history`.
    pub(crate) fn new(
        evaluator: Evaluator<'a>,
        transpositions: &'a mut Transpositions,
        history: History<V::Board>,
        budget: Budget,
    ) -> Self {
        Self {
            evaluator,
            transpositions,
            history,
            budget,
            win: 0,
            nodes: 0,
            next_check: 0,
            spent: false,
        }
    }

    /// What a move seems to bring the mover, told exactly only near `target`.
    pub(crate) fn estimate(
        &mut self,
        from: &SearchNode<V::Board>,
        pit: usize,
        depth: i32,
        target: i32,
    ) -> i32 {
        let child = self.expand(from, pit);
        self.history.push::<V>(from.board);
        let value = self.search_move(from, &child, depth, target - 300, target + 300);
        self.history.pop::<V>();
        value.centiseeds
    }

    /// Sows a move, and values it without looking ahead.
    #[inline(always)]
    pub(super) fn expand(&mut self, from: &SearchNode<V::Board>, pit: usize) -> Child<V::Board> {
        self.nodes += 1;
        let sown = from.board.sow::<V>(pit);
        let node = from.after(&sown);
        let board = sown.board;
        let mut value = if self.history.ends_at::<V>(&node) {
            let sweep = node.sweep::<V>();
            let win = if V::CAN_RECUR { self.win } else { 0 };
            Margin::proven(100 * sweep + win * (node.lead + sweep).signum())
        } else {
            match board.look_up(self.evaluator.endgames, self.evaluator.endgame_seeds) {
                None => Margin::estimated(self.evaluator.network.evaluate(board)),
                Some(margin) if V::CAN_RECUR => Margin::estimated(PROMISED_SEED * margin),
                Some(margin) => Margin::proven(100 * margin),
            }
        };
        value.centiseeds = 100 * sown.gain + sown.for_mover(value.centiseeds);
        Child {
            pit,
            sown,
            static_value: value,
        }
    }

    /// The mover's value of a move, looking `depth` turns ahead, its own included.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        from: &SearchNode<V::Board>,
        child: &Child<V::Board>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Margin {
        let sown = &child.sown;
        let static_value = child.static_value;
        let mut depth = depth - i32::from(!sown.again);
        if static_value.proven {
            return static_value;
        }
        let gain = 100 * sown.gain;
        let seeds = sown.board.seeds();
        if !V::CAN_RECUR && gain - 100 * seeds >= beta {
            return Margin::proven(gain - 100 * seeds);
        }
        if !V::CAN_RECUR && gain + 100 * seeds <= alpha {
            return Margin::proven(gain + 100 * seeds);
        }
        if beta - alpha == 1 && depth < THOROUGH_FROM && (!V::CAN_RECUR || beta.abs() < WIN / 2) {
            // The further a move seems from mattering, the less deeply it is checked.
            let distance = (static_value.centiseeds - beta).abs();
            let step = 100 + 4 * seeds;
            let reductions = (1..=3).map(|steps| i32::from(distance >= steps * step));
            depth -= reductions.sum::<i32>();
        }
        if depth <= 0 {
            return static_value;
        }
        let (alpha, beta) = if sown.again {
            (alpha - gain, beta - gain)
        } else {
            (gain - beta, gain - alpha)
        };
        let mut value = self.search(&from.after(sown), depth, alpha, beta);
        value.centiseeds = gain + sown.for_mover(value.centiseeds);
        value
    }

    /// The value of a position in which the game goes on.
    fn search(&mut self, node: &SearchNode<V::Board>, depth: i32, alpha: i32, beta: i32) -> Margin {
        if self.nodes >= self.next_check {
            self.check_budget();
        }
        if self.spent {
            return Margin::default();
        }
        // A proof holds for another line of play only if no earlier board can recur.
        let holds_anywhere = !V::CAN_RECUR || node.quiet == 0;
        let is_principal = beta - alpha > 1;
        // Next to the leaves, a look-up costs more than it saves.
        let hash = (depth > 1 || is_principal).then(|| node.hash::<V>());
        let known = hash.and_then(|hash| self.transpositions.get(hash));
        if let Some(known) = known {
            let centiseeds = known.value.centiseeds;
            let proven = known.value.proven && holds_anywhere;
            let cuts_off = match known.bound {
                Bound::Lower => centiseeds >= beta,
                Bound::Upper => centiseeds <= alpha,
                Bound::Exact => true,
            };
            if cuts_off && (proven || known.depth >= depth && !is_principal) {
                return Margin { centiseeds, proven };
            }
        }

        self.history.push::<V>(node.board);
        let table_move = known.map(|known| known.pit);
        let (value, pit) = self.try_moves(node, table_move, depth, alpha, beta);
        self.history.pop::<V>();

        if let Some(hash) = hash.filter(|_| !self.spent) {
            let (bound, pit) = match value.centiseeds {
                low if low <= alpha => (Bound::Upper, table_move.unwrap_or(pit)),
                high if high >= beta => (Bound::Lower, pit),
                _ => (Bound::Exact, pit),
            };
            // Where exact margins are wanted, a proof that holds only here leaves only its move:
            // taken up as an estimate, it would keep the lines through it from being proven.
            let is_local = value.proven && !holds_anywhere;
            let depth = if is_local && self.win == 0 { 0 } else { depth };
            let proven = value.proven && holds_anywhere;
            let entry = TableEntry {
                value: Margin { proven, ..value },
                bound,
                depth,
                pit,
            };
            self.transpositions.put(hash, entry);
        }
        value
    }

    /// The best value among the moves, and its pit.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &SearchNode<V::Board>,
        table_move: Option<usize>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> (Margin, usize) {
        let mut best = Margin::proven(-INFINITY);
        let mut best_pit = 0;
        let mut untried = node.board.moves::<V>();
        let mut queue = V::Board::per_move::<Child<V::Board>>();
        let mut queued = 0;
        // The move that was best before often settles it, and then the others need no sowing.
        if let Some(pit) = table_move.filter(|&pit| untried.remove(pit)) {
            queue[0] = self.expand(node, pit);
            queued = 1;
        }
        for tried in 0..V::Board::PITS {
            if tried == queued {
                for pit in untried.by_ref() {
                    let child = self.expand(node, pit);
                    let Margin { centiseeds, proven } = child.static_value;
                    if centiseeds >= beta && (proven || depth == 1) {
                        return (child.static_value, pit);
                    }
                    let mut place = queued;
                    while place > tried && queue[place - 1].static_value.centiseeds < centiseeds {
                        queue[place] = queue[place - 1];
                        place -= 1;
                    }
                    queue[place] = child;
                    queued += 1;
                }
                if tried == queued {
                    break;
                }
            }
            let child = &queue[tried];
            let value = if tried == 0 {
                self.search_move(node, child, depth, alpha, beta)
            } else {
                let reduction = match depth {
                    3..6 => 1,
                    6..THOROUGH_FROM => 1 + i32::from(tried >= 3),
                    _ => 0,
                };
                self.search_late_move(node, child, depth, reduction, alpha, beta)
            };
            if value.centiseeds >= beta {
                return (value, child.pit);
            }
            best.proven &= value.proven;
            if value.centiseeds > best.centiseeds {
                best.centiseeds = value.centiseeds;
                best_pit = child.pit;
                alpha = alpha.max(value.centiseeds);
            }
        }
        (best, best_pit)
    }

    /// Values a move that is not expected to beat `alpha`: cheaply at first, `reduction` turns
    /// less deeply, and properly only if it does.
    #[inline(always)]
    fn search_late_move(
        &mut self,
        from: &SearchNode<V::Board>,
        child: &Child<V::Board>,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Margin {
        let mut value = self.search_move(from, child, depth - reduction, alpha, alpha + 1);
        if value.centiseeds > alpha && reduction > 0 && !value.proven {
            value = self.search_move(from, child, depth, alpha, alpha + 1);
        }
        let is_proven_cutoff = value.proven && value.centiseeds >= beta;
        if value.centiseeds > alpha && beta - alpha > 1 && !is_proven_cutoff {
            value = self.search_move(from, child, depth, alpha, beta);
        }
        value
    }

    #[cold]
    fn check_budget(&mut self) {
        self.spent |= self.budget.is_spent(self.nodes);
        self.next_check = (self.nodes + CHECK_EVERY).min(self.budget.limit.nodes);
    }
}
