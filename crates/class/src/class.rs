use std::collections::BTreeMap;

use mangala_tournament::{Entrant, Grouping, Groups, MAX_PLAYERS, PlayerError};
use serde::{Deserialize, Serialize};

use crate::homework::Homework;

/// The pupils whom a teacher meets together, and their homework.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// What the teacher calls it. It may be empty.
    pub title: String,
    /// By their numbers in the class, from 1.
    pub(crate) pupils: BTreeMap<u16, Pupil>,
    /// How many numbers have been given. A pupil who leaves takes theirs along, since answers and
    /// tournaments go by it.
    pub(crate) numbers: u16,
    /// The latest first.
    pub(crate) homework: Vec<Homework>,
}

/// One of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// Another may have the same.
    pub name: String,
    /// Their class, category and school.
    pub groups: Groups,
}

/// What came of adding a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// How many pupils are new.
    pub new: usize,
    /// How many were in the class already.
    pub known: usize,
}

impl Class {
    /// Everybody, by their numbers.
    pub const fn pupils(&self) -> &BTreeMap<u16, Pupil> {
        &self.pupils
    }

    /// A pupil's name. It is empty if nobody has this number.
    pub fn name(&self, number: u16) -> &str {
        self.pupils.get(&number).map_or("", |pupil| &pupil.name)
    }

    /// Adds pupils. One who is here already keeps their number, and gets the groups that are given.
    ///
    /// # Errors
    /// If any of them cannot be added. Then nothing is changed.
    pub fn add_all(&mut self, mut entrants: Vec<Entrant>) -> Result<Added, PlayerError> {
        let too_many = PlayerError::TooMany(MAX_PLAYERS);
        let mut unmatched = self.pupils.clone();
        let present = unmatched.values_mut().map(|pupil| &mut pupil.groups);
        Groups::spell_alike(present.chain(entrants.iter_mut().map(|own| &mut own.groups)));
        let mut pupils = BTreeMap::new();
        let mut numbers = self.numbers;
        let mut added = Added::default();
        for entrant in entrants {
            let Entrant { name, groups, .. } = entrant.tidied()?;
            let known = unmatched
                .extract_if(.., |_, pupil| pupil.may_be(&name, &groups))
                .next();
            if let Some((number, mut pupil)) = known {
                groups
                    .iter()
                    .for_each(|(grouping, group)| pupil.groups.set(grouping, group));
                pupils.insert(number, pupil);
                added.known += 1;
            } else {
                numbers = numbers.checked_add(1).ok_or(too_many.clone())?;
                pupils.insert(numbers, Pupil { name, groups });
                added.new += 1;
            }
        }
        pupils.append(&mut unmatched);
        if pupils.len() > MAX_PLAYERS {
            return Err(too_many);
        }
        (self.pupils, self.numbers) = (pupils, numbers);
        Ok(added)
    }

    /// Gives a pupil another name.
    ///
    /// # Errors
    /// If the name is empty or too long.
    pub fn rename(&mut self, number: u16, name: &str) -> Result<(), PlayerError> {
        let Entrant { name, .. } = Entrant::from(name).tidied()?;
        self.pupils
            .entry(number)
            .and_modify(|pupil| pupil.name = name);
        Ok(())
    }

    /// Puts a pupil in a group, or in none if `name` is empty.
    pub fn regroup(&mut self, number: u16, grouping: Grouping, name: &str) {
        if let Some(mut pupil) = self.pupils.remove(&number) {
            pupil.groups.set(grouping, name);
            let others = self.pupils.values_mut();
            Groups::spell_alike(others.chain([&mut pupil]).map(|own| &mut own.groups));
            self.pupils.insert(number, pupil);
        }
    }

    /// Takes a pupil out of the class, with their answers.
    pub fn remove(&mut self, number: u16) {
        self.pupils.remove(&number);
        for homework in &mut self.homework {
            homework.pupils.remove(&number);
            homework.answers.remove(&number);
        }
    }
}

impl Pupil {
    /// Namesakes are told apart by their classes and schools. A category can change.
    fn may_be(&self, name: &str, groups: &Groups) -> bool {
        let agrees = |grouping| {
            let both = [self.groups.get(grouping), groups.get(grouping)];
            both.contains(&"") || both[0] == both[1]
        };
        self.name == name && agrees(Grouping::Class) && agrees(Grouping::School)
    }
}
