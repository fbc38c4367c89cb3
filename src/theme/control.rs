//! What makes a widget something to press, or to have read out.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::pace::Pace;

type OnPress = Arc<dyn Fn(&mut World) + Send + Sync>;

/// Something that a player can press or have read out. Touch, the keyboard, AccessKit and the
/// web page's mirror all work from this.
#[derive(Component, Clone, Serialize)]
pub struct Control {
    /// Its name, unique on the screen and the same in every language.
    pub id: String,
    /// What kind of thing it is.
    pub role: Role,
    /// What a screen reader calls it.
    pub label: String,
    /// Whether it cannot be used now. It may still have an action, which then says why.
    pub disabled: bool,
    /// Whether a radio button or switch is on.
    pub checked: bool,
    #[serde(skip)]
    pub(crate) action: Option<OnPress>,
    #[serde(skip)]
    pub(crate) shortcut: Option<Shortcut>,
}

/// A key that presses a control wherever the focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Digit(u8),
    /// Backspace.
    Erase,
    /// Escape, or the system's back button.
    Back,
    /// The left arrow.
    Previous,
    /// The right arrow.
    Next,
    /// Control or Command with V.
    Paste,
}

/// What kind of thing a control is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Does something.
    Button,
    /// One of several choices.
    Radio,
    /// On or off.
    Switch,
    /// Names what follows.
    Heading,
    /// Only read.
    Text,
    /// A picture, which its label describes.
    Image,
}

impl Control {
    pub(crate) fn new(role: Role, id: String, label: String) -> Self {
        Self {
            id,
            role,
            label,
            disabled: false,
            checked: false,
            action: None,
            shortcut: None,
        }
    }

    pub(crate) fn press(&self, commands: &mut Commands) {
        if let Some(action) = self.action.clone() {
            commands.queue(move |world: &mut World| {
                action(world);
                world.resource_mut::<Pace>().settle();
            });
        }
    }

    /// Whether a finger or the keyboard's focus can land on it.
    pub const fn is_interactive(&self) -> bool {
        matches!(self.role, Role::Button | Role::Radio | Role::Switch)
    }
}
