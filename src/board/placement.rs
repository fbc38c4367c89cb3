//! Fits the board to the area that a screen leaves for it.

use bevy::{prelude::*, ui::UiSystems};
use mangala_rules::Side;

use super::{geometry::Geometry, wood::Wood};
use crate::{
    pace::{Pace, Phase},
    theme::bounds,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Placement {
        area: Rect::default(),
        geometry: Geometry::fit(Vec2::ZERO, default(), Side::South, false),
        across: false,
        wood: None,
        on_show: false,
        settled: true,
    })
    .add_systems(
        Update,
        (|mut it: ResMut<Placement>| it.on_show = false).in_set(Phase::Think),
    )
    .add_systems(PostUpdate, measure.after(UiSystems::Layout));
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
    pub(super) across: bool,
    pub(super) wood: Option<Handle<Wood>>,
    /// Whether a screen has shown the board in this frame.
    pub(super) on_show: bool,
    settled: bool,
}

impl Placement {
    /// Whether the pits are where they will stay: not so for a frame after the area changes.
    pub const fn is_settled(&self) -> bool {
        self.settled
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
    placement.settled = moved.is_none();
    if let Some(area) = moved {
        let Geometry { variant, near, .. } = placement.geometry;
        placement.geometry = Geometry::fit(area.size(), variant, near, placement.across);
        placement.area = area;
        pace.settle();
    }
}
