//! Every possible sowing, worked out at compile time, so that a move is two additions.

use mangala_rules::Variant;

/// The mover's store, among the places 0–5 (their pits) and 7–12 (the opponent's).
pub(crate) const STORE: usize = 6;

const GAMES: usize = Variant::ALL.len();
const COUNTS: usize = mangala_rules::Position::MAX_SEEDS as usize + 1;

/// What playing a given pit with a given number of seeds does, before any capture.
#[derive(Clone, Copy)]
pub(crate) struct Sowing {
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

static SOWINGS: [[[Sowing; 6]; COUNTS]; GAMES] = {
    let mut all = [[[Sowing::new(Variant::ALL[0], 0, 0); 6]; COUNTS]; GAMES];
    let mut index = 0;
    while index < GAMES * COUNTS * 6 {
        let (game, seeds, pit) = (index / 6 / COUNTS, index / 6 % COUNTS, index % 6);
        all[game][seeds][pit] = Sowing::new(Variant::ALL[game], pit, seeds);
        index += 1;
    }
    all
};

impl Sowing {
    #[inline(always)]
    pub(crate) fn of(variant: Variant, pit: usize, seeds: usize) -> &'static Self {
        &SOWINGS[variant as usize][seeds][pit]
    }

    const fn new(variant: Variant, pit: usize, seeds: usize) -> Self {
        let mut hand = seeds - (variant.description().leaves_one && seeds > 1) as usize;
        let mut own = (hand as u64).wrapping_neg() << (8 * pit);
        let (mut other, mut stored, mut place) = (0, 0, pit);
        while hand > 0 {
            place = (place + 1) % 13;
            if variant.is_oware_family() && (place == STORE || place == pit) {
                continue;
            }
            match place {
                ..STORE => own = own.wrapping_add(1 << (8 * place)),
                STORE => stored += 1,
                _ => other += 1 << (8 * (place - 7)),
            }
            hand -= 1;
        }
        Self {
            own,
            other,
            own_landing: if place < STORE {
                0xff << (8 * place)
            } else {
                0
            },
            other_landing: if place > STORE {
                0xff << (8 * (place - 7))
            } else {
                0
            },
            stored,
            last: place as u8,
        }
    }
}
