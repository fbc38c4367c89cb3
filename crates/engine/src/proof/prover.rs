//! One thread's proof that a move brings, or cannot bring, a given share of the seeds in play.
//!
//! Estimates only decide the order in which moves are tried, so they cannot make a proof wrong.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    ease,
    prefetch::prefetch,
    proofs::{Key, Proof, Proofs},
};
use crate::{
    Limit, Stop,
    board::{Board, Sown},
    endgames::{self, Endgames},
    limit::Budget,
    network::Network,
    search::{Knowledge, Search, Transpositions},
    trail::{Node, Trail},
    variants::Rules,
};

/// The boards between two looks at what the other threads are doing.
const CHECK_EVERY: u64 = 4096;

/// Threads keep out of each other's way on boards with this many seeds more than the tables.
const SHARED_FROM: i32 = 6;

/// What the threads of one attempt at a proof have in common.
pub(crate) struct Attempt<'a> {
    pub(crate) proofs: &'a Proofs,
    pub(crate) endgames: Endgames<'a>,
    pub(crate) boards: &'a AtomicU64,
    /// The attempt ends when `boards` gets here, to let the tables grow or to give up.
    pub(crate) pause_at: u64,
    /// Whether moves are ordered by a search, which pays only beside large tables.
    pub(crate) is_scouted: bool,
    pub(crate) ended: Stop,
    /// The keys of boards that some thread is working on.
    pub(crate) busy: Vec<AtomicU64>,
}

/// A move whose result is not yet known.
#[derive(Clone, Copy, Default)]
struct Open {
    pit: usize,
    sown: Sown,
    key: Key,
    promise: i32,
}

pub(crate) struct Prover<'a, R> {
    attempt: &'a Attempt<'a>,
    scout: Search<'a, R>,
    boards: u64,
}

/// The table of one thread's estimates.
#[cfg(feature = "tools")]
pub(crate) fn scout_table() -> Transpositions {
    let mut transpositions = Transpositions::default();
    transpositions.reset(1 << 18);
    transpositions
}

impl Attempt<'_> {
    /// One thread's part in the attempt.
    pub(crate) fn prover<'a, R: Rules>(
        &'a self,
        transpositions: &'a mut Transpositions,
    ) -> Prover<'a, R> {
        let (network, endgames) = (Network::shipped(R::VARIANT), &self.endgames);
        // Larger tables do not fit the processor's cache, and the network is quicker.
        let endgame_seeds = endgames.seeds().min(12);
        let knowledge = Knowledge {
            network,
            endgames,
            endgame_seeds,
        };
        let budget = Budget::start(Limit::NONE, &Stop::default());
        Prover {
            attempt: self,
            scout: Search::new(knowledge, transpositions, Trail::default(), budget),
            boards: 0,
        }
    }
}

/// The least and the most that a move is known to bring the mover.
#[inline(always)]
pub(crate) fn known<R: Rules>(
    proofs: &Proofs,
    endgames: &Endgames,
    sown: &Sown,
    key: Key,
) -> (i32, i32) {
    let (board, seeds) = (sown.board, sown.board.seeds());
    let exactly = |margin: i32| ((seeds + margin) >> 1, (seeds + margin) >> 1);
    let (lower, upper) = if seeds as usize <= endgames.seeds() {
        exactly(endgames.margin(board))
    } else if board.is_over::<R>() {
        exactly(board.sweep::<R>())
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

/// How many of the seeds in play the mover needs for this final `margin`.
fn share_for(node: &Node, margin: i32) -> i32 {
    (margin - node.lead + node.board.seeds() + 1).div_euclid(2)
}

impl<R> Drop for Prover<'_, R> {
    fn drop(&mut self) {
        let uncounted = self.boards % CHECK_EVERY;
        self.attempt.boards.fetch_add(uncounted, Relaxed);
    }
}

impl<R: Rules> Prover<'_, R> {
    /// A bound on what a move brings: a lower one if it is `target` or more, or else an upper one.
    /// `None` if the attempt ends first.
    #[inline(always)]
    pub(crate) fn prove_move(&mut self, sown: &Sown, key: Key, target: i32) -> Option<i32> {
        let (lower, upper) = known::<R>(self.attempt.proofs, &self.attempt.endgames, sown, key);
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

    fn prove(&mut self, board: Board, key: Key, target: i32) -> Option<i32> {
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
        let (lower, upper) = if pit.is_some() {
            (bound, board.seeds())
        } else {
            (0, bound)
        };
        self.attempt.proofs.put(
            key,
            Proof {
                lower,
                upper,
                pit,
                work,
            },
        );
        Some(bound)
    }

    /// Whether playing `pit` is sure of this final `margin`. `None` if the attempt ends first.
    pub(crate) fn keeps(&mut self, node: &Node, pit: usize, margin: i32) -> Option<bool> {
        let (sown, target) = (node.board.sow::<R>(pit), share_for(node, margin));
        Some(self.prove_move(&sown, Key::of(sown.board), target)? >= target)
    }

    /// A move that is sure of this final `margin`, if there is one and it is found in time.
    pub(crate) fn find_keeper(&mut self, node: &Node, margin: i32) -> Option<usize> {
        self.try_moves(node.board, share_for(node, margin))?.1
    }

    /// The bound, and the move that reaches `target` if one does.
    #[inline(always)]
    fn try_moves(&mut self, board: Board, target: i32) -> Option<(i32, Option<usize>)> {
        let (proofs, endgames) = (self.attempt.proofs, &self.attempt.endgames);
        // All the look-ups are started before any is read, so that they wait for memory together.
        let (mut moves, mut count) = ([Open::default(); 6], 0);
        for pit in board.moves::<R>() {
            let sown = board.sow::<R>(pit);
            let mut key = Key::default();
            if sown.board.seeds() as usize <= endgames.seeds() {
                prefetch(&endgames.bytes()[endgames::index(sown.board)]);
            } else {
                key = Key::of(sown.board);
                proofs.prefetch(key);
            }
            moves[count] = Open {
                pit,
                sown,
                key,
                promise: 0,
            };
            count += 1;
        }

        // The estimates are made during that wait, and so cost almost nothing.
        for Open { sown, promise, .. } in &mut moves[..count] {
            if sown.board.seeds() as usize > endgames.seeds() {
                *promise = 100 * sown.gain
                    + sown.for_mover(Network::shipped(R::VARIANT).evaluate(sown.board));
            }
        }

        let (mut most, mut open) = (0, 0);
        for index in 0..count {
            let Open { pit, sown, key, .. } = &moves[index];
            let (lower, upper) = known::<R>(proofs, endgames, sown, *key);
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
        let is_shared =
            !self.attempt.busy.is_empty() && board.seeds() >= endgames.seeds() as i32 + SHARED_FROM;
        let mut waiting = (1_u32 << open) - 1;
        while waiting != 0 {
            let place = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let Open { pit, sown, key, .. } = &moves[place % 6];
            let mark = is_shared
                .then(|| &self.attempt.busy[(key.0 >> 32) as usize % self.attempt.busy.len()]);
            if mark.is_some_and(|mark| mark.swap(key.0, Relaxed) == key.0)
                && (1..6).contains(&place)
            {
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
    fn order(&mut self, board: Board, target: i32, moves: &mut [Open]) {
        let seeds = board.seeds();
        let needed = 100 * (2 * target - seeds - 1);
        let surplus = moves
            .iter()
            .fold(i32::MIN, |most, open| most.max(open.promise - needed));
        // A search pays for itself where the proof will be large: many seeds, and a close call.
        let beyond_tables = seeds - self.attempt.endgames.seeds() as i32;
        let clearness = if surplus > 0 {
            surplus / 150
        } else {
            -surplus / 50
        };
        let depth = (beyond_tables - clearness - 5) / 2;
        for Open {
            pit, sown, promise, ..
        } in moves.iter_mut()
        {
            if depth > 1 && self.attempt.is_scouted {
                *promise =
                    self.scout
                        .estimate(&Node::bare(board), *pit, depth, needed + surplus.max(0));
            }
            *promise = ease::of::<R>(sown, *promise - needed);
        }
        for sorted in 1..moves.len() {
            let mut place = sorted;
            while place > 0 && moves[place - 1].promise < moves[place].promise {
                moves.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}
