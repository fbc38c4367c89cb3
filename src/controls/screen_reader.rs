//! The system's screen reader, through AccessKit: one node for each control, in reading order.

use std::hash::{BuildHasher, Hash};

use accesskit::{Action, Live, Node, NodeId, Toggled, Tree, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    input::InputSystems,
    platform::hash::FixedHasher,
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::ACCESS_KIT_ADAPTERS,
};

use super::{
    list::{Controls, Placed, list_controls},
    scrolling::Scroll,
    speech::Speech,
};
use crate::{
    pace::Phase,
    platform::{Device, Signal},
    theme::{Highlight, Role},
};

pub(super) fn plugin(app: &mut App) {
    // Bevy's own tree would know nothing of the controls.
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    let is_on = |desktop: Res<AccessibilityRequested>, device: Res<Device>| {
        desktop.get() || device.has_screen_reader()
    };
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, handle_requests.after(InputSystems))
        .add_systems(Phase::Layout, describe.after(list_controls).run_if(is_on));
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

fn control_node(placed: &Placed, window: &Window) -> Node {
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
fn scroller_node(layout: &ComputedNode, rect: Rect, window: &Window) -> Node {
    let mut node = node(accesskit::Role::ScrollView, rect, window);
    let position = layout.scroll_position.y;
    node.set_scroll_y(position.into());
    if position > 0.0 {
        node.add_action(Action::ScrollUp);
    }
    if position + 1.0 < layout.content_size.y - layout.size.y {
        node.add_action(Action::ScrollDown);
    }
    node
}

fn describe(
    controls: Res<Controls>,
    highlight: Res<Highlight>,
    speech: Res<Speech>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    layouts: Query<&ComputedNode>,
    device: Res<Device>,
    _: NonSendMarker,
) {
    let (window_entity, window) = *window;
    let root_id = NodeId(window_entity.to_bits());
    let whole = Rect::from_corners(Vec2::ZERO, window.size());
    let mut root = node(accesskit::Role::Window, whole, window);
    let mut nodes = Vec::new();
    for group in controls
        .placed
        .chunk_by(|one, next| one.scroller == next.scroller)
    {
        for placed in group {
            nodes.push((id_of(&placed.id), control_node(placed, window)));
        }
        let ids = group.iter().map(|placed| id_of(&placed.id));
        if let Some(scroller) = group[0].scroller
            && let Ok(layout) = layouts.get(scroller.entity)
        {
            let mut parent = scroller_node(layout, scroller.rect, window);
            parent.set_children(Vec::from_iter(ids));
            nodes.push((id_of(scroller.entity), parent));
            root.push_child(id_of(scroller.entity));
        } else {
            ids.for_each(|id| root.push_child(id));
        }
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
        for adapter in desktop.values_mut() {
            adapter.update_if_active(|| tree.clone());
        }
    });
    device.describe(tree);
}

fn handle_requests(
    mut desktop: MessageReader<ActionRequest>,
    mut signals: MessageReader<Signal>,
    controls: Res<Controls>,
    mut highlight: ResMut<Highlight>,
    mut commands: Commands,
) {
    let phone = signals.read().filter_map(|signal| match signal {
        Signal::ScreenReader(request) => Some(request),
        _ => None,
    });
    for request in desktop.read().map(|request| &request.0).chain(phone) {
        let target = request.target_node;
        let placed = controls
            .placed
            .iter()
            .find(|placed| id_of(&placed.id) == target);
        let scroller = controls
            .scrollers
            .iter()
            .find(|scroller| id_of(scroller.entity) == target);
        match (request.action, placed, scroller) {
            (Action::Click, Some(placed), _) => placed.press(&mut commands),
            (Action::Focus, Some(placed), _) => highlight.focused = Some(placed.id.clone()),
            (way @ (Action::ScrollUp | Action::ScrollDown), _, Some(scroller)) => {
                let share = if way == Action::ScrollUp { -PAGE } else { PAGE };
                let distance = share * scroller.rect.height();
                commands.trigger(Scroll::Jump(scroller.entity, distance));
            }
            _ => {}
        }
    }
}
