//! A proof that one player, the winner, can force a number of stones into their store.
//!
//! A line that repeats a board counts against the winner. So a proof holds however a repetition
//! is scored, while a failure proves nothing.

use super::{FiveBoard, shares::Shares};
use crate::{
    board::{Board, PackedBoard, Sown},
    const_variant::Bestemshe,
    node::SearchNode,
    proof::{BoardKey, Proof, ProofTable},
    search::Search,
};

/// A line with more moves than this between two captures is given up.
const LONGEST_QUIET: usize = 200;

/// A surplus over what is needed of more centiseeds than this counts for less: it is likely enough.
const COMFORTABLE: i32 = 200;

/// The search was paused.
pub(super) struct Paused;

pub(super) struct WinProver<'a> {
    pub(super) shares: &'a Shares,
    /// A lower bound is proven of the winner's share. An upper one is where a proof failed.
    pub(super) proofs: &'a ProofTable,
    /// It only orders the moves.
    pub(super) search: Search<'a, Bestemshe>,
    pub(super) line: Vec<FiveBoard>,
    pub(super) boards: u64,
    pub(super) pause_at: u64,
}

#[derive(Clone, Copy, Default)]
struct OpenMove {
    pit: usize,
    sown: Sown<FiveBoard>,
    priority: i32,
}

/// The sixth pit of the key's board says whose turn it is.
fn key(board: FiveBoard, winner_moves: bool) -> BoardKey {
    let own = board.own as u64 | u64::from(winner_moves) << 40;
    BoardKey::of(PackedBoard {
        own,
        other: board.other as u64,
    })
}

impl WinProver<'_> {
    /// What the winner is proven to get, and the most that is worth trying for.
    #[inline(always)]
    fn known(&self, board: FiveBoard, winner_moves: bool) -> (i32, i32) {
        let stones = board.seeds();
        let share = if board.is_over::<Bestemshe>() {
            if winner_moves { 0 } else { stones }
        } else if let Some(share) = self.shares.get(board) {
            i32::from(if winner_moves {
                share.own()
            } else {
                share.other()
            })
        } else {
            let proof = self.proofs.get(key(board, winner_moves));
            return (proof.lower, proof.upper.min(stones));
        };
        (share, share)
    }

    /// At least `needed` if the winner is sure of so many of the board's stones, or else less.
    pub(super) fn share(
        &mut self,
        board: FiveBoard,
        winner_moves: bool,
        needed: i32,
    ) -> Result<i32, Paused> {
        match self.known(board, winner_moves) {
            (lower, _) if lower >= needed => return Ok(lower),
            (_, upper) if upper < needed => return Ok(upper),
            _ if self.boards >= self.pause_at => return Err(Paused),
            _ => {}
        }
        let quiet = self
            .line
            .iter()
            .rev()
            .take_while(|past| past.seeds() == board.seeds());
        if quiet.clone().count() > LONGEST_QUIET
            || quiet.skip(1).step_by(2).any(|&past| past == board)
        {
            return Ok(needed - 1);
        }
        let boards_before = self.boards;
        self.boards += 1;
        self.line.push(board);
        let share = self.try_moves(board, winner_moves, needed);
        self.line.pop();
        let share = share?;
        let (lower, upper) = if share >= needed {
            (share, board.seeds())
        } else {
            (0, share)
        };
        let work = (self.boards - boards_before).ilog2() + 1;
        let proof = Proof {
            lower,
            upper,
            pit: None,
            work,
        };
        self.proofs.put(key(board, winner_moves), proof);
        Ok(share)
    }

    fn try_moves(
        &mut self,
        board: FiveBoard,
        winner_moves: bool,
        needed: i32,
    ) -> Result<i32, Paused> {
        let won = |sown: &Sown<FiveBoard>| if winner_moves { sown.gain } else { 0 };
        let suits_mover = |share: i32| (share >= needed) == winner_moves;
        let better = if winner_moves { i32::max } else { i32::min };
        let mut best = if winner_moves { 0 } else { board.seeds() };
        let mut open = [OpenMove::default(); FiveBoard::PITS];
        let mut count = 0;
        for pit in board.moves::<Bestemshe>() {
            let sown = board.sow::<Bestemshe>(pit);
            let (lower, upper) = self.known(sown.board, !winner_moves);
            let bounds = [won(&sown) + lower, won(&sown) + upper];
            let share = match bounds {
                [lower, _] if lower >= needed => lower,
                [_, upper] if upper < needed => upper,
                _ => {
                    open[count] = OpenMove {
                        pit,
                        sown,
                        priority: 0,
                    };
                    count += 1;
                    continue;
                }
            };
            if suits_mover(share) {
                return Ok(share);
            }
            best = better(best, share);
        }
        if count > 1 {
            self.order(board, winner_moves, needed, &mut open[..count]);
        }
        for OpenMove { sown, .. } in &open[..count] {
            let share = won(sown) + self.share(sown.board, !winner_moves, needed - won(sown))?;
            if suits_mover(share) {
                return Ok(share);
            }
            best = better(best, share);
        }
        Ok(best)
    }

    /// Puts first the moves that are likely to suit the mover, and of those the ones that leave
    /// few stones and few replies.
    fn order(&mut self, board: FiveBoard, winner_moves: bool, needed: i32, moves: &mut [OpenMove]) {
        let winners_margin = 100 * (2 * needed - board.seeds() - 2);
        let target = if winner_moves {
            winners_margin
        } else {
            -winners_margin
        };
        let beyond_tables = board.seeds() - self.shares.next_stones() as i32;
        let node = SearchNode::bare(board);
        let mut estimate = |pit, depth| self.search.estimate(&node, pit, depth, target) - target;
        let surplus = moves
            .iter()
            .map(|open| estimate(open.pit, 1))
            .max()
            .unwrap_or(0);
        // A search pays for itself where the proof will be large: many stones, and a close call.
        let depth = (3 + beyond_tables / 2 - surplus.abs() / 400).max(1);
        for open in moves.iter_mut() {
            let surplus = estimate(open.pit, depth);
            let replies = open.sown.board.moves::<Bestemshe>().count() as i32;
            let likelihood = surplus - (surplus - COMFORTABLE).max(0) / 2;
            open.priority = likelihood + 40 * open.sown.gain - 50 * replies;
        }
        moves.sort_unstable_by_key(|open| -open.priority);
    }
}
