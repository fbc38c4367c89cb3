//! Classes and homework: carried between devices, kept private, and deleted.

mod support;

use mangala_class::{Answer, Class, HomeworkId, Outcome, Task};
use mangala_rules::{Terms, Variant};
use mangala_saves::{
    DirectedTournament, Document, Folder, Library, ReceivedHomework, SavedClass, Split, Stamp,
    TournamentId,
};
use mangala_tournament::{ClassId, Entrant, PupilId, System, Tournament};
use support::{carry, change_id, device};

fn task(id: u64) -> Task {
    let puzzles = vec!["mangala-1".into(), "mangala-2".into()];
    Task {
        id: HomeworkId(id),
        puzzles,
        ..Task::default()
    }
}

fn class(id: u64, names: [&str; 2]) -> SavedClass {
    let mut class = Class::default();
    class.add_all(names.map(Entrant::from).into()).unwrap();
    class.set_homework(task(1), [1, 2].into());
    SavedClass {
        stamp: Stamp::new(ClassId(id)),
        class,
    }
}

/// The first `solved` puzzles are.
fn answer(number: u16, solved: usize) -> Answer {
    let mut outcomes = vec![Outcome::default(); 2];
    outcomes[..solved].fill(Outcome::default().solved());
    Answer {
        homework: HomeworkId(1),
        number,
        outcomes,
    }
}

/// Changes the device's only document of its kind.
fn edit<T: Document>(library: &mut Library, change: impl FnOnce(&mut T)) {
    let before = only::<T>(library);
    let mut after = before.clone();
    change(&mut after);
    after.revise(&before, change_id(), 1);
    library.store(&after);
}

fn only<T: Document>(library: &mut Library) -> T {
    let mut all = library.documents();
    assert_eq!(all.len(), 1);
    all.remove(0)
}

/// Two devices that both have `document`.
fn two_with(document: &impl Document) -> [Library; 2] {
    let [mut one, mut other] = [device(), device()];
    one.store(document);
    carry(&mut one, &mut other);
    [one, other]
}

#[test]
fn what_two_devices_do_to_a_class_comes_together() {
    let [mut school, mut home] = two_with(&class(1, ["Ayşe", "Can"]));
    edit(&mut school, |SavedClass { class, .. }| {
        class.take_answer(&answer(1, 2)).unwrap();
        class.rename(2, "Can Işık").unwrap();
    });
    edit(&mut home, |SavedClass { class, .. }| {
        class.take_answer(&answer(1, 1)).unwrap();
        class.take_answer(&answer(2, 1)).unwrap();
        class.add_all(vec!["Ece".into()]).unwrap();
        class.set_homework(task(2), [3].into());
    });
    assert_eq!(carry(&mut school, &mut home).classes.added, 1);
    carry(&mut home, &mut school);
    let both = only::<SavedClass>(&mut school).class;
    assert_eq!(both, only::<SavedClass>(&mut home).class);
    assert_eq!([both.name(2), both.name(3)], ["Can Işık", "Ece"]);
    let first = both.find_homework(HomeworkId(1)).unwrap();
    assert_eq!(first.answer(1).unwrap(), answer(1, 2).outcomes);
    assert_eq!((first.missing().count(), both.homework().len()), (0, 2));

    edit(&mut school, |SavedClass { class, .. }| {
        class.forget_answer(HomeworkId(1), 1)
    });
    carry(&mut home, &mut school);
    let class = only::<SavedClass>(&mut school).class;
    assert_eq!(class.find_homework(HomeworkId(1)).unwrap().answer(1), None);
}

#[test]
fn two_new_pupils_with_one_number_are_both_kept() {
    let [mut school, mut home] = two_with(&class(1, ["Ayşe", "Can"]));
    for (library, name) in [(&mut school, "Ece"), (&mut home, "Efe")] {
        edit(library, |SavedClass { class, .. }| {
            drop(class.add_all(vec![name.into()]))
        });
    }
    assert_eq!(carry(&mut school, &mut home).clashes, 1);
    let copies = home.documents::<SavedClass>();
    assert_eq!(
        Vec::from_iter(copies.iter().map(|own| own.class.name(3))),
        ["Efe", "Ece"]
    );
}

#[test]
fn homework_that_is_begun_on_two_devices_comes_together() {
    let [mut phone, mut tablet] = two_with(&ReceivedHomework::new(task(1)));
    let untried = Outcome::default();
    edit(&mut phone, |own: &mut ReceivedHomework| {
        own.outcomes = vec![untried.failed(), untried.solved()]
    });
    edit(&mut tablet, |own: &mut ReceivedHomework| {
        own.outcomes[0] = untried.failed().solved()
    });
    carry(&mut phone, &mut tablet);
    assert_eq!(
        only::<ReceivedHomework>(&mut tablet).outcomes,
        [untried.failed().solved(), untried.solved()]
    );
}

#[test]
fn a_class_stays_out_of_the_cloud_and_goes_with_all_that_names_its_pupils() {
    let phone = tempfile::tempdir().unwrap();
    let folder = |name| Folder::new(phone.path().join(name));
    let mut library = Library::new(Box::new(Split::new(folder("public"), folder("private"))));
    let classes = [class(1, ["Ayşe", "Can"]), class(2, ["Deniz", "Ece"])];
    for (id, taking_part) in [
        (1, &classes[..1]),
        (2, &classes[..]),
        (3, &classes[1..]),
        (4, &classes[..1]),
    ] {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        for saved in taking_part {
            library.store(saved);
            let entrant = |number| Entrant {
                pupil: Some(PupilId {
                    class: saved.stamp.id,
                    number,
                }),
                ..saved.class.name(number).into()
            };
            tournament.add_all([1, 2].map(entrant)).unwrap();
        }
        tournament.add_all((id == 4).then_some("Guest")).unwrap();
        tournament.pair_next_round().unwrap();
        library.store(&DirectedTournament::new(
            Stamp::new(TournamentId(id)),
            tournament,
        ));
    }
    let text = |library: &mut Library| library.backup().write().unwrap();
    assert!(!text(&mut Library::new(Box::new(folder("public")))).contains("Ayşe"));
    assert!(text(&mut library).contains("Ayşe"));

    let mut other = device();
    carry(&mut library, &mut other);
    library.delete_class(&classes[0]);
    let left = text(&mut library);
    assert!(!left.contains("Ayşe") && !left.contains("Can"), "{left}");
    let names = |own: DirectedTournament| {
        Vec::from_iter(
            own.tournament
                .players()
                .iter()
                .map(|player| player.name.clone()),
        )
    };
    let left = Vec::from_iter(library.season().into_iter().map(names));
    assert_eq!(
        left,
        [
            &["?", "? (2)", "Deniz", "Ece"][..],
            &["Deniz", "Ece"],
            &["?", "? (2)", "Guest"]
        ]
    );

    carry(&mut library, &mut other);
    let is_whole = |own: DirectedTournament| !names(own).contains(&"?".into());
    assert_eq!(
        Vec::from_iter(other.season().into_iter().map(is_whole)),
        [true; 4]
    );
}
