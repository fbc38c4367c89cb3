//! Numbers rows without gaps, by the combinatorial number system on their running totals.

use crate::board::{EACH_PIT, row_total, seeds_in};

/// `WAYS[pits][seeds]`: the ways to lay fewer than `seeds` seeds in `pits + 1` pits.
static WAYS: [[u32; 128]; 6] = {
    let mut ways = [[0_u32; 128]; 6];
    let mut index = 0;
    while index < 6 * 128 {
        let (pits, seeds) = (index / 128, index % 128);
        if seeds > 0 {
            let fuller = if pits == 0 { 1 } else { ways[pits - 1][seeds] };
            ways[pits][seeds] = ways[pits][seeds - 1].saturating_add(fuller);
        }
        index += 1;
    }
    ways
};

/// How many rows hold exactly `seeds` seeds.
#[inline(always)]
pub(crate) const fn rows_with(seeds: usize) -> usize {
    WAYS[4][seeds + 1] as usize
}

/// A row's place in [`rows`]. Moving seeds forwards within a row always lowers it.
#[inline(always)]
pub(crate) fn rank(row: u64) -> usize {
    let totals = row.wrapping_mul(EACH_PIT);
    let rest: u32 = (1..5).map(|pit| WAYS[pit][seeds_in(totals, pit)]).sum();
    seeds_in(row, 0) + rest as usize
}

/// A row's place among the rows of every size. It is below 2²⁸.
#[inline(always)]
pub(crate) fn rank_among_all(row: u64) -> u64 {
    u64::from(WAYS[5][row_total(row) as usize]) + rank(row) as u64
}

/// Every row that holds exactly `seeds` seeds.
pub(crate) fn rows(seeds: usize) -> Vec<u64> {
    fn lay(seeds: u64, last_pit: u32, row: u64, rows: &mut Vec<u64>) {
        if last_pit == 0 {
            return rows.push(row | seeds);
        }
        for before in 0..=seeds {
            let in_last_pit = (seeds - before) << (8 * last_pit);
            lay(before, last_pit - 1, row | in_last_pit, rows);
        }
    }
    let mut rows = Vec::with_capacity(rows_with(seeds));
    lay(seeds as u64, 5, 0, &mut rows);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_listed_in_rank_order() {
        for seeds in 0..12 {
            assert!(rows(seeds).into_iter().map(rank).eq(0..rows_with(seeds)));
        }
    }
}
