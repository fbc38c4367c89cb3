//! What the search remembers of the positions it has been through.

use crate::analysis::Margin;

/// How a remembered value relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower,
    Upper,
    Exact,
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    pub(crate) value: Margin,
    pub(crate) bound: Bound,
    pub(crate) depth: i32,
    pub(crate) pit: usize,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Above the value's lowest bit, since a value has seventeen.
    check: u32,
    half_value: i16,
    /// The depth, below a bit that says whether the value is proven.
    depth: u8,
    /// Three times the pit plus the bound in five bits, below three for the search.
    details: u8,
}

/// Two slots a hash: one keeps the deepest entry of this search, the other the latest.
#[derive(Default)]
pub(crate) struct Transpositions {
    pairs: Vec<[Slot; 2]>,
    search: u8,
}

impl Transpositions {
    /// 16 MB.
    const MOST_PAIRS: u64 = 1 << 20;

    fn pairs_for(nodes: u64) -> usize {
        let pairs = (nodes / 32).clamp(1 << 8, Self::MOST_PAIRS);
        pairs.next_power_of_two() as usize
    }

    /// Forgets everything, and takes the room that a search of `nodes` positions needs.
    pub(crate) fn reset(&mut self, nodes: u64) {
        let pairs = Self::pairs_for(nodes);
        if pairs > self.pairs.capacity() {
            // Freed first, so that the old and the new are never held together.
            self.pairs = Vec::new();
        }
        self.pairs.clear();
        self.pairs.resize(pairs, Default::default());
        self.search = 0;
    }

    /// Keeps what is known for another search, unless that needs more room.
    pub(crate) fn reuse(&mut self, nodes: u64) {
        if Self::pairs_for(nodes) > self.pairs.len() {
            self.reset(nodes);
        }
        self.search = (self.search + 1) % 8;
    }

    #[inline(always)]
    fn place(&self, hash: u64) -> usize {
        (hash >> 40) as usize & (self.pairs.len() - 1)
    }

    #[inline(always)]
    pub(crate) fn get(&self, hash: u64) -> Option<TableEntry> {
        let pair = &self.pairs[self.place(hash)];
        let slot = pair.iter().find(|slot| slot.check & !1 == check(hash))?;
        let bounds = [Bound::Lower, Bound::Upper, Bound::Exact];
        Some(TableEntry {
            value: Margin {
                centiseeds: i32::from(slot.half_value) << 1 | (slot.check & 1) as i32,
                proven: slot.depth >= 0x80,
            },
            bound: bounds[usize::from(slot.details & 31) % 3],
            depth: (slot.depth & 0x7f).into(),
            pit: usize::from(slot.details & 31) / 3,
        })
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, hash: u64, entry: TableEntry) {
        let slot = Slot {
            check: check(hash) | entry.value.centiseeds as u32 & 1,
            half_value: (entry.value.centiseeds >> 1) as i16,
            depth: entry.depth as u8 | u8::from(entry.value.proven) << 7,
            details: (3 * entry.pit as u8 + entry.bound as u8) | self.search << 5,
        };
        let place = self.place(hash);
        let [deepest, latest] = &mut self.pairs[place];
        if deepest.check & !1 == check(hash) {
            *deepest = slot;
        } else if deepest.details >> 5 != self.search || deepest.depth & 0x7f <= slot.depth & 0x7f {
            *latest = std::mem::replace(deepest, slot);
        } else {
            *latest = slot;
        }
    }
}

/// Never zero, which marks an empty slot.
#[inline(always)]
fn check(hash: u64) -> u32 {
    ((hash >> 8) as u32 & !1).max(2)
}
