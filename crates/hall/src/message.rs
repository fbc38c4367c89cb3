use mangala_tournament::devices::{LiveMatch, NameChoice, PupilStatus};
use serde::{Deserialize, Serialize};

/// A message for each of some devices, by their keys.
pub type Deliveries = std::collections::BTreeMap<String, OwnerMessage>;

/// From a hall's owner to a visitor. A visitor sends only [`Report`](mangala_tournament::devices::PupilReport)s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnerMessage {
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
        names: Vec<(NameChoice, String)>,
    },
    /// These of the names have been picked since.
    Taken(Vec<NameChoice>),
    /// How things stand for the pupil.
    Entered(Box<PupilStatus>),
    /// A game in a room whose players let others watch.
    Watch(Box<LiveMatch>),
    /// There is no room for another visitor. Nothing follows.
    Full,
    /// The hall has closed for good. Nothing follows.
    Over,
}
