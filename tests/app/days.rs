//! Days are the player's own.

use bevy::winit::{UpdateMode, WinitSettings};
use mangala_coach::daily_in;
use mangala_rules::Variant;

use crate::{
    counting::rows,
    support::{Device, Phone},
};

const HOUR: u64 = 3600;
/// Monday 1 February 2027 at 00:00 in Istanbul.
const MONDAY: u64 = 1_801_429_200;
const ISTANBUL: i32 = 3 * 3600;

/// Solves the daily puzzle at each of these minutes after that, and gives what Puzzles then says.
fn streak(minutes: &[(u64, i32)]) -> String {
    let device = Device::default();
    let mut said = String::new();
    for &(minute, zone) in minutes {
        device.set_clock(MONDAY + 60 * minute, zone);
        let mut phone = Phone::start(device.clone(), "");
        let day = (MONDAY + 60 * minute).strict_add_signed(zone.into()) / (24 * HOUR);
        let answer = daily_in(Variant::Mangala, day as u32).answer();
        said = phone
            .taps("puzzles today-puzzle")
            .sow(answer)
            .taps("back")
            .label("today-puzzle");
    }
    said
}

#[test]
fn a_streak_goes_by_the_local_day_also_across_a_change_of_zone() {
    let at = |day: u64, hour: u64, minute: u64| ((24 * day + hour) * 60 + minute, ISTANBUL);
    assert!(streak(&[at(0, 0, 30), at(1, 20, 0)]).contains("2-day streak"));
    assert!(streak(&[at(0, 20, 0), at(2, 0, 30)]).ends_with("Solved · 1-day streak"));
    let broken = streak(&[at(0, 9, 0), at(1, 9, 0), at(3, 9, 0)]);
    assert!(
        broken.ends_with("Solved · 1-day streak · Best: 2"),
        "{broken}"
    );
    // Tuesday in Istanbul, Monday again in New York, and then Wednesday there.
    let west = |(minute, _)| (minute, -5 * 3600);
    let journey = [
        at(0, 9, 0),
        at(1, 0, 30),
        west(at(1, 6, 0)),
        west(at(2, 20, 0)),
    ];
    assert!(streak(&journey).contains("3-day streak"));
}

#[test]
fn a_game_is_dated_by_the_local_day_on_which_it_ended() {
    let device = Device::default();
    device.set_clock(MONDAY + 25 * HOUR, ISTANBUL);
    let mut phone = Phone::start(device, "level=1");
    phone
        .taps("pause resign confirm home")
        .device
        .set_clock(MONDAY + 30 * HOUR, 0);
    assert!(rows(&mut phone)[0].ends_with("2 Feb 2027"));
}

#[test]
fn a_screen_that_is_left_open_wakes_at_midnight_and_turns_with_the_day() {
    let device = Device::default();
    device.set_clock(MONDAY - 90, ISTANBUL);
    let mut phone = Phone::start(device, "");
    let answer = daily_in(Variant::Mangala, (MONDAY / (24 * HOUR)) as u32).answer();
    phone.taps("puzzles today-puzzle").sow(answer);
    let sunday = phone.taps("back").frames(30).label("today-puzzle");
    let mode = phone.app.world().resource::<WinitSettings>().focused_mode;
    assert!(matches!(mode, UpdateMode::Reactive { wait, .. } if wait.as_secs() == 90));
    phone.device.set_clock(MONDAY, ISTANBUL);
    assert_ne!(phone.frames(2).label("today-puzzle"), sunday);
}
