//! What has been proven about boards, shared by all threads without locks.
//!
//! An entry is one atomic word, and its place and its bits together hold the whole key, so no
//! board is ever taken for another.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::prefetch::prefetch;
use crate::{board::PackedBoard, rank::rank_among_all};

const KEY_BITS: u32 = 56;
const PROOF_BITS: u32 = 23;
/// The low bits of the key, which an entry holds. The others choose its bucket.
const HELD_BITS: u32 = 64 - PROOF_BITS;

/// A board's own number, shuffled so that its top bits are as good as random.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BoardKey(pub(crate) u64);

impl BoardKey {
    #[inline(always)]
    pub(crate) fn of(board: PackedBoard) -> Self {
        let number = rank_among_all(board.own) << 28 | rank_among_all(board.other);
        // Multiplying by an odd number loses nothing.
        Self(number.wrapping_mul(0x9e_3779_b97f_4a7d) % (1 << KEY_BITS))
    }

    fn held(self) -> u64 {
        self.0 % (1 << HELD_BITS)
    }
}

/// Bounds on how many of a board's seeds the mover gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
    /// The move that proved `lower`.
    pub(crate) pit: Option<usize>,
    /// The logarithm of the number of boards it took.
    pub(crate) work: u32,
}

impl Proof {
    /// All zeros say nothing, so an empty entry is never wrong.
    pub(crate) fn to_bits(self) -> u32 {
        let pit = self.pit.map_or(0, |pit| pit as u32 + 1);
        self.lower as u32 | (127 - self.upper as u32) << 7 | pit << 14 | self.work << 17
    }

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self {
            lower: bits as i32 & 127,
            upper: 127 - (bits as i32 >> 7 & 127),
            pit: (bits as usize >> 14 & 7).checked_sub(1),
            work: bits >> 17 & 63,
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
pub(crate) struct ProofBucket([AtomicU64; 4]);

pub(crate) struct ProofTable {
    buckets: Vec<ProofBucket>,
    /// How far a key is shifted to leave its bucket.
    shift: u32,
}

impl ProofTable {
    /// A table of a megabyte, that may grow as far as the capacity of `buckets`, a power of two.
    #[cfg(feature = "tools")]
    pub(crate) fn new(mut buckets: Vec<ProofBucket>) -> Self {
        buckets.resize_with(1 << (KEY_BITS - HELD_BITS), ProofBucket::default);
        Self {
            buckets,
            shift: HELD_BITS,
        }
    }

    /// An empty table with room for `entries`, a power of two that fills a megabyte or more.
    pub(crate) fn with_room(entries: usize) -> Self {
        let buckets = Vec::from_iter((0..entries / 4).map(|_| ProofBucket::default()));
        let shift = KEY_BITS - buckets.len().ilog2();
        Self { buckets, shift }
    }

    /// Forgets everything.
    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(ProofBucket::default);
    }

    /// Doubles in place until there is room for `entries`, or it may not grow.
    #[cfg(feature = "tools")]
    pub(crate) fn make_room(&mut self, entries: u64) {
        while 4 * (self.buckets.len() as u64) < entries
            && 2 * self.buckets.len() <= self.buckets.capacity()
        {
            let old = self.buckets.len();
            self.buckets.resize_with(2 * old, ProofBucket::default);
            self.shift -= 1;
            for place in (0..old).rev() {
                let ProofBucket(entries) = std::mem::take(&mut self.buckets[place]);
                for (slot, entry) in entries.into_iter().enumerate() {
                    let entry = entry.into_inner();
                    let half = (entry >> (PROOF_BITS + self.shift)) as usize & 1;
                    self.buckets[2 * place + half].0[slot] = entry.into();
                }
            }
        }
    }

    #[inline(always)]
    fn bucket(&self, key: BoardKey) -> &ProofBucket {
        &self.buckets[(key.0 >> self.shift) as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: BoardKey) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: BoardKey) -> Proof {
        let entries = self.bucket(key).0.iter().map(|entry| entry.load(Relaxed));
        let is_match = |entry: u64| entry >> PROOF_BITS == key.held();
        let found = entries.fold(
            0,
            |found, entry| if is_match(entry) { entry } else { found },
        );
        Proof::from_bits(found as u32)
    }

    /// Adds to what is known of a board, or else replaces the proof that took least work.
    #[inline]
    pub(crate) fn put(&self, key: BoardKey, mut proof: Proof) {
        let slots = &self.bucket(key).0;
        let mut target = &slots[0];
        let mut least = u32::MAX;
        for slot in slots {
            let entry = slot.load(Relaxed);
            let old = Proof::from_bits(entry as u32);
            if entry >> PROOF_BITS == key.held() {
                if proof.lower <= old.lower {
                    proof.lower = old.lower;
                    proof.pit = old.pit;
                }
                proof.upper = proof.upper.min(old.upper);
                proof.work = proof.work.max(old.work);
                target = slot;
                break;
            }
            if old.work < least {
                target = slot;
                least = old.work;
            }
        }
        let entry = key.held() << PROOF_BITS | u64::from(proof.to_bits());
        target.store(entry, Relaxed);
    }

    /// Every proof that took at least this much work, which must be more than none.
    #[cfg(feature = "tools")]
    pub(crate) fn costly(&self, work: u32) -> impl Iterator<Item = (BoardKey, Proof)> {
        let buckets = (0_u64..).zip(&self.buckets);
        let entries = buckets.flat_map(move |(place, bucket)| {
            bucket.0.iter().map(move |entry| {
                let entry = entry.load(Relaxed);
                let key = BoardKey(place << self.shift | entry >> PROOF_BITS);
                (key, Proof::from_bits(entry as u32))
            })
        });
        entries.filter(move |(_, proof)| proof.work >= work)
    }
}

#[cfg(all(test, feature = "tools"))]
mod tests {
    use super::*;
    use crate::rank::rows;

    #[test]
    fn proofs_keep_their_keys_as_the_table_grows() {
        let other = 68 << 40;
        let key = |own| BoardKey::of(PackedBoard { own, other });
        let keys = Vec::from_iter(rows(4).into_iter().map(key));
        let proof = |index: usize| Proof {
            lower: 1 + index as i32 % 70,
            upper: 72,
            pit: Some(index % 6),
            work: 9,
        };
        let mut proofs = ProofTable::new(Vec::with_capacity((8 << 20) / size_of::<ProofBucket>()));
        for (index, &key) in keys.iter().enumerate() {
            proofs.put(key, proof(index));
        }
        proofs.make_room(u64::MAX);

        assert_eq!(proofs.buckets.len() * size_of::<ProofBucket>(), 8 << 20);
        for (index, &key) in keys.iter().enumerate() {
            assert_eq!(proofs.get(key), proof(index));
        }
        let kept = proofs.costly(9).filter(|(key, _)| keys.contains(key));
        assert_eq!(kept.count(), keys.len());
    }
}
