//! The interface's symbols, white so that the game can tint them. `glyphs.txt` holds the drawings.

use glam::Vec3;
use kurbo::Affine;

use crate::{
    bitmap::Bitmap,
    colour::{inside, layer},
    outline::Outline,
};

const CELL: u32 = 96;
const STROKE: f32 = 8.0;

/// Eight glyphs across and six down.
pub fn sheet() -> Bitmap {
    let glyphs: Vec<[Outline; 2]> = include_str!("glyphs.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '))
        .map(|(_name, paths)| {
            let (stroke, fill) = paths.split_once('|').unwrap_or((paths, ""));
            [stroke, fill]
                .map(|svg| Outline::new(svg.trim(), Affine::scale(f64::from(CELL) / 24.0)))
        })
        .collect();
    Bitmap::grid(8, 6, CELL, |cell, at| {
        let Some([stroke, fill]) = glyphs.get(cell) else {
            return layer(Vec3::ONE, 0.0);
        };
        let distance = stroke.distance(at).min(fill.signed_distance(at));
        layer(Vec3::ONE, inside(distance - STROKE / 2.0, 2.4))
    })
    .quantised(17)
    .bled(Vec3::ONE)
}
