//! Questions to the engine and the pairer, which think off the frame.

use bevy::prelude::*;
use mangala_coach::{Answer, Question, Review};
use mangala_engine::Survey;
use mangala_jobs::{Job, Numbered, Outcome};
use mangala_rules::Game;
use mangala_tournament::{Pairing, PairingError, Tournament};

use crate::platform::{Inbox, Signal, Worker, has_network};

pub(super) fn plugin(app: &mut App) {
    let worker = Worker::new(app.world().resource::<Inbox>().clone());
    app.insert_resource(Advice {
        worker,
        asked: None,
        outcome: None,
        lacks_network: false,
    })
    .add_systems(PreUpdate, listen);
}

/// The one job that the worker has, and its outcome when that comes.
///
/// Ask on every frame: a different job replaces the last, so an outcome can never be taken for
/// another position's.
#[derive(Resource)]
pub struct Advice {
    worker: Worker,
    asked: Option<Numbered<Job>>,
    outcome: Option<Outcome>,
    lacks_network: bool,
}

impl Advice {
    /// The answer to `question`, once there is one.
    pub fn on(&mut self, question: Question) -> Option<&Answer> {
        match self.ask(Job::Answer(question))? {
            Outcome::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// What each move of `game` leads to, once that has been looked at with this `effort`.
    pub fn survey(&mut self, game: Game, effort: u8) -> Option<&Survey> {
        match self.ask(Job::Survey(game, effort))? {
            Outcome::Survey(survey) => Some(survey),
            _ => None,
        }
    }

    /// The next round of `tournament`, once it has been worked out.
    pub fn pairings(&mut self, tournament: Tournament) -> Option<Result<&[Pairing], PairingError>> {
        match self.ask(Job::Pair(tournament))? {
            Outcome::Pairings(pairings) => Some(pairings.as_deref().map_err(|&error| error)),
            _ => None,
        }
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

    /// Whether a job has had to wait for its game's network since this was last asked.
    pub fn take_lack_of_network(&mut self) -> bool {
        std::mem::take(&mut self.lacks_network)
    }

    fn ask(&mut self, body: Job) -> Option<&Outcome> {
        if !body.variant().is_none_or(has_network) {
            self.lacks_network = true;
            return None;
        }
        if self.asked.as_ref().is_none_or(|asked| asked.body != body) {
            let id = self
                .asked
                .as_ref()
                .map_or(1, |asked| asked.id.wrapping_add(1));
            self.outcome = None;
            self.worker
                .start(self.asked.insert(Numbered { id, body }).clone());
        }
        self.outcome.as_ref()
    }
}

fn listen(mut signals: MessageReader<Signal>, mut advice: ResMut<Advice>) {
    let asked = advice.asked.as_ref().map(|asked| asked.id);
    for signal in signals.read() {
        if let Signal::Done(outcome) = signal
            && asked == Some(outcome.id)
        {
            advice.outcome = Some(outcome.body.clone());
        }
    }
}
