//! Principal-variation search. A value is the mover's margin in the seeds still in play, in
//! hundredths; the stores are added at the root.

mod moves;
mod root;
mod transpositions;

use std::marker::PhantomData;

pub(crate) use root::Spread;
pub(crate) use transpositions::Transpositions;
use transpositions::{Bound, Finding};

use crate::{
    board::Sown,
    endgames::Endgames,
    limit::Budget,
    network::Network,
    trail::{Node, Trail},
    variants::Rules,
};

/// Above any value.
const INFINITY: i32 = 32_000;

/// In Oware a player who has 25 seeds stops the game, and may forgo a larger margin by it. This is
/// added to a win so that play prefers it to any hope of more. It is over twice any margin.
const WIN: i32 = 20_000;

/// An Oware table's seed counts for a little less than a captured one, or nothing would urge the
/// winner to get on with it.
const PROMISED_SEED: i32 = 94;

/// With this many turns left to look ahead, no move is looked at less deeply than another. So a
/// search that goes on long enough ends in a proof.
const THOROUGH_FROM: i32 = 72;

/// The nodes between two looks at the clock and the stop signal.
const CHECK_EVERY: u64 = 1024;

/// What a search knows beforehand.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub(crate) network: &'a Network,
    pub(crate) endgames: &'a Endgames<'a>,
    /// The tables are consulted up to this many seeds.
    pub(crate) endgame_seeds: usize,
}

/// A value, or a bound on one if it lies outside the window it was searched with.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Value {
    pub(crate) centiseeds: i32,
    /// Whether it holds under perfect play.
    pub(crate) proven: bool,
}

impl Value {
    const fn guess(centiseeds: i32) -> Self {
        Self {
            centiseeds,
            proven: false,
        }
    }

    const fn proven(centiseeds: i32) -> Self {
        Self {
            centiseeds,
            proven: true,
        }
    }
}

/// A move, with what it is worth to the mover at first sight.
#[derive(Clone, Copy, Default)]
struct Candidate {
    pit: usize,
    sown: Sown,
    glance: Value,
}

pub(crate) struct Search<'a, R> {
    knowledge: Knowledge<'a>,
    transpositions: &'a mut Transpositions,
    trail: Trail,
    budget: Budget,
    /// [`WIN`], or nothing if only the margin counts.
    win: i32,
    nodes: u64,
    next_check: u64,
    /// Once set, values mean nothing and the search unwinds.
    spent: bool,
    rules: PhantomData<R>,
}

impl<R: Rules> Search<'_, R> {
    /// Sows a move, and values it without looking ahead.
    #[inline(always)]
    fn glance(&mut self, from: &Node, pit: usize) -> Candidate {
        self.nodes += 1;
        let sown = from.board.sow::<R>(pit);
        let (node, board) = (from.after(&sown), sown.board);
        let mut glance = if self.trail.ends_at::<R>(&node) {
            let sweep = board.sweep::<R>();
            let win = if R::OWARE {
                self.win * (node.lead + sweep).signum()
            } else {
                0
            };
            Value::proven(100 * sweep + win)
        } else if board.seeds() as usize > self.knowledge.endgame_seeds {
            Value::guess(self.knowledge.network.evaluate(board))
        } else if R::OWARE {
            Value::guess(PROMISED_SEED * self.knowledge.endgames.margin(board))
        } else {
            Value::proven(100 * self.knowledge.endgames.margin(board))
        };
        glance.centiseeds = 100 * sown.gain + sown.for_mover(glance.centiseeds);
        Candidate { pit, sown, glance }
    }

    /// The mover's value of a move, looking `depth` turns ahead, its own included.
    #[inline(always)]
    fn follow(
        &mut self,
        from: &Node,
        candidate: &Candidate,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Value {
        let Candidate { sown, glance, .. } = candidate;
        let mut depth = depth - i32::from(!sown.again);
        if glance.proven {
            return *glance;
        }
        let (gain, seeds) = (100 * sown.gain, sown.board.seeds());
        if !R::OWARE && gain - 100 * seeds >= beta {
            return Value::proven(gain - 100 * seeds);
        }
        if !R::OWARE && gain + 100 * seeds <= alpha {
            return Value::proven(gain + 100 * seeds);
        }
        if beta - alpha == 1 && depth < THOROUGH_FROM && (!R::OWARE || beta.abs() < WIN / 2) {
            // The further a move seems from mattering, the less deeply it is checked.
            let distance = (glance.centiseeds - beta).abs();
            let step = 100 + 4 * seeds;
            depth -= (1..=3)
                .map(|steps| i32::from(distance >= steps * step))
                .sum::<i32>();
        }
        if depth <= 0 {
            return *glance;
        }
        let (alpha, beta) = if sown.again {
            (alpha - gain, beta - gain)
        } else {
            (gain - beta, gain - alpha)
        };
        let value = self.search(&from.after(sown), depth, alpha, beta);
        Value {
            centiseeds: gain + sown.for_mover(value.centiseeds),
            ..value
        }
    }

    /// The value of a position in which the game goes on.
    fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Value {
        if self.nodes >= self.next_check {
            self.check_budget();
        }
        if self.spent {
            return Value::default();
        }
        // An Oware proof holds for another line of play only if no earlier board can recur.
        let is_timeless = !R::OWARE || node.quiet == 0;
        let is_principal = beta - alpha > 1;
        // Next to the leaves, a look-up costs more than it saves.
        let hash = (depth > 1 || is_principal).then(|| node.hash::<R>());
        let known = hash.and_then(|hash| self.transpositions.get(hash));
        if let Some(known) = known {
            let proven = known.proven && is_timeless;
            let settles = match known.bound {
                Bound::Lower => known.value >= beta,
                Bound::Upper => known.value <= alpha,
                Bound::Exact => true,
            };
            if settles && (proven || known.depth >= depth && !is_principal) {
                return Value {
                    centiseeds: known.value,
                    proven,
                };
            }
        }

        self.trail.push::<R>(node.board);
        let favourite = known.map(|known| known.pit);
        let (value, pit) = self.try_moves(node, favourite, depth, alpha, beta);
        self.trail.pop::<R>();

        if let Some(hash) = hash.filter(|_| !self.spent) {
            let (bound, pit) = match value.centiseeds {
                low if low <= alpha => (Bound::Upper, favourite.unwrap_or(pit)),
                high if high >= beta => (Bound::Lower, pit),
                _ => (Bound::Exact, pit),
            };
            // Where exact margins are wanted, a proof that holds only here leaves only its move:
            // taken up as an estimate, it would keep the lines through it from being proven.
            let is_local = value.proven && !is_timeless;
            let depth = if is_local && self.win == 0 { 0 } else { depth };
            let (value, proven) = (value.centiseeds, value.proven && is_timeless);
            self.transpositions.put(
                hash,
                Finding {
                    value,
                    proven,
                    bound,
                    depth,
                    pit,
                },
            );
        }
        value
    }

    #[cold]
    fn check_budget(&mut self) {
        self.spent |= self.budget.is_spent(self.nodes);
        self.next_check = (self.nodes + CHECK_EVERY).min(self.budget.limit.nodes);
    }
}
