//! Every possible sowing, worked out at compile time, so that a move is two additions.

use std::marker::PhantomData;

use mangala_rules::{Family, Variant};

use crate::const_variant::ConstVariant;

/// The mover's store, among the places 0–5 (their pits) and 7–12 (the opponent's).
pub(crate) const STORE: usize = 6;

const COUNTS: usize = Variant::Kalah.shape().most_seeds as usize + 1;

/// What playing a given pit with a given number of seeds does, before any capture.
#[derive(Clone, Copy)]
pub(crate) struct PackedSowing {
    /// To add, wrapping, to the mover's row. It also takes the lifted seeds away.
    pub(crate) own: u64,
    /// To add to the opponent's row.
    pub(crate) other: u64,
    /// A mask of the mover's pit that gets the last seed, if one does.
    pub(crate) own_landing: u64,
    /// A mask of the opponent's pit that gets the last seed, if one does.
    pub(crate) other_landing: u64,
    /// The seeds that fall in the store.
    pub(crate) stored: u8,
    /// The place that gets the last seed.
    pub(crate) last: u8,
}

/// Every sowing of one game, by its seeds and its pit.
struct Sowings<V>(PhantomData<V>);

impl<V: ConstVariant> Sowings<V> {
    const ALL: &[[PackedSowing; 6]; COUNTS] = &{
        let mut all = [[PackedSowing::new(V::VARIANT, 0, 0); 6]; COUNTS];
        let mut index = 0;
        while index < COUNTS * 6 {
            let (seeds, pit) = (index / 6, index % 6);
            all[seeds][pit] = PackedSowing::new(V::VARIANT, pit, seeds);
            index += 1;
        }
        all
    };
}

impl PackedSowing {
    #[inline(always)]
    pub(crate) fn of<V: ConstVariant>(pit: usize, seeds: usize) -> &'static Self {
        &Sowings::<V>::ALL[seeds][pit]
    }

    const fn new(variant: Variant, pit: usize, seeds: usize) -> Self {
        let mut hand = seeds - (variant.description().leaves_one && seeds > 1) as usize;
        let mut own = (hand as u64).wrapping_neg() << (8 * pit);
        let mut other = 0;
        let mut stored = 0;
        let mut place = pit;
        let is_oware = matches!(variant.description().family, Family::Oware);
        while hand > 0 {
            place = (place + 1) % 13;
            if is_oware && (place == STORE || place == pit) {
                continue;
            }
            match place {
                ..STORE => own = own.wrapping_add(1 << (8 * place)),
                STORE => stored += 1,
                _ => other += 1 << (8 * (place - 7)),
            }
            hand -= 1;
        }
        let (own_landing, other_landing) = match place {
            ..STORE => (0xff << (8 * place), 0),
            STORE => (0, 0),
            _ => (0, 0xff << (8 * (place - 7))),
        };
        Self {
            own,
            other,
            own_landing,
            other_landing,
            stored,
            last: place as u8,
        }
    }
}
