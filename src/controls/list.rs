//! Lists the controls and texts on screen, in reading order, with where the layout put them.

use bevy::{ecs::query::QueryData, prelude::*, ui::UiSystems};
use serde::{Serialize, Serializer};

use crate::{
    pace::Phase,
    theme::{Control, Decorative, Layer, ReadingOrder, Role, Shortcut, bounds},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(Phase::Layout, list_controls.after(UiSystems::Layout));
}

/// What can be used or read now. A dialog hides everything behind it from this list.
#[derive(Resource, Default)]
pub struct Controls {
    pub placed: Vec<Placed>,
    pub(super) scrollers: Vec<Scroller>,
}

/// A widget that scrolls, and its bounds in the window.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scroller {
    pub entity: Entity,
    pub rect: Rect,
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
    pub(super) scroller: Option<Scroller>,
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
        self.interactive()
            .rfind(|placed| !placed.visible.is_empty() && placed.visible.contains(point))
    }

    pub fn with_shortcut(&self, shortcut: Shortcut) -> Option<&Placed> {
        self.interactive()
            .rfind(|placed| placed.shortcut == Some(shortcut))
    }

    pub(super) fn scroller_at(&self, point: Vec2) -> Option<Entity> {
        let mut scrollers = self.scrollers.iter();
        Some(
            scrollers
                .rfind(|scroller| scroller.rect.contains(point))?
                .entity,
        )
    }
}

#[derive(QueryData)]
pub(super) struct LaidOut {
    node: &'static Node,
    computed: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    control: Option<&'static Control>,
    text: Option<&'static Text>,
    children: Option<&'static Children>,
    reading_order: Option<&'static ReadingOrder>,
}

pub(super) fn list_controls(
    layers: Query<(Entity, &Layer, Has<Children>)>,
    widgets: Query<LaidOut, Without<Decorative>>,
    zoom: Res<UiScale>,
    mut controls: ResMut<Controls>,
) {
    let has_dialog = layers
        .iter()
        .any(|(_, &layer, has_children)| layer == Layer::Dialog && has_children);
    *controls = Controls::default();
    for (root, &layer, _) in layers.iter().sort::<&Layer>() {
        if !has_dialog || layer >= Layer::Dialog {
            collect(root, None, &widgets, zoom.0, &mut controls);
        }
    }
}

fn collect(
    entity: Entity,
    mut scroller: Option<Scroller>,
    widgets: &Query<LaidOut, Without<Decorative>>,
    zoom: f32,
    found: &mut Controls,
) {
    let Ok(widget) = widgets.get(entity) else {
        return;
    };
    let Rect { min, max } = bounds(widget.computed, widget.transform);
    let rect = Rect::from_corners(min * zoom, max * zoom);
    let plain_text = || {
        let text = widget.text.filter(|text| !text.is_empty())?;
        let id = format!("text-{}", found.placed.len());
        Some(Control::new(Role::Text, id, text.0.clone()))
    };
    if let Some(control) = widget.control.cloned().or_else(plain_text) {
        found.placed.push(Placed {
            control,
            entity,
            rect,
            visible: scroller.map_or(rect, |scroller| rect.intersect(scroller.rect)),
            scroller,
        });
        return;
    }
    if widget.node.overflow.y == OverflowAxis::Scroll {
        scroller = Some(Scroller { entity, rect });
        found.scrollers.extend(scroller);
    }
    let children = widget.children.into_iter().flatten();
    let elsewhere = widget.reading_order.into_iter().flat_map(|order| &order.0);
    for &child in children.chain(elsewhere) {
        collect(child, scroller, widgets, zoom, found);
    }
}
