//! Brings the entities on screen into line with this frame's widgets, changing only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::{ecs::component::Mutable, prelude::*, text::LineHeight};

use super::{
    Art, Control, Enter, Type, Widget,
    lettering::{AwaitsArabic, Lettering},
    palette,
    widget::Content,
};
use crate::pace::{Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Highlight>()
        .add_systems(Update, reconcile.in_set(Phase::Stage));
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
    const ALL: [Self; 5] = [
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
pub struct Backdrop;

/// Has these entities, which lie elsewhere, read out and focused as if they lay in this widget.
#[derive(Component)]
pub struct Includes(pub Vec<Entity>);

/// What is to be shown this frame. Whatever is not shown again on the next frame is despawned.
#[derive(Resource, Default)]
pub struct Stage {
    shown: Vec<(Layer, Widget)>,
    described: Vec<(Entity, Widget)>,
}

impl Stage {
    /// Shows `widget` on `layer`.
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
    /// Whether we draw the focus. A web page draws its own.
    pub ringed: bool,
}

/// What an entity and a widget must share for the one to stand for the other.
#[derive(Component, PartialEq)]
struct Identity(String, Discriminant<Content>, bool);

impl Identity {
    fn of(widget: &mut Widget) -> Self {
        let (key, is_control) = (std::mem::take(&mut widget.key), widget.control.is_some());
        Self(key, discriminant(&widget.content), is_control)
    }
}

fn reconcile(world: &mut World, layers: &mut QueryState<(Entity, &Layer)>) {
    let mut stage = std::mem::take(&mut *world.resource_mut::<Stage>());
    let mut pass = Pass {
        highlight: world.resource::<Highlight>().clone(),
        changed: false,
    };
    let layers: Vec<_> = layers
        .iter(world)
        .map(|(root, &layer)| (root, layer))
        .collect();
    for (root, layer) in layers {
        let widgets = stage.shown.extract_if(.., |(on, _)| *on == layer);
        pass.arrange(world, root, widgets.map(|(_, widget)| widget));
    }
    for (entity, widget) in stage.described {
        pass.apply(world, entity, widget);
    }
    if pass.changed {
        world.resource_mut::<Pace>().settle();
    }
}

struct Pass {
    highlight: Highlight,
    changed: bool,
}

impl Pass {
    fn arrange(
        &mut self,
        world: &mut World,
        parent: Entity,
        widgets: impl Iterator<Item = Widget>,
    ) {
        let before = world
            .get::<Children>(parent)
            .map_or(Vec::new(), |all| all.to_vec());
        let mut spare = before.clone();
        let mut after = Vec::new();
        for mut widget in widgets {
            let identity = Identity::of(&mut widget);
            let twin = spare
                .iter()
                .position(|&old| world.get(old) == Some(&identity));
            let entity = twin.map(|index| spare.remove(index)).unwrap_or_else(|| {
                let mut entity = world.spawn((identity, Node::default(), ChildOf(parent)));
                widget
                    .attachments
                    .drain(..)
                    .for_each(|attach| attach(&mut entity));
                entity.id()
            });
            self.apply(world, entity, widget);
            after.push(entity);
        }
        if before != after {
            self.changed = true;
            spare
                .into_iter()
                .for_each(|old| world.entity_mut(old).despawn());
            if !after.is_empty() {
                world.entity_mut(parent).replace_children(&after);
            }
        }
    }

    fn apply(&mut self, world: &mut World, entity: Entity, widget: Widget) {
        self.arrange(world, entity, widget.children.into_iter());
        let entity = &mut world.entity_mut(entity);
        let id = widget.control.as_ref().map(|control| &control.id);
        let pressed = self.highlight.pressed == Some(entity.id());
        let ringed = id.is_some() && id == self.highlight.focused.as_ref() && self.highlight.ringed;

        self.set(entity, widget.node);
        self.set(entity, BorderColor::all(widget.edge.unwrap_or(Color::NONE)));
        if let Some(fill) = widget.fill {
            let lit = if pressed {
                fill.mix(&Color::WHITE, 0.16)
            } else {
                fill
            };
            self.set(entity, BackgroundColor(lit));
        } else if !entity.contains::<super::Fade>() {
            self.set(entity, BackgroundColor(Color::NONE));
        }
        if !entity.contains::<Enter>() {
            self.set(entity, UiTransform::from_rotation(widget.rotation));
        }
        if let Some(control) = widget.control {
            let ring = if ringed { palette::IVORY } else { Color::NONE };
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
        self.changed |= match entity.get_mut::<C>() {
            Some(mut old) => old.set_if_neq(component),
            None => entity.insert(component).contains::<C>(),
        };
    }
}

fn fill_in(entity: &mut EntityWorldMut, content: Content) {
    let art = entity.resource::<Art>();
    match content {
        Content::Nothing => {}
        Content::Text(text, style, color, (justify, linebreak)) => {
            let font = art.font(style);
            let layout = (
                TextLayout { justify, linebreak },
                LineHeight::RelativeToFont(Type::LEADING),
            );
            let lettering = entity.resource::<Lettering>();
            let drawn = Text(lettering.drawable(&text));
            if lettering.lacks_arabic_for(&text) {
                entity.insert(AwaitsArabic);
            }
            entity.insert((drawn, font, TextColor(color), layout));
        }
        Content::Picture(picture) => {
            let image = art.image(&picture);
            entity.insert(image);
        }
    }
}
