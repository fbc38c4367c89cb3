//! No game is ever lost.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use mangala_rules::{Game, Pit, Side, Variant};
use mangala_saves::Storage;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::support::{Device, Phone, Shelf, network};

fn text(shelf: &Shelf, key: &str) -> String {
    String::from_utf8(shelf.read(key).unwrap().unwrap()).unwrap()
}

#[test]
fn continue_restores_a_game_that_was_killed_in_mid_sowing() {
    let mut phone = Phone::open("variant=oware&vs=person");
    phone.taps("pit-F").tap("pit-a");
    let position = phone.position();
    let mut phone = phone.restart("");
    assert_eq!(phone.screen(), "home");
    phone.taps("continue").check_seeds();
    assert_eq!((phone.position(), phone.mirror().seat), (position, "both"));
    phone
        .taps("undo undo")
        .check_shows(&Game::new(Variant::Oware));
}

#[test]
fn a_move_is_not_shown_before_storage_has_it() {
    let mut phone = Phone::open("vs=person");
    let before = phone.seeds();
    let shelf = phone.device.shelf.clone();
    let stalled = shelf.full.lock().unwrap();
    phone.tap("pit-A").frames(20);
    assert_eq!(phone.seeds(), before);
    drop(stalled);
    assert_ne!(phone.settle().seeds(), before);
}

#[test]
fn choices_are_remembered() {
    let choices = "variant-kalah level-5";
    let mut phone = Phone::open("");
    phone
        .taps("lessons-decline")
        .taps(choices)
        .taps("options opener-lots back settings language-tr");
    let mut phone = phone.restart("");
    assert!(choices.split(' ').all(|id| phone.control(id).checked));
    assert_eq!(phone.mirror().language, "tr");
    assert!(phone.find("lessons-offer").is_none());
    assert!(phone.taps("options").control("opener-lots").checked);
}

#[test]
fn two_windows_keep_each_others_settings_and_progress() {
    let device = Device::default();
    let [mut one, mut other] = [(); 2].map(|()| Phone::start(device.clone(), ""));
    one.taps("variant-kalah puzzles today-puzzle hint");
    let number = one
        .label("status")
        .chars()
        .find_map(|letter| letter.to_digit(10));
    one.sow(Pit::new(Side::South, number.unwrap() as u8).unwrap())
        .library();
    other
        .taps("more level-5 play pause resign confirm")
        .library();
    let mut phone = Phone::start(device, "");
    assert!(phone.control("variant-kalah").checked && phone.control("level-5").checked);
    assert!(
        phone
            .taps("puzzles")
            .label("today-puzzle")
            .contains("Solved")
    );
}

#[test]
fn starting_another_game_keeps_the_unfinished_one() {
    let mut phone = Phone::open("variant=kalah&vs=person");
    let first = phone.taps("pit-A").position();
    let mut phone = phone.restart("variant=oware&vs=person");
    phone.taps("pit-B pause resign confirm home continue");
    assert_eq!(phone.position(), first);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_with_a_message() {
    let cut: fn(String) -> String = |text| text[..text.len() / 2].into();
    let newer: fn(String) -> String = |text| text.replacen("\"version\":", "\"version\":9", 1);
    for (spoil, message) in [(cut, "damaged"), (newer, "newer version")] {
        let mut phone = Phone::open("vs=person");
        let shelf = phone.taps("pit-A").device.shelf.clone();
        let key = shelf.keys("games").unwrap().remove(0);
        let spoilt = spoil(text(&shelf, &key));
        shelf.write(&key, &spoilt).unwrap();

        let mut phone = phone.restart("");
        assert!(phone.until_it_says(message).find("continue").is_none());
        phone.taps("notice play pit-B");
        assert_eq!(text(&shelf, &shelf.keys("set-aside").unwrap()[0]), spoilt);
    }
}

#[test]
fn full_storage_is_on_screen_for_as_long_as_it_lasts_and_play_goes_on() {
    let device = Device::default();
    *device.shelf.full.lock().unwrap() = true;
    let mut phone = Phone::start(device, "vs=person");
    let position = phone
        .until_it_says("storage is full")
        .taps("notice pit-A pit-a")
        .position();
    assert!(phone.find("notice").is_none());
    assert!(phone.control("save-failing").rect.max.y <= phone.control("pause").rect.min.y);
    assert_eq!(phone.taps("pause home continue").position(), position);

    *phone.device.shelf.full.lock().unwrap() = false;
    let position = phone.taps("pit-B").position();
    assert!(phone.find("save-failing").is_none());
    assert_eq!(phone.restart("").taps("continue").position(), position);
}

#[test]
fn a_seat_that_version_1_stored_still_gives_its_game() {
    let stored =
        include_str!("../../crates/saves/tests/fixtures/version-1/games/00000000000000a2.json");
    let device = Device::default();
    device
        .shelf
        .write("games/00000000000000a2", stored)
        .unwrap();
    let game = device.library().games().remove(0);
    let room = game.match_info.room.unwrap();
    assert_eq!(room.match_view().unwrap().set, game.set);
}

const VICTIM: &str = "MANGALA_TEST_VICTIM";

/// Plays on real files, and prints how many moves it has shown as soon as a seed leaves its pit.
fn play_until_killed(folder: String) {
    let device = Device {
        folder: Some(folder.into()),
        ..Device::default()
    };
    let mut phone = Phone::start(device, "variant=oware&vs=person");
    for moves in 1.. {
        let Some(&pit) = phone.playable().first() else {
            return;
        };
        let before = phone.seeds_in(pit);
        println!("\nshown {}", moves - 1);
        phone.jab(phone.control(&format!("pit-{pit}")).rect.center());
        while phone.frames(1).seeds_in(pit) == before {}
        println!("\nshown {moves}");
        phone.settle();
    }
}

fn kill(times: u64) {
    if let Ok(folder) = env::var(VICTIM) {
        return play_until_killed(folder);
    }
    for seed in 0..times {
        let folder = tempfile::tempdir().unwrap();
        let mut command = network::this_test(Command::new(env::current_exe().unwrap()));
        let mut victim = command
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut shown = lines.filter_map(|line| line.strip_prefix("shown ")?.parse::<usize>().ok());

        // An even line comes just before a tap, so a short wait after one aims at the save.
        let mut random = SmallRng::seed_from_u64(seed);
        let seen = shown.nth(random.random_range(1..6)).unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..12_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let shown = shown.last().unwrap_or(seen);
        let mut library = Device {
            folder: Some(folder.path().into()),
            ..Device::default()
        }
        .library();
        let kept = library.games()[0].set.game.moves().len();
        assert!(
            (shown..=shown + 1).contains(&kept),
            "seed {seed}: {shown} shown, {kept} kept"
        );
        assert_eq!(library.take_reports(), []);
    }
}

#[test]
fn a_killed_process_has_every_move_that_it_showed() {
    kill(5);
}

#[test]
#[ignore = "starts the game 200 times"]
fn two_hundred_killed_processes_have_every_move_that_they_showed() {
    kill(200);
}
