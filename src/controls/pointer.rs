//! Fingers and the mouse: press, slide off to cancel, release to act, drag to scroll.
//!
//! This reads the window's events in order, not the pointer's state once a frame, because a tap
//! often begins and ends within one frame: on a slow phone, and whenever the game was at rest.

use bevy::{
    ecs::system::SystemParam,
    input::{ButtonState, mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::{Controls, Input, press, scrolling::Scroll};
use crate::{
    platform::Signal,
    theme::{Control, Highlight},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerState>()
        .add_systems(PreUpdate, follow.in_set(Input));
}

/// How far a finger may wander before it is scrolling and no longer pressing.
const SLOP: f32 = 10.0;
const WHEEL_LINE: f32 = 48.0;

/// A finger or the mouse button came down, wherever.
#[derive(Event)]
pub struct Touched;

#[derive(Resource, Default)]
struct PointerState {
    cursor: Vec2,
    press: Option<Press>,
}

struct Press {
    /// `None` is the mouse.
    finger: Option<u64>,
    /// The control as it was when pressed: holding on until it means something else does not
    /// change what the release does.
    control: Option<Control>,
    scroller: Option<Entity>,
    origin: Vec2,
    at: Vec2,
    dragging: bool,
}

#[derive(SystemParam)]
struct Pointer<'w, 's> {
    state: ResMut<'w, PointerState>,
    controls: Res<'w, Controls>,
    highlight: ResMut<'w, Highlight>,
    commands: Commands<'w, 's>,
}

fn follow(
    mut events: MessageReader<WindowEvent>,
    mut signals: MessageReader<Signal>,
    mut pointer: Pointer,
) {
    for event in events.read() {
        let cursor = pointer.state.cursor;
        match event {
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => pointer.down(Some(touch.id), touch.position),
                TouchPhase::Moved => pointer.slide(Some(touch.id), touch.position),
                TouchPhase::Ended => pointer.up(Some(touch.id), touch.position),
                TouchPhase::Canceled => pointer.state.press = None,
            },
            WindowEvent::CursorMoved(moved) => {
                pointer.state.cursor = moved.position;
                pointer.slide(None, moved.position);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                match click.state {
                    ButtonState::Pressed => pointer.down(None, cursor),
                    ButtonState::Released => pointer.up(None, cursor),
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line {
                    WHEEL_LINE
                } else {
                    1.0
                };
                if let Some(scroller) = pointer.controls.scroller_at(cursor) {
                    pointer
                        .commands
                        .trigger(Scroll::Jump(scroller, -wheel.y * unit));
                }
            }
            _ => {}
        }
    }
    if Signal::Hidden.is_among(&mut signals) {
        pointer.state.press = None;
    }
    let held = pointer
        .state
        .press
        .as_ref()
        .and_then(|press| press.target(&pointer.controls));
    // A pit that could not be played when the finger came down must not promise a move.
    let held = held.filter(|(_, control)| control.action.is_some() && !control.disabled);
    pointer.highlight.pressed = held.map(|(entity, _)| entity);
}

impl Press {
    /// The control that a release would press.
    fn target(&self, controls: &Controls) -> Option<(Entity, &Control)> {
        let under = controls.at(self.at).filter(|_| !self.dragging)?;
        let control = self.control.as_ref().filter(|it| it.id == under.id)?;
        Some((under.entity, control))
    }
}

impl Pointer<'_, '_> {
    /// A second finger takes over from the first, so a thumb resting on the glass blocks nothing.
    fn down(&mut self, finger: Option<u64>, at: Vec2) {
        self.state.press = Some(Press {
            finger,
            control: self.controls.at(at).map(|placed| placed.control.clone()),
            scroller: self.controls.scroller_at(at),
            origin: at,
            at,
            dragging: false,
        });
        self.highlight.ringed = false;
        self.commands.trigger(Scroll::Hold);
        self.commands.trigger(Touched);
    }

    fn slide(&mut self, finger: Option<u64>, to: Vec2) {
        let Some(press) = self
            .state
            .press
            .as_mut()
            .filter(|press| press.finger == finger)
        else {
            return;
        };
        if let Some(scroller) = press.scroller {
            press.dragging |= (to.y - press.origin.y).abs() > SLOP;
            if press.dragging {
                self.commands
                    .trigger(Scroll::Drag(scroller, press.at.y - to.y));
            }
        }
        press.at = to;
    }

    fn up(&mut self, finger: Option<u64>, at: Vec2) {
        self.slide(finger, at);
        let Some(released) = self.state.press.take_if(|press| press.finger == finger) else {
            return;
        };
        self.commands.trigger(Scroll::Release);
        if let Some((_, control)) = released.target(&self.controls) {
            press(control, &mut self.commands);
        }
    }
}
