//! How stones lie two by two, as on a Kazakh board, so that an odd one is seen to lack its partner.
//!
//! A file of pairs runs along the pit. As that fills, its stones shrink, and then it makes room
//! for a second file. All of this changes smoothly with their number, so that no stone jumps.

use bevy::prelude::*;

use super::heap::Footprint;

/// The pairs of a file before the second file begins.
const FULL: usize = 8;

/// Past this many rows, stones overlap rather than shrink out of sight.
const MOST_ROWS: f32 = 9.5;

/// The share of a pit's length, and of its width, that stones may take.
const FILLED: Vec2 = Vec2::new(0.9, 0.88);

/// The length and the width that stones may take of a pit.
fn room(half_size: Vec2) -> Vec2 {
    2.0 * FILLED * Vec2::new(half_size.max_element(), half_size.min_element())
}

/// The width at which the `stones` that a pit starts with lie at ease in it.
pub fn stone_width(half_size: Vec2, stones: u8) -> f32 {
    let rows = f32::from(stones.div_ceil(2)).max(3.6);
    (room(half_size) / Vec2::new(rows, 2.1)).min_element()
}

/// The place of the `index`th stone of `crowd`, from the middle of a pit, where none is wider than
/// `widest`. Stones that are still falling count towards the crowd in part.
pub fn footprint(half_size: Vec2, widest: f32, index: usize, crowd: f32) -> Footprint {
    let room = room(half_size);
    let full = FULL as f32;
    let pairs = (crowd + 1.0) / 2.0;
    let rows = pairs.min(full) + (pairs - 2.0 * full).max(0.0) / 2.0;
    let second_file = (crowd - 2.0 * full).clamp(0.0, 1.0);
    let columns = 2.1.lerp(4.4, second_file);
    let width = (room / Vec2::new(rows.min(MOST_ROWS), columns))
        .min_element()
        .min(widest);
    let step = ((room.x - width) / (rows - 1.0).max(1.0)).min(width * 1.04);

    let pair = index / 2;
    let (file, row) = match pair.checked_sub(2 * FULL) {
        None => (pair / FULL, pair % FULL),
        Some(beyond) => (beyond % 2, FULL + beyond / 2),
    };
    let along = (room.x - width) / 2.0 - row as f32 * step;
    let between_files = second_file * (room.y - 2.0 * width).min(2.6 * width);
    let across = (file as f32 - 0.5) * between_files + ((index % 2) as f32 - 0.5) * width * 0.98;
    let centre = match half_size.x > half_size.y {
        true => Vec2::new(-along, across),
        false => Vec2::new(across, along),
    };
    Footprint { centre, width }
}
