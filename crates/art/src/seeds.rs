//! The playing pieces, seen from above: stones, glass beads and nickernuts.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use crate::{
    bitmap::Bitmap,
    colour::{LAMP, bell, inside, layer, over, ramp, rgb},
    noise::{clouds, smooth},
};

const COLUMNS: usize = 8;
const CELL: u32 = 128;
const RADIUS: f32 = 46.0;
/// The sheet is nearly always shrunk, so an edge must span a few pixels not to sparkle.
const EDGE: f32 = 3.0;

/// Turquoise, cobalt, coral and ivory, each as its deep tone, body and veins.
const STONES: [[u32; 3]; 4] = [
    [0x0d7f8c, 0x35c4bc, 0x1d6660],
    [0x1a3596, 0x3468d4, 0x9dbcf2],
    [0xb8342a, 0xee6a50, 0xffbfa2],
    [0xd2b283, 0xfaf1df, 0xc09a66],
];
/// Each glass as it looks through its depth and where the light gathers.
const GLASSES: [[u32; 2]; COLUMNS] = [
    [0x0b2a8c, 0x4fa8ff],
    [0x7c0618, 0xff5a55],
    [0x04542c, 0x4fe08a],
    [0x9c4200, 0xffc233],
    [0x401680, 0xbb80ff],
    [0x02566c, 0x45e2e6],
    [0x88104e, 0xff7ab4],
    [0x2c5c08, 0xb2e242],
];
const NUTS: [u32; COLUMNS] = [
    0xa9b59c, 0x9aab94, 0xb7bca6, 0x9faea3, 0xadb28e, 0x93a48a, 0xb4bdb0, 0xa2ad8f,
];

/// What a seed is made of.
#[derive(Clone, Copy)]
pub enum Material {
    /// Mangala's polished stone.
    Stone,
    /// Kalah's glass bead.
    Glass,
    /// Oware's nickernut.
    Nut,
}

/// One seed. Points on it are measured from its centre, in radii.
pub struct SeedModel {
    material: Material,
    column: usize,
    /// The direction of its long axis.
    axis: Vec2,
    /// How far its outline strays from a circle, in two lobes and in three.
    lobes: [f32; 2],
    /// The angle between those two sets of lobes.
    skew: f32,
    /// Where in the noise its markings come from.
    noise_origin: Vec3,
}

/// Eight seeds of each material, a row for each game.
pub fn sheet() -> Bitmap {
    let seeds: Vec<SeedModel> = [Material::Stone, Material::Glass, Material::Nut]
        .into_iter()
        .flat_map(|material| (0..COLUMNS).map(move |column| SeedModel::new(material, column)))
        .collect();
    Bitmap::grid(COLUMNS as u32, 3, CELL, |cell, at| {
        let at = (at - CELL as f32 / 2.0) / RADIUS;
        // A shadow that reached the cell's edge would be cut off square.
        let shadow = seeds[cell].shadow(at) * ramp(1.37, 1.25, at.max_element());
        over(seeds[cell].body(at, EDGE / RADIUS), shadow)
    })
    .dithered(10)
    .bled(Vec3::ZERO)
}

impl SeedModel {
    /// The seed in that `column` of the sheet.
    pub fn new(material: Material, column: usize) -> Self {
        let mut rng = Rng::with_seed(48 + (material as usize * COLUMNS + column) as u64);
        let lobes = match material {
            Material::Stone => [0.03 + 0.03 * rng.f32(), 0.016 + 0.016 * rng.f32()],
            Material::Glass => [0.008, 0.0],
            Material::Nut => [0.06 + 0.025 * rng.f32(), 0.018],
        };
        Self {
            material,
            column,
            axis: Vec2::from_angle(column as f32 * 2.0 + rng.f32()),
            lobes,
            skew: match material {
                Material::Nut => 0.0,
                _ => rng.f32() * TAU,
            },
            noise_origin: vec3(rng.f32(), rng.f32(), rng.f32()) * 50.0,
        }
    }

    /// The seed itself, with an edge `blur` wide.
    pub fn body(&self, at: Vec2, blur: f32) -> Vec4 {
        let disc = self.to_disc(at);
        let cover = inside(disc.length() - 1.0, blur);
        if cover == 0.0 {
            return Vec4::ZERO;
        }
        let disc = disc.clamp_length_max(0.995);
        let dome = disc.extend((1.0 - disc.length_squared()).sqrt());
        let colour = match self.material {
            Material::Stone => self.stone(dome),
            Material::Glass => self.glass(dome),
            Material::Nut => self.nut(dome),
        };
        layer(colour.min(Vec3::ONE), cover)
    }

    /// Its shadow on the wood. Glass throws a spot of coloured light into its own.
    pub fn shadow(&self, at: Vec2) -> Vec4 {
        let reach = |offset| self.to_disc(at - offset).length();
        let cast = ramp(1.19, 0.8, reach(vec2(0.13, 0.17)));
        let contact = ramp(1.14, 0.9, reach(vec2(0.02, 0.03)));
        let shade = 1.0 - (1.0 - 0.82 * cast) * (1.0 - 0.55 * contact);
        let Material::Glass = self.material else {
            return layer(Vec3::ZERO, shade);
        };
        let caustic = bell(at.distance(vec2(0.5, 0.63)), 0.5) * cast;
        let light = layer(rgb(GLASSES[self.column][1]), 0.8 * caustic);
        over(light, layer(Vec3::ZERO, shade))
    }

    /// Warps the outline onto the unit circle, gently enough to leave no crease at the centre.
    fn to_disc(&self, at: Vec2) -> Vec2 {
        let angle = at.to_angle() - self.axis.to_angle();
        let bulge =
            self.lobes[0] * (2.0 * angle).cos() + self.lobes[1] * (3.0 * angle + self.skew).cos();
        at / (1.0 + bulge * at.length().min(1.0))
    }

    fn stone(&self, dome: Vec3) -> Vec3 {
        let [deep, body, veins] = STONES[self.column % STONES.len()].map(rgb);
        let rock = self.axis.rotate(dome.truncate()).extend(dome.z) + self.noise_origin;
        let cloud = clouds(rock * 1.5);
        let strata = dome.truncate().dot(self.axis.perp()) * 0.8 + 0.55 * clouds(rock * 1.2 + 9.0);
        let vein = bell(strata - 0.22, 0.04) + 0.7 * bell(strata + 0.3, 0.03);
        let vein = vein * ramp(-0.7, 0.5, cloud) * 0.42 + bell(strata - 0.16, 0.17) * 0.09;
        let albedo = body.lerp(deep, ramp(-0.2, 1.0, -cloud) * 0.5);
        let albedo = albedo.lerp(veins, vein);

        // A pebble is flatter than a ball, and light that soaks into it deepens its colour.
        let normal = (dome * vec3(0.85, 0.85, 1.0)).normalize();
        let lit = ramp(-0.35, 1.0, normal.dot(LAMP));
        let diffuse = (deep * 0.26).lerp(albedo * 1.04, lit) * (0.6 + 0.4 * ramp(0.0, 0.6, dome.z));
        diffuse + body * bounce(dome) * 0.2 + polish(normal, 0.1) * 0.85
    }

    fn glass(&self, dome: Vec3) -> Vec3 {
        let [deep, bright] = GLASSES[self.column].map(rgb);
        let disc = dome.truncate();
        // The bead is a lens: the lamp's light gathers on the side away from it.
        let glow = bell(disc.distance(vec2(0.26, 0.34)), 0.58);
        let crescent = bell(disc.length() - 0.74, 0.13) * ramp(0.3, 0.8, disc.dot(vec2(0.6, 0.8)));
        let swirl = smooth(dome * 1.6 + self.noise_origin) + disc.dot(self.axis);
        let wisp = bell(swirl, 0.22) * 0.1 * dome.z;
        let depth = ramp(0.05, 0.62, dome.z);
        let colour = (deep * (0.45 + 0.55 * depth)).lerp(bright, (glow * 0.8 + wisp) * depth);
        colour + bright.lerp(Vec3::ONE, 0.4) * crescent * 0.6 + polish(dome, 0.06)
    }

    fn nut(&self, dome: Vec3) -> Vec3 {
        let shell = rgb(NUTS[self.column]);
        // The shell's hairline cracks ring the scar where the nut hung in its pod.
        let tilt = 0.25 + 0.14 * (self.column % 4) as f32;
        let from_scar = dome.angle_between(self.axis.extend(tilt));
        let rings = (from_scar + 0.045 * smooth(dome * 2.2 + self.noise_origin)) * 27.0;
        let crack = ramp(0.2, 1.0, rings.cos()) * ramp(0.15, 0.6, dome.z);
        let mottle = smooth(dome * 1.7 + self.noise_origin + 5.0);
        let albedo = shell * (1.0 + 0.13 * mottle - (0.12 + 0.08 * mottle) * crack);
        let albedo = albedo.lerp(rgb(0x8d8558), bell(from_scar, 0.32) * 0.5);
        let albedo = albedo.lerp(rgb(0x54452c), bell(from_scar, 0.08) * 0.45);

        let lit = ramp(-0.35, 1.05, dome.dot(LAMP));
        let diffuse = albedo * vec3(0.13, 0.16, 0.15).lerp(Vec3::splat(1.12), lit);
        let wax = bell(dome.distance((LAMP + Vec3::Z).normalize()), 0.22) * (1.0 - 0.25 * crack);
        diffuse + shell * bounce(dome) * 0.16 + wax * 0.38
    }
}

/// Warm light that the board throws back on the side away from the lamp.
fn bounce(dome: Vec3) -> Vec3 {
    let away = ramp(0.3, 0.95, dome.truncate().dot(vec2(0.6, 0.8)));
    vec3(1.0, 0.8, 0.6) * away * bell(dome.z - 0.42, 0.24)
}

/// The lamp and the room mirrored in a glossy surface, the lamp's edge `blur` wide.
fn polish(normal: Vec3, blur: f32) -> f32 {
    let away = -LAMP.truncate().normalize();
    let offset = normal.truncate() + away * 0.5;
    let across = offset.perp_dot(away);
    let oval = vec2((offset.dot(away) - 0.8 * across * across) * 1.7, across).length();
    let sky = ramp(0.1, 0.9, -normal.truncate().dot(away)) * bell(normal.z - 0.5, 0.2);
    inside(oval - 0.19, blur * 2.0) * 0.85 + bell(oval, 0.42) * 0.1 + sky * 0.07
}
