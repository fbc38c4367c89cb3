//! Small pictures of a position, in the same wood and seeds as the board.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Side, Variant};

use super::{
    demonstration::{Demonstration, DrawnSeed},
    geometry::{Geometry, Positioned},
    labels::{self, CountStyle},
    look::Look,
    marks::Mark,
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
        let seeds = Demonstration::of(game, Some(pit)).at(seconds, geometry);
        let mut parts = with_seeds(geometry, &seeds);
        for place in Place::all() {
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

fn with_seeds(geometry: &Geometry, seeds: &[DrawnSeed]) -> Vec<Positioned> {
    let size = Vec2::splat(geometry.seed_width * Picture::SEED_MARGIN);
    let mut parts = vec![wood::slab(geometry)];
    for seed in seeds {
        let picture = Widget::picture(geometry.look.seed(geometry.variant, seed.look));
        parts.push(Positioned::new(seed.centre, size, picture));
    }
    parts
}

fn frame(width: f32, parts: Vec<Positioned>) -> Widget {
    let shrink = |point: Vec2| (point + SIZE / 2.0) * width / SIZE.x;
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
        node.height = px(width * SIZE.y / SIZE.x);
    })
}
