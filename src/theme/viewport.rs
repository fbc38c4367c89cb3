//! The room that screens have: the window, less what notches and system bars cover.

use bevy::{prelude::*, text::RemSize, window::PrimaryWindow};

use super::typefaces::TextStyle;
use crate::{
    pace::Phase,
    platform::Surroundings,
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Phase::Think, measure);
}

const STRIP_HEIGHT: f32 = 22.0;

/// A window with more room than this each way shows everything larger, not more of it.
const LARGEST_UNZOOMED: Vec2 = Vec2::new(960.0, 600.0);

/// The window, in the units of the layout: logical pixels, divided by the zoom ([`UiScale`]).
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// The part of the window that nothing covers.
    pub safe: Rect,
    /// A line above it, which is kept free for a warning while saves fail.
    pub strip: Option<Rect>,
    /// The player's text size, 1.0 being normal.
    pub text_scale: f32,
    /// Whether this is a smart board or a monitor, which two people cannot sit on either side of.
    pub is_upright_display: bool,
}

impl Viewport {
    /// Whether this is a phone on its side, where height is scarce and width is not.
    pub fn is_low(&self) -> bool {
        self.safe.width() > self.safe.height() && self.safe.height() < 520.0
    }

    /// Whether this is wide enough for two columns of a page.
    pub fn is_wide(&self) -> bool {
        self.safe.width() > self.safe.height() && self.safe.width() >= 540.0
    }

    /// Whether this is wide and not low, so that it may be read from afar.
    pub fn is_large(&self) -> bool {
        self.is_wide() && !self.is_low()
    }

    /// Whether words leave room for a picture beside them, whichever way the device is held.
    pub fn has_room_for_pictures(&self) -> bool {
        self.safe.size().min_element() / self.text_scale >= 310.0
    }

    /// Whether there is width for several words side by side, at the player's text size.
    pub fn is_roomy(&self) -> bool {
        self.safe.width() / self.text_scale >= 310.0
    }

    /// Whether a board that lies across it has pits wide enough for a finger.
    pub fn has_room_across(&self) -> bool {
        self.safe.width() >= 360.0
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    surroundings: Res<Surroundings>,
    settings: Res<Settings>,
    saves: Res<Saves>,
    mut viewport: ResMut<Viewport>,
    mut rem: ResMut<RemSize>,
    mut scale: ResMut<UiScale>,
) {
    let window = window.size();
    let zoom = zoom(window);
    let size = window / zoom;
    let [top, right, bottom, left] = surroundings.insets.map(|inset| inset / zoom);
    let strip = Rect::new(left, top, size.x - right, top + STRIP_HEIGHT);
    let strip = saves.are_failing().then_some(strip);
    let corner = Vec2::new(left, strip.map_or(top, |strip| strip.max.y));
    let far_corner = (size - Vec2::new(right, bottom)).max(corner);
    let text_scale = f32::from(settings.text_size.percent()) / 100.0;
    viewport.set_if_neq(Viewport {
        safe: Rect::from_corners(corner, far_corner),
        strip,
        text_scale,
        // Tablets are narrower than this, or squarer.
        is_upright_display: window.x >= 1400.0 || window.x >= 1200.0_f32.max(window.y * 1.7),
    });
    if scale.0 != zoom {
        scale.0 = zoom;
    }
    if rem.0 != TextStyle::REM * text_scale {
        rem.0 = TextStyle::REM * text_scale;
    }
}

/// It grows by eighths: each size of text that is used has its glyphs drawn anew.
fn zoom(window: Vec2) -> f32 {
    let room = Vec2::new(window.max_element(), window.min_element()) / LARGEST_UNZOOMED;
    ((room.min_element() * 8.0).floor() / 8.0).max(1.0)
}

/// Where the layout put a node, in its own units.
pub fn bounds(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor();
    Rect::from_center_size(transform.translation * scale, node.size() * scale)
}
