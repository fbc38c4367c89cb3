//! Studies and training: saved as they change, and lost to no other window, full disk or new phone.

mod support;

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};
use support::{TODAY, backup, carry, device, merge};

use mangala_coach::{Adviser, Answer, Review, puzzle};
use mangala_engine::{Level, Stop};
use mangala_rules::{Game, GameTree, Pit, Side, Variant, parse_moves};
use mangala_saves::{
    Backup, Document, Finished, Library, Matchup, Memory, Opponent, Stamp, Storage, StorageReport,
    Study, StudyId, StudyImport, Training,
};

fn study(lines: &[&str]) -> Study {
    let mut tree = GameTree::new(&Game::new(Variant::Kalah));
    (lines.iter()).for_each(|line| tree.add(&parse_moves(line).unwrap()).unwrap());
    Study::new(Stamp::new(StudyId(7)), tree)
}

/// Changes `study`, and stores it.
fn edit(library: &mut Library, study: &mut Study, change: impl FnOnce(&mut Study)) {
    let before = study.clone();
    change(study);
    study.revise(&before, support::change_id(), 1);
    library.store(study);
}

fn line(moves: &str) -> Vec<Pit> {
    parse_moves(moves).unwrap()
}

fn read(file: &str) -> Vec<Study> {
    let reading = mangala_records::read_text(file).unwrap();
    let games = reading.games.iter().zip(&reading.annotations);
    Vec::from_iter(games.map(|(game, notes)| Study::read(&game.record, notes, 9).unwrap().study))
}

fn trees(library: &mut Library) -> Vec<GameTree> {
    Vec::from_iter(
        library
            .documents::<Study>()
            .into_iter()
            .map(|study| study.tree),
    )
}

#[test]
fn two_windows_changes_make_one_study_unless_they_clash() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Library::new(Box::new(memory.clone())));
    let [mut first, mut second] = [(); 2].map(|()| study(&["CFa", "E"]));
    one.store(&first);
    edit(&mut one, &mut first, |study| study.tree.delete(&line("E")));
    edit(&mut other, &mut second, |study| {
        study.tree.add(&line("CDb")).unwrap()
    });
    assert_eq!(other.take_reports(), [StorageReport::ChangedElsewhere]);
    assert_eq!(trees(&mut one), [study(&["CFa", "CDb"]).tree]);

    (first, second) = (one.latest(&first), other.latest(&second));
    edit(&mut one, &mut first, |study| study.set_title("Mine"));
    assert_eq!(memory.keys("studies").unwrap().len(), 1);
    edit(&mut other, &mut second, |study| study.set_title("Yours"));
    assert_eq!(other.take_reports(), [StorageReport::Clashed]);
    let copies = one.documents::<Study>();
    let labels = copies.iter().map(|study| (study.title(), study.stamp.copy));
    assert!(labels.eq([(Some("Mine"), Some(1)), (Some("Yours"), Some(2))]));

    one.delete_document(&copies[0]);
    assert_eq!(one.documents::<Study>(), [second]);
}

#[test]
fn a_line_that_one_device_deletes_and_another_extends_is_a_clash() {
    let [mut one, mut other] = [(); 2].map(|()| device());
    edit(&mut one, &mut study(&["CFa", "E"]), |study| {
        study.tree.delete(&line("E"))
    });
    edit(&mut other, &mut study(&["CFa", "E"]), |study| {
        study.tree.add(&line("Ea")).unwrap()
    });
    assert_eq!(carry(&mut other, &mut one).clashes, 1);
    assert_eq!(
        trees(&mut one),
        [study(&["CFa"]).tree, study(&["CFa", "Ea"]).tree]
    );
}

#[derive(Clone, Default)]
struct Fillable(Memory, Arc<AtomicBool>);

impl Storage for Fillable {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(key)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        match self.1.load(Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.0.write(key, text),
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.0.remove(key)
    }

    fn keys(&self, collection: &str) -> io::Result<Vec<String>> {
        self.0.keys(collection)
    }
}

#[test]
fn a_study_that_the_storage_refuses_waits_until_there_is_room() {
    let storage = Fillable::default();
    let mut library = Library::new(Box::new(storage.clone()));
    let mut own = study(&["C"]);
    library.store(&own);
    storage.1.store(true, Relaxed);
    for moves in ["A", "B"] {
        edit(&mut library, &mut own, |study| {
            study.tree.add(&line(moves)).unwrap()
        });
    }
    let latest = [study(&["C", "A", "B"]).tree];
    assert!(library.is_failing() && trees(&mut library) == latest);
    storage.1.store(false, Relaxed);
    library.retry_writes();
    assert!(!library.is_failing() && trees(&mut Library::new(Box::new(storage))) == latest);
}

#[test]
fn a_merge_that_the_storage_refuses_costs_nothing_and_says_so() {
    let storage = Fillable::default();
    let mut own = study(&["C"]);
    let mut library = Library::new(Box::new(storage.clone()));
    library.store(&own);
    storage.1.store(true, Relaxed);
    edit(&mut device(), &mut own, |study| study.set_title("Later"));
    let merged = merge(&mut library, &Backup::of_studies([own]));
    assert_eq!((merged.studies.left_out, merged.is_whole), (1, false));
    assert!(library.documents::<Study>() == [study(&["C"])] && !library.is_failing());
}

#[test]
fn a_study_comes_back_from_its_record_as_a_state_of_itself() {
    let mut library = device();
    let mut own = study(&["CFa", "CDb", "A"]);
    edit(&mut library, &mut own, |study| study.set_title("Açılış"));
    let earlier = own.write();
    edit(&mut library, &mut own, |study| {
        study.set_title("Açılış \"1\"");
        study.tree.set_comment(&[], "Start");
        study.tree.set_comment(&line("CD"), "{a}  b)\n[c]");
        study.tree.delete(&line("A"));
    });
    assert_eq!(read(&own.write()), std::slice::from_ref(&own));
    let mut other = device();
    for (file, added) in [(&earlier, 1), (&own.write(), 1), (&earlier, 0)] {
        assert_eq!(
            merge(&mut library, &Backup::of_studies(read(file)))
                .studies
                .known,
            1
        );
        assert_eq!(
            merge(&mut other, &Backup::of_studies(read(file)))
                .studies
                .added,
            added
        );
    }
    assert_eq!(other.documents::<Study>(), [own]);
}

#[test]
fn importing_again_brings_the_studies_that_were_left_out() {
    let record = |number| format!("[Variant \"Kalah\"]\n[Event \"{number}\"]\n1. A *\n");
    let file = String::from_iter((0..Study::MOST_IMPORTED + 50).map(record));
    let mut library = device();
    for expected in [(Study::MOST_IMPORTED, 50), (50, 0), (0, 0)] {
        let StudyImport { studies, left_out } = library.prepare_import(read(&file));
        let added = merge(&mut library, &Backup::of_studies(studies))
            .studies
            .added;
        assert_eq!((added, left_out), expected);
    }
}

/// A game in which the player threw a win away on the first move, and its review.
fn blunder() -> (Finished, Review) {
    let puzzle = puzzle("kalah-3").unwrap();
    let mut game = puzzle.game();
    let wrong = game.legal_moves().find(|&pit| pit != puzzle.answer());
    game.play(wrong.unwrap()).unwrap();
    let mut review = Review::new(game.clone());
    while let Some(question) = review.next_question()
        && let Answer::Assessment(assessment) = Adviser::new().answer(&question, &Stop::default())
    {
        review.record(assessment);
    }
    let finished = Finished {
        ended_at: 1,
        played: Some(Matchup {
            side: Side::South,
            opponent: Opponent::Computer(Level::ALL[0]),
        }),
        tags: Vec::new(),
        set: game.into(),
    };
    (finished, review)
}

#[test]
fn a_missed_mistake_returns_after_a_day_a_week_and_a_month() {
    let mut training = Training::default();
    let (game, review) = blunder();
    assert!(training.lacks(&game));
    (0..2).for_each(|_| training.learn(&game.findings(&review).unwrap()));
    let [mistake] = &training.due(TODAY)[..] else {
        panic!("{training:?}")
    };
    assert!(!training.lacks(&game) && training.sight()[0].1.missed == 1);

    let mut found_at_once = training.clone();
    found_at_once.practise(mistake, true, TODAY);
    assert!((0..99).all(|later| found_at_once.due(TODAY + later).is_empty()));

    training.practise(mistake, false, TODAY);
    training.practise(mistake, true, TODAY);
    let is_tried = |&later: &u32| {
        let is_due = !training.due(TODAY + later).is_empty();
        training.practise(mistake, true, TODAY + later);
        is_due
    };
    assert_eq!(Vec::from_iter((0..99).filter(is_tried)), [1, 8, 38]);
}

#[test]
fn a_backup_carries_both_and_a_second_restore_changes_nothing() {
    let [mut old, mut new] = [(); 2].map(|()| device());
    let (game, review) = blunder();
    old.store(&study(&["C"]));
    old.update(|training: &mut Training| {
        training.learn(&game.findings(&review).unwrap());
        training.count(puzzle("kalah-1").unwrap(), true);
    });
    let backup = backup(&mut old);
    assert!(merge(&mut new, &backup).is_whole);
    assert_eq!(new.documents::<Study>(), old.documents::<Study>());
    assert_eq!(new.load::<Training>(), old.load::<Training>());

    edit(&mut new, &mut study(&["C"]), |study| {
        study.set_title("Later")
    });
    new.update(|training: &mut Training| {
        training.practise(&training.due(TODAY)[0].clone(), true, TODAY)
    });
    let before = new.backup();
    merge(&mut new, &backup);
    assert_eq!(new.backup(), before);
}

#[test]
fn puzzles_tried_on_two_devices_all_count_in_one_rating() {
    let [mut one, mut other] = [(); 2].map(|()| device());
    for (library, ids) in [
        (&mut one, ["kalah-1", "kalah-2"]),
        (&mut other, ["kalah-2", "kalah-3"]),
    ] {
        library.update(|training: &mut Training| {
            ids.iter()
                .for_each(|id| training.count(puzzle(id).unwrap(), true))
        });
    }
    let from_one = backup(&mut one);
    carry(&mut other, &mut one);
    merge(&mut other, &from_one);
    let [first, second] =
        [one, other].map(|mut library| library.load::<Training>().rating(Variant::Kalah));
    assert_eq!((first.puzzles(), first), (3, second));
}

#[test]
fn a_deleted_games_mistakes_go_with_it_and_come_back_with_it() {
    let mut library = device();
    let (mut game, review) = blunder();
    game.set.forfeit = Some(mangala_rules::Forfeit::Resigned(Side::South));
    library.archive(game.clone());
    library.update(|training: &mut Training| training.learn(&game.findings(&review).unwrap()));
    let file = backup(&mut library);
    let before = library.load::<Training>();
    library.clear_history();
    assert_eq!(library.load::<Training>(), Training::default());
    merge(&mut library, &file);
    assert_eq!(
        (library.load::<Training>().due(TODAY).len(), library.load()),
        (1, before)
    );
}
