//! Smooth, repeatable noise for veins and grain.

use glam::{IVec3, Vec3};

/// Three octaves of noise, from about -1 to 1, whose largest features are a unit across.
pub fn clouds(at: Vec3) -> f32 {
    smooth(at) * 0.62 + smooth(at * 2.1 + 7.3) * 0.27 + smooth(at * 4.3 + 3.1) * 0.11
}

/// One octave of value noise, from -1 to 1.
pub fn smooth(at: Vec3) -> f32 {
    let cell = at.floor();
    let t = (at - cell).map(|t| t * t * (3.0 - 2.0 * t));
    let mix = |a: f32, b: f32, t: f32| a + (b - a) * t;
    let corner = |x, y, z| scramble(cell.as_ivec3() + IVec3::new(x, y, z));
    let edge = |y, z| mix(corner(0, y, z), corner(1, y, z), t.x);
    let face = |z| mix(edge(0, z), edge(1, z), t.y);
    mix(face(0), face(1), t.z)
}

fn scramble(corner: IVec3) -> f32 {
    let hash = corner.to_array().iter().fold(0u32, |hash, &axis| {
        let mixed = (hash ^ axis.cast_unsigned()).wrapping_add(0x7f4a_7c15);
        let mixed = mixed.wrapping_mul(0x9e37_79b1);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b)
    });
    (hash >> 16) as f32 / 32768.0 - 1.0
}
