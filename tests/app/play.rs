//! Playing a game by touch.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use mangala::{Haptic, Signal};
use mangala_rules::{Game, Variant};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::support::{Phone, Sent};

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

fn after(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(variant);
    game.play_all(moves).unwrap();
    game
}

#[test]
fn the_seeds_follow_the_rules_through_a_whole_game_of_each_kind() {
    for variant in Variant::ALL {
        let mut phone = Phone::open("");
        phone.taps(&format!("more variant-{variant} against-person play"));
        let mut game = Game::new(variant);
        let mut random = SmallRng::seed_from_u64(3);
        while game.turn().is_some() {
            let legal: Vec<_> = game.legal_moves().collect();
            assert_eq!(phone.playable(), legal);
            let pit = legal[random.random_range(0..legal.len())];
            game.play(pit).unwrap();
            phone.sow(pit).check_shows(&game);
        }
        assert_eq!(phone.screen(), "result");
        let (south, north) = game.to_string()[5..]
            .split_once('-')
            .map(|(s, n)| (s.to_owned(), n.to_owned()))
            .unwrap();
        assert_eq!(
            phone.label("score"),
            format!("Player 1 {south}, Player 2 {north}")
        );
    }
}

#[test]
fn two_taps_from_a_cold_start_play_the_computer_at_mangala() {
    let mut phone = Phone::open("");
    phone.taps("play").tap("pit-A");
    assert_eq!(phone.position(), after(Variant::Mangala, "A").to_string());
    phone.settle().play_out().check_seeds();
    assert_eq!(phone.screen(), "result");

    // In the rematch the computer opens, as South, and the player's row is still the near one.
    phone.taps("rematch");
    assert_eq!(phone.mirror().seat, "N");
    assert_ne!(phone.position(), START);
    assert!(phone.control("pit-a").rect.min.x < phone.control("pit-F").rect.min.x);
}

#[test]
fn a_pit_that_cannot_be_played_says_why() {
    let position = "1-0-0-0-0-2-0-0-0-0-0-0-23-22-S";
    let mut phone = Phone::open(&format!("variant=oware&position={position}"));
    for (pit, reason) in [
        ("pit-A", "must feed your opponent"),
        ("pit-B", "is empty"),
        ("pit-c", "opponent’s"),
    ] {
        assert!(
            phone.taps(pit).label("status").contains(reason),
            "{}",
            phone.describe()
        );
        assert_eq!(phone.position(), position);
    }
}

#[test]
fn taps_during_a_sowing_play_nothing_and_hurry_it() {
    let frames_to_settle = |tapping: bool| {
        let mut phone = Phone::open("variant=kalah&vs=person");
        let [first, other] = ["pit-C", "pit-A"].map(|id| phone.control(id).rect.center());
        // `C` earns another move, so any stray tap would be a legal one.
        phone.frame_length(Duration::from_millis(16)).jab(first);
        let mut frames = 0;
        while frames == 0 || phone.mirror().busy {
            if tapping {
                phone.jab(other);
            }
            phone.frames(1);
            frames += 1;
        }
        phone.settle().check_shows(&after(Variant::Kalah, "C"));
        frames
    };
    assert!(frames_to_settle(true) * 2 < frames_to_settle(false));
}

#[test]
fn a_press_that_began_during_a_sowing_plays_nothing_when_released_after_it() {
    let mut phone = Phone::open("variant=kalah&vs=person");
    let other = phone.control("pit-A").rect.center();
    phone
        .tap("pit-C")
        .touch(1, TouchPhase::Started, other)
        .frames(1)
        .settle();
    assert!(
        phone.label("status").ends_with("to move."),
        "and foretells nothing"
    );
    phone
        .touch(1, TouchPhase::Ended, other)
        .frames(2)
        .settle()
        .check_shows(&after(Variant::Kalah, "C"));
}

#[test]
fn holding_a_pit_foretells_the_move_and_sliding_off_cancels_it() {
    let position = "4-4-4-4-4-3-3-4-4-4-4-4-1-1-S";
    let mut phone = Phone::open(&format!("position={position}"));
    let [pit, elsewhere] = ["pit-F", "pit-B"].map(|id| phone.control(id).rect.center());
    phone.touch(0, TouchPhase::Started, pit).frames(1);
    assert_eq!(phone.label("status"), "This move captures 4 stones.");
    phone
        .touch(0, TouchPhase::Moved, elsewhere)
        .touch(0, TouchPhase::Ended, elsewhere)
        .frames(2);
    assert_eq!(phone.position(), position);
}

#[test]
fn turning_the_phone_in_mid_sowing_loses_nothing() {
    let mut phone = Phone::open("variant=oware&vs=person");
    phone.tap("pit-F").resize(vec2(844.0, 390.0));
    assert!(phone.mirror().busy);
    phone.settle().check_shows(&after(Variant::Oware, "F"));
    let [first, last] = ["pit-A", "pit-F"].map(|id| phone.control(id).rect.center());
    assert!(first.y == last.y && first.x < last.x && first.y > 195.0);
}

#[test]
fn undo_takes_back_the_computers_reply_too_even_in_mid_sowing() {
    let mut phone = Phone::open("vs=computer&level=1");
    phone
        .taps("pit-A undo")
        .check_shows(&Game::new(Variant::Mangala));
    phone
        .tap("pit-B")
        .tap("undo")
        .settle()
        .check_shows(&Game::new(Variant::Mangala));
    assert!(phone.control("undo").disabled);
}

#[test]
fn the_last_move_can_be_shown_again() {
    let mut phone = Phone::open("variant=oware&vs=person");
    phone.taps("pit-F").tap("replay");
    assert!(phone.mirror().busy);
    phone.settle().check_shows(&after(Variant::Oware, "F"));
}

#[test]
fn pausing_holds_the_computer_and_restart_and_resign_ask_first() {
    let mut phone = Phone::open("vs=computer&level=1");
    phone.tap("pit-A").tap("pause").frames(30);
    assert_eq!(phone.position(), after(Variant::Mangala, "A").to_string());
    phone.taps("rules");
    assert!(phone.find("rules-mangala-even-diagram").is_some());
    phone.taps("back restart cancel");
    assert_ne!(phone.position(), START);
    phone
        .taps("pause restart confirm")
        .check_shows(&Game::new(Variant::Mangala));
    phone
        .taps("pause resign confirm")
        .until_it_says("You resigned.");
    assert_eq!(phone.label("result"), "Pip wins");
}

#[test]
fn the_result_says_why_the_game_ended() {
    for (variant, position, moves, why) in [
        (
            "mangala",
            "0-0-0-0-0-1-3-0-2-0-0-4-18-20-S",
            "F",
            "Player 1 had an empty row first",
        ),
        (
            "kalah",
            "0-0-0-0-0-1-3-0-2-0-0-4-18-20-S",
            "F",
            "went to their owner",
        ),
        (
            "oware",
            "2-0-0-0-0-1-1-3-0-0-4-0-23-14-S",
            "F",
            "Player 1 captured 25 or more",
        ),
        (
            "oware",
            "0-1-1-0-0-0-0-0-0-0-0-1-22-23-N",
            "f",
            "Player 1 had no legal move",
        ),
        (
            "oware",
            "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S",
            "FfAaBbCcDdEe",
            "The position repeated",
        ),
    ] {
        let mut phone = Phone::open(&format!("vs=person&variant={variant}&position={position}"));
        for pit in mangala_rules::parse_moves(moves).unwrap() {
            phone.sow(pit);
        }
        assert!(phone.describe().contains(why), "{}", phone.describe());
    }
}

#[test]
fn back_goes_back_one_screen_and_then_leaves() {
    let mut phone = Phone::open("");
    phone.taps("lessons lesson-mangala-sowing");
    for screen in ["lessons", "home"] {
        assert_eq!(phone.post(Signal::Back).screen(), screen);
    }
    assert_eq!(phone.device.take_sent(), []);
    assert_eq!(phone.post(Signal::Back).device.take_sent(), [Sent::Leave]);
}

#[test]
fn each_drop_is_heard_and_felt_unless_that_is_switched_off() {
    let sowing = |taps: &str| {
        let mut phone = Phone::open("variant=oware&vs=person");
        phone.frame_length(Duration::from_millis(50)).taps(taps);
        phone.device.take_sent()
    };
    let without = |switches: &str| sowing(&format!("pause settings {switches} back resume pit-A"));
    let with_lift = |drop: &[Sent]| {
        let drops = drop.iter().cycle().take(4 * drop.len()).cloned();
        Vec::from_iter([Sent::Sound("lift")].into_iter().chain(drops))
    };
    let tick = Sent::Haptic(Haptic::Tick);
    let click = Sent::Sound("stone");
    assert_eq!(sowing("pit-A"), with_lift(&[tick.clone(), click.clone()]));
    assert_eq!(without("haptics"), with_lift(&[click]));
    assert_eq!(without("sound"), vec![tick; 4]);
    assert_eq!(without("sound haptics"), []);
}

#[test]
fn a_game_that_leaves_the_screen_falls_silent() {
    let mut phone = Phone::open("variant=oware&vs=person");
    phone.frame_length(Duration::from_millis(50)).tap("pit-A");
    phone.post(Signal::Hidden).device.take_sent();
    assert!(phone.mirror().busy);
    assert_eq!(phone.frames(100).device.take_sent(), []);
    assert_ne!(
        phone.post(Signal::Shown).taps("pit-a").device.take_sent(),
        []
    );
}

#[test]
fn no_frame_is_asked_for_while_nothing_moves() {
    let mode = |phone: &Phone| phone.app.world().resource::<WinitSettings>().focused_mode;
    let resting = |phone: &Phone| matches!(mode(phone), UpdateMode::Reactive { wait, .. } if wait.as_secs() > 60);
    let mut phone = Phone::open("");
    for taps in ["puzzles", "back history", "back play", "pit-A", "pause"] {
        assert!(resting(phone.taps(taps).frames(30)), "after {taps}");
    }
    phone.taps("resume");
    let pit = phone.playable()[0];
    assert_eq!(
        mode(phone.tap(&format!("pit-{pit}"))),
        UpdateMode::Continuous
    );
}
