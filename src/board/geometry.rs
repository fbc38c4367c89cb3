//! Where everything lies on a board of a given size.
//!
//! Fields are in board space: x runs along the rows, and y across them towards the near player.
//! Methods answer in screen space. Both are measured from the board's centre.

use bevy::prelude::*;
use mangala_rules::{Pit, Place, Side, Variant};

use super::{
    heap::{self, Heap},
    look::Look,
};
use crate::{
    theme::{Widget, parts::TOUCH},
    variants::{Wood, presentation},
};

/// A store takes this many pits' worth of the board's length.
const STORE_SHARE: f32 = 1.2;
/// An area at least this wide is a tablet's, and the board lies across it.
const TABLET_WIDTH: f32 = 580.0;
const LONGEST: f32 = 1200.0;

/// A widget, and where it lies from the board's centre.
pub struct Positioned {
    pub rect: Rect,
    pub widget: Widget,
}

impl Positioned {
    pub fn new(centre: Vec2, size: Vec2, widget: Widget) -> Self {
        let rect = Rect::from_center_size(centre, size);
        Self { rect, widget }
    }
}

#[derive(Clone, PartialEq)]
pub struct Geometry {
    pub variant: Variant,
    pub look: Look,
    /// Whose row is nearest.
    pub near: Side,
    /// Whether the rows run down the screen, the near player's on the left.
    pub is_upright: bool,
    pub half_size: Vec2,
    pub border: f32,
    /// The distance from one pit to the next.
    pub pitch: f32,
    /// A row's distance from the middle.
    pub row_offset: f32,
    pub pit_half_size: Vec2,
    /// A store's distance from the middle.
    pub store_offset: f32,
    pub store_half_size: Vec2,
    pub label_height: f32,
    pub seed_width: f32,
    points_in_pit: Vec<Vec2>,
    points_in_store: Vec<Vec2>,
}

impl Geometry {
    /// The largest board that suits `area`. On an upright phone it stands upright too, unless the
    /// player wants it across.
    pub fn fit(area: Vec2, variant: Variant, near: Side, wants_across: bool) -> Self {
        let is_narrow = Self::is_narrow(area);
        let is_upright = is_narrow && !wants_across;
        let area = if is_upright { area.yx() } else { area };
        let area = area.max(Vec2::new(240.0, 100.0));
        let length = area.x.min(area.y * 3.2).min(LONGEST);
        // Across a phone the pits are narrow, and make up for it in height.
        let proportion = match (is_upright, is_narrow) {
            (true, _) => 0.78,
            (false, true) => 0.7,
            (false, false) => 0.46,
        };
        let width = area.y.min(length * proportion);
        let half_size = Vec2::new(length, width) / 2.0;

        let border = (width * 0.048).clamp(9.0, 22.0).min(length * 0.028);
        let inner = half_size - border - width * 0.012;
        // On the smallest phones the stores give way, so that the pits stay large enough to touch.
        let least_pitch = (TOUCH + 1.0).min(inner.x / 3.58);
        let pitch = (inner.x / (3.0 + STORE_SHARE)).max(least_pitch);
        let label_height = (pitch * 0.38).min(inner.y * 0.2).clamp(19.0, 34.0);
        let room_for_counts = label_height * if is_upright { 1.75 } else { 1.25 };
        let room_for_numbers = label_height * 0.72;
        let row_width = (inner.y - room_for_counts - room_for_numbers).max(label_height);
        let pit_radius = (pitch * 0.44).min(row_width / 2.0);
        let pit_half_size = Vec2::new(pit_radius, (row_width / 2.0).min(pit_radius * 1.9));

        let room_for_store = inner.x - 3.0 * pitch;
        let store_half_size = Vec2::new(
            room_for_store * 0.41,
            (inner.y - room_for_counts * 1.2).max(label_height),
        );
        let seed_width = (pit_half_size.element_product().sqrt() * 0.5).min(pit_radius * 0.62);
        // Bowls stand apart, in the room that a border would take.
        let bowl_gap = f32::from(presentation(variant).has_bowls) * border * 0.8;
        Self {
            variant,
            look: Look::default(),
            near,
            is_upright,
            half_size,
            border,
            pitch,
            row_offset: room_for_numbers + row_width / 2.0,
            pit_half_size,
            store_offset: 3.0 * pitch + room_for_store * 0.54 + bowl_gap,
            store_half_size,
            label_height,
            seed_width,
            points_in_pit: heap::points(pit_half_size, seed_width),
            points_in_store: heap::points(store_half_size, seed_width),
        }
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub const fn wood(&self) -> Wood {
        self.look.wood(self.variant)
    }

    /// The height of an area that has room for the board, and little more, on a `screen`.
    pub fn tallest(screen: Vec2, wants_across: bool) -> f32 {
        match Self::is_narrow(screen) {
            // A little more than square, which is what tells an upright phone.
            true if wants_across => screen.x + 2.0,
            true => screen.y,
            false => screen.x.min(LONGEST) * 0.5,
        }
    }

    fn is_narrow(area: Vec2) -> bool {
        area.y > area.x && area.x < TABLET_WIDTH
    }

    fn on_screen(&self, point: Vec2) -> Vec2 {
        if self.is_upright { point.perp() } else { point }
    }

    /// The far side is the near side, turned half a circle.
    fn on_side(&self, side: Side, x: f32, y: f32) -> Vec2 {
        let point = Vec2::new(x, y);
        self.on_screen(if side == self.near { point } else { -point })
    }

    fn pit_x(&self, pit: Pit) -> f32 {
        (f32::from(pit.number()) - 3.5) * self.pitch
    }

    fn border_y(&self) -> f32 {
        self.half_size.y - self.border
    }

    /// The board's width and height.
    pub fn size(&self) -> Vec2 {
        self.on_screen(self.half_size).abs() * 2.0
    }

    /// The bounds of a pit or store.
    pub fn hollow(&self, place: Place) -> Rect {
        let (x, y, half_size) = match place {
            Place::Pit(pit) => (self.pit_x(pit), self.row_offset, self.pit_half_size),
            Place::Store(_) => (self.store_offset, 0.0, self.store_half_size),
        };
        let centre = self.on_side(place.side(), x, y);
        Rect::from_center_half_size(centre, self.on_screen(half_size).abs())
    }

    /// For a pit, its share of its half of the board. For a store, its end of the board.
    pub fn touch_area(&self, place: Place) -> Rect {
        let corner = |x, y| self.on_side(place.side(), x, y);
        match place {
            Place::Pit(pit) => Rect::from_corners(
                corner(self.pit_x(pit) - self.pitch / 2.0, 0.0),
                corner(self.pit_x(pit) + self.pitch / 2.0, self.border_y()),
            ),
            Place::Store(_) => {
                let start = 3.0 * self.pitch;
                let end = self.half_size.x.max(start + TOUCH + 1.0);
                Rect::from_corners(
                    corner(start, -self.half_size.y),
                    corner(end, self.half_size.y),
                )
            }
        }
    }

    /// On the outer side, clear of the finger.
    pub fn count_centre(&self, place: Place) -> Vec2 {
        let (x, edge_y) = match place {
            Place::Pit(pit) => (self.pit_x(pit), self.row_offset + self.pit_half_size.y),
            Place::Store(_) => (
                self.store_offset - self.label_height * 0.1,
                self.store_half_size.y,
            ),
        };
        self.on_side(place.side(), x, edge_y.midpoint(self.border_y()))
    }

    /// On the inner side.
    pub fn number_centre(&self, pit: Pit) -> Vec2 {
        let y = self.row_offset - self.pit_half_size.y - self.label_height * 0.38;
        self.on_side(pit.side(), self.pit_x(pit), y)
    }

    pub fn sowing_direction(&self, side: Side) -> Vec2 {
        self.on_side(side, 1.0, 0.0)
    }

    /// Where the seed that came `index`th into `heap` is.
    pub fn seed_centre(&self, heap: Heap, index: usize) -> Vec2 {
        match heap {
            Heap::In(place) => self.hollow(place).center() + self.seed_offset(place, index),
            Heap::HeldOver(place) => {
                let hand = self.hollow(place).center() - Vec2::Y * self.seed_width * 0.9;
                hand + heap::sunflower(index, self.seed_width * 0.8)
            }
        }
    }

    /// Mirrored four ways and jittered, so that no two pits look alike.
    fn seed_offset(&self, place: Place, index: usize) -> Vec2 {
        let points = match place {
            Place::Pit(_) => &self.points_in_pit,
            Place::Store(_) => &self.points_in_store,
        };
        let mirror_bits = place.index() * 7 / 3;
        let sign = |bit: usize| if mirror_bits & bit == 0 { 1.0 } else { -1.0 };
        let point = points[index % points.len()] * Vec2::new(sign(1), sign(2));
        let angle = (place.index() * 73 + index * 29) as f32;
        let jitter = Vec2::from_angle(angle) * self.seed_width * 0.05;
        self.on_screen(point + jitter)
    }
}
