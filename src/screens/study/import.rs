//! Takes records with comments or variations in as studies.

use mangala_records::Reading;
use mangala_saves::{Stamp, Study};

use crate::{
    language::{Words, say},
    saving::Saves,
};

/// The most studies that one file adds.
const MOST_STUDIES: usize = 200;

/// Stores the games of `reading` that are studies, or `all` of them, and says what came of it.
pub fn import(words: &Words, saves: &Saves, reading: &Reading, now: u64, all: bool) -> Vec<String> {
    let games = (reading.games.iter().map(|it| &it.record)).zip(&reading.annotations);
    let games = games.filter(|(record, notes)| all || Study::is_one(record) || !notes.is_empty());
    let total = games.clone().count();
    let read = (0..)
        .zip(games.take(MOST_STUDIES))
        .filter_map(|(place, (record, notes))| {
            let (id, saved_at) = ((now as u32).wrapping_mul(1009).wrapping_add(place), now);
            Study::read(Stamp { id, saved_at }, record, notes)
        });
    let (studies, cut): (Vec<_>, Vec<usize>) = read.unzip();
    let adopted = saves.read(|library| library.adopt(studies));
    let count = |outcome| adopted.iter().filter(|&&it| it == outcome).count();
    let (added, known) = (count(Some(true)), count(Some(false)));
    let counts = [
        ("import-studies", added),
        ("import-studies-known", known),
        ("import-studies-cut", cut.iter().sum()),
        ("import-studies-left", total - added - known),
    ];
    let (most, moves) = (MOST_STUDIES, Study::MAX_MOVES);
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    Vec::from_iter(
        counts.map(|(id, count)| say!(words, id, count = count, most = most, moves = moves)),
    )
}
