//! A reason to return: opponents and stars, what a win and a loss lead to, and today on Home.

use std::{collections::BTreeSet, fs};

use mangala_coach::daily_in;
use mangala_rules::Variant;

use crate::support::{Phone, Sent};

#[test]
fn a_win_brings_a_star_and_the_next_opponent_and_an_undo_takes_it_back() {
    let mut phone = Phone::open("");
    assert_eq!(
        phone.taps("more").label("level-1"),
        "Pip, level 1. 0 of 3 stars"
    );
    phone.taps("level-1 play").win();
    assert_eq!(phone.label("suggestion"), "Next: Hopper");
    phone.taps("undo").win().taps("home");
    assert_eq!(phone.label("level-1"), "Pip, level 1. 1 of 3 stars");
    assert!(phone.label("opponent").starts_with("Hopper, Next opponent"));

    // Each game has its own ladder, and no rung is locked.
    assert!(phone.taps("variant-oware").control("level-1").checked);
    assert!(phone.label("level-1").ends_with("0 of 3 stars"));
    assert!(phone.taps("variant-mangala").control("level-2").checked);
    phone = phone.restart("");
    assert!(phone.label("level-1").ends_with("1 of 3 stars"));
    assert!(
        phone
            .taps("level-6 play")
            .label("far-player")
            .starts_with("Pars")
    );
    phone
        .taps("pause home level-1 play")
        .win()
        .taps("suggestion");
    assert!(phone.label("far-player").starts_with("Hopper"));
}

#[test]
fn the_result_leaves_the_board_in_view() {
    let mut phone = Phone::open("position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S");
    phone.taps("pit-F").check_seeds();
    assert_eq!(
        (phone.screen(), phone.label("store-S")),
        ("result", "Your store: 28 stones".into())
    );
    assert!(phone.control("store-S").rect.max.y < phone.control("result").rect.min.y);
}

#[test]
fn a_loss_shows_where_it_turned_and_its_review_leads_back_to_the_result() {
    let mut phone = Phone::open("level=4");
    let turned = phone
        .play_out()
        .until_enabled("turning-point")
        .label("turning-point");
    let end = phone.position();
    let score = phone.label("score");
    let number = turned
        .strip_prefix("It turned at move ")
        .unwrap()
        .split('.')
        .next()
        .unwrap();
    assert!(
        phone
            .taps("turning-point")
            .label("title")
            .starts_with(&format!("Move {number} of"))
    );
    assert!(phone.label("status").starts_with("The game turns here"));

    phone.device.take_sent();
    phone.taps("review-mistakes back back");
    assert_eq!(
        (phone.screen(), phone.position(), phone.label("score")),
        ("result", end, score)
    );
    assert_eq!(
        phone.device.take_sent(),
        [],
        "the ending is not sounded again"
    );
    assert!(
        phone
            .taps("review back rematch")
            .label("far-player")
            .starts_with("Rusty")
    );
    assert_eq!(phone.library().history().len(), 1);

    assert_eq!(
        phone.taps("pause home lessons-decline mistakes").screen(),
        "mistake"
    );
    assert_eq!(phone.taps("back").screen(), "home");
}

#[test]
fn home_offers_today_s_puzzle_in_the_player_s_game_and_shows_the_streak() {
    const DAY: u32 = 20_833;
    let mut phone = Phone::open("");
    phone.taps("lessons-decline");
    for (days, variant) in (0..).zip(Variant::ALL) {
        phone.device.set_clock(u64::from(DAY + days) * 86_400, 0);
        let label = phone
            .taps(&format!("variant-{variant}"))
            .label("today-puzzle");
        assert!(
            label.ends_with(&format!("· {days}-day streak")) || days == 0,
            "{label}"
        );
        let puzzle = daily_in(variant, DAY + days);
        phone.taps("today-puzzle").check_shows(&puzzle.game());
        let label = phone
            .sow(puzzle.answer())
            .taps("back")
            .label("today-puzzle");
        assert!(
            label.ends_with(&format!("Solved · {}-day streak", days + 1)),
            "{label}"
        );
    }
}

#[test]
fn a_move_from_the_list_is_shown_again_and_the_game_is_as_it_was() {
    let mut phone = Phone::open("vs=person");
    let position = phone.taps("pit-A pit-b pit-B pit-a").position();
    phone
        .taps("pause moves")
        .tap("move-2")
        .until_it_says("Player 2 sowed pit 2.");
    phone.until("the return", |mirror| {
        assert!(
            !mirror
                .controls
                .iter()
                .any(|control| control.label.contains("Player 1 sowed pit 2"))
        );
        !mirror.busy
    });
    assert_eq!(phone.position(), position);
    phone.check_seeds();
}

#[test]
fn a_win_and_a_loss_between_them_make_every_sound() {
    let mut phone = Phone::open("level=1");
    phone
        .taps("pit-a")
        .win()
        .taps("rematch pause resign confirm");
    let sounds = phone
        .device
        .take_sent()
        .into_iter()
        .filter_map(|sent| match sent {
            Sent::Sound(name) => Some(format!("{name}.wav").into()),
            _ => None,
        });
    let files = fs::read_dir("assets/sounds")
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    assert_eq!(BTreeSet::from_iter(sounds), BTreeSet::from_iter(files));
}
