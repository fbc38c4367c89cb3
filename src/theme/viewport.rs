//! The room that screens have: the window, less what notches and system bars cover.

use bevy::{prelude::*, text::RemSize, window::PrimaryWindow};

use super::Type;
use crate::{
    pace::Phase,
    platform::Surroundings,
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Update, measure.in_set(Phase::Think));
}

const STRIP: f32 = 22.0;

/// The window, in logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// The part of the window that nothing covers.
    pub safe: Rect,
    /// A line above it, which is kept free for a warning while saves fail.
    pub strip: Option<Rect>,
    /// The player's text size, 1.0 being normal.
    pub text_scale: f32,
}

impl Viewport {
    /// Whether this is a phone on its side, where height is scarce and width is not.
    pub fn is_low(&self) -> bool {
        self.safe.width() > self.safe.height() && self.safe.height() < 520.0
    }

    /// Whether there is width for several words side by side, at the player's text size.
    pub fn is_roomy(&self) -> bool {
        self.safe.width() / self.text_scale >= 310.0
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    device: Res<Surroundings>,
    (settings, saves): (Res<Settings>, Res<Saves>),
    mut viewport: ResMut<Viewport>,
    mut rem: ResMut<RemSize>,
) {
    let [top, right, bottom, left] = device.insets;
    let strip = Rect::new(left, top, window.width() - right, top + STRIP);
    let strip = saves.are_failing().then_some(strip);
    let corner = Vec2::new(left, strip.map_or(top, |strip| strip.max.y));
    let far_corner = (window.size() - Vec2::new(right, bottom)).max(corner);
    let text_scale = f32::from(settings.text_size.percent()) / 100.0;
    viewport.set_if_neq(Viewport {
        safe: Rect::from_corners(corner, far_corner),
        strip,
        text_scale,
    });
    if rem.0 != Type::REM * text_scale {
        rem.0 = Type::REM * text_scale;
    }
}

/// Where the layout put a node, in logical pixels.
pub fn bounds(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor();
    Rect::from_center_size(transform.translation * scale, node.size() * scale)
}
