use mangala_records::{Annotations, Record, Tags};
use mangala_rules::GameTree;
use serde::{Deserialize, Serialize};

use crate::{Shelved, Stamp};

/// Marks a record as a study, which is no game of the history.
const STUDY: &str = "MangalaStudy";
const TITLE: &str = "Event";

/// An analysis board's variations and comments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// Which study it is, and how recent.
    pub stamp: Stamp,
    /// Its title, and an imported record's other tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
    /// The moves and the comments.
    pub tree: GameTree,
}

impl Study {
    /// The most moves in all its lines together.
    pub const MAX_MOVES: usize = mangala_records::MAX_TREE_MOVES;

    /// A study with no title.
    pub const fn new(stamp: Stamp, tree: GameTree) -> Self {
        let tags = Vec::new();
        Self { stamp, tags, tree }
    }

    /// What the player calls it, if anything.
    pub fn title(&self) -> Option<&str> {
        let title = (self.tags.iter()).find(|(name, _)| name.eq_ignore_ascii_case(TITLE));
        title.map(|(_, title)| title.as_str())
    }

    /// Gives it a title. An empty one takes it away.
    pub fn set_title(&mut self, title: &str) {
        self.tags
            .retain(|(name, _)| !name.eq_ignore_ascii_case(TITLE));
        if !title.is_empty() {
            self.tags.insert(0, (TITLE.into(), title.into()));
        }
    }

    /// Studies as one OGN file.
    pub fn write(studies: &[Self]) -> String {
        mangala_records::write_trees(studies.iter().map(|study| {
            let mut tags = Tags::from_iter(study.tags.iter().cloned());
            tags.set(STUDY, "1");
            (tags, &study.tree)
        }))
    }

    /// Whether `record` was written by [`Study::write`].
    pub fn is_one(record: &Record) -> bool {
        record.tags.get(STUDY).is_some()
    }

    /// A record with its annotations, and how many of its variations were cut short. `None` if the
    /// game is too long for a study.
    pub fn read(stamp: Stamp, record: &Record, annotations: &Annotations) -> Option<(Self, usize)> {
        let annotated = annotations.apply(record)?;
        let is_kept = |name: &str| !name.starts_with("Mangala") && name != "Comment";
        let tags = record.tags.iter().filter(|(name, _)| is_kept(name));
        let tags = Vec::from_iter(tags.map(|(name, value)| (name.into(), value.into())));
        let tree = annotated.tree;
        Some((Self { stamp, tags, tree }, annotated.cut))
    }
}

impl Shelved for Study {
    const SHELF: &str = "studies";

    fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn restamped(&self, stamp: Stamp) -> Self {
        Self {
            stamp,
            ..self.clone()
        }
    }
}
