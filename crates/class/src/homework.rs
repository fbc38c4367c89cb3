use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{class::Class, links::Answer, outcome::Outcome};

/// Names a homework on the teacher's devices and the pupils'. It must be random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HomeworkId(pub u64);

impl From<HomeworkId> for u64 {
    fn from(id: HomeworkId) -> Self {
        id.0
    }
}

/// What pupils are asked to do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// Which homework it is.
    pub id: HomeworkId,
    /// What the teacher calls it. It may be empty.
    pub title: String,
    /// The day on which it is due, counted from 1970.
    pub day: u32,
    /// The puzzles' ids, in order.
    pub puzzles: Vec<String>,
}

/// A task, and what has come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// What was asked.
    pub task: Task,
    /// The numbers of those who were asked.
    pub(crate) pupils: BTreeSet<u16>,
    /// Each has an outcome for every puzzle.
    pub(crate) answers: BTreeMap<u16, Vec<Outcome>>,
    /// The digests of the answers that the teacher has turned down.
    pub(crate) forgotten: BTreeSet<u32>,
}

/// Why a class cannot take an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum AnswerError {
    /// It has no such homework.
    #[error("the answer is to another homework")]
    OtherHomework,
    /// Nobody in it has this number.
    #[error("nobody in the class has the number {0}")]
    NoSuchPupil(u16),
}

impl Homework {
    /// The numbers of those who were asked, and of any others who have answered.
    pub fn pupils(&self) -> BTreeSet<u16> {
        self.pupils
            .iter()
            .chain(self.answers.keys())
            .copied()
            .collect()
    }

    /// Those of them who have not answered.
    pub fn missing(&self) -> impl Iterator<Item = u16> {
        let asked = self.pupils.iter().copied();
        asked.filter(|number| !self.answers.contains_key(number))
    }

    /// What a pupil has done with each puzzle, if they have answered.
    pub fn answer(&self, number: u16) -> Option<&[Outcome]> {
        self.answers.get(&number).map(Vec::as_slice)
    }

    /// How many pupils went wrong at the puzzle with this place, or took a hint.
    pub fn misses(&self, place: usize) -> usize {
        let outcomes = self.answers.values().filter_map(|own| own.get(place));
        outcomes.filter(|outcome| outcome.was_missed()).count()
    }

    /// The place of the first puzzle that most got wrong, if anybody got any wrong.
    pub fn hardest(&self) -> Option<usize> {
        let places = (0..self.task.puzzles.len()).filter(|&place| self.misses(place) > 0);
        places.min_by_key(|&place| Reverse(self.misses(place)))
    }

    /// Of two answers of one pupil, the one that has got further stands, in whichever order they
    /// come. Tells whether that is this one.
    fn keep_further(&mut self, number: u16, outcomes: &[Outcome]) -> bool {
        let progress = |outcomes: &[Outcome]| {
            let solved = outcomes.iter().filter(|own| own.is_solved()).count();
            let steps = |own: &Outcome| usize::from(own.tries()) + usize::from(own.is_hinted());
            (
                solved,
                outcomes.iter().map(steps).sum::<usize>(),
                outcomes.to_vec(),
            )
        };
        let is_further = self.answer(number).map(progress) < Some(progress(outcomes));
        if is_further {
            self.answers.insert(number, outcomes.into());
        }
        is_further
    }
}

impl Class {
    /// Its homework, the latest first.
    pub fn homework(&self) -> &[Homework] {
        &self.homework
    }

    /// The homework with this id.
    pub fn find_homework(&self, id: HomeworkId) -> Option<&Homework> {
        self.homework.iter().find(|homework| homework.task.id == id)
    }

    pub(crate) fn homework_mut(&mut self, id: HomeworkId) -> Option<&mut Homework> {
        (self.homework.iter_mut()).find(|homework| homework.task.id == id)
    }

    /// Asks the pupils with these numbers to do `task`.
    pub fn set_homework(&mut self, task: Task, mut pupils: BTreeSet<u16>) {
        pupils.retain(|number| self.pupils.contains_key(number));
        self.delete_homework(task.id);
        self.homework.push(Homework {
            task,
            pupils,
            answers: BTreeMap::new(),
            forgotten: BTreeSet::new(),
        });
        (self.homework).sort_by_key(|homework| Reverse((homework.task.day, homework.task.id)));
    }

    /// Deletes a homework with its answers.
    pub fn delete_homework(&mut self, id: HomeworkId) {
        self.homework.retain(|homework| homework.task.id != id);
    }

    /// Takes in an answer, and tells whether it has anything new.
    ///
    /// # Errors
    /// If it is not for this class.
    pub fn take_answer(&mut self, answer: &Answer) -> Result<bool, AnswerError> {
        let is_pupil = self.pupils.contains_key(&answer.number);
        let homework = (self.homework_mut(answer.homework))
            .filter(|homework| homework.task.puzzles.len() == answer.outcomes.len())
            .ok_or(AnswerError::OtherHomework)?;
        if !is_pupil {
            return Err(AnswerError::NoSuchPupil(answer.number));
        }
        let is_forgotten = homework.forgotten.contains(&answer.digest());
        Ok(!is_forgotten && homework.keep_further(answer.number, &answer.outcomes))
    }

    /// Forgets an answer, as when it came under somebody else's number. It is not taken again, so
    /// that the pupil's own can be.
    pub fn forget_answer(&mut self, id: HomeworkId, number: u16) {
        if let Some(homework) = self.homework_mut(id)
            && let Some(outcomes) = homework.answers.remove(&number)
        {
            let answer = Answer {
                homework: id,
                number,
                outcomes,
            };
            homework.forgotten.insert(answer.digest());
        }
    }

    /// Lets a forgotten answer be taken again.
    pub fn pardon(&mut self, answer: &Answer) {
        if let Some(homework) = self.homework_mut(answer.homework) {
            homework.forgotten.remove(&answer.digest());
        }
    }
}
