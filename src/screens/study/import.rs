//! Takes records with comments or variations in as studies.

use bevy::prelude::*;
use mangala_records::Reading;
use mangala_saves::{Backup, Study};

use crate::{
    language::say,
    platform::Device,
    saving::Saves,
    screens::{Screen, merging::merge},
};

/// Merges the games of `reading` that are studies, or `all` of them. Where the file has nothing
/// else, its `remarks` are added to what is said, and the studies are listed.
pub fn import(world: &mut World, reading: &Reading, all: bool, remarks: Option<Vec<String>>) {
    let games = (reading.games.iter().map(|it| &it.record)).zip(&reading.annotations);
    let games = games.filter(|(record, notes)| all || Study::is_one(record) || !notes.is_empty());
    let (total, now) = (
        games.clone().count(),
        world.resource::<Device>().now().as_secs(),
    );
    if total == 0 && remarks.is_none() {
        return;
    }
    let read = games.filter_map(|(record, notes)| Study::read(record, notes, now));
    let (studies, cut): (Vec<_>, Vec<usize>) = read.unzip();
    let too_long = total - studies.len();
    let (studies, too_many) = world
        .resource::<Saves>()
        .read(|library| library.sift(studies));
    let listed = remarks.is_some().then_some(Screen::Study);
    merge(
        world,
        Backup::of_studies(studies),
        listed,
        move |words, merged| {
            let counts = [
                ("import-studies", merged.studies.added),
                ("import-studies-known", merged.studies.known),
                ("import-studies-cut", cut.iter().sum()),
                ("import-studies-long", too_long),
                ("import-studies-many", too_many),
                ("import-studies-no-space", merged.studies.left_out),
            ];
            let (most, moves) = (Study::MOST_IMPORTED, Study::MAX_MOVES);
            let counts = counts.into_iter().filter(|&(_, count)| count > 0);
            let counts = counts
                .map(|(id, count)| say!(words, id, count = count, most = most, moves = moves));
            counts.chain(remarks.into_iter().flatten()).collect()
        },
    );
}
