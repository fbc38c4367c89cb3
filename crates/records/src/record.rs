use mangala_rules::{Game, Set, Side};

use crate::Conclusion;

/// A game and what is noted about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The moves, the clock, and any resignation or loss on time.
    pub set: Set,
    /// Names, event, date and the like. What `set` already says is not repeated here:
    /// `Variant`, `FEN`, `SetUp`, `Result`, `Clocks`, and the `Termination` of a resignation, a
    /// loss on time or an agreed ending.
    pub tags: Tags,
}

impl Record {
    /// The name of the player on `side`, if it is known.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tags.get(match side {
            Side::South => "South",
            Side::North => "North",
        })
    }

    /// Who won and why, or `None` if the game is unfinished.
    pub fn conclusion(&self) -> Option<Conclusion> {
        Conclusion::of(&self.set, &self.tags)
    }

    /// Notes how the game ended, in the set's forfeit and the `Termination` tag. The moves stay as
    /// they are, and once they have ended the game only a forfeit outweighs them. An agreed
    /// outcome ends the game where it [may](Game::may_agree); any other conclusion undoes that.
    pub fn conclude(&mut self, conclusion: Conclusion) {
        conclusion.apply(&mut self.set, &mut self.tags);
    }
}

impl From<Set> for Record {
    fn from(set: Set) -> Self {
        let tags = Tags::default();
        Self { set, tags }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Set::from(game).into()
    }
}

/// Named texts, in the order they were first set. The case of a name does not matter.
///
/// ```
/// use mangala_records::Tags;
///
/// let mut tags = Tags::from_iter([("South", "Ece"), ("Level", "3")]);
/// tags.set("south", "Deniz");
/// assert!(tags.iter().eq([("South", "Deniz"), ("Level", "3")]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place(name).map(|place| self.0[place].1.as_str())
    }

    /// Adds a tag, or changes its value.
    ///
    /// A tag must fit a line of a record. So a control character in `value` becomes a space,
    /// and anything in `name` but letters, digits, `_` and `-` becomes `_`.
    pub fn set(&mut self, name: &str, value: &str) {
        let value = value.replace(char::is_control, " ");
        let name = match name {
            "" => "_".into(),
            _ => name.replace(|letter| !fits_name(letter), "_"),
        };
        match self.place(&name) {
            Some(place) => self.0[place].1 = value,
            None => self.0.push((name, value)),
        }
    }

    /// Takes a tag out, and gives its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.place(name).map(|place| self.0.remove(place).1)
    }

    /// Each tag's name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Gives a tag another name, unless that one is taken.
    pub(crate) fn rename(&mut self, old: &str, new: &str) {
        if let (Some(place), None) = (self.place(old), self.place(new)) {
            self.0[place].0 = new.into();
        }
    }

    pub(crate) fn place(&self, name: &str) -> Option<usize> {
        (self.0.iter()).position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for Tags {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        let mut tags = Self::default();
        for (name, value) in pairs {
            tags.set(name.as_ref(), value.as_ref());
        }
        tags
    }
}

pub(crate) fn fits_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}
