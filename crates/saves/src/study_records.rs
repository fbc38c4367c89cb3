//! Studies as game records, to carry to another device or another program.

use std::collections::{HashMap, HashSet};

use mangala_records::{Annotations, Record, Tags};

use crate::{
    Library, Shelved, Stamp, Study,
    lineage::{digest, substance},
};

/// Marks a record as a study, which is no game of the history.
const STUDY: &str = "MangalaStudy";
/// The study's stamp, as it is stored.
const STAMP: &str = "MangalaStamp";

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

    /// A record with its annotations, and how many of those were cut short. One with no stamp is
    /// named by what it holds, and dated `now`. `None` if the game is too long for a study.
    pub fn read(record: &Record, annotations: &Annotations, now: u64) -> Option<(Self, usize)> {
        let annotated = annotations.apply(record)?;
        let is_kept = |name: &str| !name.starts_with("Mangala") && name != "Comment";
        let tags = record.tags.iter().filter(|(name, _)| is_kept(name));
        let mut study = Self::new(Stamp::default(), annotated.tree);
        study
            .tags
            .extend(tags.map(|(name, value)| (name.into(), value.into())));
        let stamp = record
            .tags
            .get(STAMP)
            .and_then(|it| serde_json::from_str(it).ok());
        study.stamp = stamp.unwrap_or_else(|| Stamp {
            saved_at: now,
            ..Stamp::new(study.content_id())
        });
        Some((study, annotated.cut))
    }

    fn content_id(&self) -> u64 {
        digest(Vec::from_iter(substance(&self.parts())))
    }
}

impl Library {
    /// Makes `read` studies ready to merge, and tells how many it leaves out. Of those that came with
    /// no stamp, one that is like a study here becomes that one, and of the new ones only
    /// [so many](Study::MOST_IMPORTED) are taken.
    pub fn sift(&mut self, read: impl IntoIterator<Item = Study>) -> (Vec<Study>, usize) {
        let own = self.shelved::<Study>();
        let mut ids = HashSet::<_>::from_iter(own.iter().map(|study| study.stamp.id));
        let alike = HashMap::<_, _>::from_iter(own.iter().map(|study| (study.content_id(), study)));
        let (mut taken, mut new, mut left_out) = (Vec::new(), 0, 0);
        for study in read {
            let id = study.stamp.id;
            match alike.get(&id) {
                _ if ids.contains(&id) || id != study.content_id() => taken.push(study),
                Some(&own) => taken.push(own.clone()),
                None if new < Study::MOST_IMPORTED => {
                    new += usize::from(ids.insert(id));
                    taken.push(study);
                }
                None => left_out += 1,
            }
        }
        (taken, left_out)
    }
}
