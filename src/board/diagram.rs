//! Small pictures of a position, in the same wood and seeds as the board.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Side, Variant};

use super::{
    demonstration::{Demonstration, Glimpse},
    geometry::Geometry,
    marks::{self, Mark, Positioned},
    wood::{self, Wood},
};
use crate::theme::{Art, Backdrop, Picture, Widget};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let boards = Variant::ALL.map(|variant| {
        let geometry = Geometry::fit(SIZE, variant, Side::South, true);
        let wood = Wood::new(&geometry, world.resource::<Art>());
        (geometry, world.add_asset(wood))
    });
    app.insert_resource(Diagrams(boards));
}

/// Diagrams are laid out at this size, and then scaled.
const SIZE: Vec2 = Vec2::new(520.0, 236.0);

/// Draws diagrams of any width.
#[derive(Resource)]
pub struct Diagrams([(Geometry, Handle<Wood>); Variant::ALL.len()]);

impl Diagrams {
    /// The board with its seeds, and perhaps some `marks`.
    pub fn picture(&self, game: &Game, marks: &[(Pit, Mark)], width: f32) -> Widget {
        let (geometry, _) = &self.0[game.variant() as usize];
        let seeds = Demonstration::of(game, None).at(0.0, geometry);
        // Small as it is, its marks have to be seen.
        let scale = (width / SIZE.x).max(0.5);
        let marks = (marks.iter()).flat_map(|&(pit, mark)| mark.ring(geometry, pit.into(), scale));
        frame(width, self.board(game.variant(), seeds).chain(marks))
    }

    /// The board with its counts, marked with what playing `pit` does, after `seconds` of that.
    pub fn explained(&self, game: &Game, pit: Pit, seconds: f32, width: f32) -> Widget {
        let (geometry, _) = &self.0[game.variant() as usize];
        let (scale, steps) = (width / SIZE.x, game.preview(pit).unwrap_or_default());
        let seeds = Demonstration::of(game, Some(pit)).at(seconds, geometry);
        let marks = Vec::from_iter(Place::all().flat_map(|place| {
            let count = seeds.iter().filter(|it| it.place == Some(place)).count();
            let mark = Mark::of(&steps, place).map(|mark| mark.draw(geometry, place, scale));
            std::iter::once(marks::count(geometry, place, count, (false, false), scale))
                .chain(mark.into_iter().flatten())
        }));
        frame(width, self.board(game.variant(), seeds).chain(marks))
    }

    fn board(&self, variant: Variant, seeds: Vec<Glimpse>) -> impl Iterator<Item = Positioned> {
        let (geometry, wood) = &self.0[variant as usize];
        let size = Vec2::splat(geometry.seed * Picture::SEED_MARGIN);
        let seeds = seeds.into_iter().map(move |seed| {
            let picture = Widget::picture(Picture::Seed(variant, seed.look));
            (Rect::from_center_size(seed.at, size), picture)
        });
        std::iter::once((wood::quad(geometry), Wood::widget(wood))).chain(seeds)
    }
}

fn frame(width: f32, parts: impl Iterator<Item = Positioned>) -> Widget {
    let shrink = |point: Vec2| (point + SIZE / 2.0) * width / SIZE.x;
    let parts =
        parts.map(|(rect, part)| part.at(Rect::from_corners(shrink(rect.min), shrink(rect.max))));
    let inside = Widget::default()
        .cover()
        .key("diagram")
        .with(Backdrop)
        .children(parts);
    let frame = Widget::default().rigid().child(inside);
    frame.style(|node| (node.width, node.height) = (px(width), px(width * SIZE.y / SIZE.x)))
}
