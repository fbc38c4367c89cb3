//! Questions to the engine, which thinks off the frame.

use bevy::prelude::*;
use mangala_coach::{Answer, Numbered, Question, Request, Review};
use mangala_engine::Survey;
use mangala_rules::Game;

use crate::platform::{EngineWorker, Inbox, Signal};

pub(super) fn plugin(app: &mut App) {
    let worker = EngineWorker::new(app.world().resource::<Inbox>().clone());
    app.insert_resource(Advice {
        worker,
        asked: None,
        answer: None,
        survey: None,
    })
    .add_systems(PreUpdate, listen);
}

/// The one request that the engine is working on, and its reply when that comes.
///
/// Ask on every frame: a different request replaces the last, so a reply can never be taken for
/// another position's.
#[derive(Resource)]
pub struct Advice {
    worker: EngineWorker,
    asked: Option<Numbered<Request>>,
    answer: Option<Answer>,
    survey: Option<Survey>,
}

impl Advice {
    /// The answer to `question`, once there is one.
    pub fn on(&mut self, question: Question) -> Option<&Answer> {
        self.ask(Request::Question(question));
        self.answer.as_ref()
    }

    /// What each move of `game` leads to, once that has been looked at with this `effort`.
    pub fn survey(&mut self, game: Game, effort: u8) -> Option<&Survey> {
        self.ask(Request::Survey { game, effort });
        self.survey.as_ref()
    }

    /// Fills in as much of `review` as has been answered, and tells whether it is complete.
    pub fn advance(&mut self, review: &mut Review) -> bool {
        while let Some(question) = review.next_question() {
            let before = review.progress();
            if let Some(Answer::Assessment(assessment)) = self.on(question) {
                review.record(assessment.clone());
            }
            if review.progress() == before {
                return false;
            }
        }
        true
    }

    fn ask(&mut self, body: Request) {
        if self.asked.as_ref().is_none_or(|asked| asked.body != body) {
            let id = self
                .asked
                .as_ref()
                .map_or(1, |asked| asked.id.wrapping_add(1));
            self.answer = None;
            self.survey = None;
            self.worker
                .ask(self.asked.insert(Numbered { id, body }).clone());
        }
    }
}

fn listen(mut signals: MessageReader<Signal>, mut advice: ResMut<Advice>) {
    let asked = advice.asked.as_ref().map(|asked| asked.id);
    for signal in signals.read() {
        match signal {
            Signal::Answer(reply) if asked == Some(reply.id) => {
                advice.answer = Some(reply.body.clone())
            }
            Signal::Survey(reply) if asked == Some(reply.id) => {
                advice.survey = Some(reply.body.clone())
            }
            _ => {}
        }
    }
}
