//! Lists the controls and texts on screen, in reading order, with where the layout put them.

use bevy::{prelude::*, ui::UiSystems};
use serde::{Serialize, Serializer};

use crate::theme::{Backdrop, Control, Includes, Layer, Role, Shortcut, bounds};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(PostUpdate, list_controls.after(UiSystems::PostLayout));
}

/// What can be used or read now. A dialog hides everything behind it from this list.
#[derive(Resource, Default)]
pub struct Controls {
    pub placed: Vec<Placed>,
    pub(super) scrollers: Vec<(Entity, Rect)>,
}

/// A control, and where it is.
#[derive(Clone, Serialize, Deref)]
pub struct Placed {
    /// The control.
    #[deref]
    #[serde(flatten)]
    pub control: Control,
    /// Its bounds in the window, in logical pixels.
    #[serde(serialize_with = "corner_and_size")]
    pub rect: Rect,
    /// The part of those bounds that is not scrolled out of view.
    #[serde(skip)]
    pub visible: Rect,
    #[serde(skip)]
    pub(super) entity: Entity,
    #[serde(skip)]
    pub(super) scroller: Option<Entity>,
}

fn corner_and_size<S: Serializer>(rect: &Rect, serializer: S) -> Result<S::Ok, S::Error> {
    [rect.min.x, rect.min.y, rect.width(), rect.height()].serialize(serializer)
}

impl Controls {
    pub(super) fn interactive(&self) -> impl DoubleEndedIterator<Item = &Placed> {
        self.placed.iter().filter(|placed| placed.is_interactive())
    }

    pub fn named(&self, id: &str) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.id == id)
    }

    pub(super) fn at(&self, point: Vec2) -> Option<&Placed> {
        (self.interactive()).rfind(|it| !it.visible.is_empty() && it.visible.contains(point))
    }

    pub fn with_shortcut(&self, shortcut: Shortcut) -> Option<&Placed> {
        self.interactive()
            .rfind(|placed| placed.shortcut == Some(shortcut))
    }

    pub(super) fn scroller_of(&self, placed: &Placed) -> Option<(Entity, Rect)> {
        let mut scrollers = self.scrollers.iter().copied();
        scrollers.find(|&(entity, _)| Some(entity) == placed.scroller)
    }

    pub(super) fn scroller_at(&self, point: Vec2) -> Option<Entity> {
        let scroller = self
            .scrollers
            .iter()
            .rfind(|(_, rect)| rect.contains(point));
        scroller.map(|&(entity, _)| entity)
    }
}

type Part = (
    &'static Node,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static Control>,
    Option<&'static Text>,
    (Option<&'static Children>, Option<&'static Includes>),
);

pub(super) fn list_controls(
    layers: Query<(Entity, &Layer, Has<Children>)>,
    parts: Query<Part, Without<Backdrop>>,
    (mut controls, zoom): (ResMut<Controls>, Res<UiScale>),
) {
    let modal = layers
        .iter()
        .any(|(_, &layer, filled)| layer == Layer::Dialog && filled);
    let mut found = Controls::default();
    for (root, &layer, _) in layers.iter().sort::<&Layer>() {
        if !modal || layer >= Layer::Dialog {
            visit(root, None, (&parts, zoom.0), &mut found);
        }
    }
    *controls = found;
}

fn visit(
    entity: Entity,
    mut scroller: Option<(Entity, Rect)>,
    (parts, zoom): (&Query<Part, Without<Backdrop>>, f32),
    found: &mut Controls,
) {
    let Ok((node, computed, transform, control, text, inside)) = parts.get(entity) else {
        return;
    };
    let Rect { min, max } = bounds(computed, transform);
    let rect = Rect::from_corners(min * zoom, max * zoom);
    let plain_text = || {
        let text = text.filter(|text| !text.is_empty())?;
        Some(Control::new(
            Role::Text,
            format!("text-{}", found.placed.len()),
            text.0.clone(),
        ))
    };
    if let Some(control) = control.cloned().or_else(plain_text) {
        found.placed.push(Placed {
            control,
            entity,
            rect,
            visible: scroller.map_or(rect, |(_, window)| rect.intersect(window)),
            scroller: scroller.map(|(entity, _)| entity),
        });
        return;
    }
    if node.overflow.y == OverflowAxis::Scroll {
        scroller = Some((entity, rect));
        found.scrollers.push((entity, rect));
    }
    let (children, included) = (inside.0.into_iter(), inside.1.into_iter());
    for &child in children.flatten().chain(included.flat_map(|it| &it.0)) {
        visit(child, scroller, (parts, zoom), found);
    }
}
