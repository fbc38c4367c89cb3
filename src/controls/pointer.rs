//! Fingers and the mouse: press, slide off to cancel, release to act, drag to scroll.
//!
//! This reads the window's events in order, not the pointer's state once a frame, because a tap
//! often begins and ends within one frame: on a slow phone, and whenever the game was at rest.
//! A touch keeps the action that its control had when the finger came down, so a tap during a
//! sowing cannot play a move.

use bevy::{
    ecs::system::SystemParam,
    input::{ButtonState, InputSystems, mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::{
    list::{Controls, Placed},
    scrolling::Scroll,
};
use crate::{
    platform::Signal,
    theme::{Control, Highlight},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerState>()
        .add_systems(PreUpdate, read_pointers.after(InputSystems));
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

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Mouse,
    Finger(u64),
}

struct Press {
    source: Source,
    /// The control as it was when pressed: holding on until it means something else does not
    /// change what the release does.
    control: Option<Control>,
    scroller: Option<Entity>,
    origin: Vec2,
    at: Vec2,
    is_dragging: bool,
}

#[derive(SystemParam)]
struct Pointer<'w, 's> {
    state: ResMut<'w, PointerState>,
    controls: Res<'w, Controls>,
    highlight: ResMut<'w, Highlight>,
    commands: Commands<'w, 's>,
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut signals: MessageReader<Signal>,
    mut pointer: Pointer,
) {
    for event in events.read() {
        let cursor = pointer.state.cursor;
        match event {
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => pointer.down(Source::Finger(touch.id), touch.position),
                TouchPhase::Moved => pointer.slide(Source::Finger(touch.id), touch.position),
                TouchPhase::Ended => pointer.up(Source::Finger(touch.id), touch.position),
                TouchPhase::Canceled => pointer.state.press = None,
            },
            WindowEvent::CursorMoved(moved) => {
                pointer.state.cursor = moved.position;
                pointer.slide(Source::Mouse, moved.position);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                match click.state {
                    ButtonState::Pressed => pointer.down(Source::Mouse, cursor),
                    ButtonState::Released => pointer.up(Source::Mouse, cursor),
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = match wheel.unit {
                    MouseScrollUnit::Line => WHEEL_LINE,
                    MouseScrollUnit::Pixel => 1.0,
                };
                if let Some(scroller) = pointer.controls.scroller_at(cursor) {
                    let scroll = Scroll::Jump(scroller, -wheel.y * unit);
                    pointer.commands.trigger(scroll);
                }
            }
            _ => {}
        }
    }
    if Signal::Hidden.is_among(&mut signals) {
        pointer.state.press = None;
    }
    // A pit that could not be played when the finger came down must not promise a move.
    let held = pointer
        .state
        .press
        .as_ref()
        .filter(|press| press.was_usable());
    let target = held.and_then(|press| press.target(&pointer.controls));
    pointer.highlight.pressed = target.map(|placed| placed.entity);
}

impl Press {
    fn was_usable(&self) -> bool {
        let control = self.control.as_ref();
        control.is_some_and(|control| control.action.is_some() && !control.disabled)
    }

    /// The control that was pressed, for as long as a release would act on it.
    fn target<'a>(&self, controls: &'a Controls) -> Option<&'a Placed> {
        let pressed = self.control.as_ref()?;
        let under = controls.at(self.at)?;
        (under.id == pressed.id && !self.is_dragging).then_some(under)
    }
}

impl Pointer<'_, '_> {
    /// A second finger takes over from the first, so a thumb resting on the glass blocks nothing.
    fn down(&mut self, source: Source, at: Vec2) {
        self.state.press = Some(Press {
            source,
            control: self.controls.at(at).map(|placed| placed.control.clone()),
            scroller: self.controls.scroller_at(at),
            origin: at,
            at,
            is_dragging: false,
        });
        self.highlight.shows_focus = false;
        self.commands.trigger(Scroll::Hold);
        self.commands.trigger(Touched);
    }

    fn slide(&mut self, source: Source, to: Vec2) {
        let press = self.state.press.as_mut();
        let Some(press) = press.filter(|press| press.source == source) else {
            return;
        };
        if let Some(scroller) = press.scroller {
            press.is_dragging |= (to.y - press.origin.y).abs() > SLOP;
            if press.is_dragging {
                let distance = press.at.y - to.y;
                self.commands.trigger(Scroll::Drag(scroller, distance));
            }
        }
        press.at = to;
    }

    fn up(&mut self, source: Source, at: Vec2) {
        self.slide(source, at);
        let Some(released) = self.state.press.take_if(|press| press.source == source) else {
            return;
        };
        self.commands.trigger(Scroll::Release);
        if released.target(&self.controls).is_some()
            && let Some(control) = released.control
        {
            control.press(&mut self.commands);
        }
    }
}
