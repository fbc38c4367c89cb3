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
