//! How much of a frame runs: while seeds only move, no screen is described or laid out.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use mangala::{Phase, Seed};
use mangala_rules::Place;

use crate::support::Phone;

#[derive(Resource, Default)]
struct Layouts(usize);

fn counting_layouts(query: &str) -> Phone {
    let mut phone = Phone::open(query);
    let count = |mut layouts: ResMut<Layouts>| layouts.0 += 1;
    phone
        .app
        .init_resource::<Layouts>()
        .add_systems(Phase::Layout, count);
    phone.frame_length(Duration::from_millis(16));
    phone
}

fn layouts(phone: &Phone) -> usize {
    phone.app.world().resource::<Layouts>().0
}

fn asks_for_a_frame(phone: &Phone) -> bool {
    phone.app.world().resource::<WinitSettings>().focused_mode == UpdateMode::Continuous
}

/// Checks that each pit and store says how many seeds lie in it.
#[track_caller]
fn check_counts(phone: &mut Phone) {
    for (place, count) in phone.places().into_iter().zip(phone.seeds()) {
        let label = phone.label(&match place {
            Place::Pit(pit) => format!("pit-{pit}"),
            Place::Store(side) => format!("store-{side}"),
        });
        let said = label
            .rsplit([':', ','])
            .next()
            .unwrap()
            .split_whitespace()
            .next();
        assert_eq!(said.unwrap().parse().unwrap_or(0), count, "{label}");
    }
}

#[test]
fn a_sowing_lays_out_few_of_its_frames_and_shows_each_seed_as_it_lands() {
    let mut phone = counting_layouts("vs=person&position=14-1-1-1-1-1-1-1-1-1-1-1-0-0-S");
    phone.tap("pit-A");
    let mut frames = 0;
    while asks_for_a_frame(&phone) || phone.mirror().busy {
        check_counts(phone.frames(1));
        frames += 1;
    }
    phone.check_seeds();
    assert!(
        frames > 150 && layouts(&phone) < frames / 5,
        "{} of {frames}",
        layouts(&phone)
    );
}

#[test]
fn nothing_is_left_to_show_once_no_frame_is_asked_for() {
    let mut phone = counting_layouts("vs=person&position=0-0-0-0-1-2-2-3-0-2-1-1-17-19-S");
    while let Some(pit) = phone.playable().pop() {
        // Until storage has the move, it is its thread that brings the next frame.
        phone
            .tap(&format!("pit-{pit}"))
            .until("the sowing's end", |mirror| !mirror.busy);
        while asks_for_a_frame(&phone) {
            phone.frames(1);
        }
        let at_rest = phone.describe();
        assert_eq!(phone.frames(5).describe(), at_rest);
    }
    assert_eq!(phone.screen(), "result");
}

#[test]
fn a_touch_is_answered_in_its_own_frame_while_seeds_fly() {
    let mut phone = counting_layouts("vs=person&position=14-1-1-1-1-1-1-1-1-1-1-1-0-0-S");
    phone.tap("pit-A");
    let mut seeds = phone.app.world_mut().query::<&Seed>();
    let mut is_quiet = |phone: &mut Phone| {
        let before = layouts(phone);
        let world = phone.frames(1).app.world();
        seeds.iter(world).any(|seed| seed.resting_place().is_none()) && layouts(phone) == before
    };
    while !is_quiet(&mut phone) {}
    let pause = phone.control("pause").rect.center();
    assert!(!is_quiet(phone.touch(0, TouchPhase::Started, pause)));
    phone
        .touch(0, TouchPhase::Ended, pause)
        .frames(1)
        .control("resign");
}
