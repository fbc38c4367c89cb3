//! Looking back at a game costs nobody anything, and leads back to where it began.

use std::time::Duration;

use mangala_rules::{Game, Side, TimeControl, Variant, format_moves};
use mangala_saves::{Against, Training};

use crate::support::{Device, Phone};

const LOST: &str = "variant=kalah&level=3&position=0-0-0-0-0-1-1-0-2-0-0-1-18-25-S";

fn timed(against: Against) -> Phone {
    let time = Some(TimeControl {
        seconds: 60,
        increment: 0,
    });
    Phone::start(
        Device::default()
            .with(|settings| (settings.against, settings.terms.time) = (against, time)),
        "",
    )
}

fn seconds_left(phone: &mut Phone, side: Side) -> u64 {
    phone.library().games()[0]
        .set
        .clock
        .unwrap()
        .remaining(side)
        .as_secs()
}

#[test]
fn a_replay_does_not_run_the_clock_of_whoever_has_to_wait_for_it() {
    let mut phone = timed(Against::Person);
    phone
        .taps("play ready pit-A")
        .frame_length(Duration::from_millis(20));
    for _ in 0..8 {
        phone.tap("replay").until_enabled("replay");
    }
    assert!(seconds_left(&mut phone, Side::North) >= 59);
}

#[test]
fn the_computer_moves_however_often_the_eye_is_tapped() {
    let mut phone = timed(Against::Computer);
    phone.taps("play").frame_length(Duration::from_millis(20));
    let position = phone.tap("pit-A").position();
    for _ in 0..16 {
        if phone.until_enabled("replay").position() == position {
            phone.tap("replay");
        }
    }
    assert!(seconds_left(phone.settle(), Side::North) >= 57);
}

#[test]
fn a_tap_in_moves_is_followed_during_a_replay_and_a_result_shows_its_last_move() {
    let mut phone = Phone::open("vs=person");
    phone
        .taps("pit-A pit-a pit-B pause moves")
        .frame_length(Duration::from_millis(10));
    phone
        .tap("move-1")
        .tap("pause")
        .tap("moves")
        .tap("move-3")
        .frames(40);
    assert!(
        phone.seeds()[0] <= 2 && phone.mirror().busy,
        "the first move has been played"
    );
    let busy_frames = (0..).take_while(|_| phone.frames(1).mirror().busy).count();
    assert!(
        busy_frames < 250,
        "only the third move is sown: {busy_frames}"
    );

    let mut phone = Phone::open(LOST);
    phone.taps("pit-F").frame_length(Duration::from_millis(10));
    assert_eq!(phone.tap("replay").screen(), "play");
    assert_eq!(phone.settle().screen(), "result");
}

#[test]
fn moves_from_before_a_takeover_are_not_the_players_mistakes() {
    let mut game = Game::new(Variant::Kalah);
    for _ in 0..8 {
        let last = game.legal_moves().last().unwrap();
        game.play(last).unwrap();
    }
    let mut phone = Phone::open(&format!(
        "variant=kalah&moves={}",
        format_moves(game.moves())
    ));
    phone.taps("more analysis-play level-1");
    phone.tap("hint").until_it_says("Try pit").settle();
    let hint = phone.label("status");
    let mut pits = phone.playable().into_iter();
    let number = hint.chars().find_map(|letter| letter.to_digit(10));
    let pit = pits
        .find(|pit| Some(pit.number().into()) == number)
        .expect(&hint);
    phone
        .sow(pit)
        .taps("pause resign confirm")
        .until("the review", |mirror| {
            mirror.controls.iter().any(|control| {
                control.id.starts_with("turning-point") && !control.label.contains('…')
            })
        });
    let training: Training = phone.library().load();
    assert!(training.has_reviews() && training.due(0).is_empty());
}

#[test]
fn back_from_the_analysis_board_and_from_setting_up_returns_the_way_it_came() {
    let mut phone = Phone::open("vs=person");
    phone.taps("pit-A pit-a pause resign confirm review review-next");
    let reviewed = phone.position();
    let pit = phone.taps("analysis").playable()[1];
    let analysed = phone.sow(pit).position();
    assert_eq!(phone.taps("more analysis-edit").screen(), "setup");
    assert_eq!(
        (phone.taps("back").screen(), phone.position()),
        ("analysis", analysed)
    );
    assert_eq!(
        (phone.taps("back").screen(), phone.position()),
        ("review", reviewed)
    );
    assert_eq!(phone.taps("back").screen(), "result");
}
