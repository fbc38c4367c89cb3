//! Small pictures of a position, in the same wood and seeds as the board.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Side, Step, Variant};

use super::{
    demonstration::{Demonstration, DrawnSeed},
    geometry::{Geometry, Positioned},
    heap::Heap,
    labels::{self, CountStyle},
    look::Look,
    marks::{self, Mark},
    wood,
};
use crate::theme::{Decorative, Picture, Widget};

pub(super) fn plugin(app: &mut App) {
    let boards = Variant::ALL.map(|variant| Geometry::fit(SIZE, variant, Side::South, true));
    app.insert_resource(Diagrams(boards));
}

/// Diagrams are laid out at this size, and then scaled.
const SIZE: Vec2 = Vec2::new(520.0, 236.0);

/// Draws diagrams of any width.
#[derive(Resource)]
pub struct Diagrams([Geometry; Variant::ALL.len()]);

impl Diagrams {
    /// The board with its seeds, and perhaps some `marks`.
    pub fn picture(&self, game: &Game, marks: &[(Pit, Mark)], width: f32) -> Widget {
        let geometry = &self.0[game.variant() as usize];
        let seeds = Demonstration::of(game, None).at(0.0, geometry);
        let mut parts = with_seeds(geometry, &seeds);
        let tuzdyks = game.position().tuzdyks();
        parts.extend(tuzdyks.flat_map(|pit| marks::tuzdyk(geometry, pit, width / SIZE.x)));
        // Small as it is, its marks have to be seen.
        let scale = (width / SIZE.x).max(0.5);
        for &(pit, mark) in marks {
            parts.extend(mark.ring(geometry, pit.into(), scale));
        }
        frame(width, parts)
    }

    /// The board with its seeds, in another `look`.
    pub fn dressed(&self, game: &Game, look: Look, width: f32) -> Widget {
        let geometry = &self.0[game.variant() as usize].clone().with_look(look);
        let seeds = Demonstration::of(game, None).at(0.0, geometry);
        frame(width, with_seeds(geometry, &seeds))
    }

    /// The board with its counts, marked with what playing `pit` does, after `seconds` of that.
    pub fn explained(&self, game: &Game, pit: Pit, seconds: f32, width: f32) -> Widget {
        let geometry = &self.0[game.variant() as usize];
        let scale = width / SIZE.x;
        let steps = game.preview(pit).unwrap_or_default();
        let demonstration = Demonstration::of(game, Some(pit));
        let seeds = demonstration.at(seconds, geometry);
        let mut parts = with_seeds(geometry, &seeds);
        let claimed = Step::claimed(&steps).filter(|_| demonstration.is_over(seconds));
        let tuzdyks = game.position().tuzdyks().chain(claimed);
        parts.splice(
            1..1,
            tuzdyks.flat_map(|pit| marks::tuzdyk(geometry, pit, scale)),
        );
        for place in game.variant().shape().places() {
            let count = seeds
                .iter()
                .filter(|seed| seed.place == Some(place))
                .count();
            parts.push(labels::count(
                geometry,
                place,
                count,
                CountStyle::default(),
                scale,
            ));
            if let Some(mark) = Mark::of(&steps, place) {
                parts.extend(mark.draw(geometry, place, scale));
            }
        }
        frame(width, parts)
    }
}

/// One of a game's pits, with the seeds that it starts with.
pub fn swatch(variant: Variant, size: Vec2) -> Widget {
    let geometry = Geometry::swatch(size, variant);
    let shape = variant.shape();
    let place = shape.places().next();
    let seed = |index: u8| DrawnSeed {
        look: index,
        footprint: geometry.footprint(
            Heap::In(place.expect("a board has pits")),
            index.into(),
            shape.seeds_per_pit.into(),
        ),
        place,
    };
    let seeds = Vec::from_iter((0..shape.seeds_per_pit).map(seed));
    scaled(size, size.x, with_seeds(&geometry, &seeds))
}

fn with_seeds(geometry: &Geometry, seeds: &[DrawnSeed]) -> Vec<Positioned> {
    let mut parts = vec![wood::slab(geometry)];
    for seed in seeds {
        let picture = Widget::picture(geometry.look.seed(geometry.variant, seed.look));
        let size = Vec2::splat(seed.footprint.width * Picture::SEED_MARGIN);
        parts.push(Positioned::new(seed.footprint.centre, size, picture));
    }
    parts
}

fn frame(width: f32, parts: Vec<Positioned>) -> Widget {
    scaled(SIZE, width, parts)
}

/// A picture that was laid out at `size`, at this `width`.
fn scaled(size: Vec2, width: f32, parts: Vec<Positioned>) -> Widget {
    let shrink = |point: Vec2| (point + size / 2.0) * width / size.x;
    let parts = parts.into_iter().map(|Positioned { rect, widget }| {
        widget.at(Rect::from_corners(shrink(rect.min), shrink(rect.max)))
    });
    let inside = Widget::default()
        .cover()
        .key("diagram")
        .with(Decorative)
        .children(parts);
    Widget::default().rigid().child(inside).style(|node| {
        node.width = px(width);
        node.height = px(width * size.y / size.x);
    })
}
