//! A border in the manner of İznik tiles: a tulip and a carnation on a vine, between saz leaves.

use std::f64::consts::PI;

use glam::{Vec2, Vec3, vec2};
use kurbo::Affine;

use crate::{
    bitmap::Bitmap,
    colour::{inside, ramp, rgb},
    outline::Outline,
};

/// The size of one repeat, in pixels.
pub const REPEAT: Vec2 = vec2(256.0, 128.0);

const IVORY: u32 = 0xf6ecd9;
const TURQUOISE: u32 = 0x2fb5b0;
const COBALT: u32 = 0x2450a8;
const CORAL: u32 = 0xe0604a;
const GOLD: u32 = 0xe9b85c;
const INK: u32 = 0x173468;

/// The colours that differ between the board's border and the icon's.
pub struct Glazes {
    ground: u32,
    /// The vine and its carnations.
    vine: u32,
    /// The outer edge line, then the inner.
    edges: [u32; 2],
}

const ON_IVORY: Glazes = Glazes {
    ground: IVORY,
    vine: COBALT,
    edges: [COBALT, TURQUOISE],
};
/// The pattern reserved on blue, which keeps its colour when too small to be made out.
pub const ON_COBALT: Glazes = Glazes {
    ground: 0x1c449c,
    vine: IVORY,
    edges: [GOLD, INK],
};

const VINE: &str = "M-64 27C-10 27 10 101 64 101S138 27 192 27S266 101 320 101";
// The flowers stand on the origin, and the leaf is centred on it.
const TULIP_HEART: &str = "M0-14C-14-30-11-50 0-67C11-50 14-30 0-14Z";
const TULIP_PETAL: &str = "M0-5C-17-5-23-19-20-34C-18-45-20-54-28-61C-9-60-2-42 0-26C3-17 4-9 0-5Z";
const CARNATION_PETAL: &str = "M0 0L-8.5-35L-7-43L-3.5-39L0-46L3.5-39L7-43L8.5-35Z";
const CALYX: &str = "M0-2C-8-6-11-15-10-25L-4-21L0-28L4-21L10-25C11-15 8-6 0-2Z";
const LEAF: &str = "M0 0C-9-5-14-12-14-20L-10-18C-14-24-15-29-14-34L-10-30C-11-37-14-41-20-44\
    C-7-44 2-38 6-31L7-36C11-30 12-25 11-19L14-22C15-12 9-4 0 0Z";
const MIDRIB: &str = "M0-3C2-14 0-26-6-35";

/// One mark of the brush.
enum Brushstroke {
    /// A wash of colour inside an inked outline.
    Wash(Outline, Vec3),
    /// A line of some colour and width.
    Line(Outline, Vec3, f32),
}

/// The pattern, which can be painted at any size.
pub struct Border {
    glazes: Glazes,
    marks: Vec<Brushstroke>,
}

/// One repeat, which joins itself left and right.
pub fn tile() -> Bitmap {
    let border = Border::new(ON_IVORY);
    let size = REPEAT.as_uvec2();
    Bitmap::paint(size.x, size.y, |at| border.glaze(at, 2.4).extend(1.0)).quantised(6)
}

impl Border {
    /// Lays the marks out, the lowest first.
    pub fn new(glazes: Glazes) -> Self {
        let wash = |svg, place, colour| Brushstroke::Wash(Outline::new(svg, place), rgb(colour));
        let line = |svg, place, colour, width| {
            Brushstroke::Line(Outline::new(svg, place), rgb(colour), width)
        };
        let set = |x, y, turn| Affine::translate((x, y)) * Affine::rotate(turn);
        let mut marks = Vec::new();

        for (x, flip) in [
            (0.0, Affine::FLIP_Y),
            (128.0, Affine::IDENTITY),
            (256.0, Affine::FLIP_Y),
        ] {
            for turn in [0.0, PI] {
                let place = Affine::translate((x, 64.0)) * flip * set(0.0, 0.0, turn + 0.08);
                let place = place * Affine::scale(0.92);
                marks.push(wash(LEAF, place, TURQUOISE));
                marks.push(line(MIDRIB, place, IVORY, 2.0));
            }
        }
        marks.push(line(VINE, Affine::IDENTITY, glazes.vine, 5.5));

        let tulip = set(62.0, 98.0, 0.0) * Affine::scale(1.1);
        marks.push(wash(TULIP_HEART, tulip, CORAL));
        marks.push(wash(TULIP_PETAL, tulip * Affine::FLIP_X, CORAL));
        marks.push(wash(TULIP_PETAL, tulip, CORAL));
        marks.push(line("M0 2V-4", tulip, glazes.vine, 7.0));

        let carnation = set(192.0, 30.0, PI) * Affine::scale(1.1);
        for fan in [-2.0, 2.0, -1.0, 1.0, 0.0] {
            let place = carnation * set(0.0, -15.0, fan * 0.4);
            let place = place * Affine::scale_non_uniform(1.0, 1.13 - 0.055 * fan * fan);
            marks.push(wash(CARNATION_PETAL, place, glazes.vine));
        }
        marks.push(wash(CALYX, carnation, TURQUOISE));
        Self { glazes, marks }
    }

    /// The colour at a point of the repeat, with edges `blur` wide.
    pub fn glaze(&self, at: Vec2, blur: f32) -> Vec3 {
        let ink = rgb(INK);
        let mut colour = rgb(self.glazes.ground);
        for mark in &self.marks {
            colour = match mark {
                Brushstroke::Wash(outline, wash) => {
                    let distance = outline.signed_distance(at);
                    // Pigment pools against the outline as the glaze melts.
                    let wash = *wash * (0.82 + 0.26 * ramp(0.0, -7.0, distance));
                    colour
                        .lerp(wash, inside(distance, blur))
                        .lerp(ink, 0.85 * inside(distance.abs() - 0.9, blur))
                }
                Brushstroke::Line(outline, line, width) => {
                    colour.lerp(*line, inside(outline.distance(at) - width / 2.0, blur))
                }
            };
        }
        let from_edge = at.y.min(REPEAT.y - at.y);
        colour
            .lerp(rgb(self.glazes.edges[1]), inside(from_edge - 15.0, blur))
            .lerp(rgb(self.glazes.edges[0]), inside(from_edge - 9.0, blur))
    }
}

#[test]
fn the_pattern_runs_on_across_the_seam() {
    let border = Border::new(ON_IVORY);
    for y in 0..128u8 {
        for x in [-1.5, -0.5, 0.5, 1.5] {
            let [left, right] = [x, x + REPEAT.x].map(|x| border.glaze(vec2(x, y.into()), 2.4));
            assert!(left.abs_diff_eq(right, 0.01), "at {x}, {y}");
        }
    }
}
