//! One thread's proof that a move brings, or cannot bring, a given share of the seeds in play.
//!
//! Estimates only decide the order in which moves are tried, so they cannot make a proof wrong.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mangala_rules::Verdict;

use super::{
    ease,
    prefetch::prefetch,
    table::{BoardKey, Proof, ProofTable},
};
use crate::{
    board::{Board, PackedBoard, Sown},
    const_variant::PackedVariant,
    endgames::{self, Endgames},
    history::History,
    limit::{Budget, Limit, Stop},
    network::NeuralNetwork,
    node::SearchNode,
    search::{Evaluator, Search, Transpositions},
};

/// The boards between two looks at what the other threads are doing.
const CHECK_EVERY: u64 = 4096;

/// Threads keep out of each other's way on boards with this many seeds more than the tables.
const SHARED_FROM: i32 = 6;

/// What the threads of one attempt at a proof have in common.
pub(crate) struct ProofAttempt<'a> {
    pub(crate) proofs: &'a ProofTable,
    pub(crate) endgames: Endgames<'a>,
    pub(crate) boards: &'a AtomicU64,
    /// The attempt ends when `boards` gets here, to let the tables grow or to give up.
    pub(crate) pause_at: u64,
    /// Whether moves are ordered by a search, which pays only beside large tables.
    pub(crate) orders_by_search: bool,
    pub(crate) ended: Stop,
    /// The keys of boards that some thread is working on.
    pub(crate) busy: Vec<AtomicU64>,
}

/// A move whose result is not yet known.
#[derive(Clone, Copy, Default)]
struct OpenMove {
    pit: usize,
    sown: Sown,
    key: BoardKey,
    /// At first the estimated value, and then how good it is to try first.
    priority: i32,
}

pub(crate) struct Prover<'a, V: PackedVariant> {
    attempt: &'a ProofAttempt<'a>,
    search: Search<'a, V>,
    boards: u64,
}

/// The table of one thread's estimates.
#[cfg(feature = "tools")]
pub(crate) fn ordering_table() -> Transpositions {
    let mut transpositions = Transpositions::default();
    transpositions.reset(1 << 18);
    transpositions
}

impl ProofAttempt<'_> {
    /// One thread's part in the attempt.
    pub(crate) fn prover<'a, V: PackedVariant>(
        &'a self,
        transpositions: &'a mut Transpositions,
    ) -> Prover<'a, V> {
        let evaluator = Evaluator {
            network: NeuralNetwork::of(V::VARIANT),
            endgames: &self.endgames,
            // Larger tables do not fit the processor's cache, and the network is quicker.
            endgame_seeds: self.endgames.seeds().min(12),
        };
        let budget = Budget::start(Limit::NONE, &Stop::default());
        Prover {
            attempt: self,
            search: Search::new(evaluator, transpositions, History::default(), budget),
            boards: 0,
        }
    }
}

/// The least and the most seeds that a move is known to bring the mover.
#[inline(always)]
pub(crate) fn known_share<V: PackedVariant>(
    proofs: &ProofTable,
    endgames: &Endgames,
    sown: &Sown,
    key: BoardKey,
) -> (i32, i32) {
    let board = sown.board;
    let seeds = board.seeds();
    let exactly = |margin: i32| ((seeds + margin) >> 1, (seeds + margin) >> 1);
    let (lower, upper) = if seeds as usize <= endgames.seeds() {
        exactly(endgames.margin(board))
    } else if board.is_over::<V>() {
        exactly(board.sweep::<V>())
    } else {
        let proof = proofs.get(key);
        (proof.lower, proof.upper.min(seeds))
    };
    let (lower, upper) = if sown.again {
        (lower, upper)
    } else {
        (seeds - upper, seeds - lower)
    };
    (sown.gain + lower, sown.gain + upper)
}

/// A move's result, from whether it `keeps` a margin. It is found soonest if `guess` has the sign
/// of the margin.
pub(crate) fn verdict(guess: i32, mut keeps: impl FnMut(i32) -> Option<bool>) -> Option<Verdict> {
    let is_ahead = guess > 0;
    Some(if is_ahead && keeps(1)? {
        Verdict::Win
    } else if !keeps(0)? {
        Verdict::Loss
    } else if !is_ahead && keeps(1)? {
        Verdict::Win
    } else {
        Verdict::Draw
    })
}

/// How many of the seeds in play the mover needs for this final `margin`.
fn share_for(node: &SearchNode, margin: i32) -> i32 {
    (margin - node.lead + node.board.seeds() + 1).div_euclid(2)
}

impl<V: PackedVariant> Drop for Prover<'_, V> {
    fn drop(&mut self) {
        let uncounted = self.boards % CHECK_EVERY;
        self.attempt.boards.fetch_add(uncounted, Relaxed);
    }
}

impl<V: PackedVariant> Prover<'_, V> {
    /// A bound on what a move brings: a lower one if it is `target` or more, or else an upper one.
    /// `None` if the attempt ends first.
    #[inline(always)]
    pub(crate) fn prove_move(&mut self, sown: &Sown, key: BoardKey, target: i32) -> Option<i32> {
        let (lower, upper) =
            known_share::<V>(self.attempt.proofs, &self.attempt.endgames, sown, key);
        let all = sown.gain + sown.board.seeds();
        Some(if lower >= target {
            lower
        } else if upper < target {
            upper
        } else if sown.again {
            sown.gain + self.prove(sown.board, key, target - sown.gain)?
        } else {
            all - self.prove(sown.board, key, all - target + 1)?
        })
    }

    fn prove(&mut self, board: PackedBoard, key: BoardKey, target: i32) -> Option<i32> {
        let boards_before = self.boards;
        self.boards += 1;
        if self.boards.is_multiple_of(CHECK_EVERY) {
            let all = self.attempt.boards.fetch_add(CHECK_EVERY, Relaxed);
            if all >= self.attempt.pause_at || self.attempt.ended.is_stopped() {
                return None;
            }
        }
        let (bound, pit) = self.try_moves(board, target)?;
        let work = (self.boards - boards_before).ilog2() + 1;
        let proof = Proof {
            lower: if pit.is_some() { bound } else { 0 },
            upper: if pit.is_some() { board.seeds() } else { bound },
            pit,
            work,
        };
        self.attempt.proofs.put(key, proof);
        Some(bound)
    }

    /// Whether playing `pit` is sure of this final `margin`. `None` if the attempt ends first.
    pub(crate) fn keeps(&mut self, node: &SearchNode, pit: usize, margin: i32) -> Option<bool> {
        let sown = node.board.sow::<V>(pit);
        let target = share_for(node, margin);
        Some(self.prove_move(&sown, BoardKey::of(sown.board), target)? >= target)
    }

    /// A move that is sure of this final `margin`, if there is one and it is found in time.
    pub(crate) fn find_safe_move(&mut self, node: &SearchNode, margin: i32) -> Option<usize> {
        let (_, pit) = self.try_moves(node.board, share_for(node, margin))?;
        pit
    }

    /// The bound, and the move that reaches `target` if one does.
    #[inline(always)]
    fn try_moves(&mut self, board: PackedBoard, target: i32) -> Option<(i32, Option<usize>)> {
        let proofs = self.attempt.proofs;
        let endgames = &self.attempt.endgames;
        // All the look-ups are started before any is read, so that they wait for memory together.
        let mut moves = [OpenMove::default(); 6];
        let mut count = 0;
        for pit in board.moves::<V>() {
            let sown = board.sow::<V>(pit);
            let mut key = BoardKey::default();
            if sown.board.seeds() as usize <= endgames.seeds() {
                prefetch(&endgames.bytes()[endgames::index(sown.board)]);
            } else {
                key = BoardKey::of(sown.board);
                proofs.prefetch(key);
            }
            moves[count] = OpenMove {
                pit,
                sown,
                key,
                priority: 0,
            };
            count += 1;
        }

        // The estimates are made during that wait, and so cost almost nothing.
        let network = NeuralNetwork::of(V::VARIANT);
        for OpenMove { sown, priority, .. } in &mut moves[..count] {
            if sown.board.seeds() as usize > endgames.seeds() {
                *priority = 100 * sown.gain + sown.for_mover(network.evaluate(sown.board));
            }
        }

        let mut most = 0;
        let mut open = 0;
        for index in 0..count {
            let OpenMove { pit, sown, key, .. } = &moves[index];
            let (lower, upper) = known_share::<V>(proofs, endgames, sown, *key);
            if lower >= target {
                return Some((lower, Some(*pit)));
            } else if upper < target {
                most = most.max(upper);
            } else {
                moves[open] = moves[index];
                open += 1;
            }
        }
        if open > 1 {
            self.order(board, target, &mut moves[..open]);
        }

        // A move that another thread is on is put off, once, in the hope that it will be done.
        // The low six bits of `waiting` are the moves not yet tried, and the next six those put off.
        let busy = &self.attempt.busy;
        let is_shared = !busy.is_empty() && board.seeds() >= endgames.seeds() as i32 + SHARED_FROM;
        let mut waiting = (1_u32 << open) - 1;
        while waiting != 0 {
            let place = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let OpenMove { pit, sown, key, .. } = &moves[place % 6];
            let mark = is_shared.then(|| &busy[(key.0 >> 32) as usize % busy.len()]);
            let is_taken = mark.is_some_and(|mark| mark.swap(key.0, Relaxed) == key.0);
            if is_taken && (1..6).contains(&place) {
                waiting |= 1 << (place + 6);
                continue;
            }
            let bound = self.prove_move(sown, *key, target)?;
            mark.inspect(|mark| mark.store(0, Relaxed));
            if bound >= target {
                return Some((bound, Some(*pit)));
            }
            most = most.max(bound);
        }
        Some((most, None))
    }

    /// Puts first the moves likely to reach `target`, and of those the ones quick to prove.
    #[inline(always)]
    fn order(&mut self, board: PackedBoard, target: i32, moves: &mut [OpenMove]) {
        let seeds = board.seeds();
        let needed = 100 * (2 * target - seeds - 1);
        let surpluses = moves.iter().map(|open| open.priority - needed);
        let surplus = surpluses.fold(i32::MIN, i32::max);
        // A search pays for itself where the proof will be large: many seeds, and a close call.
        let beyond_tables = seeds - self.attempt.endgames.seeds() as i32;
        let clearness = if surplus > 0 {
            surplus / 150
        } else {
            -surplus / 50
        };
        let depth = (beyond_tables - clearness - 5) / 2;
        let node = SearchNode::bare(board);
        for open in moves.iter_mut() {
            if depth > 1 && self.attempt.orders_by_search {
                let near = needed + surplus.max(0);
                open.priority = self.search.estimate(&node, open.pit, depth, near);
            }
            open.priority = ease::of::<V>(&open.sown, open.priority - needed);
        }
        for sorted in 1..moves.len() {
            let mut place = sorted;
            while place > 0 && moves[place - 1].priority < moves[place].priority {
                moves.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}
