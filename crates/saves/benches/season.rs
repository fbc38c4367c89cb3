//! Times what a teacher of 40 classes of 40 waits for, beside one who has a single class.

use std::time::Instant;

use mangala_class::{Answer, Class, HomeworkId, Outcome, Season, Task};
use mangala_rules::{Terms, Variant, Verdict};
use mangala_saves::{
    ChangeId, DirectedTournament, Document, Library, Memory, SavedClass, Stamp, TournamentId,
};
use mangala_tournament::{ClassId, Entrant, PupilId, System, TableScore, Tournament};

const PUPILS: u16 = 40;
/// Each has a homework of ten puzzles that all have answered, and a tournament.
const WEEKS: u64 = 4;

fn add_class(library: &mut Library, id: u64) {
    let entrants = Vec::from_iter((1..=PUPILS).map(|number| Entrant {
        pupil: Some(PupilId {
            class: ClassId(id),
            number,
        }),
        ..format!("Pupil {number}").into()
    }));
    let mut class = Class::default();
    class.add_all(entrants.clone()).expect("there is room");
    for week in (0..WEEKS).map(|week| id * WEEKS + week) {
        let (homework, puzzles) = (HomeworkId(week), vec!["mangala-100".into(); 10]);
        class.set_homework(
            Task {
                id: homework,
                puzzles,
                ..Task::default()
            },
            (1..=PUPILS).collect(),
        );
        for number in 1..=PUPILS {
            let outcomes = vec![Outcome::default().solved(); 10];
            class
                .take_answer(&Answer {
                    homework,
                    number,
                    outcomes,
                })
                .expect("it is this class's");
        }
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        tournament.add_all(entrants.clone()).expect("there is room");
        while tournament.pair_next_round().is_ok() {
            for table in tournament.rounds()[tournament.rounds().len() - 1].clone() {
                tournament.enter(table.id, Some(TableScore::Whole(Verdict::Win)));
            }
        }
        library.store(&DirectedTournament::new(
            Stamp::new(TournamentId(week)),
            tournament,
        ));
    }
    library.store(&SavedClass {
        stamp: Stamp::new(ClassId(id)),
        class,
    });
}

fn main() {
    for classes in [1, 40] {
        let mut library = Library::new(Box::new(Memory::default()));
        (0..classes).for_each(|id| add_class(&mut library, id));

        let start = Instant::now();
        let all = library.documents::<SavedClass>();
        let listing = start.elapsed();

        let start = Instant::now();
        std::hint::black_box(Season::of(
            library.season().iter().map(|own| &own.tournament),
        ));
        let rating = start.elapsed();

        let start = Instant::now();
        let before = library.latest(&all[0]);
        let mut after = before.clone();
        after.class.remove(1);
        after.revise(&before, ChangeId(1), 1);
        library.store(&after);
        let saving = start.elapsed();
        println!(
            "{classes} classes: list {listing:.1?}, ratings {rating:.1?}, a change {saving:.1?}"
        );
    }
}
