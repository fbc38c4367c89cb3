//! Plays every lesson against the rules, and holds its words to what happens.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};
use mangala_coach::{Lesson, Miss, Rule, Task, Tip, lessons};
use mangala_rules::{Capture, Ending, Game, IllegalMove, Pit, Place, Side, Step, Variant};

const ENGLISH: &str = include_str!("../../../assets/locales/en/lessons.ftl");
const TURKISH: &str = include_str!("../../../assets/locales/tr/lessons.ftl");

fn all_lessons() -> impl Iterator<Item = &'static Lesson> {
    Variant::ALL.into_iter().flat_map(lessons)
}

fn all_tasks() -> impl Iterator<Item = &'static Task> {
    all_lessons().flat_map(|lesson| &lesson.tasks)
}

fn messages(file: &str) -> BTreeMap<&str, &str> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(file).expect("valid Fluent").body {
        if let Entry::Message(message) = entry {
            let [PatternElement::TextElement { value }] = message.value.unwrap().elements[..]
            else {
                panic!("{} is not plain text", message.id.name);
            };
            assert_eq!(messages.insert(message.id.name, value), None);
        }
    }
    messages
}

fn numbers(text: &str) -> BTreeSet<u8> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The steps of `pit`, and the game after it and the scripted reply.
fn play(task: &Task, pit: Pit) -> Result<(Vec<Step>, Game), IllegalMove> {
    let mut game = task.game();
    let steps = game.play(pit)?;
    for &reply in &task.reply {
        assert_eq!(reply.side(), Side::North);
        game.play(reply)?;
    }
    Ok((steps, game))
}

/// The games that each legal move leads to.
fn followers(game: &Game) -> impl Iterator<Item = (Vec<Step>, Game)> {
    game.legal_moves().map(|pit| {
        let mut after = game.clone();
        (after.play(pit).unwrap(), after)
    })
}

/// How many extra turns South can earn on end, counting the one that led to `game`.
fn run(game: &Game) -> Option<usize> {
    let longest = || followers(game).filter_map(|(_, after)| run(&after)).max();
    (game.turn() == Some(Side::South)).then(|| 1 + longest().unwrap_or(0))
}

/// The most that North can capture in the turn that they have in `game`.
fn at_stake(game: &Game) -> u8 {
    let taken = |(steps, after): (Vec<Step>, Game)| Step::captured(&steps).max(at_stake(&after));
    match game.turn() {
        Some(Side::North) => followers(game).map(taken).max().unwrap(),
        _ => 0,
    }
}

fn is_won_by(side: Side, game: &Game) -> bool {
    let mut results = followers(game).map(|(_, after)| is_won_by(side, &after));
    match game.outcome() {
        Some(outcome) => outcome.winner() == Some(side),
        None if game.turn() == Some(side) => results.any(|is_won| is_won),
        None => results.all(|is_won| is_won),
    }
}

fn shows_its_rule(task: &Task, pit: Pit) -> bool {
    let Ok((steps, end)) = play(task, pit) else {
        return false;
    };
    let held = task.position.seeds(pit);
    let left = end.positions()[1].seeds(pit);
    let drops_in = |place: Place| steps.contains(&Step::Drop(place));
    let pits_taken = |by| {
        let is_taken = |step: &&Step| matches!(step, Step::Capture { rule, .. } if *rule == by);
        steps.iter().filter(is_taken).count()
    };
    let won = end
        .outcome()
        .filter(|outcome| outcome.winner() == Some(Side::South));
    let ending = won.map(|outcome| outcome.ending());
    let shape = task.variant.shape();
    let [first, last] = [shape.pits().next(), shape.pits().last()].map(Option::unwrap);
    let [south, north] = Side::ALL.map(Place::Store);
    match task.shows {
        Rule::LeaveOne => held > 1 && left == 1,
        Rule::SingleStone => held == 1 && left == 0 && drops_in(shape.next(pit).into()),
        Rule::TakeAll => held > 1 && left == 0,
        Rule::OwnStore => drops_in(south) && Step::landing(&steps).unwrap().side() == Side::North,
        Rule::SkipStore => drops_in(last.into()) && drops_in(first.into()) && !drops_in(north),
        Rule::SkipOrigin => held >= 12 && left == 0,
        Rule::ExtraTurn => steps.contains(&Step::ExtraTurn(Side::South)),
        Rule::EvenCapture => pits_taken(Capture::Even) == 1,
        Rule::EmptyPitCapture => pits_taken(Capture::EmptyPit) == 2,
        Rule::TwoOrThree => pits_taken(Capture::TwoOrThree) == 1,
        Rule::Chain => pits_taken(Capture::TwoOrThree) > 1,
        Rule::Feeding => {
            let is_refused = |other| task.game().check(other) == Err(IllegalMove::MustFeed);
            shape.row(Side::South).any(is_refused) && end.position().row(Side::North) > 0
        }
        Rule::GrandSlam => steps.contains(&Step::GrandSlam),
        Rule::EmptyRow => matches!(ending, Some(Ending::EmptyRow(_))),
        Rule::Majority => ending == Some(Ending::Majority(Side::South)),
        Rule::NoMove => ending == Some(Ending::NoMove(Side::South)),
        Rule::NoReply => ending == Some(Ending::NoMove(Side::North)),
        Rule::Lap => usize::from(held) > shape.pits().count() && left == 2,
        Rule::Tuzdyk => end.position().tuzdyk(Side::South) != task.position.tuzdyk(Side::South),
        Rule::Collection => steps.iter().any(|step| {
            matches!(
                step,
                Step::Collect {
                    to: Side::South,
                    ..
                }
            )
        }),
        Rule::LongestRun => run(&end).is_some_and(|run_on| Some(run_on + 1) == run(&task.game())),
        Rule::Guard => end.turn() == Some(Side::North) && at_stake(&end) == 0,
        Rule::Race => is_won_by(Side::South, &end),
    }
}

#[test]
fn each_task_accepts_the_pit_it_points_at_or_every_pit_that_shows_its_rule() {
    let english = messages(ENGLISH);
    for task in all_tasks() {
        let id = &task.instruction;
        assert_eq!(task.game().turn(), Some(Side::South), "{id}");
        assert_eq!(task.position.total(), task.variant.start().total(), "{id}");
        let words = english[id.as_str()].to_lowercase();
        assert_eq!(words.contains("marked"), task.is_pointed, "{id}");
        let is_asked = |pit: &Pit| !task.is_pointed || *pit == task.accepted[0];
        let right: Vec<Pit> = (task.variant.shape().row(Side::South))
            .filter(|pit| shows_its_rule(task, *pit) && is_asked(pit))
            .collect();
        assert!(!right.is_empty(), "{id} shows no {:?}", task.shows);
        assert_eq!(task.accepted, right, "{id}");
    }
}

#[test]
fn the_figures_in_the_praise_are_those_of_the_move() {
    let english = messages(ENGLISH);
    for task in all_tasks() {
        for &pit in &task.accepted {
            let (steps, end) = play(task, pit).unwrap();
            let figures: BTreeSet<u8> = match end.outcome() {
                Some(outcome) => Side::ALL.map(|side| outcome.score(side)).into(),
                None => Some(Step::captured(&steps))
                    .into_iter()
                    .filter(|&n| n > 0)
                    .collect(),
            };
            assert_eq!(
                numbers(english[task.success.as_str()]),
                figures,
                "{}",
                task.success
            );
        }
    }
}

#[test]
fn both_languages_have_just_the_messages_needed_with_the_same_figures() {
    let titles = all_lessons().map(|lesson| &lesson.title);
    let words = all_tasks().flat_map(|task| [&task.instruction, &task.success]);
    let mut needed: Vec<&str> = titles.chain(words).map(String::as_str).collect();
    needed.sort_unstable();
    let english = messages(ENGLISH);
    let turkish = messages(TURKISH);
    for language in [&english, &turkish] {
        assert_eq!(language.keys().copied().collect::<Vec<_>>(), needed);
        for (id, text) in language {
            assert!(text.chars().count() <= 110, "{id} is too long for a phone");
            assert_eq!(numbers(text), numbers(english[id]), "{id}");
        }
    }
}

#[test]
fn ids_are_stable() {
    let ids = |variant| {
        let prefix = format!("{variant}-");
        let topic = |lesson: &'static Lesson| lesson.id.strip_prefix(&prefix).unwrap();
        lessons(variant)
            .iter()
            .map(topic)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        ids(Variant::Mangala),
        "sowing extra-turn even-capture empty-pit ending run guard counting race"
    );
    assert_eq!(
        ids(Variant::Kalah),
        "sowing extra-turn empty-pit ending run guard counting race"
    );
    assert_eq!(
        ids(Variant::Oware),
        "sowing capture chain feeding grand-slam ending guard counting"
    );
    assert_eq!(
        ids(Variant::Togyzkumalak),
        "sowing even-capture tuzdyk tuzdyk-limits ending guard counting race"
    );
    assert_eq!(
        ids(Variant::Bestemshe),
        "sowing even-capture ending guard counting race"
    );
}

#[test]
fn every_wrong_move_has_a_reason_that_the_board_bears_out() {
    for task in all_tasks() {
        for pit in task.game().legal_moves().filter(|&pit| !task.accepts(pit)) {
            let mut game = task.game();
            let steps = game.play(pit).unwrap();
            let landing = Step::landing(&steps).unwrap();
            let (seeds, row) = match landing {
                Place::Pit(last) => (game.position().seeds(last), Some(last.side())),
                Place::Store(_) => (0, None),
            };
            let is_true = match task.miss(pit) {
                Miss::OtherPit => task.is_pointed,
                Miss::NotInStore => row.is_some(),
                Miss::NotInTheirRow => row != Some(Side::North),
                Miss::NotInOwnRow => row != Some(Side::South),
                Miss::Odd(count) => count == seeds && count % 2 == 1,
                Miss::NotTwoOrThree(count) => count == seeds && !matches!(count, 2 | 3),
                Miss::NotThree(count) => count == seeds && count != 3 && count > 0,
                Miss::CannotClaim => seeds == 3 && row == Some(Side::North),
                Miss::LeavesReply => game.turn() == Some(Side::North),
                Miss::NotEmpty => seeds > 1,
                Miss::NothingOpposite => seeds == 1 && Step::captured(&steps) == 0,
                Miss::GrandSlam => steps.contains(&Step::GrandSlam),
                Miss::OtherCapture(count) => count == Step::captured(&steps),
                Miss::ShorterRun => row.is_none(),
                Miss::Unguarded(count) => count > 0 && count == at_stake(&game),
                Miss::LosesRace => is_won_by(Side::North, &game),
            };
            assert!(is_true, "{} {pit}: {:?}", task.instruction, task.miss(pit));
        }
    }
}

#[test]
fn a_tip_puts_a_capture_before_an_extra_turn_and_that_before_a_threat() {
    let tip = |position: &str| {
        Tip::of(&Game::from_position(
            Variant::Mangala,
            position.parse().unwrap(),
        ))
    };
    assert_eq!(tip("2-2-2-4-2-2-5-2-2-2-2-2-0-0-S"), Some(Tip::ExtraTurn));
    assert_eq!(tip("2-2-2-4-2-3-5-2-2-2-2-2-0-0-S"), Some(Tip::Capture(6)));
    assert_eq!(
        tip("3-2-2-2-4-4-2-2-2-2-2-3-0-0-S"),
        Some(Tip::Threat("A".parse().unwrap()))
    );
}
