//! The system's screen reader, through AccessKit: one node for each control, in reading order.

use accesskit::{Action, Live, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::InputFocus,
    prelude::*,
    window::PrimaryWindow,
};

use super::{Controls, Input, Placed, Speech, press, survey::survey};
use crate::theme::{Highlight, Role};

pub(super) fn plugin(app: &mut App) {
    // Bevy would list every seed and icon as a picture with no name.
    app.register_required_components_with::<ImageNode, AccessibilityNode>(|| {
        let mut node = accesskit::Node::new(accesskit::Role::Image);
        node.set_hidden();
        node.into()
    });
    let listening = |requested: Res<AccessibilityRequested>| requested.get();
    let describing = describe.after(survey).before(AccessibilitySystems::Update);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, obey.in_set(Input))
        .add_systems(PostUpdate, describing.run_if(listening));

    let mut voice = accesskit::Node::new(accesskit::Role::Status);
    voice.set_live(Live::Polite);
    let list = AccessibilityNode(accesskit::Node::new(accesskit::Role::Group));
    app.world_mut().spawn((Voice, AccessibilityNode(voice)));
    app.world_mut().spawn((List, list));
}

/// The parent of every [`StandIn`].
#[derive(Component)]
struct List;

/// The node that speaks announcements.
#[derive(Component)]
struct Voice;

/// Stands for the control with this id.
#[derive(Component)]
struct StandIn(String);

fn node(placed: &Placed, scale: f32) -> AccessibilityNode {
    let mut node = accesskit::Node::new(match placed.role {
        Role::Button => accesskit::Role::Button,
        Role::Radio => accesskit::Role::RadioButton,
        Role::Switch => accesskit::Role::Switch,
        Role::Heading => accesskit::Role::Heading,
        Role::Text => accesskit::Role::Label,
        Role::Image => accesskit::Role::Image,
    });
    match placed.role {
        Role::Text => node.set_value(placed.label.as_str()),
        _ => node.set_label(placed.label.as_str()),
    }
    let (min, max) = (
        (placed.rect.min * scale).as_dvec2(),
        (placed.rect.max * scale).as_dvec2(),
    );
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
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
    node.into()
}

fn describe(
    (controls, highlight, speech): (Res<Controls>, Res<Highlight>, Res<Speech>),
    window: Single<&Window, With<PrimaryWindow>>,
    list: Single<Entity, With<List>>,
    mut voice: Single<&mut AccessibilityNode, With<Voice>>,
    stand_ins: Query<(Entity, &StandIn)>,
    mut commands: Commands,
) {
    let mut spare: Vec<_> = stand_ins.iter().collect();
    let mut order = Vec::new();
    let mut focus = InputFocus::default();
    for placed in &controls.placed {
        let entity = match spare
            .iter()
            .position(|(_, stand_in)| stand_in.0 == placed.id)
        {
            Some(index) => spare.swap_remove(index).0,
            None => commands.spawn(StandIn(placed.id.clone())).id(),
        };
        commands
            .entity(entity)
            .insert(node(placed, window.scale_factor()));
        if highlight.focused.as_ref() == Some(&placed.id) {
            focus = InputFocus::from_entity(entity);
        }
        order.push(entity);
    }
    spare
        .into_iter()
        .for_each(|(entity, _)| commands.entity(entity).despawn());
    commands.entity(*list).replace_children(&order);
    commands.insert_resource(focus);
    if let Some(latest) = speech.last() {
        voice.set_label(latest.text.as_str());
    }
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    stand_ins: Query<&StandIn>,
    controls: Res<Controls>,
    mut highlight: ResMut<Highlight>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let stand_in = target.and_then(|entity| stand_ins.get(entity).ok());
        match (
            request.action,
            stand_in.and_then(|it| controls.named(&it.0)),
        ) {
            (Action::Click, Some(placed)) => press(placed, &mut commands),
            (Action::Focus, Some(placed)) => highlight.focused = Some(placed.id.clone()),
            _ => {}
        }
    }
}
