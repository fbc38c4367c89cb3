//! Scrolling by finger, wheel and focus, and the glide after a flick.

use bevy::prelude::*;

use super::list::Controls;
use crate::{
    pace::{Pace, Phase},
    theme::{Highlight, Layer, Stage, Widget, palette::MIST},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glide>()
        .add_observer(apply)
        .add_systems(Phase::Think, (reveal_focus, glide).chain())
        .add_systems(Phase::Draw, show_thumb);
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
    pending: f32,
    speed: f32,
    is_held: bool,
}

fn apply(scroll: On<Scroll>, mut glide: ResMut<Glide>) {
    match *scroll {
        Scroll::Hold => {
            glide.is_held = true;
            glide.speed = 0.0;
        }
        Scroll::Release => glide.is_held = false,
        Scroll::Drag(scroller, distance) => {
            glide.scroller = Some(scroller);
            glide.pending += distance;
        }
        Scroll::Jump(scroller, distance) => {
            glide.scroller = Some(scroller);
            glide.pending += distance;
            glide.speed = 0.0;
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
        && let Some(scroller) = placed.scroller
    {
        // A little of what lies beyond comes into view too, so that a long list spawns its next row.
        let wanted = placed.rect.inflate(12.0);
        let to_show_bottom = (wanted.max.y - scroller.rect.max.y).max(0.0);
        let to_show_top = wanted.min.y - scroller.rect.min.y;
        let distance = to_show_bottom.min(to_show_top);
        commands.trigger(Scroll::Jump(scroller.entity, distance));
    }
}

fn glide(
    time: Res<Time<Real>>,
    zoom: Res<UiScale>,
    mut glide: ResMut<Glide>,
    mut scrollers: Query<(&mut ScrollPosition, &ComputedNode)>,
    mut pace: ResMut<Pace>,
) {
    let elapsed = time.delta_secs().clamp(0.004, 0.1);
    let mut distance = std::mem::take(&mut glide.pending);
    if glide.is_held {
        glide.speed = glide.speed.lerp(distance / elapsed, 0.5);
    } else if glide.speed.abs() > SLOWEST {
        distance += glide.speed * elapsed;
        glide.speed *= FRICTION.powf(elapsed);
    }
    if let Some(scroller) = glide.scroller
        && let Ok((mut position, node)) = scrollers.get_mut(scroller)
    {
        let range = (node.content_size().y - node.size().y) * node.inverse_scale_factor();
        let to = (position.y + distance / zoom.0).clamp(0.0, range.max(0.0));
        if to != position.y {
            position.y = to;
            pace.settle();
        } else if !glide.is_held {
            glide.speed = 0.0;
        }
    }
}

/// A thin bar beside what scrolls, which says that there is more and how far along this is.
fn show_thumb(
    controls: Res<Controls>,
    zoom: Res<UiScale>,
    nodes: Query<&ComputedNode>,
    mut stage: ResMut<Stage>,
) {
    if let Some(scroller) = controls.scrollers.last()
        && let Ok(node) = nodes.get(scroller.entity)
        && node.content_size().y > node.size().y + 1.0
    {
        let view = Rect::from_corners(scroller.rect.min / zoom.0, scroller.rect.max / zoom.0);
        let length = (view.height() * node.size().y / node.content_size().y).max(24.0);
        let progress = node.scroll_position.y / (node.content_size().y - node.size().y);
        let top = view.min.y + progress * (view.height() - length);
        let rect = Rect::new(view.max.x + 5.0, top, view.max.x + 8.0, top + length);
        let thumb = Widget::default().key("thumb").at(rect).pill();
        stage.show(Layer::Toast, thumb.fill(MIST.with_alpha(0.3)));
    }
}
