use mangala_rules::{Game, GameTree, format_moves, parse_moves};
use mangala_tournament::DocumentParts;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Document, Stamp, StudyId};

const TITLE: &str = "Event";

/// An analysis board's variations and comments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// Which study it is, and what it descends from.
    pub stamp: Stamp<StudyId>,
    /// Its title, and an imported record's other tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tags: Vec<(String, String)>,
    /// The moves and the comments.
    pub tree: GameTree,
}

impl Study {
    /// The most moves in all its lines together.
    pub const MAX_MOVES: usize = mangala_records::MAX_TREE_MOVES;

    /// A study with no title.
    pub const fn new(stamp: Stamp<StudyId>, tree: GameTree) -> Self {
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
}

impl Document for Study {
    type Id = StudyId;
    const COLLECTION: &str = "studies";

    fn stamp(&self) -> &Stamp<Self::Id> {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id> {
        &mut self.stamp
    }

    fn parts(&self) -> DocumentParts {
        let mut parts = DocumentParts::from([("start".into(), json!(self.tree.main_line().at(0)))]);
        let tags = self.tags.iter();
        parts.extend(tags.map(|(name, value)| (format!("tag/{name}"), json!(value))));
        // The ends of its lines, the main one first.
        let mut ends: Vec<String> = Vec::new();
        for (line, comment) in self.tree.lines() {
            let line = format_moves(&line);
            parts.insert(format!("line/{line}"), json!(true));
            if !comment.is_empty() {
                parts.insert(format!("comment/{line}"), json!(comment));
            }
            ends.pop_if(|end| line.starts_with(end.as_str()));
            ends.push(line);
        }
        parts.insert("~order".into(), json!(ends));
        parts
    }

    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self> {
        let of_kind = |kind: &'static str| {
            parts
                .iter()
                .filter_map(move |(name, value)| Some((name.strip_prefix(kind)?, value)))
        };
        let start = Game::deserialize(parts.get("start")?).ok()?;
        let mut study = Self::new(stamp, GameTree::new(&start));
        let mut ends = Vec::<String>::deserialize(parts.get("~order")?).ok()?;
        for end in &mut ends {
            // Another device may have deleted the last moves of this line.
            while !end.is_empty() && !parts.contains_key(&format!("line/{end}")) {
                end.pop();
            }
        }
        let lines = of_kind("line/").map(|(line, _)| line);
        for line in ends.iter().map(String::as_str).chain(lines) {
            study.tree.add(&parse_moves(line).ok()?).ok()?;
        }
        for (line, comment) in of_kind("comment/") {
            let line = parse_moves(line).ok()?;
            study.tree.set_comment(&line, comment.as_str()?);
        }
        for (name, value) in of_kind("tag/") {
            study.tags.push((name.into(), value.as_str()?.into()));
        }
        (study.tree.move_count() <= Self::MAX_MOVES).then_some(study)
    }
}
