//! What makes a widget something to press, or to have read out.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};
use serde::Serialize;

use super::{Picture, Widget, palette, widget::Content};

/// What pressing a control does.
pub type Action = Arc<dyn Fn(&mut World) + Send + Sync>;

/// Something that a player can press or have read out. Touch, the keyboard, AccessKit and the
/// web page's mirror all work from this.
#[derive(Component, Clone, Serialize)]
#[non_exhaustive]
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
    pub(crate) action: Option<Action>,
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
#[non_exhaustive]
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

    /// Whether a finger or the keyboard's focus can land on it.
    pub const fn is_interactive(&self) -> bool {
        matches!(self.role, Role::Button | Role::Radio | Role::Switch)
    }
}

impl Widget {
    /// Makes it a control. Its label then speaks for any text inside it.
    pub fn control(mut self, role: Role, id: impl Into<String>, label: impl Into<String>) -> Self {
        let control = Control::new(role, id.into(), label.into());
        self.key.clone_from(&control.id);
        self.control = Some(control);
        self
    }

    pub fn checked(self, checked: bool) -> Self {
        self.adjust(|control| control.checked = checked)
    }

    pub fn shortcut(self, shortcut: impl Into<Option<Shortcut>>) -> Self {
        self.adjust(|control| control.shortcut = shortcut.into())
    }

    /// Marks it as unusable. It keeps its action.
    pub fn disabled(self, disabled: bool) -> Self {
        self.adjust(|control| control.disabled = disabled)
    }

    /// Greys it out and takes its action away, unless `usable`.
    pub fn only_if(mut self, usable: bool) -> Self {
        if usable {
            return self;
        }
        self.grey_out();
        self.disabled(true).adjust(|control| control.action = None)
    }

    /// Runs `action` when pressed.
    pub fn does(self, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.adjust(|control| control.action = Some(Arc::new(action)))
    }

    /// Triggers `event` when pressed.
    pub fn sends<E>(self, event: E) -> Self
    where
        E: for<'a> Event<Trigger<'a>: Default> + Clone,
    {
        self.does(move |world| world.trigger(event.clone()))
    }

    /// Changes a resource when pressed, if it is still there.
    pub fn changes<R>(self, change: impl Fn(&mut R) + Send + Sync + 'static) -> Self
    where
        R: Resource<Mutability = Mutable>,
    {
        self.does(move |world| {
            if let Some(mut resource) = world.get_resource_mut::<R>() {
                change(&mut resource);
            }
        })
    }

    fn adjust(mut self, change: impl FnOnce(&mut Control)) -> Self {
        self.control.as_mut().map(change);
        self
    }

    fn grey_out(&mut self) {
        let grey = palette::MIST.mix(&palette::PANEL, 0.55);
        self.fill = self.fill.map(|_| palette::PANEL);
        if let Content::Text(_, _, color, _) | Content::Picture(Picture::Glyph(_, color)) =
            &mut self.content
        {
            *color = grey;
        }
        self.children.iter_mut().for_each(Self::grey_out);
    }
}
