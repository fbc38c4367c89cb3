//! Small pictures of a position, in the same wood and seeds as the board.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Side, Variant};

use super::{
    demonstration::{Demonstration, DrawnSeed},
    geometry::{Geometry, Positioned},
    labels::{self, CountStyle},
    marks::Mark,
    wood::Wood,
};
use crate::theme::{Art, Decorative, Picture, Widget};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let boards = Variant::ALL.map(|variant| {
        let geometry = Geometry::fit(SIZE, variant, Side::South, true);
        let wood = world.add_asset(Wood::new(&geometry, world.resource::<Art>()));
        EmptyBoard { geometry, wood }
    });
    app.insert_resource(Diagrams(boards));
}

/// Diagrams are laid out at this size, and then scaled.
const SIZE: Vec2 = Vec2::new(520.0, 236.0);

/// Draws diagrams of any width.
#[derive(Resource)]
pub struct Diagrams([EmptyBoard; Variant::ALL.len()]);

struct EmptyBoard {
    geometry: Geometry,
    wood: Handle<Wood>,
}

impl Diagrams {
    /// The board with its seeds, and perhaps some `marks`.
    pub fn picture(&self, game: &Game, marks: &[(Pit, Mark)], width: f32) -> Widget {
        let board = &self.0[game.variant() as usize];
        let seeds = Demonstration::of(game, None).at(0.0, &board.geometry);
        let mut parts = board.with_seeds(&seeds);
        // Small as it is, its marks have to be seen.
        let scale = (width / SIZE.x).max(0.5);
        for &(pit, mark) in marks {
            parts.extend(mark.ring(&board.geometry, pit.into(), scale));
        }
        frame(width, parts)
    }

    /// The board with its counts, marked with what playing `pit` does, after `seconds` of that.
    pub fn explained(&self, game: &Game, pit: Pit, seconds: f32, width: f32) -> Widget {
        let board = &self.0[game.variant() as usize];
        let geometry = &board.geometry;
        let scale = width / SIZE.x;
        let steps = game.preview(pit).unwrap_or_default();
        let seeds = Demonstration::of(game, Some(pit)).at(seconds, geometry);
        let mut parts = board.with_seeds(&seeds);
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

impl EmptyBoard {
    fn with_seeds(&self, seeds: &[DrawnSeed]) -> Vec<Positioned> {
        let size = Vec2::splat(self.geometry.seed_width * Picture::SEED_MARGIN);
        let mut parts = vec![Wood::slab(&self.wood, &self.geometry)];
        for seed in seeds {
            let picture = Widget::picture(Picture::Seed(self.geometry.variant, seed.look));
            parts.push(Positioned::new(seed.centre, size, picture));
        }
        parts
    }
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
