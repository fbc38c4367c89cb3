//! The system's screen reader, through AccessKit: one node for each control, in reading order.

use std::hash::{BuildHasher, Hash};

use accesskit::{Action, Live, Node, NodeId, Toggled, Tree, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    platform::hash::FixedHasher,
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::ACCESS_KIT_ADAPTERS,
};

use super::{Controls, Input, Placed, Speech, list::list_controls, press, scrolling::Scroll};
use crate::{
    platform::{Device, Signal},
    theme::{Highlight, Role},
};

pub(super) fn plugin(app: &mut App) {
    // Bevy's own tree would list every seed and icon, as a picture with no name.
    (app.world_mut().resource_mut::<ManageAccessibilityUpdates>()).set(false);
    let listening = |desktop: Res<AccessibilityRequested>, device: Res<Device>| {
        desktop.get() || device.has_screen_reader()
    };
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, apply.in_set(Input))
        .add_systems(PostUpdate, describe.after(list_controls).run_if(listening));
}

/// The share of its height that a list scrolls by at a time.
const PAGE: f32 = 0.7;

fn id_of(name: impl Hash) -> NodeId {
    NodeId(FixedHasher.hash_one(name))
}

fn node(role: accesskit::Role, rect: Rect, window: &Window) -> Node {
    let [min, max] = [rect.min, rect.max].map(|corner| (corner * window.scale_factor()).as_dvec2());
    let mut node = Node::new(role);
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    node
}

fn control(placed: &Placed, window: &Window) -> Node {
    let role = match placed.role {
        Role::Button => accesskit::Role::Button,
        Role::Radio => accesskit::Role::RadioButton,
        Role::Switch => accesskit::Role::Switch,
        Role::Heading => accesskit::Role::Heading,
        Role::Text => accesskit::Role::Label,
        Role::Image => accesskit::Role::Image,
    };
    let mut node = node(role, placed.rect, window);
    match placed.role {
        Role::Text => node.set_value(placed.label.as_str()),
        _ => node.set_label(placed.label.as_str()),
    }
    if placed.is_interactive() {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    if matches!(placed.role, Role::Radio | Role::Switch) {
        node.set_toggled(Toggled::from(placed.checked));
    }
    if placed.disabled {
        node.set_disabled();
    }
    node
}

/// TalkBack passes over what is out of view, and asks this node to scroll on.
fn list(layout: &ComputedNode, rect: Rect, window: &Window) -> Node {
    let mut list = node(accesskit::Role::ScrollView, rect, window);
    let (at, end) = (
        layout.scroll_position.y,
        layout.content_size.y - layout.size.y,
    );
    list.set_scroll_y(at.into());
    for (can, action) in [
        (at > 0.0, Action::ScrollUp),
        (at + 1.0 < end, Action::ScrollDown),
    ] {
        can.then(|| list.add_action(action));
    }
    list
}

fn describe(
    (controls, highlight, speech): (Res<Controls>, Res<Highlight>, Res<Speech>),
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    layouts: Query<&ComputedNode>,
    device: Res<Device>,
    _: NonSendMarker,
) {
    let (root_id, window) = (NodeId(window.0.to_bits()), window.1);
    let whole = Rect::from_corners(Vec2::ZERO, window.size());
    let (mut root, mut nodes) = (node(accesskit::Role::Window, whole, window), Vec::new());
    for run in controls.placed.chunk_by(|a, b| a.scroller == b.scroller) {
        let mut ids = Vec::from_iter(run.iter().map(|placed| id_of(&placed.id)));
        nodes.extend(run.iter().map(|it| (id_of(&it.id), control(it, window))));
        if let Some((scroller, rect)) = controls.scroller_of(&run[0])
            && let Ok(layout) = layouts.get(scroller)
        {
            let mut list = list(layout, rect, window);
            list.set_children(std::mem::replace(&mut ids, vec![id_of(scroller)]));
            nodes.push((id_of(scroller), list));
        }
        ids.into_iter().for_each(|id| root.push_child(id));
    }
    // Each announcement is a new node, so that the same words are said again.
    if let Some(latest) = speech.last() {
        let mut voice = Node::new(accesskit::Role::Label);
        voice.set_live(Live::Polite);
        voice.set_value(latest.text.as_str());
        root.push_child(id_of(latest.serial));
        nodes.push((id_of(latest.serial), voice));
    }
    root.set_label(window.title.as_str());
    nodes.push((root_id, root));
    let focused = highlight.focused.as_ref().and_then(|id| controls.named(id));
    let tree = TreeUpdate {
        nodes,
        tree: Some(Tree::new(root_id)),
        tree_id: TreeId::ROOT,
        focus: focused.map_or(root_id, |placed| id_of(&placed.id)),
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|desktop| {
        (desktop.values_mut()).for_each(|adapter| adapter.update_if_active(|| tree.clone()));
    });
    device.describe(tree);
}

fn apply(
    (mut desktop, mut signals): (MessageReader<ActionRequest>, MessageReader<Signal>),
    controls: Res<Controls>,
    mut highlight: ResMut<Highlight>,
    mut commands: Commands,
) {
    let phone = signals.read().filter_map(|signal| match signal {
        Signal::ScreenReader(request) => Some(request),
        _ => None,
    });
    for request in desktop.read().map(|request| &request.0).chain(phone) {
        let placed = (controls.placed.iter()).find(|it| id_of(&it.id) == request.target_node);
        let list = (controls.scrollers.iter()).find(|it| id_of(it.0) == request.target_node);
        match (request.action, placed, list) {
            (Action::Click, Some(placed), _) => press(placed, &mut commands),
            (Action::Focus, Some(placed), _) => highlight.focused = Some(placed.id.clone()),
            (way @ (Action::ScrollUp | Action::ScrollDown), _, Some(&(list, rect))) => {
                let page = if way == Action::ScrollUp { -PAGE } else { PAGE };
                commands.trigger(Scroll::Jump(list, page * rect.height()));
            }
            _ => {}
        }
    }
}
