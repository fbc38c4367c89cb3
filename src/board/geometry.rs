//! Where everything lies on a board of a given size.
//!
//! Fields are in board space: x runs along the rows, and y across them towards the near player.
//! Methods answer in screen space. Both are measured from the board's centre.

use bevy::prelude::*;
use mangala_rules::{Pit, Place, Side, Variant};

use super::heap::{heap, sunflower};
use crate::{theme::parts::TOUCH, variants::presentation};

/// A store takes this many pits' worth of the board's length.
const STORE_SHARE: f32 = 1.2;
/// An area at least this wide is a tablet's, and the board lies across it.
const TABLET_WIDTH: f32 = 580.0;
const LONGEST: f32 = 1200.0;

#[derive(Clone, PartialEq)]
pub struct Geometry {
    /// Whose board it is.
    pub variant: Variant,
    /// Whose row is nearest.
    pub near: Side,
    /// Whether the rows run down the screen, the near player's on the left.
    pub upright: bool,
    /// Half the board's length and width.
    pub half: Vec2,
    /// The width of the border.
    pub rim: f32,
    /// The distance from one pit to the next.
    pub pitch: f32,
    /// A row's distance from the middle.
    pub row: f32,
    /// Half a pit's size.
    pub pit: Vec2,
    /// A store's distance from the middle.
    pub store_at: f32,
    /// Half a store's size.
    pub store: Vec2,
    /// The height of a count.
    pub label: f32,
    /// The width of a seed.
    pub seed: f32,
    /// Where seeds lie in a pit, and in a store.
    heaps: [Vec<Vec2>; 2],
}

impl Geometry {
    /// The largest board that suits `area`, with `near`'s row nearest. On an upright phone it
    /// stands upright too, unless it is wanted `across`.
    pub fn fit(area: Vec2, variant: Variant, near: Side, across: bool) -> Self {
        let is_narrow = Self::is_narrow(area);
        let upright = is_narrow && !across;
        let area = if upright { area.yx() } else { area }.max(Vec2::new(240.0, 100.0));
        let length = area.x.min(area.y * 3.2).min(LONGEST);
        // Across a phone the pits are narrow, and make up for it in height.
        let proportion = match (upright, is_narrow) {
            (true, _) => 0.78,
            (false, true) => 0.7,
            (false, false) => 0.46,
        };
        let width = area.y.min(length * proportion);
        let half = Vec2::new(length, width) / 2.0;

        let rim = (width * 0.048).clamp(9.0, 22.0).min(length * 0.028);
        let inner = half - rim - width * 0.012;
        // On the smallest phones the stores give way, so that the pits stay large enough to touch.
        let pitch = (inner.x / (3.0 + STORE_SHARE)).max((TOUCH + 1.0).min(inner.x / 3.58));
        let label = (pitch * 0.38).min(inner.y * 0.2).clamp(19.0, 34.0);
        let outside = label * if upright { 1.75 } else { 1.25 };
        let gutter = label * 0.72;
        let across = (inner.y - outside - gutter).max(label);
        let along = (pitch * 0.44).min(across / 2.0);
        let pit = Vec2::new(along, (across / 2.0).min(along * 1.9));

        let end = inner.x - 3.0 * pitch;
        let store = Vec2::new(end * 0.41, (inner.y - outside * 1.2).max(label));
        let seed = (pit.element_product().sqrt() * 0.5).min(along * 0.62);
        // Bowls stand apart, in the room that a border would take.
        let apart = f32::from(presentation(variant).has_bowls) * rim * 0.8;
        Self {
            variant,
            near,
            upright,
            half,
            rim,
            pitch,
            row: gutter + across / 2.0,
            pit,
            store_at: 3.0 * pitch + end * 0.54 + apart,
            store,
            label,
            seed,
            heaps: [heap(pit, seed), heap(store, seed)],
        }
    }

    /// The height of an area that has room for the board, and little more, on a `screen`.
    pub fn tallest(screen: Vec2, across: bool) -> f32 {
        match Self::is_narrow(screen) {
            // A little more than square, which is what tells an upright phone.
            true if across => screen.x + 2.0,
            true => screen.y,
            false => screen.x.min(LONGEST) * 0.5,
        }
    }

    fn is_narrow(area: Vec2) -> bool {
        area.y > area.x && area.x < TABLET_WIDTH
    }

    fn on_screen(&self, point: Vec2) -> Vec2 {
        if self.upright { point.perp() } else { point }
    }

    /// The far side is the near side, turned half a circle.
    fn own(&self, side: Side, point: Vec2) -> Vec2 {
        self.on_screen(if side == self.near { point } else { -point })
    }

    fn along(&self, pit: Pit) -> f32 {
        (f32::from(pit.number()) - 3.5) * self.pitch
    }

    /// The board's width and height.
    pub fn size(&self) -> Vec2 {
        self.on_screen(self.half).abs() * 2.0
    }

    /// The bounds of a pit or store.
    pub fn hollow(&self, place: Place) -> Rect {
        let (centre, half) = match place {
            Place::Pit(pit) => (Vec2::new(self.along(pit), self.row), self.pit),
            Place::Store(_) => (Vec2::new(self.store_at, 0.0), self.store),
        };
        Rect::from_center_half_size(self.own(place.side(), centre), self.on_screen(half).abs())
    }

    /// What counts as touching a pit: its share of its half of the board.
    pub fn reach(&self, pit: Pit) -> Rect {
        let corner =
            |x: f32, y| self.own(pit.side(), Vec2::new(self.along(pit) + x * self.pitch, y));
        Rect::from_corners(corner(-0.5, 0.0), corner(0.5, self.half.y - self.rim))
    }

    /// What counts as touching a store: its end of the board.
    pub fn store_reach(&self, side: Side) -> Rect {
        let start = 3.0 * self.pitch;
        let corners = [
            Vec2::new(start, -self.half.y),
            Vec2::new(self.half.x.max(start + TOUCH + 1.0), self.half.y),
        ];
        let [one, other] = corners.map(|corner| self.own(side, corner));
        Rect::from_corners(one, other)
    }

    /// The centre of a count: on the outer side, clear of the finger.
    pub fn count(&self, place: Place) -> Vec2 {
        let (along, from) = match place {
            Place::Pit(pit) => (self.along(pit), self.row + self.pit.y),
            Place::Store(_) => (self.store_at - self.label * 0.1, self.store.y),
        };
        self.own(
            place.side(),
            Vec2::new(along, from.midpoint(self.half.y - self.rim)),
        )
    }

    /// The centre of a pit's number, on the inner side.
    pub fn number(&self, pit: Pit) -> Vec2 {
        self.own(
            pit.side(),
            Vec2::new(self.along(pit), self.row - self.pit.y - self.label * 0.38),
        )
    }

    /// The way that `side` sows.
    pub fn onward(&self, side: Side) -> Vec2 {
        self.own(side, Vec2::X)
    }

    /// Where the `index`th seed in the hand is, while that is over `place`.
    pub fn hand(&self, place: Place, index: usize) -> Vec2 {
        self.hollow(place).center() - Vec2::Y * self.seed * 0.9 + sunflower(index, self.seed * 0.8)
    }

    /// Where the seed that came `index`th into `place` lies.
    pub fn spot(&self, place: Place, index: usize) -> Vec2 {
        let heap = &self.heaps[usize::from(matches!(place, Place::Store(_)))];
        // Mirrored four ways and jittered, so that no two pits look alike.
        let salt = (place.index() * 73 + index * 29) as f32;
        let flip = |bit: usize| {
            if (place.index() * 7 / 3) & bit == 0 {
                1.0
            } else {
                -1.0
            }
        };
        let lie = heap[index % heap.len()] * Vec2::new(flip(1), flip(2));
        let jitter = Vec2::from_angle(salt) * self.seed * 0.05;
        self.hollow(place).center() + self.on_screen(lie + jitter)
    }
}
