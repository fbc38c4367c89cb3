//! The keyboard and the back button. In a web page, the page moves the focus and passes keys on.

use bevy::{
    ecs::system::SystemParam,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};

use super::{list::Controls, scrolling::Scroll};
use crate::{
    platform::{Device, Signal},
    theme::{Highlight, Shortcut},
};

pub(super) fn plugin(app: &mut App) {
    let has_no_page = |device: Res<Device>| device.page().is_none();
    app.add_systems(
        PreUpdate,
        (read_keyboard.run_if(has_no_page), read_signals).after(InputSystems),
    );
}

const ARROW_STEP: f32 = 60.0;

#[derive(SystemParam)]
struct Keys<'w, 's> {
    controls: Res<'w, Controls>,
    highlight: ResMut<'w, Highlight>,
    device: Res<'w, Device>,
    commands: Commands<'w, 's>,
}

fn read_keyboard(
    mut events: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    mut keys: Keys,
) {
    // A quick chord can go down and up again within one frame.
    let is_held = |key: Key| held.pressed(key.clone()) || held.just_released(key);
    let command = [Key::Control, Key::Super, Key::Meta]
        .into_iter()
        .any(is_held);
    for event in events.read().filter(|event| event.state.is_pressed()) {
        match &event.logical_key {
            Key::Tab => keys.move_focus(is_held(Key::Shift)),
            Key::ArrowDown => keys.scroll(ARROW_STEP),
            Key::ArrowUp => keys.scroll(-ARROW_STEP),
            Key::ArrowLeft => keys.shortcut(Shortcut::Previous),
            Key::ArrowRight => keys.shortcut(Shortcut::Next),
            Key::Backspace => keys.shortcut(Shortcut::Erase),
            // A key that is held down must not play move after move.
            _ if event.repeat => {}
            Key::Enter | Key::Space => keys.activate(keys.highlight.focused.clone()),
            Key::Escape | Key::BrowserBack => keys.shortcut(Shortcut::Back),
            Key::Character(text) if command && text == "v" => keys.shortcut(Shortcut::Paste),
            Key::Character(text) if !command => keys.press_named(text),
            _ => {}
        }
    }
}

fn read_signals(mut signals: MessageReader<Signal>, mut keys: Keys) {
    for signal in signals.read() {
        match signal {
            Signal::Activate(id) => keys.activate(Some(id.clone())),
            Signal::Focus(id) => keys.highlight.focused = Some(id.clone()),
            Signal::Key(name) => keys.press_named(name),
            Signal::Back => keys.shortcut(Shortcut::Back),
            _ => {}
        }
    }
}

impl Keys<'_, '_> {
    /// `name` is a character, or the name that the DOM has for a key.
    fn press_named(&mut self, name: &str) {
        match (name, name.parse()) {
            (_, Ok(digit)) => self.shortcut(Shortcut::Digit(digit)),
            ("Backspace", _) => self.shortcut(Shortcut::Erase),
            ("Escape", _) => self.shortcut(Shortcut::Back),
            ("ArrowLeft", _) => self.shortcut(Shortcut::Previous),
            ("ArrowRight", _) => self.shortcut(Shortcut::Next),
            ("ArrowDown", _) => self.scroll(ARROW_STEP),
            ("ArrowUp", _) => self.scroll(-ARROW_STEP),
            _ => {}
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut) {
        match self.controls.with_shortcut(shortcut) {
            Some(placed) => placed.press(&mut self.commands),
            None if shortcut == Shortcut::Back => self.device.leave(),
            None => {}
        }
    }

    fn activate(&mut self, id: Option<String>) {
        if let Some(placed) = id.and_then(|id| self.controls.named(&id)) {
            placed.press(&mut self.commands);
        }
    }

    fn move_focus(&mut self, backwards: bool) {
        let mut ids = Vec::from_iter(self.controls.interactive().map(|placed| &placed.id));
        if backwards {
            ids.reverse();
        }
        let focused = self.highlight.focused.as_ref();
        let present = ids.iter().position(|&id| Some(id) == focused);
        let next = ids.iter().cycle().nth(present.map_or(0, |index| index + 1));
        self.highlight.focused = next.map(|&id| id.clone());
        self.highlight.shows_focus = true;
    }

    fn scroll(&mut self, distance: f32) {
        if let Some(scroller) = self.controls.scrollers.last() {
            self.commands
                .trigger(Scroll::Jump(scroller.entity, distance));
        }
    }
}
