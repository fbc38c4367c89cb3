//! Asking the player to type, in the system's own field.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_text_entry::TextPrompt;

use super::{
    navigation::ScreenChanged,
    toasts::{self, Toast},
};
use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Think, take).add_observer(
        |_: On<ScreenChanged>, mut commands: Commands| commands.remove_resource::<Field>(),
    );
}

type Then = Arc<dyn Fn(&mut World, String) + Send + Sync>;

/// Something to type, and what to do with it.
#[derive(Resource, Clone)]
pub struct Field {
    /// The id of the message that says what it is.
    title: &'static str,
    text: String,
    most_letters: usize,
    is_multiline: bool,
    then: Then,
}

impl Field {
    /// One line. Any run of white space in it becomes one space.
    pub fn line(
        title: &'static str,
        most_letters: usize,
        then: impl Fn(&mut World, String) + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            text: String::new(),
            most_letters,
            is_multiline: false,
            then: Arc::new(then),
        }
    }

    /// Takes any number of lines, as they are typed.
    pub const fn multiline(mut self) -> Self {
        self.is_multiline = true;
        self
    }

    /// Offers `text` for editing.
    pub fn holding(mut self, text: &str) -> Self {
        self.text = text.into();
        self
    }

    /// An action that opens it.
    pub fn opens(self) -> impl Fn(&mut World) + Send + Sync {
        move |world| self.clone().open(world)
    }

    pub fn open(self, world: &mut World) {
        let [title, accept, cancel] =
            [self.title, "text-accept", "cancel"].map(|id| say!(world.resource::<Words>(), id));
        let mut prompt = TextPrompt::new(title, accept, cancel).with_text(&self.text);
        prompt.is_multiline = self.is_multiline;
        world.resource::<Device>().ask_for_text(prompt);
        world.insert_resource(self);
    }

    fn accept(self, world: &mut World, typed: String) {
        toasts::corrected(world);
        let text = match self.is_multiline {
            true => typed,
            false => Vec::from_iter(typed.split_whitespace()).join(" "),
        };
        if text.chars().count() <= self.most_letters {
            return (self.then)(world, text);
        }
        let words = world.resource::<Words>();
        let refusal = say!(words, "text-too-long", count = self.most_letters);
        world.trigger(Toast::Correction(refusal));
        self.holding(&text).open(world);
    }
}

fn take(mut signals: MessageReader<Signal>, mut commands: Commands) {
    for signal in signals.read() {
        if let Signal::Typed(typed) = signal.clone() {
            commands.queue(|world: &mut World| {
                if let Some(field) = world.remove_resource::<Field>() {
                    field.accept(world, typed);
                }
            });
        }
    }
}
