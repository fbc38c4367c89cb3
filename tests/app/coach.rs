//! Hints, puzzles, review and history.

use bevy::prelude::*;
use mangala::Signal;
use mangala_coach::puzzles;
use mangala_rules::{Game, Variant};

use crate::support::{Device, Phone, Sent, scenes::seasoned};

#[test]
fn a_hint_gives_the_move_and_its_reason() {
    let mut phone = Phone::open("variant=kalah&position=1-0-0-0-0-0-2-0-0-0-9-0-18-18-S");
    phone
        .taps("hint")
        .until_it_says("Try pit 1: it wins the game.");
    phone
        .post(Signal::Link(
            "?variant=kalah&position=1-0-0-0-0-3-2-0-0-0-12-1-13-16-S".into(),
        ))
        .settle();
    assert!(!phone.label("status").contains("Try"));
    phone
        .taps("hint")
        .until_it_says("Try pit 1: it captures 13 stones.");
}

#[test]
fn a_hint_pressed_along_with_a_move_does_not_hold_the_computer_up() {
    let mut phone = Phone::open("level=1");
    let [pit, hint] = ["pit-A", "hint"].map(|id| phone.control(id).rect.center());
    phone.jab(pit).jab(hint).frames(1).settle();
    assert!(phone.label("status").ends_with("Your turn."));
}

#[test]
fn a_puzzle_takes_only_its_answer_and_can_be_shared() {
    let puzzle = puzzles(Variant::Oware)
        .iter()
        .find(|puzzle| puzzle.slower_wins.is_empty())
        .unwrap();
    let mut phone = Phone::open("");
    phone.taps(&format!("puzzles game-oware puzzle-{}", puzzle.id));
    phone
        .sow(
            puzzle
                .game()
                .legal_moves()
                .find(|&pit| pit != puzzle.answer())
                .unwrap(),
        )
        .check_shows(&puzzle.game());
    assert!(
        phone
            .sow(puzzle.answer())
            .label("status")
            .starts_with("Solved!")
    );
    phone.taps("puzzle-line").check_seeds();

    let Some(Sent::Share(link)) = phone.taps("share-position").device.take_sent().pop() else {
        panic!("no link")
    };
    assert!(
        phone
            .taps("back")
            .label(&format!("puzzle-{}", puzzle.id))
            .ends_with("solved")
    );
    Phone::open("")
        .post(Signal::Link(link))
        .settle()
        .check_shows(&puzzle.game());
}

#[test]
fn the_daily_puzzle_starts_a_streak() {
    let mut phone = Phone::open("");
    phone.taps("puzzles today-puzzle hint");
    let number = phone
        .label("status")
        .chars()
        .find_map(|letter| letter.to_digit(10))
        .unwrap();
    phone.sow(mangala_rules::Pit::new(mangala_rules::Side::South, number as u8).unwrap());
    assert!(
        phone
            .restart("")
            .taps("puzzles")
            .label("today-puzzle")
            .contains("Solved · 1-day streak")
    );
}

#[test]
fn a_review_finds_the_deciding_move_and_plays_on_from_it() {
    let puzzle = puzzles(Variant::Kalah)
        .iter()
        .find(|puzzle| puzzle.game().legal_moves().count() > 2)
        .unwrap();
    let mut phone = Phone::open(&format!(
        "variant=kalah&level=6&position={}",
        puzzle.position
    ));
    phone
        .sow(
            puzzle
                .game()
                .legal_moves()
                .find(|&pit| pit != puzzle.answer())
                .unwrap(),
        )
        .play_out();
    phone
        .taps("review")
        .until_it_says("was better")
        .check_shows(&puzzle.game());
    assert!(
        phone
            .label("status")
            .contains(&format!("Pit {} was better", puzzle.answer().number()))
    );

    assert_ne!(
        phone.taps("review-next").position(),
        puzzle.position.to_string()
    );
    assert!(!phone.control("review-deciding").disabled);
    phone
        .taps("review-previous review-retry")
        .check_shows(&puzzle.game());
    assert_eq!((phone.screen(), phone.mirror().seat), ("play", "S"));
}

#[test]
fn a_review_says_when_a_value_is_proven() {
    let mut phone = Phone::open("position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S");
    phone
        .taps("pit-F review")
        .until_it_says("Proven: you win by 8");
}

#[test]
fn the_history_moves_whole_to_another_device_and_can_be_deleted() {
    let mut old = Phone::start(seasoned(Device::default()), "");
    old.taps("history history-tab-transfer history-export");
    let Some(Sent::File(records)) = old.device.take_sent().pop() else {
        panic!("no file")
    };

    let mut new = Phone::open("");
    new.post(Signal::File(records.clone()))
        .settle()
        .taps("import-mine")
        .until_it_says("12 games imported.")
        .taps("notice");
    let zoned = old
        .library()
        .history()
        .into_iter()
        .map(|game| game.in_zone(0));
    assert_eq!(new.library().history(), Vec::from_iter(zoned));
    new.post(Signal::Pasted(records))
        .until_it_says("0 games imported. 12 were here already.")
        .taps("notice");
    assert!(
        new.taps("history-tab-results")
            .describe()
            .contains("Pars, level 6")
    );

    new.taps("history-tab-transfer history-clear confirm");
    assert_eq!(new.library().history(), []);
}

#[test]
fn a_bad_record_is_named_with_its_move_and_reason_and_the_others_are_read() {
    let mut phone = Phone::open("");
    phone.taps("history").post(Signal::Pasted(
        "[Variant \"Kalah\"]\n1. A a *\n\n[Variant \"Oware\"]\n1. F f 2. A a 3. A".into(),
    ));
    let notice = phone.label("notice");
    assert!(
        notice.contains("Game 2") && notice.contains("move 3 (A) is illegal, as the pit is empty"),
        "{notice}"
    );
    assert!(
        notice.starts_with("1 game imported. 1 could not be read."),
        "{notice}"
    );
    assert_eq!(phone.library().history().len(), 1);
}

#[test]
fn a_long_history_has_only_the_rows_in_view() {
    let device = Device::default();
    let finished = |ended_at| mangala_saves::Finished {
        ended_at,
        played: Some(mangala_saves::Matchup {
            side: mangala_rules::Side::South,
            opponent: mangala_saves::Opponent::Person,
        }),
        tags: Vec::new(),
        set: Game::new(Variant::Kalah).into(),
    };
    device.import((0..2_000).map(finished));
    let mut phone = Phone::start(device, "");
    phone
        .taps("history")
        .drag(vec2(195.0, 600.0), vec2(0.0, -1e6));
    assert!(phone.mirror().controls.len() < 40);
    assert_eq!(phone.taps("game-1999").screen(), "review");
}
