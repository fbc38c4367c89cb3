//! Where everything lies on a board of a given size.
//!
//! Fields are in board space: x runs along the rows, and y across them towards the near player.
//! Methods answer in screen space. Both are measured from the board's centre.

use bevy::prelude::*;
use mangala_rules::{Pit, Place, Side, Variant};

use super::{
    heap::{self, Footprint, Heap},
    look::Look,
    pairs,
};
use crate::{
    theme::{Widget, parts::TOUCH},
    variants::{Stores, Wood, presentation},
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

#[derive(Clone, Default, PartialEq)]
pub struct Geometry {
    pub variant: Variant,
    pub look: Look,
    /// Whose row is nearest.
    pub near: Side,
    /// Whether the rows run down the screen, the near player's on the left.
    pub is_upright: bool,
    pub half_size: Vec2,
    pub border: f32,
    /// How many pits a row has.
    pub pits: f32,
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
        let blank = Self {
            near,
            is_upright,
            ..Self::blank(variant)
        };
        let board = match presentation(variant).stores {
            Stores::Between => blank.with_stores_between(Vec2::new(length, area.y)),
            _ => blank.with_stores_at_ends(Vec2::new(length, area.y.min(length * proportion))),
        };
        board.with_heaps()
    }

    /// One pit in a scrap of the board, as a sample of it.
    pub fn swatch(size: Vec2, variant: Variant) -> Self {
        let border = size.y * 0.17;
        let pit_half_size = size / 2.0 - border * 1.1;
        let swatch = Self {
            half_size: size / 2.0,
            border,
            pits: 1.0,
            pitch: size.y,
            pit_half_size,
            // Out of sight.
            store_offset: 4.0 * size.x,
            store_half_size: pit_half_size,
            seed_width: pit_half_size.y * 0.84,
            ..Self::blank(variant)
        };
        swatch.with_heaps()
    }

    fn blank(variant: Variant) -> Self {
        let pits = variant.shape().pits_a_side.into();
        Self {
            variant,
            pits,
            ..default()
        }
    }

    fn with_stores_at_ends(self, size: Vec2) -> Self {
        let half_row = self.pits / 2.0;
        let border = (size.y * 0.048).clamp(9.0, 22.0).min(size.x * 0.028);
        let inner = size / 2.0 - border - size.y * 0.012;
        // On the smallest phones the stores give way, so that the pits stay large enough to touch.
        let least_pitch = (TOUCH + 1.0).min(inner.x / (half_row + 0.58));
        let pitch = (inner.x / (half_row + STORE_SHARE)).max(least_pitch);
        let label_height = (pitch * 0.38).min(inner.y * 0.2).clamp(19.0, 34.0);
        let room_for_counts = label_height * if self.is_upright { 1.75 } else { 1.25 };
        let room_for_numbers = label_height * 0.72;
        let row_width = (inner.y - room_for_counts - room_for_numbers).max(label_height);
        let pit_radius = (pitch * 0.44).min(row_width / 2.0);
        let pit_half_size = Vec2::new(pit_radius, (row_width / 2.0).min(pit_radius * 1.9));

        let room_for_store = inner.x - half_row * pitch;
        // Bowls stand apart, in the room that a border would take.
        let bowl_gap = f32::from(self.stores() == Stores::Bowls) * border * 0.8;
        Self {
            half_size: size / 2.0,
            border,
            pitch,
            row_offset: room_for_numbers + row_width / 2.0,
            pit_half_size,
            store_offset: half_row * pitch + room_for_store * 0.54 + bowl_gap,
            store_half_size: Vec2::new(
                room_for_store * 0.41,
                (inner.y - room_for_counts * 1.2).max(label_height),
            ),
            label_height,
            seed_width: (pit_half_size.element_product().sqrt() * 0.5).min(pit_radius * 0.62),
            ..self
        }
    }

    /// The pits take the whole length, and each store half of the strip between the rows.
    fn with_stores_between(self, area: Vec2) -> Self {
        let width = area.y.min(area.x * 0.86).min(560.0);
        // On the smallest phones the border gives way, so that the pits stay large enough to touch.
        let spare = (area.x - self.pits * (TOUCH + 0.5)) / 2.0;
        let border = (width * 0.05).clamp(9.0, 24.0).min(spare.max(7.0));
        let margin = (border + width * 0.012).min(spare.max(border * 0.7));
        let pitch = ((area.x - 2.0 * margin) / self.pits).min(width * 0.27);
        let half_size = Vec2::new(self.pits * pitch / 2.0 + margin, width / 2.0);
        let inner = half_size - border - width * 0.006;

        let label_height = (pitch * 0.44).min(inner.y * 0.15).clamp(18.0, 32.0);
        let room_for_counts = label_height * if self.is_upright { 1.55 } else { 1.2 };
        let room_for_numbers = label_height * 0.72;
        let store_half_width = inner.y * 0.175;
        let row_start = store_half_width + room_for_numbers;
        let row_width = (inner.y - room_for_counts - row_start).max(label_height);
        let pit_half_size = Vec2::new((pitch * 0.43).min(row_width * 0.44), row_width / 2.0);

        // A rosette lies between the stores, and their counts beyond them.
        let store_start = store_half_width * 1.08;
        let store_end = inner.x - label_height * if self.is_upright { 1.5 } else { 1.9 };
        Self {
            half_size,
            border,
            pitch,
            row_offset: row_start + row_width / 2.0,
            pit_half_size,
            store_offset: store_start.midpoint(store_end),
            store_half_size: Vec2::new((store_end - store_start) / 2.0, store_half_width),
            label_height,
            seed_width: pairs::stone_width(pit_half_size, self.variant.shape().seeds_per_pit),
            ..self
        }
    }

    fn with_heaps(self) -> Self {
        let most = self.variant.shape().most_seeds;
        Self {
            points_in_pit: heap::points(self.pit_half_size, self.seed_width, most),
            points_in_store: heap::points(self.store_half_size, self.width_in_store(), most),
            ..self
        }
    }

    /// A trough is narrow, and has many stones to hold.
    fn width_in_store(&self) -> f32 {
        match self.stores() {
            Stores::Between => self.seed_width.min(self.store_half_size.y * 0.52),
            _ => self.seed_width,
        }
    }

    pub const fn stores(&self) -> Stores {
        presentation(self.variant).stores
    }

    /// How round a hollow's corners are. Pairs need room in those of a pit.
    pub fn corner_radius(&self, place: Place) -> f32 {
        match place {
            Place::Pit(_) => self.pit_corner_radius(),
            Place::Store(_) => self.store_half_size.min_element(),
        }
    }

    pub fn pit_corner_radius(&self) -> f32 {
        let roundness = if presentation(self.variant).lays_pairs {
            0.6
        } else {
            1.0
        };
        self.pit_half_size.min_element() * roundness
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub const fn wood(&self) -> Wood {
        self.look.wood(self.variant)
    }

    /// Whether a game's pits are still large enough to touch with its board across this `width`.
    pub fn fits_across(variant: Variant, width: f32) -> bool {
        f32::from(variant.shape().pits_a_side) * (TOUCH + 2.0) <= width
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
        (f32::from(pit.number()) - (self.pits + 1.0) / 2.0) * self.pitch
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
        let strip = match self.stores() {
            Stores::Between => self.store_half_size.y.max(TOUCH / 2.0 + 0.5),
            _ => 0.0,
        };
        match place {
            Place::Pit(pit) => Rect::from_corners(
                corner(self.pit_x(pit) - self.pitch / 2.0, strip),
                corner(self.pit_x(pit) + self.pitch / 2.0, self.border_y()),
            ),
            Place::Store(_) if self.stores() == Stores::Between => {
                Rect::from_corners(corner(0.0, -strip), corner(self.half_size.x, strip))
            }
            Place::Store(_) => {
                let start = self.pits / 2.0 * self.pitch;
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
            Place::Store(_) if self.stores() == Stores::Between => {
                let end = self.store_offset + self.store_half_size.x;
                return self.on_side(
                    place.side(),
                    end.midpoint(self.half_size.x - self.border),
                    0.0,
                );
            }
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

    /// Where the seed that came `index`th into `heap` is, among a `crowd` of them.
    pub fn footprint(&self, heap: Heap, index: usize, crowd: f32) -> Footprint {
        let (Heap::In(place) | Heap::HeldOver(place)) = heap;
        let (offset, width) = match heap {
            Heap::In(Place::Pit(pit)) if presentation(self.variant).lays_pairs => {
                let Footprint { centre, width } =
                    pairs::footprint(self.pit_half_size, self.seed_width, index, crowd);
                (self.on_side(pit.side(), centre.x, centre.y), width)
            }
            Heap::In(Place::Pit(_)) => (self.seed_offset(place, index), self.seed_width),
            Heap::In(Place::Store(_)) => (self.seed_offset(place, index), self.width_in_store()),
            Heap::HeldOver(_) => {
                let above = Vec2::NEG_Y * self.seed_width * 0.9;
                (
                    above + heap::sunflower(index, self.seed_width * 0.8),
                    self.seed_width,
                )
            }
        };
        let centre = self.hollow(place).center() + offset;
        Footprint { centre, width }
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
