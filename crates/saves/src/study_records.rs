//! Studies as game records, to carry to another device or another program.

use std::collections::{BTreeMap, BTreeSet};

use mangala_records::{Annotated, Annotations, Record, Tags};

use crate::{
    Document, Library, Stamp, Study, StudyId,
    lineage::{digest, parts_that_clash},
};

/// Marks a record as a study, which is no game of the history.
const STUDY: &str = "MangalaStudy";
/// The study's stamp, as it is stored.
const STAMP: &str = "MangalaStamp";

/// A study that was read from a record.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadStudy {
    /// As much as could be read.
    pub study: Study,
    /// How many of its comments and variations were cut short.
    pub cut: usize,
}

/// Studies that are ready to merge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StudyImport {
    /// Those that are taken.
    pub studies: Vec<Study>,
    /// How many were past [`Study::MOST_IMPORTED`].
    pub left_out: usize,
}

impl Study {
    /// The most studies that one import adds from another program's file.
    pub const MOST_IMPORTED: usize = 1_000;

    /// It as a record.
    pub fn write(&self) -> String {
        let mut tags = Tags::from_iter(self.tags.iter().cloned());
        tags.set(STUDY, "1");
        tags.set(STAMP, &serde_json::json!(self.stamp).to_string());
        mangala_records::write_trees([(tags, &self.tree)])
    }

    /// Whether `record` was written by [`Study::write`].
    pub fn is_one(record: &Record) -> bool {
        record.tags.get(STUDY).is_some()
    }

    /// A record with its annotations. One with no stamp is named by what it holds, and dated `now`.
    /// `None` if the game is too long for a study.
    pub fn read(record: &Record, annotations: &Annotations, now: u64) -> Option<ReadStudy> {
        let Annotated { tree, cut } = annotations.apply(record)?;
        let mut study = Self::new(Stamp::default(), tree);
        for (name, value) in record.tags.iter() {
            if !name.starts_with("Mangala") && name != "Comment" {
                study.tags.push((name.into(), value.into()));
            }
        }
        let stamp = record
            .tags
            .get(STAMP)
            .and_then(|json| serde_json::from_str(json).ok());
        study.stamp = stamp.unwrap_or_else(|| Stamp {
            saved_at: now,
            ..Stamp::new(study.content_id())
        });
        Some(ReadStudy { study, cut })
    }

    fn content_id(&self) -> StudyId {
        StudyId(digest(Vec::from_iter(parts_that_clash(&self.parts()))))
    }
}

impl Library {
    /// Makes `read` studies ready to merge. Of those that came with no stamp, one that is like a
    /// study here becomes that one, and only [so many](Study::MOST_IMPORTED) new ones are taken.
    pub fn prepare_import(&mut self, read: impl IntoIterator<Item = Study>) -> StudyImport {
        let own = self.documents::<Study>();
        let mut ids = BTreeSet::from_iter(own.iter().map(|study| study.stamp.id));
        let by_content = BTreeMap::from_iter(own.iter().map(|study| (study.content_id(), study)));
        let mut import = StudyImport::default();
        let mut new = 0;
        for study in read {
            let id = study.stamp.id;
            if ids.contains(&id) || id != study.content_id() {
                import.studies.push(study);
            } else if let Some(&alike) = by_content.get(&id) {
                import.studies.push(alike.clone());
            } else if new < Study::MOST_IMPORTED {
                new += 1;
                ids.insert(id);
                import.studies.push(study);
            } else {
                import.left_out += 1;
            }
        }
        import
    }
}
