//! The rings and badges that mark a hollow. Each differs from the others in shape, and not by
//! colour alone.

use bevy::prelude::*;
use mangala_rules::{Pit, Place, Side, Step};

use super::geometry::{Geometry, Positioned};
use crate::theme::{Enter, Icon, Layer, Picture, Widget, palette::*};

/// Why a hollow stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A move would be played from here.
    Played,
    /// Its last seed would land here.
    Landing,
    /// It would take these seeds.
    Taken,
    /// The coach points here.
    Pointed,
    /// The game went on from here.
    Chosen,
    /// Its seeds are being set.
    Edited,
    /// A lesson asks for this pit.
    Asked,
    /// A lesson speaks of this place.
    Described,
    /// Seeds go this way.
    Onward,
    /// The winner's store.
    Won,
    Playable,
    /// The last move was played from here.
    Last,
}

impl Mark {
    /// The mark that the steps of a move put on `place`.
    pub fn of(steps: &[Step], place: Place) -> Option<Self> {
        let taken = |step: &Step| matches!(*step, Step::Capture { pit, .. } if place == pit.into());
        let played = |step: &Step| matches!(*step, Step::Lift { pit, .. } if place == pit.into());
        if steps.iter().any(taken) {
            Some(Self::Taken)
        } else if Step::landing(steps) == Some(place) {
            Some(Self::Landing)
        } else {
            steps.iter().any(played).then_some(Self::Played)
        }
    }

    const fn ring_width(self) -> Option<f32> {
        match self {
            Self::Onward | Self::Last => None,
            Self::Playable => Some(2.0),
            Self::Won => Some(5.0),
            _ => Some(4.0),
        }
    }

    const fn colour(self) -> Color {
        match self {
            Self::Played | Self::Won | Self::Playable => GOLD,
            Self::Taken => CORAL,
            Self::Chosen | Self::Last => IVORY,
            _ => TURQUOISE,
        }
    }

    const fn icon(self) -> Option<Icon> {
        match self {
            Self::Played | Self::Chosen => Some(Icon::Play),
            Self::Onward | Self::Last => Some(Icon::Forward),
            Self::Landing => Some(Icon::Flag),
            Self::Taken => Some(Icon::Close),
            Self::Pointed => Some(Icon::Hint),
            Self::Edited => Some(Icon::Pencil),
            Self::Won => Some(Icon::Trophy),
            Self::Asked | Self::Described | Self::Playable => None,
        }
    }

    /// The whole mark on `place`, on a board that is drawn at this `scale`.
    pub(super) fn draw(self, geometry: &Geometry, place: Place, scale: f32) -> Vec<Positioned> {
        let mut parts = self.ring(geometry, place, scale);
        parts.extend(self.badge(geometry, place, scale));
        if self == Self::Asked {
            parts.push(pointing_hand(geometry, place));
        }
        parts
    }

    pub(super) fn ring(self, geometry: &Geometry, place: Place, scale: f32) -> Vec<Positioned> {
        let Some(width) = self.ring_width() else {
            return Vec::new();
        };
        let outline = |key: &str, margin: f32, thickness: f32, colour| Positioned {
            rect: geometry.hollow(place).inflate(width * 0.5 + margin),
            widget: Widget::default()
                .key(key)
                .round((geometry.corner_radius(place) + width * 0.5 + margin) * scale)
                .edge(thickness * scale, colour),
        };
        let mut parts = Vec::new();
        // On pale wood a bright ring needs a dark line around it to be seen.
        if geometry.wood().is_pale {
            parts.push(outline("backing", 1.5, width + 2.0, INK.with_alpha(0.85)));
        }
        parts.push(outline("ring", 0.5, width, self.colour()));
        parts
    }

    fn badge(self, geometry: &Geometry, place: Place, scale: f32) -> Option<Positioned> {
        let icon = self.icon()?;
        let is_large = matches!(self, Self::Onward | Self::Won);
        let size = geometry.label_height * if is_large { 1.2 } else { 0.8 } / scale.sqrt();
        let hollow = geometry.hollow(place);
        let inset = hollow.half_size().min_element() * 0.22;
        let corner = Vec2::new(hollow.max.x - inset, hollow.min.y + inset);
        let rotation = match icon {
            Icon::Play | Icon::Forward => {
                Rot2::radians(geometry.sowing_direction(place.side()).to_angle())
            }
            _ => Rot2::IDENTITY,
        };
        let disc = Widget::row()
            .key("badge")
            .centred()
            .pill()
            .fill(self.colour())
            .edge(1.0, INK)
            .child(Widget::icon(icon, (size * 0.7 * scale).round(), INK).turned(rotation));
        Some(Positioned::new(corner, Vec2::splat(size), disc))
    }
}

/// A hand whose finger is on `place`, from below and to the right, over the seeds.
fn pointing_hand(geometry: &Geometry, place: Place) -> Positioned {
    let size = geometry.label_height * 2.1;
    let layer = |offset: Vec2, colour| {
        Widget::picture(Picture::Icon(Icon::Hand, colour))
            .at(Rect::from_corners(offset, offset + size))
            .turned(Rot2::degrees(-30.0))
    };
    let directions = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y];
    let hand = Widget::default()
        .key("hand")
        .with((Layer::Callout.depth(), Enter))
        .children(directions.map(|direction| layer(direction * 1.6, INK)))
        .child(layer(Vec2::ZERO, IVORY));
    let hollow = geometry.hollow(place);
    let centre = hollow.center() + hollow.half_size() * 0.3 + size * Vec2::new(0.3, 0.38);
    Positioned::new(centre, Vec2::splat(size), hand)
}

/// The marker of the player who has claimed `pit`, and its twin at that player's store. South's is
/// a pale ball, and North's a dark one.
pub(super) fn tuzdyk(geometry: &Geometry, pit: Pit, scale: f32) -> [Positioned; 2] {
    let owner = !pit.side();
    let (fill, ink) = match owner {
        Side::South => (IVORY, INK),
        Side::North => (INK, IVORY),
    };
    let ball = |centre, size: f32| {
        let widget = Widget::row()
            .key("tuzdyk")
            .with(Enter)
            .centred()
            .pill()
            .fill(fill)
            .edge(size * 0.08 * scale, GOLD)
            .child(Widget::icon(Icon::Star, (size * 0.6 * scale).round(), ink));
        Positioned::new(centre, Vec2::splat(size), widget)
    };
    let size = geometry.pit_half_size.min_element() * 1.56;
    let beside = geometry.sowing_direction(owner).perp() * geometry.label_height * 1.3;
    [
        ball(geometry.hollow(pit.into()).center(), size),
        ball(
            geometry.count_centre(Place::Store(owner)) + beside,
            geometry.label_height * 0.86,
        ),
    ]
}
