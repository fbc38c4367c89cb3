//! For every board with few stones, how many of them each player can force into their store.
//!
//! The shares start at none, and rise until no move raises one. So each is reached in a finite
//! number of moves, with no position repeated. Stones that would go round for ever are nobody's.
//!
//! A table has each board twice, once with either row's owner to move. Boards that are near in it
//! then lead to others that are near, and nearly every move leads to a board that comes earlier.

use std::collections::TryReserveError;

use mangala_rules::Variant;

use super::FiveBoard;
use crate::{board::Board, const_variant::Bestemshe, tools::memory};

const PITS: usize = 2 * FiveBoard::PITS;

/// `WAYS[pits][stones]`: the ways to lay fewer than `stones` stones in `pits + 1` pits.
static WAYS: [[u64; 64]; PITS] = {
    let mut ways = [[0; 64]; PITS];
    let mut index = 0;
    while index < PITS * 64 {
        let (pits, stones) = (index / 64, index % 64);
        if stones > 0 {
            let fuller = if pits == 0 { 1 } else { ways[pits - 1][stones] };
            ways[pits][stones] = ways[pits][stones - 1] + fuller;
        }
        index += 1;
    }
    ways
};

/// A share of this many stones wins, so a larger one counts as no more.
const MAJORITY: u8 = Variant::Bestemshe.majority();

/// What the mover is sure of, and what their opponent is. Each is even, and half of it takes four
/// bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Share(u8);

impl Share {
    fn new(own: u8, other: u8) -> Self {
        Self((own.min(MAJORITY) / 2) << 4 | (other.min(MAJORITY) / 2))
    }

    pub(super) const fn own(self) -> u8 {
        2 * (self.0 >> 4)
    }

    pub(super) const fn other(self) -> u8 {
        2 * (self.0 & 15)
    }

    /// Whether it can rise no further to any purpose, on a board with so many stones.
    const fn is_settled(self, stones: u8) -> bool {
        self.own() + self.other() == stones || self.own() == MAJORITY || self.other() == MAJORITY
    }
}

/// A table for each even number of stones. An entry is for the first row's owner to move, and for
/// the second's.
#[derive(Default)]
pub(super) struct Shares(Vec<Vec<[Share; 2]>>);

impl Shares {
    /// The stones of the boards that [`Self::grow`] adds.
    pub(super) const fn next_stones(&self) -> usize {
        2 * self.0.len()
    }

    /// How many boards that is.
    pub(super) fn next_boards(&self) -> u64 {
        WAYS[PITS - 2][self.next_stones() + 1]
    }

    /// The memory that the tables will then take.
    pub(super) fn next_bytes(&self) -> u64 {
        let boards = self.0.iter().map(|table| table.len() as u64).sum::<u64>();
        (boards + self.next_boards()) * size_of::<[Share; 2]>() as u64
    }

    #[inline(always)]
    pub(super) fn get(&self, board: FiveBoard) -> Option<Share> {
        Some(self.0.get(board.seeds() as usize / 2)?[rank(board)][0])
    }

    pub(super) fn grow(&mut self) -> Result<(), TryReserveError> {
        let (stones, boards) = (self.next_stones() as u8, self.next_boards() as usize);
        let mut table = Vec::new();
        memory::reserve(&mut table, boards)?;
        table.resize(boards, [Share::default(); 2]);
        self.0.push(table);
        while self.raise(stones) {}
        Ok(())
    }

    /// Goes once through the boards with this many stones, and says whether a share rose.
    fn raise(&mut self, stones: u8) -> bool {
        let table = usize::from(stones / 2);
        let mut has_risen = false;
        let mut index = 0;
        each_board(stones, PITS - 1, &mut [0; PITS], &mut |pits| {
            for mover in 0..2 {
                let old = self.0[table][index][mover];
                if !old.is_settled(stones) {
                    let share = self.best_share(board_of(pits), mover, stones);
                    has_risen |= share != old;
                    self.0[table][index][mover] = share;
                }
            }
            index += 1;
        });
        has_risen
    }

    /// `mover` is 0 for the owner of the first row of `rows`, and otherwise 1.
    #[inline(always)]
    fn best_share(&self, rows: FiveBoard, mover: usize, stones: u8) -> Share {
        let board = if mover == 0 { rows } else { turned(rows) };
        let (mut own, mut other) = (0, stones);
        for pit in board.moves::<Bestemshe>() {
            let sown = board.sow::<Bestemshe>(pit);
            let rows = if mover == 0 {
                turned(sown.board)
            } else {
                sown.board
            };
            let next = self.0[usize::from(stones - sown.gain as u8) / 2][rank(rows)][1 - mover];
            own = own.max(sown.gain as u8 + next.other());
            other = other.min(next.own());
        }
        Share::new(own, other)
    }
}

const fn turned(FiveBoard { own, other }: FiveBoard) -> FiveBoard {
    FiveBoard {
        own: other,
        other: own,
    }
}

fn board_of(pits: &[u8; PITS]) -> FiveBoard {
    let row = |pits: &[u8]| {
        pits.iter()
            .rev()
            .fold(0, |row, &stones| row << 8 | u64::from(stones))
    };
    FiveBoard {
        own: row(&pits[..PITS / 2]).into(),
        other: row(&pits[PITS / 2..]).into(),
    }
}

/// A board's place among those with as many stones, by the running totals of its pits.
#[inline(always)]
fn rank(board: FiveBoard) -> usize {
    let mut total = 0;
    let mut rank = 0;
    for (pit, ways) in WAYS[..PITS - 1].iter().enumerate() {
        let row = if pit < PITS / 2 {
            board.own
        } else {
            board.other
        };
        total += usize::from(row.to_le_bytes()[pit % (PITS / 2)]);
        rank += ways[total % 64];
    }
    rank as usize
}

/// Shows `visit` every way to lay `stones` stones in the pits up to `last`, in the order of rank.
fn each_board(stones: u8, last: usize, pits: &mut [u8; PITS], visit: &mut impl FnMut(&[u8; PITS])) {
    for before in 0..=stones {
        pits[last] = stones - before;
        if last == 1 {
            pits[0] = before;
            visit(pits);
        } else {
            each_board(before, last - 1, pits, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_visited_in_the_order_of_their_rank() {
        let mut ranks = Vec::new();
        each_board(6, PITS - 1, &mut [0; PITS], &mut |pits| {
            ranks.push(rank(board_of(pits)))
        });
        assert!(ranks.into_iter().eq(0..5005));
    }
}
