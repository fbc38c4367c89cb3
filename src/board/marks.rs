//! What is drawn on the wood: counts, pit numbers, and the rings and badges that mark a hollow.
//! Each mark differs from the others in shape, and not by colour alone.

use bevy::prelude::*;
use mangala_engine::Outlook;
use mangala_rules::{Pit, Place, Step, Verdict};

use super::geometry::Geometry;
use crate::{
    theme::{Enter, Glyph, Layer, Picture, Type, Widget, palette::*},
    variants::{PitName, presentation},
};

/// A widget, and where it lies from the board's centre.
pub type Positioned = (Rect, Widget);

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

    /// The width and colour of its ring, and what its badge shows.
    const fn look(self) -> (f32, Color, Option<Glyph>) {
        match self {
            Self::Played => (4.0, GOLD, Some(Glyph::Play)),
            Self::Landing => (4.0, TURQUOISE, Some(Glyph::Flag)),
            Self::Taken => (4.0, CORAL, Some(Glyph::Close)),
            Self::Pointed => (4.0, TURQUOISE, Some(Glyph::Hint)),
            Self::Chosen => (4.0, IVORY, Some(Glyph::Play)),
            Self::Edited => (4.0, TURQUOISE, Some(Glyph::Pencil)),
            Self::Asked | Self::Described => (4.0, TURQUOISE, None),
            Self::Onward => (0.0, TURQUOISE, Some(Glyph::Forward)),
            Self::Won => (5.0, GOLD, Some(Glyph::Trophy)),
            Self::Playable => (2.0, GOLD, None),
            Self::Last => (0.0, IVORY, Some(Glyph::Forward)),
        }
    }

    /// Its ring round `place`, on a board that is drawn at this `scale`.
    pub(super) fn ring(
        self,
        geometry: &Geometry,
        place: Place,
        scale: f32,
    ) -> impl Iterator<Item = Positioned> + use<> {
        let (width, colour, _) = self.look();
        let hollow = geometry.hollow(place);
        let ring = Widget::default()
            .key("ring")
            .pill()
            .edge(width * scale, colour);
        // On pale wood a bright ring needs a dark line around it to be seen.
        let backing = presentation(geometry.variant).is_pale.then(|| {
            let backing = Widget::default()
                .key("backing")
                .pill()
                .edge((width + 2.0) * scale, INK.with_alpha(0.85));
            (hollow.inflate(width * 0.5 + 1.5), backing)
        });
        backing
            .into_iter()
            .chain([(hollow.inflate(width * 0.5 + 0.5), ring)])
            .filter(move |_| width > 0.0)
    }

    /// That ring, and its badge.
    pub(super) fn draw(
        self,
        geometry: &Geometry,
        place: Place,
        scale: f32,
    ) -> impl Iterator<Item = Positioned> + use<> {
        let ((_, colour, glyph), hollow) = (self.look(), geometry.hollow(place));
        let badge = glyph.map(|glyph| {
            let is_bold = matches!(self, Self::Onward | Self::Won);
            let size = geometry.label * if is_bold { 1.2 } else { 0.8 } / scale.sqrt();
            let inset = hollow.half_size().min_element() * 0.22;
            let corner = Vec2::new(hollow.max.x - inset, hollow.min.y + inset);
            let onward = Rot2::radians(geometry.onward(place.side()).to_angle());
            let points = matches!(
                self,
                Self::Played | Self::Chosen | Self::Onward | Self::Last
            );
            let glyph = Widget::glyph(glyph, (size * 0.7 * scale).round(), INK);
            let glyph = glyph.turned(if points { onward } else { Rot2::IDENTITY });
            let disc = Widget::row()
                .key("badge")
                .centred()
                .pill()
                .fill(colour)
                .edge(1.0, INK);
            (
                Rect::from_center_size(corner, Vec2::splat(size)),
                disc.child(glyph),
            )
        });
        self.ring(geometry, place, scale)
            .chain(badge)
            .chain((self == Self::Asked).then(|| hand(geometry, hollow)))
    }
}

/// A hand whose finger is on `hollow`, from below and to the right, over the seeds.
fn hand(geometry: &Geometry, hollow: Rect) -> Positioned {
    let size = geometry.label * 2.1;
    let layer = |offset: Vec2, colour| {
        let glyph = Widget::picture(Picture::Glyph(Glyph::Hand, colour));
        glyph
            .at(Rect::from_corners(offset, offset + size))
            .turned(Rot2::degrees(-30.0))
    };
    let outline = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|it| layer(it * 1.6, INK));
    let hand = (Widget::default()
        .key("hand")
        .with((Layer::Callout.depth(), Enter)))
    .children(outline)
    .child(layer(Vec2::ZERO, IVORY));
    let centre = hollow.center() + hollow.half_size() * 0.3 + size * Vec2::new(0.3, 0.38);
    (Rect::from_center_size(centre, Vec2::splat(size)), hand)
}

/// A line for the label at `rect`, if its `text` would be another number from across the table.
fn underline(rect: Rect, text: impl ToString, ink: Color) -> Option<Widget> {
    let (side, thickness) = (percent(32), px((rect.height() / 14.0).round()));
    let line = Widget::default().key("underline").cover().fill(ink);
    let line = line.style(|node| {
        (node.left, node.right, node.top, node.height) = (side, side, percent(80), thickness)
    });
    text.to_string().contains(['6', '9']).then_some(line)
}

/// The count beside `place`: gold while it can be played.
pub fn count(
    geometry: &Geometry,
    place: Place,
    count: usize,
    (playable, is_read_both_ways): (bool, bool),
    scale: f32,
) -> Positioned {
    let is_store = matches!(place, Place::Store(_));
    let height = geometry.label * if is_store { 1.2 } else { 1.0 } / scale.sqrt();
    let (fill, ink) = if playable { (GOLD, INK) } else { (INK, IVORY) };
    let numeral = Widget::text(count.to_string(), Type::Numeral(height * 0.68 * scale));
    let plate = Widget::row()
        .key("count")
        .centred()
        .fill(fill)
        .child(numeral.ink(ink));
    let plate = plate.edge(1.0, if playable { INK } else { RAISED });
    let plate = if is_store {
        plate.round(height * 0.3 * scale)
    } else {
        plate.pill()
    };
    let rect = Rect::from_center_size(geometry.count(place), Vec2::new(1.36, 1.0) * height);
    let line = underline(rect, count, ink).filter(|_| is_read_both_ways);
    (rect, plate.children(line))
}

/// A pit's number or letter, as if burnt into pale wood or inlaid in dark.
pub fn number(geometry: &Geometry, pit: Pit, is_read_both_ways: bool) -> Positioned {
    let is_pale = presentation(geometry.variant).is_pale;
    let ink = if is_pale { INK } else { IVORY };
    let size = Type::Numeral((geometry.label * 0.5).max(11.0));
    let name = PitName(geometry.variant, pit);
    let numeral = Widget::text(name.to_string(), size).ink(ink);
    let rect = Rect::from_center_size(geometry.number(pit), Vec2::splat(geometry.label * 0.8));
    let line = underline(rect, name, ink).filter(|_| is_read_both_ways);
    (
        rect,
        Widget::row()
            .key("number")
            .centred()
            .child(numeral)
            .children(line),
    )
}

/// The margin that a pit leads to, over its seeds: filled if the result is proven, and after a
/// tilde if the margin is only estimated.
pub fn outlook(geometry: &Geometry, outlook: &Outlook) -> Positioned {
    let (colour, sign) = match outlook.verdict() {
        Verdict::Win => (TURQUOISE, "+"),
        Verdict::Draw => (IVORY, ""),
        Verdict::Loss => (CORAL, "−"),
    };
    let (fill, ink) = match outlook.is_proven {
        true => (colour, INK),
        false => (INK, colour),
    };
    let about = if outlook.score.proven { "" } else { "~" };
    let text = format!("{about}{sign}{}", outlook.seeds().abs());
    let height = geometry.label * 0.92;
    let size = Vec2::new(0.6 + 0.4 * text.chars().count() as f32, 1.0) * height;
    let hollow = geometry.hollow(outlook.pit.into());
    let centre = Vec2::new(hollow.center().x, hollow.max.y - height * 0.3);
    let plate = (Widget::row().key("outlook").with(Layer::Callout.depth()))
        .centred()
        .pill()
        .fill(fill)
        .edge(1.5, ink);
    let numeral = Widget::text(text, Type::Numeral(height * 0.64)).ink(ink);
    (Rect::from_center_size(centre, size), plate.child(numeral))
}
