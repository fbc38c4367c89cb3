//! Studies and training: saved as they change, and lost to no other window, full disk or new phone.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use mangala_coach::{Adviser, Answer, Review, puzzle};
use mangala_engine::{Level, Stop};
use mangala_rules::{Game, GameTree, Side, Variant, parse_moves};
use mangala_saves::{Backup, Finished, Library, Memory, Opponent, Stamp, Storage, Study, Training};

const TODAY: u32 = 20_000;

fn study(lines: &[&str]) -> Study {
    let mut tree = GameTree::new(&Game::new(Variant::Kalah));
    (lines.iter()).for_each(|line| tree.add(&parse_moves(line).unwrap()).unwrap());
    let saved_at = lines.len() as u64;
    Study::new(Stamp { id: 7, saved_at }, tree)
}

fn trees(library: &mut Library) -> Vec<GameTree> {
    Vec::from_iter(library.shelved::<Study>().into_iter().map(|it| it.tree))
}

#[test]
fn two_windows_that_change_one_study_both_keep_theirs() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Library::new(Box::new(memory.clone())));
    one.shelve(&study(&["C"]));
    other.take_down(&study(&["C"]));
    one.shelve(&study(&["C", "A"]));
    other.shelve(&study(&["C", "B", "D"]));
    other.shelve(&study(&["C", "B", "D", "E"]));
    assert_eq!(
        trees(&mut one),
        [study(&["C", "B", "D", "E"]).tree, study(&["C", "A"]).tree]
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

    fn keys(&self, shelf: &str) -> io::Result<Vec<String>> {
        self.0.keys(shelf)
    }
}

#[test]
fn a_study_that_the_storage_refuses_waits_until_there_is_room() {
    let storage = Fillable::default();
    let mut library = Library::new(Box::new(storage.clone()));
    library.shelve(&study(&["C"]));
    storage.1.store(true, Relaxed);
    library.shelve(&study(&["C", "A"]));
    library.shelve(&study(&["C", "A", "B"]));
    let latest = [study(&["C", "A", "B"]).tree];
    assert!(library.is_failing() && trees(&mut library) == latest);
    storage.1.store(false, Relaxed);
    library.catch_up();
    assert!(!library.is_failing() && trees(&mut Library::new(Box::new(storage))) == latest);
}

#[test]
fn a_study_comes_back_from_its_record_and_is_not_added_twice() {
    let mut own = study(&["CFa", "CDb", "A"]);
    own.set_title("Açılış \"1\"");
    own.tree.set_comment(&[], "Start");
    let reading = mangala_records::read_each(Study::write(&[own.clone()]).as_bytes()).unwrap();
    let (record, stamp) = (&reading.games[0].record, Stamp { id: 1, saved_at: 9 });
    let (read, cut) = Study::read(stamp, record, &reading.annotations[0]).unwrap();
    assert!(Study::is_one(record) && cut == 0 && read.title() == own.title());

    let mut library = Library::new(Box::new(Memory::default()));
    library.shelve(&own);
    assert_eq!(
        library.adopt(vec![read, study(&["A", "B", "C", "D"])]),
        [Some(false), Some(true)]
    );
    assert_eq!(trees(&mut library).len(), 2);
}

/// A game in which the player threw a win away on the first move, and its review.
fn blunder() -> (Finished, Review) {
    let puzzle = puzzle("kalah-3").unwrap();
    let mut game = puzzle.game();
    let wrong = game.legal_moves().find(|&pit| pit != puzzle.answer());
    game.play(wrong.unwrap()).unwrap();
    let mut review = Review::new(game.clone());
    while let Some(question) = review.next_question()
        && let Answer::Assessment(it) = Adviser::new().answer(&question, &Stop::default())
    {
        review.record(it);
    }
    let finished = Finished {
        ended_at: 1,
        played: Some((Side::South, Opponent::Computer(Level::ALL[0]))),
        tags: Vec::new(),
        set: game.into(),
    };
    (finished, review)
}

#[test]
fn a_missed_mistake_returns_after_a_day_a_week_and_a_month() {
    let (mut training, (game, review)) = (Training::default(), blunder());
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
    let [mut old, mut new] = [(); 2].map(|()| Library::new(Box::new(Memory::default())));
    let (game, review) = blunder();
    old.shelve(&study(&["C"]));
    old.update(|training: &mut Training| {
        training.learn(&game.findings(&review).unwrap());
        training.count(puzzle("oware-1").unwrap(), true);
    });
    let backup = Backup::read(old.backup().write().unwrap().as_bytes()).unwrap();
    assert!(new.restore(backup.clone(), TODAY).is_whole);
    assert_eq!(new.shelved::<Study>(), old.shelved::<Study>());
    assert_eq!(new.load::<Training>(), old.load::<Training>());

    new.take_down(&study(&["C"]));
    new.shelve(&study(&["C", "A"]));
    new.update(|it: &mut Training| it.practise(&it.due(TODAY)[0].clone(), true, TODAY));
    let before = new.backup();
    new.restore(backup, TODAY);
    assert_eq!(new.backup(), before);
}
