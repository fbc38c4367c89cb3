//! A class, its homework and its season.

use mangala_class::{
    Added, Answer, AnswerError, Class, HomeworkId, LinkError, Outcome, Season, Task,
};
use mangala_rules::{Side, Terms, Variant, Verdict};
use mangala_tournament::{
    ClassId, ClassList, Entrant, Grouping, PlayerError, PupilId, System, TableScore, Tournament,
};

const ID: HomeworkId = HomeworkId(u64::MAX - 7);

fn add(class: &mut Class, list: &str) -> Result<Added, PlayerError> {
    class.add_all(ClassList::read(list).unwrap().entrants().unwrap())
}

fn task() -> Task {
    let puzzles = ["mangala-3", "kalah-2", "mangala-9"]
        .map(String::from)
        .into();
    Task {
        id: ID,
        title: "Çift & #1 *ödev*".into(),
        day: 20_820,
        puzzles,
    }
}

fn class_with_homework() -> Class {
    let mut class = Class::default();
    add(&mut class, "Ayşe\nCan\nDeniz\nEce").unwrap();
    class.set_homework(task(), [1, 2, 3].into());
    class
}

/// For each puzzle, `x` is a wrong try, `?` a hint and `!` the right move.
fn answer(number: u16, puzzles: [&str; 3]) -> Answer {
    let step = |outcome: Outcome, letter| match letter {
        'x' => outcome.failed(),
        '?' => outcome.hinted(),
        _ => outcome.solved(),
    };
    let outcomes = puzzles.map(|steps| steps.chars().fold(Outcome::default(), step));
    Answer {
        homework: ID,
        number,
        outcomes: outcomes.into(),
    }
}

#[test]
fn a_list_that_comes_again_adds_only_what_is_new() {
    let mut class = Class::default();
    add(&mut class, "Name;Class\nAli;5-A\nAli;5-B\nCan;5-A").unwrap();
    class.remove(3);
    let added = add(
        &mut class,
        "Name;Class;Category\nAli;5/b;U12\nEce;5-A;u12\nAli;5-C;U10",
    );
    assert_eq!(added, Ok(Added { new: 2, known: 1 }));
    let pupils = class.pupils().iter();
    let pupils = pupils.map(|(&number, own)| {
        (
            number,
            own.name.as_str(),
            own.groups.get(Grouping::Category),
        )
    });
    assert_eq!(
        Vec::from_iter(pupils),
        [
            (1, "Ali", ""),
            (2, "Ali", "U12"),
            (4, "Ece", "U12"),
            (5, "Ali", "U10")
        ]
    );

    let before = class.clone();
    let crowd = (0..997).map(|number| Entrant::from(format!("P{number}")));
    assert_eq!(
        class.add_all(crowd.collect()),
        Err(PlayerError::TooMany(1000))
    );
    assert_eq!(
        class.add_all(vec!["Su".into(), " ".into()]),
        Err(PlayerError::BadName)
    );
    assert_eq!(class, before);
}

#[test]
fn a_solved_puzzle_keeps_its_tries() {
    let outcomes = answer(1, ["xx!x?", &"x".repeat(40), "?!"]).outcomes;
    let seen = outcomes
        .iter()
        .map(|own| (own.tries(), own.is_solved(), own.is_hinted()));
    assert_eq!(
        Vec::from_iter(seen),
        [(3, true, false), (15, false, false), (1, true, true)]
    );
}

#[test]
fn answers_come_to_the_same_in_any_order_and_however_often() {
    let answers = [
        answer(1, ["!", "x", ""]),
        answer(1, ["!", "xx!", "!"]),
        answer(2, ["x!", "?!", "!"]),
        answer(4, ["!", "x", ""]),
    ];
    let [mut one, mut other] = [(); 2].map(|()| class_with_homework());
    let mut take = |answer| one.take_answer(answer).unwrap();
    assert_eq!(
        [0, 1, 1, 0, 2, 3].map(|index| take(&answers[index])),
        [true, true, false, false, true, true]
    );
    answers
        .iter()
        .rev()
        .for_each(|answer| _ = other.take_answer(answer));
    assert_eq!(one, other);

    let homework = &one.homework()[0];
    assert_eq!(Vec::from_iter(homework.missing()), [3]);
    assert_eq!(
        (
            homework.hardest(),
            homework.misses(1),
            homework.pupils().len()
        ),
        (Some(1), 3, 4)
    );
    assert_eq!(
        one.take_answer(&answer(5, [""; 3])),
        Err(AnswerError::NoSuchPupil(5))
    );
    let stray = Answer {
        homework: HomeworkId(1),
        ..answer(1, ["!"; 3])
    };
    assert_eq!(one.take_answer(&stray), Err(AnswerError::OtherHomework));
    assert_eq!(Class::from_parts(&one.parts()), Some(other));
}

#[test]
fn an_answer_under_a_wrong_number_makes_way_once_it_is_forgotten() {
    let [own, stray] = [answer(1, ["x!", "", ""]), answer(1, ["!"; 3])];
    let mut class = class_with_homework();
    class.take_answer(&stray).unwrap();
    class.forget_answer(ID, 1);
    let mut class = Class::from_parts(&class.parts()).unwrap();
    assert_eq!(
        [&stray, &own].map(|answer| class.take_answer(answer)),
        [Ok(false), Ok(true)]
    );
    class.pardon(&stray);
    assert_eq!(class.take_answer(&stray), Ok(true));
}

#[test]
fn links_are_found_in_a_chat_and_one_that_is_cut_or_changed_is_known() {
    let [one, other] = [answer(1, ["!", "x", ""]), answer(300, ["!"; 3])];
    let link = one.to_string();
    let chat = format!(
        "[18:02] Ayşe: https://a.test/{link}.\r\n[18:03] Can: ödevim mangala://open{other}"
    );
    assert_eq!(Vec::from_iter(Answer::all_in(&chat)), [Ok(one), Ok(other)]);
    for end in Answer::FRAGMENT.len()..link.len() {
        let cut = Answer::all_in(&link[..end]).next();
        assert!(
            matches!(cut, Some(Err(LinkError::Cut | LinkError::Damaged))),
            "{end}"
        );
        let other_letter = if &link[end..=end] == "A" { "B" } else { "A" };
        let changed = format!("{}{other_letter}{}", &link[..end], &link[end + 1..]);
        assert!(
            Answer::all_in(&changed).all(|found| found.is_err()),
            "{changed}"
        );
    }

    let link = task().link();
    assert!(link.starts_with("?puzzle=mangala-3,kalah-2,mangala-9#homework="));
    assert_eq!(Task::find(&link, task().puzzles), Some(Ok(task())));
    assert_eq!(
        Task::find(&link, task().puzzles[1..].into()),
        Some(Err(LinkError::Damaged))
    );
}

#[test]
fn only_matches_that_were_played_move_a_rating() {
    let pupil = |number| PupilId {
        class: ClassId(1),
        number,
    };
    let duel = |score| {
        let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
        let entrant = |number| Entrant {
            pupil: Some(pupil(number)),
            ..Entrant::from("Ali")
        };
        tournament.add_all([1, 2, 3].map(entrant)).unwrap();
        tournament.pair_next_round().unwrap();
        tournament.enter(tournament.rounds()[0][0].id, Some(score));
        tournament
    };
    let scores = [
        TableScore::Whole(Verdict::Win),
        TableScore::Forfeit(Some(Side::South)),
        TableScore::Whole(Verdict::Loss),
    ];
    let season = Season::of(&scores.map(duel));
    // 16 points for a win between equals, and then 32 × 0.546 for the upset.
    let forms = [1, 2, 3].map(|number| season.form(pupil(number)));
    assert_eq!(
        forms.map(|form| (form.rating(), form.matches)),
        [(999, 2), (1001, 2), (1000, 0)]
    );
    let mut numbers = [1, 2, 3];
    season.sort(&mut numbers, |&number| Some(pupil(number)));
    assert_eq!(numbers, [2, 3, 1]);
}
