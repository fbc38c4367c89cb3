//! SVG paths as distance fields, which give fills, round strokes and soft edges alike.

use glam::{Vec2, vec2};
use kurbo::{Affine, BezPath, PathEl, Point};

/// A path flattened to straight lines.
pub struct Outline {
    lines: Vec<[Vec2; 2]>,
}

impl Outline {
    /// Reads SVG path data and moves it to its `place`, which is in pixels.
    pub fn new(svg: &str, place: Affine) -> Self {
        let path = place * BezPath::from_svg(svg).expect("the drawings are valid SVG paths");
        let point = |p: Point| vec2(p.x as f32, p.y as f32);
        let (mut start, mut pen) = (Vec2::ZERO, Vec2::ZERO);
        let mut lines = Vec::new();
        kurbo::flatten(path, 0.05, |element| {
            let to = match element {
                PathEl::MoveTo(p) => {
                    (start, pen) = (point(p), point(p));
                    return;
                }
                PathEl::LineTo(p) => point(p),
                _ => start,
            };
            lines.push([pen, to]);
            pen = to;
        });
        Self { lines }
    }

    /// Both paths as one. Two open halves whose ends meet make a closed path.
    pub fn joined(mut self, other: Self) -> Self {
        self.lines.extend(other.lines);
        self
    }

    /// The top left and bottom right corners of the box around the path.
    pub fn bounds(&self) -> [Vec2; 2] {
        let points = self.lines.as_flattened().iter();
        points.fold([Vec2::MAX, Vec2::MIN], |[low, high], &point| {
            [low.min(point), high.max(point)]
        })
    }

    /// How far `at` is from the path.
    pub fn distance(&self, at: Vec2) -> f32 {
        let squared = self.lines.iter().map(|&[from, to]| {
            let line = to - from;
            let offset = at - from;
            let along = offset.dot(line) / line.length_squared().max(1e-9);
            (offset - line * along.clamp(0.0, 1.0)).length_squared()
        });
        squared.fold(1e9, f32::min).sqrt()
    }

    /// The distance from a closed path, negative within it by the even-odd rule.
    pub fn signed_distance(&self, at: Vec2) -> f32 {
        let crossings = self.lines.iter().filter(|&&[from, to]| {
            (from.y > at.y) != (to.y > at.y)
                && ((to - from).perp_dot(at - from) > 0.0) == (to.y > from.y)
        });
        match crossings.count() % 2 {
            0 => self.distance(at),
            _ => -self.distance(at),
        }
    }
}
