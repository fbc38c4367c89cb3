//! Questions to the engine, which thinks off the frame.

use bevy::prelude::*;
use mangala_coach::{Answer, Numbered, Question};

use crate::platform::{Inbox, Signal, Thinker};

pub(super) fn plugin(app: &mut App) {
    let thinker = Thinker::new(app.world().resource::<Inbox>().clone());
    app.insert_resource(Advice {
        thinker,
        asked: None,
        answer: None,
    })
    .add_systems(PreUpdate, listen);
}

/// The one question that the engine is working on, and its answer when that comes.
#[derive(Resource)]
pub struct Advice {
    thinker: Thinker,
    asked: Option<Numbered<Question>>,
    answer: Option<Answer>,
}

impl Advice {
    /// The answer to `question`, once there is one. Ask on every frame: a different question
    /// replaces the last, so an answer can never be taken for another position's.
    pub fn on(&mut self, question: Question) -> Option<&Answer> {
        if self
            .asked
            .as_ref()
            .is_none_or(|asked| asked.body != question)
        {
            let id = self
                .asked
                .as_ref()
                .map_or(1, |asked| asked.id.wrapping_add(1));
            self.answer = None;
            self.thinker
                .ask(self.asked.insert(Numbered { id, body: question }).clone());
        }
        self.answer.as_ref()
    }
}

fn listen(mut signals: MessageReader<Signal>, mut advice: ResMut<Advice>) {
    for signal in signals.read() {
        if let Signal::Answer(answer) = signal
            && advice
                .asked
                .as_ref()
                .is_some_and(|asked| asked.id == answer.id)
        {
            advice.answer = Some(answer.body.clone());
        }
    }
}
