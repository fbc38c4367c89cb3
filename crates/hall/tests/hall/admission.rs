//! Who is let in, what each device may say, and how a hall ends.

use std::time::Duration;

use mangala_hall::{MAX_VISITORS, Peer, Teacher, VisitorStage};
use mangala_rules::{Side, Verdict};
use mangala_tournament::{Table, TableScore};

use crate::class::{Class, Pupil};

fn stage(class: &Class, pupil: usize) -> &VisitorStage {
    &class.pupils[pupil].visitor.stage
}

fn first_table(class: &Class) -> Table {
    class.tournament.rounds()[0][0].clone()
}

fn report(class: &mut Class, pupil: usize, verdict: Verdict) -> (Option<TableScore>, bool) {
    let table = first_table(class).id;
    let visitor = &mut class.pupils[pupil].visitor;
    visitor.sit_at(table);
    visitor.follow(table, None, None, Some(TableScore::Whole(verdict)));
    let table = first_table(class.wait(2));
    (table.score, table.is_disputed())
}

#[test]
fn a_new_device_sees_no_name_and_takes_none_until_it_is_let_in() {
    let mut class = Class::new(2, 4, 12, 1);
    let (choice, _) = class.tournament.free_names()[1];
    class.pupils[1].visitor.report.choice = Some(choice);
    class.wait(3);
    let peer = |pupil: &Pupil| Peer {
        key: pupil.key.clone(),
        sign: pupil.visitor.peer().unwrap().sign,
    };
    let peers = Vec::from_iter(class.pupils.iter().map(peer));
    assert_eq!(
        class.teacher.waiting(&class.tournament),
        Vec::from_iter(&peers)
    );

    class.let_in([0]).wait(2);
    assert!(matches!(stage(&class, 0), VisitorStage::Choosing { names, .. } if names.len() == 4));
    assert_eq!(stage(&class, 1), &VisitorStage::Waiting { is_late: false });
    assert!(class.tournament.pupil_statuses().is_empty());

    class.let_in([1]).wait(2);
    assert!(matches!(stage(&class, 0), VisitorStage::Choosing { names, .. } if names.len() == 3));
    let second = class.tournament.players()[1].id;
    class.tournament.unlink_device(second);
    class.has_update = true;
    assert_eq!(
        stage(class.wait(2), 1),
        &VisitorStage::Waiting { is_late: false }
    );
}

#[test]
fn joining_closes_at_the_first_pairing_and_a_latecomer_can_be_let_in() {
    let mut class = Class::new(1, 4, 12, 1);
    assert_eq!(
        stage(class.pair(), 0),
        &VisitorStage::Waiting { is_late: true }
    );
    assert!(class.gather().pupils[0].visitor.entry().is_some());
}

#[test]
fn a_thousand_of_the_longest_names_arrive_under_loss() {
    let mut class = Class::new(2, 1000, 80, 1);
    class.loss = 0.1;
    class.wait(8).let_in(0..2).wait(40).pick(0);
    assert!(class.wait(8).pupils[0].visitor.entry().is_some());
    assert!(matches!(stage(&class, 1), VisitorStage::Choosing { names, .. } if names.len() == 999));
}

#[test]
fn strangers_cannot_keep_a_pupil_out() {
    let mut class = Class::new(MAX_VISITORS as u8 + 1, 4, 12, 1);
    class.pupils[0].wakes_at = Duration::from_secs(5);
    class.wait(8);
    assert_eq!(
        (stage(&class, 0), class.visitors.count()),
        (&VisitorStage::Outside, MAX_VISITORS)
    );
    assert!(matches!(
        stage(class.let_in([0]).wait(4), 0),
        VisitorStage::Choosing { .. }
    ));
    assert_eq!(class.visitors.count(), MAX_VISITORS);
}

#[test]
fn a_result_needs_both_players_and_the_teacher_has_the_last_word() {
    let mut class = Class::new(4, 4, 12, 1);
    let table = first_table(class.gather().pair());
    let players = class.tournament.players();
    assert_eq!(table.south, players[0].id);
    assert_eq!(table.north, Some(players[2].id));
    assert_eq!(report(&mut class, 0, Verdict::Win), (None, false));
    assert_eq!(
        report(&mut class, 1, Verdict::Win),
        (None, false),
        "it is not their table"
    );
    assert_eq!(report(&mut class, 2, Verdict::Loss), (None, true));

    let ruling = Some(TableScore::Forfeit(Some(Side::North)));
    class.tournament.enter(table.id, ruling);
    class.pupils[2].visitor.report.score = None;
    assert_eq!(report(&mut class, 2, Verdict::Win).0, ruling);
}

#[test]
fn whoever_leaves_a_match_has_lost_it() {
    let mut class = Class::new(4, 4, 12, 1);
    let table = first_table(class.gather().pair()).id;
    let visitor = &mut class.pupils[2].visitor;
    visitor.sit_at(table);
    visitor.concede(table);
    assert!(visitor.fixture().is_none());
    assert_eq!(
        first_table(class.wait(2)).score,
        Some(TableScore::Whole(Verdict::Win))
    );
}

#[test]
fn a_pupil_who_sleeps_through_the_end_hears_the_result_and_that_it_is_over() {
    let mut class = Class::new(2, 2, 12, 1);
    let table = first_table(class.gather().pair()).id;
    class.pupils[1].wakes_at = class.now() + Duration::from_secs(60);
    class
        .tournament
        .enter(table, Some(TableScore::Whole(Verdict::Loss)));
    class
        .visitors
        .close(Teacher::final_messages(&class.tournament));
    assert!(class.wait(30).pupils[0].visitor.is_over && !class.visitors.is_done());
    let sleeper = &class.wait(40).pupils[1].visitor;
    assert!(sleeper.is_over && sleeper.entry().unwrap().place == [1, 2].into());
    assert!(class.visitors.is_done());
}
