use mangala_tournament::devices::{Choice, Entry, Live};
use serde::{Deserialize, Serialize};

/// From a hall's owner to a visitor. A visitor sends only [`Report`](mangala_tournament::devices::Report)s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Briefing {
    /// The teacher has not let this device in.
    Wait {
        /// Whether joining has closed.
        is_late: bool,
    },
    /// The device is in, and its pupil may pick a name.
    Choose {
        /// The tournament's.
        title: String,
        /// Those that no device has picked.
        names: Vec<(Choice, String)>,
    },
    /// These of the names have been picked since.
    Taken(Vec<Choice>),
    /// How things stand for the pupil.
    Entered(Box<Entry>),
    /// A game in a room whose players let others watch.
    Watch(Box<Live>),
    /// A last word: there is no room for another visitor.
    Full,
    /// A last word: the hall has closed for good.
    Over,
}
