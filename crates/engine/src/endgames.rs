//! Endgame tables: the margin still to come on every board with few seeds, a byte a board.
//!
//! In Mangala and Kalah they are exact, and so quick to work out that they are never stored.
//! In Oware the result depends on which boards have occurred before, so its table is an estimate:
//! it counts play that goes round for ever as even, and no score from it is called proven.

use std::borrow::Cow;

use crate::{
    board::{Board, PackedBoard, row_total},
    const_variant::PackedVariant,
    rank::{rank, rows, rows_with},
};

/// The most seeds whose boards a `u32` can number.
pub(crate) const MOST_SEEDS: usize = 26;

/// Where the boards begin that have `[seeds in all][seeds in the mover's row]`.
static STARTS: [[u32; 32]; 32] = {
    let mut starts = [[0; 32]; 32];
    let mut start = 0;
    let mut seeds = 0;
    while seeds <= MOST_SEEDS {
        let mut own = 0;
        while own <= seeds {
            starts[seeds][own] = start;
            start += (rows_with(own) * rows_with(seeds - own)) as u32;
            own += 1;
        }
        seeds += 1;
    }
    starts[seeds][0] = start;
    starts
};

/// The tables of one game, for every board up to some number of seeds.
#[derive(Clone)]
pub(crate) struct Endgames<'a> {
    margins: Cow<'a, [u8]>,
    seeds: usize,
}

impl<'a> Endgames<'a> {
    /// Tables of the empty board alone.
    pub(crate) const EMPTY: Self = Self::from_bytes(&[0]);

    pub(crate) const fn from_bytes(margins: &'a [u8]) -> Self {
        let mut seeds = 0;
        while Self::size(seeds) < margins.len() {
            seeds += 1;
        }
        assert!(Self::size(seeds) == margins.len());
        Self {
            margins: Cow::Borrowed(margins),
            seeds,
        }
    }

    /// The bytes that tables up to `seeds` seeds take.
    pub(crate) const fn size(seeds: usize) -> usize {
        STARTS[seeds + 1][0] as usize
    }

    /// The most seeds on a board in the tables.
    pub(crate) fn seeds(&self) -> usize {
        self.seeds
    }

    /// Those of the tables that have at most `seeds` seeds.
    pub(crate) fn up_to(&self, seeds: usize) -> Endgames<'_> {
        Endgames::from_bytes(&self.margins[..Self::size(seeds.min(self.seeds))])
    }

    /// The tables as they are stored.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.margins
    }

    /// The memory of the tables, to make room in before they grow.
    pub(crate) fn storage(&mut self) -> &mut Vec<u8> {
        self.margins.to_mut()
    }

    /// The mover's margin in the seeds of a board that is in the tables.
    #[inline(always)]
    pub(crate) fn margin(&self, board: PackedBoard) -> i32 {
        margin(&self.margins, board)
    }

    /// Adds the boards with one more seed.
    pub(crate) fn grow<V: PackedVariant>(&mut self) {
        let seeds = self.seeds + 1;
        let margins = self.storage();
        margins.resize(Self::size(seeds), 0);
        loop {
            let mut changed = false;
            for fewer in 0..=seeds / 2 {
                changed |= work_out::<V>(margins, seeds - fewer, fewer);
            }
            // In Oware a move can lead back to any board, so the margins spread until none changes.
            if !(V::CAN_RECUR && changed) {
                break;
            }
        }
        self.seeds = seeds;
    }
}

/// Where a board is in the tables.
#[inline(always)]
pub(crate) fn index(board: PackedBoard) -> usize {
    let own = row_total(board.own) as usize;
    let other = row_total(board.other) as usize;
    STARTS[(own + other) % 32][own % 32] as usize
        + rank(board.own) * rows_with(other % 32)
        + rank(board.other)
}

#[inline(always)]
fn margin(margins: &[u8], board: PackedBoard) -> i32 {
    margins[index(board)].cast_signed().into()
}

/// Works out the boards whose rows hold `more` and `fewer` seeds, and says if any changed.
///
/// In Mangala and Kalah a move that stores nothing only moves seeds forwards in the mover's row,
/// which lowers its rank. So in this order every move leads to a board that is already done.
fn work_out<V: PackedVariant>(margins: &mut [u8], more: usize, fewer: usize) -> bool {
    let mut changed = false;
    let short_rows = rows(fewer);
    for (place, long) in rows(more).into_iter().enumerate() {
        let partners = if more == fewer {
            &short_rows[..=place]
        } else {
            &short_rows
        };
        for &short in partners {
            for (own, other) in [(long, short), (short, long)] {
                let board = PackedBoard { own, other };
                let best = best_margin::<V>(margins, board) as u8;
                changed |= std::mem::replace(&mut margins[index(board)], best) != best;
            }
        }
    }
    changed
}

#[inline(always)]
fn best_margin<V: PackedVariant>(margins: &[u8], board: PackedBoard) -> i32 {
    if board.is_over::<V>() {
        return board.sweep::<V>();
    }
    board.moves::<V>().fold(i32::MIN, |best, pit| {
        let sown = board.sow::<V>(pit);
        best.max(sown.gain + sown.for_mover(margin(margins, sown.board)))
    })
}
