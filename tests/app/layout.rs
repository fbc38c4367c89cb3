//! On every screen, at every size, in both languages: nothing is clipped, overlaps, leaves the
//! safe area, is too small to touch or too faint to read.

use std::collections::BTreeSet;

use bevy::prelude::*;
use mangala::{Control, Lines, NIGHT};
use mangala_saves::TextSize;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use crate::support::{
    Device, Phone, network,
    scenes::{self, SIZES, SMALLEST_ACROSS, SMART_BOARD},
};

/// Layout rounds to whole pixels.
const SLACK: f32 = 1.1;
/// The smallest phone on which a board may lie across, and on which nine pits get a finger each.
const NARROWEST_FOR_NINE: Vec2 = vec2(360.0, 640.0);
/// What is of no use if the player has to scroll to it.
const ALWAYS_IN_VIEW: [&str; 6] = [
    "result",
    "score",
    "room-news",
    "variant-oware",
    "opener",
    "dialog-title",
];
/// Home's buttons that have no edge, so that only space keeps their names apart.
const FOOT: [&str; 5] = ["lessons", "puzzles", "study", "tournaments", "history"];

#[test]
fn every_screen_fits() {
    network::isolated(|| check_all(TextSize::Normal));
}

#[test]
fn every_screen_fits_with_the_largest_text() {
    network::isolated(|| check_all(TextSize::Largest));
}

fn check_all(text_size: TextSize) {
    let mut faults = BTreeSet::new();
    let device = || Device::default().with(|settings| settings.text_size = text_size);
    scenes::tour(device, |scene, phone| {
        if phone.mirror().can_go_back == (phone.screen() == "home") {
            faults.insert(format!(
                "{scene}: Back must leave the game from Home, and only from there"
            ));
        }
        let is_long = phone.find("pit-I").is_some();
        let narrowest = (scene == "oware-across" || is_long).then_some(NARROWEST_FOR_NINE);
        for size in SIZES
            .into_iter()
            .chain([SMALLEST_ACROSS, SMART_BOARD])
            .chain(narrowest)
        {
            // Phones of this size have a notch and a gesture bar.
            let insets = match size.as_uvec2().into() {
                (390, 844) => [47.0, 0.0, 34.0, 0.0],
                (844, 390) => [0.0, 47.0, 21.0, 47.0],
                _ => [0.0; 4],
            };
            phone.device.surroundings.lock().unwrap().insets = insets;
            let safe = Rect::new(insets[3], insets[0], size.x - insets[1], size.y - insets[2]);
            for language in ["en", "tr"] {
                scenes::pose(phone, size, language);
                let qr = phone.find("room-qr").filter(|_| scene.starts_with("lobby"));
                let cut_off =
                    qr.filter(|control| size.x > size.y && !holds(control.visible, control.rect));
                let found = control_faults(phone, safe)
                    .into_iter()
                    .chain(cut_off.map(|_| "the QR code is cut off".into()))
                    .chain(text_faults(phone))
                    .chain(scroll_faults(phone));
                faults.extend(found.map(|fault| format!("{scene} {size} {language}: {fault}")));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(SLACK).contains(inner.min) && outer.inflate(SLACK).contains(inner.max)
}

fn control_faults(phone: &Phone, safe: Rect) -> Vec<String> {
    let controls = phone.mirror().controls;
    let mut faults = Vec::new();
    for (index, control) in controls.iter().enumerate() {
        let id = &control.id;
        let rect = control.rect;
        let visible = control.visible;
        let clipped_sideways = !visible.is_empty() && visible.width() < rect.width() - SLACK;
        if clipped_sideways || !(visible.is_empty() || holds(safe, visible)) {
            faults.push(format!("{id} is out of bounds at {rect:?}"));
        }
        // Nine fingers are longer than the smallest phone's board. Its pits are then wide instead.
        let is_cramped =
            phone.size() == SIZES[0] && phone.find("pit-I").is_some() && id.starts_with("pit-");
        let least = if is_cramped { 36.0 } else { 44.0 };
        if control.is_interactive() && rect.size().min_element() < least {
            faults.push(format!("{id} is only {}", rect.size()));
        }
        if ALWAYS_IN_VIEW.contains(&id.as_str()) && !holds(visible, rect) {
            faults.push(format!("{id} is cut off"));
        }
        for other in &controls[..index] {
            let overlap = visible.intersect(other.visible).size().min_element() > SLACK;
            if overlap || other.id == *id {
                faults.push(format!("{id} clashes with {}", other.id));
            }
        }
    }
    faults
}

/// Whatever scrolls ends where the last thing in it does.
fn scroll_faults(phone: &mut Phone) -> Vec<String> {
    // History spawns only the rows that are near the window.
    if phone.screen() == "history" {
        return Vec::new();
    }
    let world = phone.app.world_mut();
    let mut nodes = world.query::<(Entity, &Node, &ComputedNode, &UiGlobalTransform)>();
    let mut family = world.query::<&Children>();
    let world = &*world;
    let nodes = nodes.query(world);
    let family = family.query(world);
    let scrollers = nodes
        .iter()
        .filter(|(_, node, ..)| node.overflow.y == OverflowAxis::Scroll);
    let fault = |(entity, _, node, at): (Entity, &Node, &ComputedNode, &UiGlobalTransform)| {
        let inside = nodes.iter_many(family.iter_leaves(entity));
        let bottoms = inside.map(|(_, _, node, at)| at.translation.y + node.size().y / 2.0);
        let top = at.translation.y - node.size().y / 2.0 - node.scroll_position.y;
        let blank = top + node.content_size().y - bottoms.reduce(f32::max)?;
        let is_long = node.content_size().y > node.size().y + SLACK;
        let is_blank = blank * node.inverse_scale_factor() > 60.0;
        (is_long && is_blank).then(|| format!("it scrolls {blank} px past its end"))
    };
    scrollers.filter_map(fault).collect()
}

/// The space at which a line wraps may hang over its end, and has no ink.
fn right_of_ink(lines: &Lines) -> f32 {
    let mut right = 0.0_f32;
    for run in &lines.runs {
        let face = FontRef::new(run.font.data.data()).unwrap();
        let metrics = face.glyph_metrics(Size::new(run.size), LocationRef::default());
        for &(number, origin) in &run.glyphs {
            let ink = metrics.bounds(number.into()).unwrap();
            if ink.x_max > ink.x_min {
                right = right.max(origin.x + ink.x_max.ceil());
            }
        }
    }
    right
}

fn text_faults(phone: &mut Phone) -> Vec<String> {
    let mut texts = phone
        .app
        .world_mut()
        .query::<(Entity, &Text, &Lines, &TextColor)>();
    let world = phone.app.world();
    let bounds = |entity| {
        let node = world.get::<ComputedNode>(entity)?;
        let transform = world.get::<UiGlobalTransform>(entity)?;
        let scale = node.inverse_scale_factor();
        Some(Rect::from_center_size(
            transform.translation * scale,
            node.size() * scale,
        ))
    };
    let mut faults = Vec::new();
    for (entity, text, laid_out, colour) in texts.iter(world) {
        let lineage = || {
            std::iter::successors(Some(entity), |&entity| {
                Some(world.get::<ChildOf>(entity)?.parent())
            })
        };
        let own = bounds(entity).unwrap();
        let surface = |&entity: &Entity| {
            world
                .get::<BackgroundColor>(entity)
                .is_some_and(|fill| fill.0.alpha() == 1.0)
        };
        let control = lineage().find(|&entity| world.get::<Control>(entity).is_some());
        let scrolls = |&entity: &Entity| {
            world.get::<Node>(entity).unwrap().overflow.y == OverflowAxis::Scroll
        };
        let plate = lineage()
            .take_while(|entity| !scrolls(entity))
            .find(surface);
        let spills = plate
            .and_then(bounds)
            .is_some_and(|plate| !holds(plate, own));
        let scale = world
            .get::<ComputedNode>(entity)
            .unwrap()
            .inverse_scale_factor();
        let size = vec2(right_of_ink(laid_out), laid_out.size.y) * scale;
        if spills || size.cmpgt(own.size() + 2.0 * SLACK).any() {
            faults.push(format!(
                "{:?} does not fit: {size} in {}",
                text.0,
                own.size()
            ));
        }
        let is_at_the_foot = |control: &Control| FOOT.contains(&control.id.as_str());
        let foot =
            control.filter(|&entity| world.get::<Control>(entity).is_some_and(is_at_the_foot));
        if foot
            .and_then(bounds)
            .is_some_and(|bounds| bounds.width() < own.width() + 4.0)
        {
            faults.push(format!("{:?} runs into its neighbour", text.0));
        }

        let fill = lineage()
            .find(surface)
            .map(|entity| world.get::<BackgroundColor>(entity).unwrap().0);
        // WCAG exempts a disabled button; a pit's count is read whether or not it can be played.
        let exempt = control
            .and_then(|entity| world.get::<Control>(entity))
            .is_some_and(|control| {
                if control.id.starts_with("pit-") {
                    fill.is_none()
                } else {
                    control.disabled
                }
            });
        let ratio = contrast(colour.0, fill.unwrap_or(NIGHT));
        if ratio < 4.5 && !exempt {
            faults.push(format!("{:?} has a contrast of {ratio:.1}", text.0));
        }
    }
    faults
}

fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}
