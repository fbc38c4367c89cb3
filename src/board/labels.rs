//! The numbers on the board: counts, the pits' own numbers, and what a pit leads to.

use bevy::prelude::*;
use mangala_engine::Outlook;
use mangala_rules::{Pit, Place, Verdict};

use super::geometry::{Geometry, Positioned};
use crate::{
    theme::{Layer, TextStyle, Widget, palette::*},
    variants::PitName,
};

#[derive(Clone, Copy, Default)]
pub struct CountStyle {
    pub is_playable: bool,
    pub is_read_both_ways: bool,
}

/// The count beside `place`: gold while it can be played.
pub fn count(
    geometry: &Geometry,
    place: Place,
    count: usize,
    style: CountStyle,
    scale: f32,
) -> Positioned {
    let is_store = matches!(place, Place::Store(_));
    let height = geometry.label_height * if is_store { 1.2 } else { 1.0 } / scale.sqrt();
    let (fill, edge, ink) = match style.is_playable {
        true => (GOLD, INK, INK),
        false => (INK, RAISED, IVORY),
    };
    let text = count.to_string();
    let numeral = Widget::text(&text, TextStyle::Numeral(height * 0.68 * scale)).ink(ink);
    let plate = Widget::row().key("count").centred().child(numeral);
    let plate = match is_store {
        true => plate.round(height * 0.3 * scale),
        false => plate.pill(),
    };
    let rect = Rect::from_center_size(geometry.count_centre(place), Vec2::new(1.36, 1.0) * height);
    let line = underline(rect, &text, ink).filter(|_| style.is_read_both_ways);
    let widget = plate.fill(fill).edge(1.0, edge).children(line);
    Positioned { rect, widget }
}

/// A pit's number or letter, as if burnt into pale wood or inlaid in dark.
pub fn number(geometry: &Geometry, pit: Pit, is_read_both_ways: bool) -> Positioned {
    let is_pale = geometry.wood().is_pale;
    let ink = if is_pale { INK } else { IVORY };
    let style = TextStyle::Numeral((geometry.label_height * 0.5).max(11.0));
    let name = PitName(geometry.variant, pit).to_string();
    let size = Vec2::splat(geometry.label_height * 0.8);
    let rect = Rect::from_center_size(geometry.number_centre(pit), size);
    let widget = Widget::row()
        .key("number")
        .centred()
        .child(Widget::text(&name, style).ink(ink))
        .children(underline(rect, &name, ink).filter(|_| is_read_both_ways));
    Positioned { rect, widget }
}

/// A line for the label at `rect`, if its `text` would be another number from across the table.
fn underline(rect: Rect, text: &str, ink: Color) -> Option<Widget> {
    text.contains(['6', '9']).then(|| {
        let line = Widget::default().key("underline").cover().fill(ink);
        line.style(|node| {
            node.left = percent(32);
            node.right = percent(32);
            node.top = percent(80);
            node.height = px((rect.height() / 14.0).round());
        })
    })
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
    let tilde = if outlook.score.proven { "" } else { "~" };
    let text = format!("{tilde}{sign}{}", outlook.seeds().abs());
    let height = geometry.label_height * 0.92;
    let size = Vec2::new(0.6 + 0.4 * text.chars().count() as f32, 1.0) * height;
    let hollow = geometry.hollow(outlook.pit.into());
    let centre = Vec2::new(hollow.center().x, hollow.max.y - height * 0.3);
    let plate = Widget::row()
        .key("outlook")
        .with(Layer::Callout.depth())
        .centred()
        .pill()
        .fill(fill)
        .edge(1.5, ink)
        .child(Widget::text(text, TextStyle::Numeral(height * 0.64)).ink(ink));
    Positioned::new(centre, size, plate)
}
