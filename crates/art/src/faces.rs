//! The portraits of the computer opponents, and those that players choose from. `faces.txt` and
//! `personas.txt` hold the drawings, and the first explains their notation.

use glam::{FloatExt, Vec2, Vec3, Vec4};
use kurbo::{Affine, Ellipse, Shape as _};

use crate::{
    bitmap::Bitmap,
    colour::{inside, layer, rgb},
    outline::Outline,
};

const CELL: u32 = 160;
const RADIUS: f32 = 77.0;
/// Pixels to a unit of the drawings, in which the disc's radius is 50.
const UNIT: f32 = RADIUS / 50.0;
/// Shade multiplies a colour. It is rosy because grey would make yellow and white fur look dirty.
const SHADE: u32 = 0xe6_d2d2;
/// How far, in pixels, the shade reaches into a solid from its bottom right.
const TURN: Vec2 = Vec2::new(7.0, 2.0);
/// How far, in pixels, a solid's shadow falls from it.
const FALL: Vec2 = Vec2::new(2.0, 6.0);

/// Six medallions in a row, from the weakest opponent to the strongest.
pub fn opponents() -> Bitmap {
    sheet(include_str!("faces.txt"))
}

/// The players' medallions in a row.
pub fn personas() -> Bitmap {
    sheet(include_str!("personas.txt"))
}

fn sheet(drawings: &str) -> Bitmap {
    let faces: Vec<Face> = drawings.split("\nface ").skip(1).map(Face::new).collect();
    Bitmap::grid(faces.len() as u32, 1, CELL, |cell, at| {
        faces[cell].paint(at)
    })
    .quantised(10)
    .bled(rgb(0x66_7788))
}

struct Face {
    disc: Vec3,
    shapes: Vec<Shape>,
}

impl Face {
    fn new(drawing: &str) -> Self {
        let mut lines = drawing.lines();
        let heading = lines.next().and_then(|line| line.split_once(' '));
        let (_name, disc) = heading.expect("a face has a name and a colour");
        let mut place = Affine::IDENTITY;
        let mut shapes = Vec::new();
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(pose) = line.strip_prefix("pose ") {
                let [x, y, scale, degrees] = numbers(pose);
                place = Affine::scale(scale)
                    .then_rotate(degrees.to_radians())
                    .then_translate((x, y).into());
            } else {
                shapes.push(Shape::new(line, place));
            }
        }
        Self {
            disc: colour(disc),
            shapes,
        }
    }

    fn paint(&self, at: Vec2) -> Vec4 {
        let at = at - CELL as f32 / 2.0;
        // Shade is kept apart from colour so that markings share it and shadows never double up.
        let mut colour = self.disc;
        let mut shade = 0.0_f32;
        for part in self
            .shapes
            .chunk_by(|_, next| next.kind == ShapeKind::Marking)
        {
            let shape = &part[0];
            let markings = &part[1..];
            let cover = shape.cover(at);
            let mut own_shade = 0.0;
            if shape.kind == ShapeKind::Solid {
                shade = shade.max(shape.cover(at - FALL));
                own_shade = 1.0 - shape.cover(at + TURN);
            }
            if cover > 0.0 {
                let coat = markings.iter().fold(shape.colour, |coat, marking| {
                    coat.lerp(marking.colour, marking.cover(at))
                });
                colour = colour.lerp(coat, cover);
                shade = shade.lerp(own_shade, cover);
            }
        }
        // The edge of the shade is faint enough for a single step.
        let shade = (shade * 2.0).round() / 2.0;
        let colour = colour * Vec3::ONE.lerp(rgb(SHADE), shade);
        layer(colour, edge(at.length() - RADIUS))
    }
}

#[derive(PartialEq)]
enum ShapeKind {
    Flat,
    Solid,
    Marking,
}

struct Shape {
    colour: Vec3,
    kind: ShapeKind,
    outline: Outline,
    /// Half the width of the line, if the path is stroked rather than filled.
    pen: Option<f32>,
    bounds: [Vec2; 2],
}

impl Shape {
    fn new(line: &str, place: Affine) -> Self {
        let (style, path) = line.split_once('|').expect("a bar comes before the path");
        let mut words = style.split_whitespace();
        let colour = colour(words.next().expect("a shape has a colour"));
        let mut kind = ShapeKind::Flat;
        let mut mirrored = false;
        let mut pen = None;
        for word in words {
            match word {
                "solid" => kind = ShapeKind::Solid,
                "on" => kind = ShapeKind::Marking,
                "both" => mirrored = true,
                width => pen = Some(numbers::<1>(width)[0] as f32 * UNIT / 2.0),
            }
        }

        let svg = match path.trim().strip_prefix("O ") {
            Some(ovals) => ovals.split(',').map(oval).collect(),
            None => path.trim().to_owned(),
        };
        let place = place.then_scale(UNIT.into());
        let mut outline = Outline::new(&svg, place);
        if mirrored {
            outline = outline.joined(Outline::new(&svg, place * Affine::FLIP_X));
        }
        let [low, high] = outline.bounds();
        let reach = pen.unwrap_or(0.0) + 1.0;
        Self {
            colour,
            kind,
            outline,
            pen,
            bounds: [low - reach, high + reach],
        }
    }

    fn cover(&self, at: Vec2) -> f32 {
        if at.cmplt(self.bounds[0]).any() || at.cmpgt(self.bounds[1]).any() {
            return 0.0;
        }
        edge(match self.pen {
            Some(pen) => self.outline.distance(at) - pen,
            None => self.outline.signed_distance(at),
        })
    }
}

/// A smooth edge in only a few steps: the blends along edges are most of the file's size.
fn edge(distance: f32) -> f32 {
    (inside(distance, 1.4) * 3.0).round() / 3.0
}

fn oval(text: &str) -> String {
    let [x, y, across, down] = numbers(text);
    let path = Ellipse::new((x, y), (across, down), 0.0).to_path(0.01);
    path.to_svg() + "Z"
}

fn colour(code: &str) -> Vec3 {
    rgb(u32::from_str_radix(code.trim(), 16).expect("a colour is hexadecimal"))
}

fn numbers<const N: usize>(text: &str) -> [f64; N] {
    let numbers: Option<Vec<f64>> = text.split_whitespace().map(|n| n.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.unwrap_or_else(|| panic!("`{text}` should be {N} numbers"))
}
