//! Fits the board to the area that a screen leaves for it.

use bevy::{prelude::*, ui::UiSystems};
use mangala_rules::{Side, Variant};

use super::{geometry::Geometry, look::Look};
use crate::{
    pace::{Pace, Phase},
    theme::bounds,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Placement {
        area: Rect::default(),
        geometry: Geometry::fit(Vec2::ZERO, default(), Side::South, false),
        wants_across: false,
        is_on_show: false,
        is_settled: true,
    })
    .add_systems(Phase::Layout, measure.after(UiSystems::Layout));
}

/// Marks the area that a screen leaves for the board.
#[derive(Component)]
pub(super) struct BoardArea;

/// Where the layout last put the board.
#[derive(Resource)]
pub struct Placement {
    pub(super) area: Rect,
    pub(super) geometry: Geometry,
    /// Whether the player wants it across an upright phone.
    wants_across: bool,
    /// Whether the screen that is being described has shown the board.
    pub(super) is_on_show: bool,
    is_settled: bool,
}

impl Placement {
    /// Whether the pits are where they will stay: not so for a frame after the area changes.
    pub const fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Fits the board again, if it was fitted for other choices.
    pub(super) fn choose(&mut self, variant: Variant, look: Look, near: Side, wants_across: bool) {
        let is_same_board = self.geometry.variant == variant && self.geometry.near == near;
        if !is_same_board || self.wants_across != wants_across {
            self.geometry = Geometry::fit(self.area.size(), variant, near, wants_across);
            self.wants_across = wants_across;
        }
        self.geometry.look = look;
    }
}

fn measure(
    area: Query<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    mut placement: ResMut<Placement>,
    mut pace: ResMut<Pace>,
) {
    let area = area
        .single()
        .map(|(node, transform)| bounds(node, transform));
    let moved = area.ok().filter(|&area| area != placement.area);
    placement.is_settled = moved.is_none();
    if let Some(area) = moved {
        let Geometry {
            variant,
            look,
            near,
            ..
        } = placement.geometry;
        placement.geometry =
            Geometry::fit(area.size(), variant, near, placement.wants_across).with_look(look);
        placement.area = area;
        pace.settle();
    }
}
