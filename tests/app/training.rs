//! Puzzle ratings and sets, mistakes that come back, and progress.

use mangala::Signal;
use mangala_coach::{Puzzle, puzzle, puzzles, with_retired};
use mangala_rules::{Pit, Variant};
use mangala_saves::Training;

use crate::support::{Device, Phone, scenes::seasoned};

const NOON: u64 = 1_800_014_400;
const DAY: u64 = 86_400;

fn wrong(puzzle: &Puzzle) -> Pit {
    puzzle
        .game()
        .legal_moves()
        .find(|&pit| !puzzle.accepts(pit))
        .unwrap()
}

fn rating(phone: &mut Phone) -> i32 {
    phone
        .library()
        .load::<Training>()
        .rating(Variant::Kalah)
        .points()
}

fn on_the_board(phone: &Phone) -> &'static Puzzle {
    let position = phone.position();
    puzzles(Variant::Kalah)
        .iter()
        .find(|puzzle| puzzle.position.to_string() == position)
        .unwrap()
}

#[test]
fn a_wrong_move_is_answered_on_the_board() {
    let puzzle = puzzle("kalah-500").unwrap();
    let mut phone = Phone::open("puzzle=kalah-500");
    let mut after = puzzle.game();
    after.play(wrong(puzzle)).unwrap();
    phone
        .tap(&format!("pit-{}", wrong(puzzle)))
        .until_it_says("Watch why.");
    assert!(![puzzle.game().to_string(), after.to_string()].contains(&phone.position()));
    phone.settle().check_shows(&puzzle.game());
    assert!(phone.label("status").ends_with("Try another."));
}

#[test]
fn a_slower_win_is_not_called_wrong() {
    let puzzle = with_retired(Variant::Oware)
        .iter()
        .find(|puzzle| !puzzle.slower_wins.is_empty())
        .unwrap();
    let mut phone = Phone::open(&format!("puzzle={}", puzzle.id));
    assert!(
        phone
            .sow(puzzle.slower_wins[0])
            .label("status")
            .starts_with("Solved! That may win too")
    );
    phone.taps("puzzle-line").check_seeds();
}

#[test]
fn only_a_first_try_with_no_hint_raises_the_rating_and_the_next_puzzle_suits_it() {
    let mut phone = Phone::open("");
    phone.taps("puzzles game-kalah puzzle-suited");
    let start = rating(&mut phone);
    let first = on_the_board(&phone);
    let raised = rating(phone.sow(first.answer()));
    assert!(
        raised > start
            && phone
                .label("title")
                .contains(&format!("Your rating: {raised} (+"))
    );

    let second = on_the_board(phone.taps("next"));
    assert!(raised.abs_diff(second.rating.into()) < 50);
    let hinted = rating(phone.taps("hint").sow(second.answer()));
    assert!(hinted < raised);

    // Leaving while a wrong move is being sown does not take it back.
    let third = on_the_board(phone.taps("next"));
    let missed = rating(phone.tap(&format!("pit-{}", wrong(third))).taps("back"));
    assert!(missed < hinted);
    phone
        .post(Signal::Link(format!("?puzzle={}", third.id)))
        .settle();
    assert_eq!(rating(phone.sow(third.answer())), missed);

    let themed = on_the_board(phone.taps("back theme-defence"));
    assert_eq!(on_the_board(phone.taps("next")).theme, themed.theme);
}

#[test]
fn a_teacher_sends_a_set() {
    let mut teacher = Phone::open("");
    teacher
        .taps("puzzles puzzles-choose puzzle-mangala-3 puzzle-mangala-1 game-kalah puzzle-kalah-2");
    let link = teacher.sent_by("game-mangala puzzle-mangala-1 puzzles-send");
    assert!(link.ends_with("?puzzle=mangala-3,kalah-2"));

    let mut pupil = Phone::open("");
    pupil
        .post(Signal::Link(link))
        .settle()
        .check_shows(&puzzle("mangala-3").unwrap().game());
    assert!(
        pupil
            .taps("next")
            .label("title")
            .starts_with("Puzzle 2 of 2")
    );
    assert_eq!(pupil.taps("next").screen(), "puzzles");
    pupil
        .post(Signal::Link("?puzzle=kalah-5000".into()))
        .until_it_says("does not have");
}

#[test]
fn a_mistake_is_tried_again_and_one_that_is_missed_comes_back() {
    let puzzle = puzzle("kalah-3").unwrap();
    let device = Device::default();
    device.set_clock(NOON, 0);
    let mut phone = Phone::start(
        device,
        &format!("variant=kalah&level=6&position={}", puzzle.position),
    );
    phone.sow(wrong(puzzle)).play_out();
    phone
        .taps("review")
        .until_it_says("The game turns here")
        .settle();
    assert!(phone.label("accuracy").starts_with("Accuracy: You "));
    phone
        .taps("review-line")
        .until_it_says("The better line")
        .settle()
        .check_seeds();
    phone.taps("review-return").check_shows(&puzzle.game());
    assert_eq!(
        phone.taps("analysis").position(),
        puzzle.position.to_string()
    );

    phone
        .taps("back back home history game-0")
        .until_enabled("review-mistakes");
    phone
        .taps("review-mistakes")
        .sow(wrong(puzzle))
        .sow(puzzle.answer());
    assert!(phone.label("status").ends_with("It comes back tomorrow."));
    assert_eq!(phone.taps("back").screen(), "review");
    phone.library();

    let is_due = |phone: &mut Phone, days| {
        phone.device.set_clock(NOON + days * DAY, 0);
        let due = phone
            .library()
            .load::<Training>()
            .due((NOON / DAY + days) as u32);
        due.iter()
            .any(|mistake| mistake.position == puzzle.position)
    };
    let mut phone = phone.restart("");
    assert!(!is_due(&mut phone, 0) && is_due(&mut phone, 1));
    phone.taps("study mistakes").check_shows(&puzzle.game());
    phone.sow(puzzle.answer());
    assert!(!is_due(&mut phone, 7) && is_due(&mut phone, 8));
}

#[test]
fn progress_looks_through_games_that_were_never_reviewed() {
    let mut phone = Phone::start(seasoned(Device::default()), "");
    phone
        .taps("study progress")
        .until_it_says("how often you went wrong");
    assert!(phone.label("overlooked-extra-turns").contains("Missed"));
    assert!(phone.label("chart-6").contains('%'));
    assert!(
        phone
            .taps("back")
            .label("mistakes")
            .ends_with("to try today")
    );
}

#[test]
fn a_double_tap_on_next_skips_no_puzzle_and_a_set_has_an_end() {
    let mut phone = Phone::open("puzzle=kalah-1,kalah-2,kalah-3");
    phone
        .taps("pit-D")
        .frame_length(std::time::Duration::from_millis(30));
    phone.tap("next").tap("next").until_it_says("Puzzle 2 of 3");
    let last = mangala_coach::puzzle("kalah-3").unwrap().answer();
    phone.frames(20).tap("next").frames(20);
    assert_eq!(phone.sow(last).label("next"), "Finish the set");
    phone.tap("next").until_it_says("solved 2 of its 3");
}

#[test]
fn one_games_daily_puzzle_does_not_solve_anothers() {
    let mut phone = Phone::open("");
    let answer = mangala_coach::daily_in(mangala_rules::Variant::Mangala, 20_833).answer();
    phone
        .taps("lessons-decline today-puzzle")
        .sow(answer)
        .taps("back");
    assert!(phone.label("today-puzzle").contains("Solved"));
    assert!(
        !phone
            .taps("variant-kalah")
            .label("today-puzzle")
            .contains("Solved")
    );
}
