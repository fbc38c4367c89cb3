//! Makes a widget a [`Control`], and says what pressing it does.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    control::{Control, Role, Shortcut},
    palette,
    picture::Picture,
    widget::{Content, Widget},
};

impl Widget {
    /// Makes it a control. Its label then speaks for any text inside it.
    pub fn control(mut self, role: Role, id: impl Into<String>, label: impl Into<String>) -> Self {
        let control = Control::new(role, id.into(), label.into());
        self.key.clone_from(&control.id);
        self.control = Some(control);
        self
    }

    pub fn checked(self, checked: bool) -> Self {
        self.edit_control(|control| control.checked = checked)
    }

    pub fn shortcut(self, shortcut: impl Into<Option<Shortcut>>) -> Self {
        self.edit_control(|control| control.shortcut = shortcut.into())
    }

    /// Marks it as unusable. It keeps its action.
    pub fn disabled(self, disabled: bool) -> Self {
        self.edit_control(|control| control.disabled = disabled)
    }

    /// Greys it out and takes its action away, unless `usable`.
    pub fn only_if(mut self, usable: bool) -> Self {
        if usable {
            return self;
        }
        self.grey_out();
        self.disabled(true)
            .edit_control(|control| control.action = None)
    }

    /// Runs `action` when pressed.
    pub fn does(self, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.edit_control(|control| control.action = Some(Arc::new(action)))
    }

    /// Triggers `event` when pressed.
    pub fn sends<E>(self, event: E) -> Self
    where
        E: for<'a> Event<Trigger<'a>: Default> + Clone,
    {
        self.does(move |world| world.trigger(event.clone()))
    }

    /// Changes a resource, or a component of which there is one, when pressed, if it is still there.
    pub fn changes<C>(self, change: impl Fn(&mut C) + Send + Sync + 'static) -> Self
    where
        C: Component<Mutability = Mutable>,
    {
        self.does(move |world| {
            if let Ok(mut component) = world.query::<&mut C>().single_mut(world) {
                change(&mut component);
            }
        })
    }

    fn edit_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.control {
            change(control);
        }
        self
    }

    fn grey_out(&mut self) {
        let grey = palette::MIST.mix(&palette::PANEL, 0.55);
        self.fill = self.fill.map(|_| palette::PANEL);
        if let Content::Text { color, .. } | Content::Picture(Picture::Icon(_, color)) =
            &mut self.content
        {
            *color = grey;
        }
        self.children.iter_mut().for_each(Self::grey_out);
    }
}
