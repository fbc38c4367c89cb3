//! The app's icon: four stones in a walnut hollow, ringed with İznik tile.
//!
//! Points are measured from the centre, in units of the ring's outer radius.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use crate::{
    bitmap::Bitmap,
    colour::{LAMP, bell, inside, layer, over, ramp, rgb},
    iznik::{Border, ON_COBALT, REPEAT},
    noise::{clouds, smooth},
    seeds::{Material, SeedModel},
};

/// The ring's inner radius.
const RING: f32 = 0.81;
const REPEATS: f32 = 14.0;
const HOLLOW: f32 = 0.755;
const STONE: f32 = 0.28;
/// Each stone's column in the sheet of seeds, and where it lies.
const STONES: [(usize, Vec2); 4] = [
    (1, vec2(0.225, -0.335)),
    (3, vec2(-0.345, -0.205)),
    (0, vec2(0.35, 0.23)),
    (2, vec2(-0.22, 0.35)),
];
/// An adaptive icon is 108 dp across, and every launcher shows the middle 66.
const ANDROID_SPAN: f32 = 0.6;
const ANDROID_SIZE: u32 = 432;

/// With corners of its own, for browsers and desktops.
pub fn rounded(size: u32) -> Bitmap {
    const SPAN: f32 = 0.92;
    const CORNER: f32 = 0.48;
    let emblem = Emblem::new();
    paint(size, SPAN, |at, blur| {
        let corner = (at.abs() - (1.0 / SPAN - CORNER)).max(Vec2::ZERO);
        emblem.on_walnut(at, blur) * inside(corner.length() - CORNER - blur / 2.0, blur)
    })
    .bled(rgb(0x6b4226))
}

/// Opaque to its edges, for Apple's systems to round.
pub fn square(size: u32) -> Bitmap {
    let emblem = Emblem::new();
    paint(size, 0.88, |at, blur| emblem.on_walnut(at, blur))
}

/// Opaque, with the ring inside the middle 80% that a web app's mask must spare.
pub fn maskable(size: u32) -> Bitmap {
    let emblem = Emblem::new();
    paint(size, 0.76, |at, blur| emblem.on_walnut(at, blur))
}

/// The upper layer of Android's adaptive icon.
pub fn android_foreground() -> Bitmap {
    let emblem = Emblem::new();
    paint(ANDROID_SIZE, ANDROID_SPAN, |at, blur| {
        emblem.colour(at, blur)
    })
}

/// The lower layer of Android's adaptive icon.
pub fn android_background() -> Bitmap {
    paint(ANDROID_SIZE, ANDROID_SPAN, |at, _| plank(at).extend(1.0))
}

/// The silhouette that Android tints for a themed icon.
pub fn android_monochrome() -> Bitmap {
    let emblem = Emblem::new();
    paint(ANDROID_SIZE, ANDROID_SPAN, |at, blur| {
        let ring = inside((at.length() - 0.87).abs() - 0.06, blur);
        let stones = emblem.stones.iter();
        let stones = stones.map(|(seed, centre)| {
            let at = (at - centre) / 0.265;
            let blur = blur / 0.265;
            // Without its glint a stone would read as the hole in a button.
            let along_arc = at.to_angle().clamp(-2.75, -1.75);
            let glint = at.distance(Vec2::from_angle(along_arc) * 0.58) - 0.11;
            seed.body(at, blur).w * inside(-glint, blur)
        });
        layer(Vec3::ONE, stones.fold(ring, f32::max))
    })
    .bled(Vec3::ONE)
}

/// Paints an icon of which the ring spans the fraction `span`. `colour` gets a point and the
/// width of an edge.
fn paint(size: u32, span: f32, colour: impl Fn(Vec2, f32) -> Vec4) -> Bitmap {
    let pixel = 2.0 / (span * size as f32);
    // Small icons need several samples a pixel to average the grain and the tile's pattern.
    let samples = 384_u32.div_ceil(size);
    let step = 1.0 / samples as f32;
    Bitmap::paint(size, size, |at| {
        let corner = at - 0.5 - size as f32 / 2.0;
        let sum: Vec4 = (0..samples * samples)
            .map(|n| (vec2((n % samples) as f32, (n / samples) as f32) + 0.5) * step)
            .map(|offset| colour((corner + offset) * pixel, 1.8 * pixel * step))
            .sum();
        sum * step * step
    })
    .dithered(3)
}

/// The ring and all that lies within it.
struct Emblem {
    border: Border,
    stones: [(SeedModel, Vec2); 4],
}

impl Emblem {
    fn new() -> Self {
        Self {
            border: Border::new(ON_COBALT),
            stones: STONES
                .map(|(column, centre)| (SeedModel::new(Material::Stone, column), centre)),
        }
    }

    fn on_walnut(&self, at: Vec2, blur: f32) -> Vec4 {
        over(self.colour(at, blur), plank(at).extend(1.0))
    }

    fn colour(&self, at: Vec2, blur: f32) -> Vec4 {
        let radius = at.length();
        let mut colour = layer(hollow(at), inside(radius - 0.9, blur));
        let from_ring = (radius - (1.0 + RING) / 2.0).abs() - (1.0 - RING) / 2.0;
        let groove = layer(Vec3::ZERO, 0.7 * ramp(0.022, 0.0, from_ring));
        colour = over(groove, colour);
        if from_ring < blur {
            colour = over(layer(self.tile(at, blur), inside(from_ring, blur)), colour);
        }
        if radius < RING {
            for (seed, centre) in &self.stones {
                let shadow = seed.shadow((at - centre) / STONE);
                colour = over(shadow * ramp(RING, HOLLOW, radius), colour);
            }
            for (seed, centre) in &self.stones {
                colour = over(seed.body((at - centre) / STONE, blur / STONE), colour);
            }
        }
        colour
    }

    fn tile(&self, at: Vec2, blur: f32) -> Vec3 {
        // The quarter of a repeat stands a tulip upright at the top.
        let along = (at.perp().to_angle() / TAU * REPEATS + 0.25).rem_euclid(1.0);
        let across = (1.0 - at.length()) / (1.0 - RING);
        let blur = blur * REPEAT.y / (1.0 - RING);
        self.border.glaze(vec2(along, across) * REPEAT, blur)
            * (0.9 + 0.13 * at.dot(LAMP.truncate()))
    }
}

/// The hollow and its rounded lip.
fn hollow(at: Vec2) -> Vec3 {
    let radius = at.length() / HOLLOW;
    let slope = radius.powi(3) * ramp(1.05, 0.93, radius) * 1.5;
    let normal = (-at.normalize_or_zero() * slope).extend(1.0).normalize();
    let sunk = ramp(1.02, 0.94, radius);
    let rim_shadow = ramp(0.72, 1.05, (at / HOLLOW - vec2(0.15, 0.19)).length()) * sunk;
    let light = (0.16 + 1.2 * normal.dot(LAMP).max(0.0)) * (1.0 - 0.7 * rim_shadow);
    let gleam = bell(normal.distance((LAMP + Vec3::Z).normalize()), 0.3) * ramp(0.9, 1.0, radius);
    // The cut crosses the grain, which bends with its depth.
    let depth = (1.0 - radius * radius).max(0.0);
    walnut(at + vec2(0.0, 0.12 * depth)) * light * (1.0 - 0.55 * sunk)
        + vec3(0.3, 0.19, 0.1) * gleam
}

/// Flat walnut, brighter towards the lamp.
fn plank(at: Vec2) -> Vec3 {
    walnut(at) * (1.0 + 0.42 * at.dot(LAMP.truncate()))
}

fn walnut(at: Vec2) -> Vec3 {
    let at = Vec2::from_angle(0.12).rotate(at);
    let across = at.y + 0.13 * clouds(vec3(at.x * 0.8, at.y * 1.6, 2.5));
    let figure = clouds(vec3(at.x * 0.45, across * 9.0, 0.5));
    let pores = smooth(vec3(at.x * 4.0, across * 85.0, 4.5));
    rgb(0x5a341d).lerp(rgb(0x8c5a33), ramp(-0.9, 0.9, figure)) * (1.0 + 0.14 * pores)
}
