//! A class as parts that change one by one, so that two devices' changes can both stand.

use mangala_tournament::{
    DocumentParts, Groups,
    named_parts::{all_under, get, names_under, put},
};

use crate::{
    class::{Class, Pupil},
    homework::Task,
    links::Answer,
};

impl Class {
    /// All that it holds.
    pub fn parts(&self) -> DocumentParts {
        let mut parts = DocumentParts::new();
        let title = Some(&self.title).filter(|title| !title.is_empty());
        put(&mut parts, "title", title);
        put(&mut parts, "~numbers", self.numbers);
        for (number, pupil) in &self.pupils {
            put(&mut parts, &format!("name/{number}"), &pupil.name);
            pupil.groups.put_under(&mut parts, &number.to_string());
        }
        for homework in &self.homework {
            let id = homework.task.id;
            put(&mut parts, &format!("task/{}", id.0), &homework.task);
            for number in &homework.pupils {
                put(&mut parts, &format!("~asked/{}/{number}", id.0), number);
            }
            for digest in &homework.forgotten {
                put(&mut parts, &format!("~forgotten/{}/{digest}", id.0), digest);
            }
            // Each answer has a name of its own, so that both of two reach `from_parts`, which picks.
            for (&number, outcomes) in &homework.answers {
                let outcomes = outcomes.clone();
                let answer = Answer {
                    homework: id,
                    number,
                    outcomes,
                };
                put(
                    &mut parts,
                    &format!("~answer/{}/{}", id.0, answer.digest()),
                    answer,
                );
            }
        }
        parts
    }

    /// The class that `parts` make, if they make one. An answer is left out if its pupil or its
    /// homework is gone.
    pub fn from_parts(parts: &DocumentParts) -> Option<Self> {
        let mut class = Self {
            title: get(parts, "title").unwrap_or_default(),
            numbers: get(parts, "~numbers")?,
            ..Self::default()
        };
        for id in names_under(parts, "name/") {
            let number = id.parse().ok()?;
            let pupil = Pupil {
                name: get(parts, &format!("name/{id}"))?,
                groups: Groups::get_under(parts, id),
            };
            class.pupils.insert(number, pupil);
            class.numbers = class.numbers.max(number);
        }
        for task in all_under::<Task>(parts, "task/")? {
            let id = task.id;
            let asked = all_under(parts, &format!("~asked/{}/", id.0))?;
            let forgotten = all_under(parts, &format!("~forgotten/{}/", id.0))?;
            class.set_homework(task, asked.into_iter().collect());
            class
                .homework_mut(id)?
                .forgotten
                .extend::<Vec<u32>>(forgotten);
        }
        for answer in all_under(parts, "~answer/")? {
            class.take_answer(&answer).ok();
        }
        Some(class)
    }
}
