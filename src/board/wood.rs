//! Each game's wood, carved by a shader to fit a [`Geometry`]. So it is sharp at any density, and
//! costs no download.

use bevy::prelude::*;

use super::geometry::{Geometry, Positioned};
use crate::{
    theme::{Carving, Picture, Widget},
    variants::{Border, Stores, presentation},
};

/// The board and its shadow, about the board's centre.
pub fn slab(geometry: &Geometry) -> Positioned {
    // 1.0 on a phone.
    let detail_scale = geometry.pitch / 72.0;
    let rect = Rect::from_center_size(Vec2::ZERO, geometry.size()).inflate(14.0 * detail_scale);

    let Geometry {
        half_size,
        border,
        pits,
        pitch,
        ..
    } = *geometry;
    let pit = geometry.pit_half_size;
    let store = geometry.store_half_size;
    let shape = presentation(geometry.variant);
    let wood = geometry.wood();
    let timber = |[r, g, b]: [u8; 3], alpha| {
        Color::srgb_u8(r, g, b)
            .to_linear()
            .with_alpha(alpha)
            .to_f32_array()
    };
    let (half_length, bowl_wall) = match shape.stores {
        Stores::Bowls if pits > 1.0 => (pits / 2.0 * pitch + border * 0.62, border * 0.34),
        _ => (half_size.x, 0.0),
    };
    let rosette = match shape.stores {
        Stores::Between if pits > 1.0 => store.y,
        _ => 0.0,
    };
    let has_horns = wood.border == Border::Horns;
    let upright = f32::from(geometry.is_upright);
    let carving = Carving {
        quad: [rect.width(), rect.height(), upright, detail_scale],
        slab: [
            half_length,
            half_size.y,
            border * shape.corner_radius,
            border,
        ],
        pit: [pit.x, pit.y, pitch, geometry.row_offset],
        store: [store.x, store.y, geometry.store_offset, bowl_wall],
        plan: [
            pits,
            geometry.pit_corner_radius(),
            has_horns.into(),
            rosette,
        ],
        dark: timber(wood.darkest, (wood.border == Border::Tiles).into()),
        light: timber(wood.lightest, wood.gloss),
    };
    let widget = Widget::picture(Picture::Wood(carving));
    Positioned { rect, widget }
}
