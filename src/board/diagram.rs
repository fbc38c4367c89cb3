//! Small pictures of a position, in the same wood and seeds as the board.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Side, Variant};

use super::{
    geometry::Geometry,
    marks::{self, Mark, Positioned},
    seeds::lying,
    wood::{self, Wood},
};
use crate::theme::{Art, Backdrop, Picture, Widget};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let boards = Variant::ALL.map(|variant| {
        let geometry = Geometry::fit(SIZE, variant, Side::South);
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
    /// The board with its seeds, and nothing else.
    pub fn picture(&self, game: &Game, width: f32) -> Widget {
        frame(width, self.board(game))
    }

    /// The board with its counts. If `pit` is given, it is marked with what playing it would do.
    pub fn explained(&self, game: &Game, pit: Option<Pit>, width: f32) -> Widget {
        let (geometry, _) = &self.0[game.variant() as usize];
        let scale = width / SIZE.x;
        let steps = pit
            .and_then(|pit| game.preview(pit).ok())
            .unwrap_or_default();
        let marks = Place::all().flat_map(|place| {
            let count = marks::count(
                geometry,
                place,
                game.position().seeds(place).into(),
                false,
                scale,
            );
            let mark = Mark::of(&steps, place).map(|mark| mark.draw(geometry, place, scale));
            std::iter::once(count).chain(mark.into_iter().flatten())
        });
        frame(width, self.board(game).chain(marks))
    }

    fn board(&self, game: &Game) -> impl Iterator<Item = Positioned> {
        let variant = game.variant();
        let (geometry, wood) = &self.0[variant as usize];
        let size = Vec2::splat(geometry.seed * Picture::SEED_MARGIN);
        let seeds = lying(game.position()).map(move |(place, index, look)| {
            let rect = Rect::from_center_size(geometry.spot(place, index), size);
            (rect, Widget::picture(Picture::Seed(variant, look)))
        });
        let slab = Wood::widget(wood);
        std::iter::once((wood::quad(geometry), slab)).chain(seeds)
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
