//! The way back from the analysis board and from setting up.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    screens::{Go, Screen, ui::Ui},
    theme::Widget,
};

/// Does what Back does: it returns to where the player came from.
#[derive(Clone)]
pub struct Back(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Back {
    /// By triggering `event`.
    pub fn by<E: for<'a> Event<Trigger<'a>: Default> + Clone>(event: E) -> Self {
        Self(Arc::new(move |world| world.trigger(event.clone())))
    }

    pub(super) fn button(&self, ui: &Ui) -> Widget {
        let back = self.0.clone();
        ui.back().does(move |world| back(world))
    }
}

impl Default for Back {
    fn default() -> Self {
        Self::by(Go(Screen::Study))
    }
}
