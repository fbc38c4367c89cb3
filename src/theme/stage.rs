//! Brings the entities on screen into line with this frame's widgets, changing only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::{ecs::component::Mutable, prelude::*, text::LineHeight};

use super::{
    control::Control,
    font_coverage::{AwaitsArabic, FontCoverage},
    layout::Lines,
    motion::Fade,
    palette,
    typefaces::{TextStyle, Typefaces},
    widget::{Content, Widget},
};
use crate::pace::{Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Highlight>()
        .add_systems(Phase::Stage, reconcile);
    for layer in Layer::ALL {
        let node = Widget::column().cover().node;
        app.world_mut().spawn((layer, node, layer.depth()));
    }
}

/// The layers of the picture, from the back.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The screen, the board's wood included.
    Screen,
    /// The pits, the stores and their seeds, which outlive any screen.
    Board,
    /// Words that float over the board.
    Callout,
    /// A dialog. While one shows, the layers behind it cannot be used.
    Dialog,
    /// Short messages, which need no answer.
    Toast,
}

impl Layer {
    pub const ALL: [Self; 5] = [
        Self::Screen,
        Self::Board,
        Self::Callout,
        Self::Dialog,
        Self::Toast,
    ];

    /// Puts an entity that is not a widget on this layer.
    pub const fn depth(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// Marks a widget that is only to be looked at: nothing in it is pressed or read out.
#[derive(Component)]
pub struct Decorative;

/// Has these entities, which lie elsewhere, read out and focused as if they lay in this widget.
#[derive(Component)]
pub struct ReadingOrder(pub Vec<Entity>);

/// What is to be shown. Whatever the next description does not show again is despawned.
#[derive(Resource, Default)]
pub struct Stage {
    shown: Vec<(Layer, Widget)>,
    described: Vec<(Entity, Widget)>,
}

impl Stage {
    pub fn show(&mut self, layer: Layer, widget: Widget) {
        self.shown.push((layer, widget));
    }

    /// Gives a long-lived entity, such as a pit, the looks and the children of `widget`.
    pub fn describe(&mut self, entity: Entity, widget: Widget) {
        self.described.push((entity, widget));
    }
}

/// The controls that the player is touching and that the keyboard is on.
#[derive(Resource, Default, Clone)]
pub struct Highlight {
    /// Under a finger or the mouse button.
    pub pressed: Option<Entity>,
    /// The id of the one that the keyboard or the screen reader is on.
    pub focused: Option<String>,
    /// Never in a web page, which draws its own focus ring.
    pub shows_focus: bool,
}

/// What an entity and a widget must share for the one to stand for the other.
#[derive(Component, PartialEq)]
struct WidgetId {
    key: String,
    kind: Discriminant<Content>,
    is_control: bool,
}

fn reconcile(world: &mut World, layers: &mut QueryState<(Entity, &Layer)>) {
    let mut stage = std::mem::take(&mut *world.resource_mut::<Stage>());
    let mut pass = Pass {
        highlight: world.resource::<Highlight>().clone(),
        changed: false,
    };
    let layers = Vec::from_iter(layers.iter(world).map(|(root, &layer)| (root, layer)));
    for (root, layer) in layers {
        let shown = stage.shown.extract_if(.., |(on, _)| *on == layer);
        pass.set_children(world, root, shown.map(|(_, widget)| widget).collect());
    }
    for (entity, widget) in stage.described {
        pass.apply(world, entity, widget);
    }
    // What moves describes the screen again by itself, at the latest when it stops.
    let mut pace = world.resource_mut::<Pace>();
    if pass.changed && !pace.is_moving() {
        pace.settle();
    }
}

struct Pass {
    highlight: Highlight,
    changed: bool,
}

impl Pass {
    fn set_children(&mut self, world: &mut World, parent: Entity, widgets: Vec<Widget>) {
        let before = world.get::<Children>(parent);
        let before = before.map_or(Vec::new(), |children| children.to_vec());
        let mut unused = before.clone();
        let mut after = Vec::new();
        for mut widget in widgets {
            let id = WidgetId {
                key: std::mem::take(&mut widget.key),
                kind: discriminant(&widget.content),
                is_control: widget.control.is_some(),
            };
            let entity = match unused.iter().position(|&old| world.get(old) == Some(&id)) {
                Some(index) => unused.remove(index),
                None => {
                    let mut entity = world.spawn((id, Node::default(), ChildOf(parent)));
                    for attach in widget.attachments.drain(..) {
                        attach(&mut entity);
                    }
                    entity.id()
                }
            };
            self.apply(world, entity, widget);
            after.push(entity);
        }
        if before != after {
            self.changed = true;
            for old in unused {
                world.entity_mut(old).despawn();
            }
            if !after.is_empty() {
                world.entity_mut(parent).replace_children(&after);
            }
        }
    }

    fn apply(&mut self, world: &mut World, entity: Entity, widget: Widget) {
        self.set_children(world, entity, widget.children);
        let is_pressed = self.highlight.pressed == Some(entity);
        let entity = &mut world.entity_mut(entity);

        self.set(entity, widget.node);
        self.set(entity, BorderColor::all(widget.edge.unwrap_or(Color::NONE)));
        let fill = match widget.fill {
            Some(fill) if is_pressed => fill.mix(&Color::WHITE, 0.16),
            fill => fill.unwrap_or(Color::NONE),
        };
        // What a tween moves is left to it.
        if widget.fill.is_some() || !entity.contains::<Fade>() {
            self.set(entity, BackgroundColor(fill));
        }
        self.set(entity, UiTransform::from_rotation(widget.rotation));
        if let Some(control) = widget.control {
            let is_focused = self.highlight.focused.as_ref() == Some(&control.id);
            let ring = match is_focused && self.highlight.shows_focus {
                true => palette::IVORY,
                false => Color::NONE,
            };
            self.set(entity, Outline::new(px(3), px(-1), ring));
            match entity.get_mut::<Control>() {
                Some(mut old) => *old = control,
                None => drop(entity.insert(control)),
            }
        }
        if entity.get() != Some(&widget.content) {
            self.set(entity, widget.content.clone());
            fill_in(entity, widget.content);
        }
    }

    /// Gives `entity` the component, unless it has its equal.
    fn set<C>(&mut self, entity: &mut EntityWorldMut, component: C)
    where
        C: Component<Mutability = Mutable> + PartialEq,
    {
        if let Some(mut old) = entity.get_mut::<C>() {
            self.changed |= old.set_if_neq(component);
        } else {
            entity.insert(component);
            self.changed = true;
        }
    }
}

fn fill_in(entity: &mut EntityWorldMut, content: Content) {
    match content {
        Content::Nothing => {}
        Content::Text {
            text,
            style,
            color,
            justify,
            linebreak,
        } => {
            let font = entity.resource::<Typefaces>().font(style);
            let coverage = entity.resource::<FontCoverage>();
            let drawn = Text(coverage.drawable(&text));
            if coverage.lacks_arabic_for(&text) {
                entity.insert(AwaitsArabic);
            }
            let layout = TextLayout { justify, linebreak };
            let line_height = LineHeight::RelativeToFont(TextStyle::LEADING);
            entity.insert((drawn, font, TextColor(color), layout, line_height));
            entity.insert_if_new(Lines::default());
        }
        Content::Picture(picture) => {
            entity.insert(picture);
        }
    }
}
