//! Scrolling by finger, wheel and focus, and the glide after a flick.

use bevy::prelude::*;

use super::Controls;
use crate::{
    pace::{Pace, Phase},
    theme::{Highlight, Layer, Stage, Widget, palette::MIST},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glide>()
        .add_observer(apply)
        .add_systems(Update, (reveal_focus, glide).chain().in_set(Phase::Think))
        .add_systems(Update, show_thumb.in_set(Phase::Draw));
}

/// The share of its speed that a glide keeps after a second.
const FRICTION: f32 = 0.06;
/// In pixels a second.
const SLOWEST: f32 = 24.0;

#[derive(Event, Clone, Copy)]
pub(super) enum Scroll {
    /// A finger came down, which stops a glide.
    Hold,
    /// The finger moved this scroller's content up by so much.
    Drag(Entity, f32),
    Release,
    Jump(Entity, f32),
}

#[derive(Resource, Default)]
struct Glide {
    scroller: Option<Entity>,
    /// The distance asked for since the last frame.
    owed: f32,
    speed: f32,
    held: bool,
}

fn apply(scroll: On<Scroll>, mut glide: ResMut<Glide>) {
    match *scroll {
        Scroll::Hold => (glide.held, glide.speed) = (true, 0.0),
        Scroll::Release => glide.held = false,
        Scroll::Drag(scroller, by) => {
            (glide.scroller, glide.owed) = (Some(scroller), glide.owed + by)
        }
        Scroll::Jump(scroller, by) => {
            (glide.scroller, glide.owed, glide.speed) = (Some(scroller), glide.owed + by, 0.0);
        }
    }
}

fn reveal_focus(
    highlight: Res<Highlight>,
    controls: Res<Controls>,
    mut revealed: Local<Option<String>>,
    mut commands: Commands,
) {
    if *revealed == highlight.focused {
        return;
    }
    revealed.clone_from(&highlight.focused);
    let focused = revealed.as_ref().and_then(|id| controls.named(id));
    if let Some(placed) = focused
        && let Some((scroller, window)) = controls.scroller_of(placed)
    {
        // A little of what lies beyond comes into view too, so that a long list spawns its next row.
        let wanted = placed.rect.inflate(12.0);
        let by = (wanted.max.y - window.max.y)
            .max(0.0)
            .min(wanted.min.y - window.min.y);
        commands.trigger(Scroll::Jump(scroller, by));
    }
}

fn glide(
    (time, zoom): (Res<Time<Real>>, Res<UiScale>),
    mut glide: ResMut<Glide>,
    mut scrollers: Query<(&mut ScrollPosition, &ComputedNode)>,
    mut pace: ResMut<Pace>,
) {
    let elapsed = time.delta_secs().clamp(0.004, 0.1);
    let mut by = std::mem::take(&mut glide.owed);
    if glide.held {
        glide.speed = glide.speed.lerp(by / elapsed, 0.5);
    } else if glide.speed.abs() > SLOWEST {
        by += glide.speed * elapsed;
        glide.speed *= FRICTION.powf(elapsed);
    }
    if let Some(Ok((mut position, node))) = glide.scroller.map(|it| scrollers.get_mut(it)) {
        let range = (node.content_size().y - node.size().y) * node.inverse_scale_factor();
        let to = (position.y + by / zoom.0).clamp(0.0, range.max(0.0));
        if to != position.y {
            position.y = to;
            pace.settle();
        } else if !glide.held {
            glide.speed = 0.0;
        }
    }
}

/// A thin bar beside what scrolls, which says that there is more and how far along this is.
fn show_thumb(
    (controls, zoom): (Res<Controls>, Res<UiScale>),
    nodes: Query<&ComputedNode>,
    mut stage: ResMut<Stage>,
) {
    if let Some(&(scroller, window)) = controls.scrollers.last()
        && let Ok(node) = nodes.get(scroller)
        && node.content_size().y > node.size().y + 1.0
    {
        let window = Rect::from_corners(window.min / zoom.0, window.max / zoom.0);
        let length = (window.height() * node.size().y / node.content_size().y).max(24.0);
        let along = node.scroll_position.y / (node.content_size().y - node.size().y);
        let top = window.min.y + along * (window.height() - length);
        let rect = Rect::new(window.max.x + 5.0, top, window.max.x + 8.0, top + length);
        stage.show(
            Layer::Toast,
            Widget::default()
                .key("thumb")
                .at(rect)
                .pill()
                .fill(MIST.with_alpha(0.3)),
        );
    }
}
