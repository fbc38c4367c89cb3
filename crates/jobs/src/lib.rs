//! The work that is too slow for a frame. The game hands it to a thread, or as JSON to a Web Worker.

use mangala_coach::{Adviser, Answer, Question};
use mangala_engine::{Stop, Survey};
use mangala_rules::{Game, Variant};
use mangala_tournament::{Pairing, PairingError, Tournament};
use serde::{Deserialize, Serialize};

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// One of the questions of play and review.
    Answer(Question),
    /// What each move leads to, with this effort: see [`Adviser::survey`].
    Survey(Game, u8),
    /// Who meets in the next round.
    Pair(Tournament),
}

impl Job {
    /// The game whose network it needs, if it searches.
    pub const fn variant(&self) -> Option<Variant> {
        match self {
            Self::Answer(
                Question::Move { game, .. } | Question::Hint { game } | Question::Assess { game },
            )
            | Self::Survey(game, _) => Some(game.variant()),
            Self::Pair(_) => None,
        }
    }
}

/// What a [`Job`] came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// Of [`Job::Answer`].
    Answer(Answer),
    /// Of [`Job::Survey`].
    Survey(Survey),
    /// Of [`Job::Pair`].
    Pairings(Result<Vec<Pairing>, PairingError>),
}

/// A job or its outcome with the asker's number on it, so that a stale outcome can be told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbered<T> {
    /// An outcome carries that of its job.
    pub id: u32,
    /// The [`Job`] or [`Outcome`].
    pub body: T,
}

impl Numbered<Job> {
    /// Does the job. Once `stop` is raised, a search gives the best that it has found.
    pub fn run(&self, adviser: &mut Adviser, stop: &Stop) -> Numbered<Outcome> {
        let body = match &self.body {
            Job::Answer(question) => Outcome::Answer(adviser.answer(question, stop)),
            Job::Survey(game, effort) => Outcome::Survey(adviser.survey(game, *effort, stop)),
            Job::Pair(tournament) => Outcome::Pairings(tournament.next_pairings()),
        };
        Numbered { id: self.id, body }
    }
}

/// Does a [`Numbered`] job that is given as JSON, and gives its outcome likewise.
///
/// # Errors
/// If that is no such job.
pub fn run_json(job: &str, adviser: &mut Adviser) -> serde_json::Result<String> {
    let job: Numbered<Job> = serde_json::from_str(job)?;
    serde_json::to_string(&job.run(adviser, &Stop::default()))
}
