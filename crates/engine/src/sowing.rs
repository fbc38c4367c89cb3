//! Every possible sowing, worked out at compile time, so that a move is two additions.

use mangala_rules::Variant;

/// The mover's store, among the places 0–5 (their pits) and 7–12 (the opponent's).
pub(crate) const STORE: usize = 6;

const GAMES: usize = Variant::ALL.len();
const COUNTS: usize = mangala_rules::Position::MAX_SEEDS as usize + 1;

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

static SOWINGS: [[[PackedSowing; 6]; COUNTS]; GAMES] = {
    let mut all = [[[PackedSowing::new(Variant::ALL[0], 0, 0); 6]; COUNTS]; GAMES];
    let mut index = 0;
    while index < GAMES * COUNTS * 6 {
        let game = index / 6 / COUNTS;
        let seeds = index / 6 % COUNTS;
        let pit = index % 6;
        all[game][seeds][pit] = PackedSowing::new(Variant::ALL[game], pit, seeds);
        index += 1;
    }
    all
};

impl PackedSowing {
    #[inline(always)]
    pub(crate) fn of(variant: Variant, pit: usize, seeds: usize) -> &'static Self {
        &SOWINGS[variant as usize][seeds][pit]
    }

    const fn new(variant: Variant, pit: usize, seeds: usize) -> Self {
        let mut hand = seeds - (variant.description().leaves_one && seeds > 1) as usize;
        let mut own = (hand as u64).wrapping_neg() << (8 * pit);
        let mut other = 0;
        let mut stored = 0;
        let mut place = pit;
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
