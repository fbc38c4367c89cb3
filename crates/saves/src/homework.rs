use mangala_class::{Answer, HomeworkId, Outcome, Task};
use mangala_tournament::{
    DocumentParts,
    named_parts::{all_under, get, put},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Document, Stamp};

/// A homework on a pupil's device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReceivedHomework {
    /// Which one it is, and what it descends from.
    pub stamp: Stamp<HomeworkId>,
    /// What is to be done.
    pub task: Task,
    /// One for each puzzle.
    pub outcomes: Vec<Outcome>,
    /// The pupil's number in the class, once they have given it.
    pub number: Option<u16>,
}

impl ReceivedHomework {
    /// One that has not been begun.
    pub fn new(task: Task) -> Self {
        Self {
            stamp: Stamp::new(task.id),
            outcomes: vec![Outcome::default(); task.puzzles.len()],
            task,
            number: None,
        }
    }

    /// What goes to the teacher, once there is a number.
    pub fn answer(&self) -> Option<Answer> {
        Some(Answer {
            homework: self.task.id,
            number: self.number?,
            outcomes: self.outcomes.clone(),
        })
    }
}

impl Document for ReceivedHomework {
    type Id = HomeworkId;
    const COLLECTION: &str = "homework";

    fn stamp(&self) -> &Stamp<Self::Id> {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id> {
        &mut self.stamp
    }

    /// Two states never clash. Each outcome is a part of its own, so that `from_parts` can pick the
    /// one that has got further.
    fn parts(&self) -> DocumentParts {
        let mut parts = DocumentParts::new();
        put(&mut parts, "~task", &self.task);
        put(&mut parts, "~number", self.number);
        for (place, outcome) in self.outcomes.iter().enumerate() {
            put(
                &mut parts,
                &format!("~outcome/{place}/{}", json!(outcome)),
                outcome,
            );
        }
        parts
    }

    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self> {
        let task: Task = get(parts, "~task")?;
        let furthest = |place| {
            let outcomes = all_under(parts, &format!("~outcome/{place}/"));
            outcomes.into_iter().flatten().max().unwrap_or_default()
        };
        Some(Self {
            stamp,
            outcomes: (0..task.puzzles.len()).map(furthest).collect(),
            task,
            number: get(parts, "~number")?,
        })
    }
}
