//! What a pupil belongs to: a class, a category, a school.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    cells::{folded, tidy},
    named_parts::{DocumentParts, get, put},
};

/// A way in which pupils are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grouping {
    /// Such as `6-A`.
    Class,
    /// Those who are ranked together, such as an age group.
    Category,
    /// The school that they play for.
    School,
}

impl Grouping {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Class, Self::Category, Self::School];

    /// Its name in flags and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Category => "category",
            Self::School => "school",
        }
    }
}

/// The groups that one pupil is in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Groups(BTreeMap<Grouping, String>);

impl Groups {
    /// The name of one, which is empty if they are in none.
    pub fn get(&self, grouping: Grouping) -> &str {
        self.0.get(&grouping).map_or("", String::as_str)
    }

    /// Those that they are in.
    pub fn iter(&self) -> impl Iterator<Item = (Grouping, &str)> {
        (self.0.iter()).map(|(&grouping, name)| (grouping, name.as_str()))
    }

    /// Puts them in a group, or in none if `name` is empty.
    pub fn set(&mut self, grouping: Grouping, name: &str) {
        match tidy(name) {
            name if name.is_empty() => self.0.remove(&grouping),
            name => self.0.insert(grouping, name),
        };
    }

    /// Gives each group the spelling that it first has among `all`, so that `6/a` joins `6-A`.
    pub fn spell_alike<'a>(all: impl IntoIterator<Item = &'a mut Self>) {
        let mut spellings = BTreeMap::new();
        for (&grouping, name) in all.into_iter().flat_map(|groups| &mut groups.0) {
            let key = (grouping, spelling_key(name));
            name.clone_from(spellings.entry(key).or_insert_with(|| name.clone()));
        }
    }

    /// Writes them as the parts of the pupil with this `id`.
    pub fn put_under(&self, parts: &mut DocumentParts, id: &str) {
        for (grouping, name) in self.iter() {
            put(parts, &format!("{}/{id}", grouping.name()), name);
        }
    }

    /// Reads such parts.
    pub fn get_under(parts: &DocumentParts, id: &str) -> Self {
        let group = |own: Grouping| Some((own, get(parts, &format!("{}/{id}", own.name()))?));
        Self(Grouping::ALL.into_iter().filter_map(group).collect())
    }
}

/// The numbers, words and signs of a group's name, however they are cased and parted. A lone letter
/// keeps its mark, since `6-Ç` is another class than `6-C`.
fn spelling_key(name: &str) -> Vec<String> {
    let kind = |letter: &char| {
        (
            letter.is_numeric(),
            letter.is_alphabetic(),
            "+<>".contains(*letter),
        )
    };
    let letters = Vec::from_iter(name.chars());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    let keys = runs
        .filter(|run| kind(&run[0]) != (false, false, false))
        .map(|run| match run {
            ['i'] => "İ".into(),
            [letter] => letter.to_uppercase().collect(),
            word => folded(&String::from_iter(word)),
        });
    keys.collect()
}

/// Each of `names` once, with `9-A` before `10-A`, and an empty one last.
pub fn names_in_order<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names = Vec::from_iter(BTreeSet::from_iter(names));
    names.sort_by_cached_key(|name| {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let (words, rest) = name.split_at(name.find(is_digit).unwrap_or(name.len()));
        let digits = rest.chars().take_while(|&letter| is_digit(letter)).count();
        (name.is_empty(), folded(words), digits)
    });
    names
}
