//! Two people at one device.

use bevy::prelude::*;
use mangala_rules::TimeControl;
use mangala_saves::Against;

use crate::support::{Device, Phone, scenes::SMART_BOARD};

#[test]
fn names_are_kept_and_go_with_the_game_into_the_history_and_its_record() {
    let mut phone = Phone::open("");
    phone
        .taps("more against-person")
        .type_into("name-1", " Ayşe ")
        .type_into("name-2", "Can \"K\"");
    phone = phone.restart("");
    assert_eq!(
        phone.taps("play pit-A").label("status"),
        "Can \"K\" to move."
    );
    phone.taps("pause resign confirm home history");
    assert!(phone.label("game-0").contains("Ayşe won"));
    let record = phone.sent_by("history-tab-transfer history-export");
    assert!(record.contains(r#"[North "Can \"K\""]"#), "{record}");

    phone.taps("back").type_into("name-1", "");
    assert!(
        phone
            .taps("play")
            .label("near-player")
            .starts_with("Player 1")
    );
    assert!(
        phone
            .taps("pause home against-computer play")
            .label("near-player")
            .starts_with("You")
    );
}

#[test]
fn no_clock_runs_until_both_have_seen_the_lot_and_a_match_has_no_help() {
    let time = Some(TimeControl {
        seconds: 10,
        increment: 0,
    });
    let device = Device::default().with(|settings| {
        (settings.against, settings.terms.sets, settings.terms.time) = (Against::Person, 3, time)
    });
    let mut phone = Phone::start(device, "");
    assert_eq!(phone.taps("play").label("dialog-title"), "The lot is drawn");
    let opener = phone.frames(100).label("opener");
    phone.tap("ready");
    assert!(
        phone.label("near-player").contains("0:10") && phone.label("far-player").contains("0:10")
    );
    assert_eq!(phone.label("status"), opener);
    phone.settle().taps("pit-A");
    assert!(
        ["undo", "hint", "far-undo", "far-hint"]
            .iter()
            .all(|id| phone.find(id).is_none())
    );
    assert!(phone.taps("pause").control("restart").disabled);

    phone
        .taps("resume")
        .until_enabled("far-next-set")
        .taps("far-next-set");
    assert_eq!(phone.label("dialog-title"), "Take your seats");
    assert_ne!(phone.label("opener"), opener);
}

#[test]
fn each_player_faces_their_own_controls_status_and_result() {
    let mut phone = Phone::open("vs=person");
    let start = phone.position();
    phone.taps("pit-A");
    assert_eq!(phone.label("far-status"), phone.label("status"));
    for id in ["status", "undo", "hint", "pause"] {
        assert!(
            phone.is_turned(&format!("far-{id}")) && !phone.is_turned(id),
            "{id}"
        );
    }
    assert_eq!(phone.taps("far-undo").position(), start);
    assert!(phone.taps("far-pause").is_turned("resume"));
    phone.taps("resign confirm");
    assert!(phone.is_turned("far-result") && !phone.is_turned("result"));
    assert_eq!(phone.label("far-score"), "Player 2 0, Player 1 0");
}

#[test]
fn a_six_or_nine_is_underlined_only_face_to_face() {
    let underlined = |device| {
        let mut phone = Phone::start(device, "vs=person&position=6-9-4-4-4-4-16-4-4-4-4-4-0-0-S");
        let mut texts = phone.app.world_mut().query::<(&Text, &ChildOf)>();
        let world = phone.app.world();
        let has_line = |plate: &ChildOf| world.get::<Children>(plate.parent()).unwrap().len() == 2;
        let counts = texts
            .iter(world)
            .filter(|&(_, children)| has_line(children))
            .filter_map(|(text, _)| text.parse().ok());
        std::collections::BTreeSet::<u8>::from_iter(counts)
    };
    assert_eq!(underlined(Device::default()), [6, 9, 16].into());
    assert_eq!(
        underlined(Device::default().with(|settings| settings.face_to_face = false)),
        [].into()
    );
}

#[test]
fn face_to_face_is_chosen_on_home_and_is_off_on_a_wall() {
    let mut phone = Phone::open("");
    assert!(
        phone
            .taps("more against-person")
            .control("face-to-face")
            .checked
    );
    assert!(
        !phone
            .resize(SMART_BOARD)
            .settle()
            .control("face-to-face")
            .checked
    );
    assert!(!phone.taps("play").is_turned("far-player"));
    assert!(
        phone
            .taps("pause home face-to-face play")
            .is_turned("far-player")
    );
    assert!(
        !phone
            .resize(vec2(390.0, 844.0))
            .settle()
            .taps("pause home face-to-face play")
            .is_turned("far-player")
    );
}

#[test]
fn the_far_player_is_asked_and_told_the_right_way_up() {
    let device = Device::default().with(|settings| {
        (settings.against, settings.terms.sets) = (mangala_saves::Against::Person, 3)
    });
    let mut phone = Phone::start(device, "");
    assert!(
        phone
            .taps("play ready far-pause resign")
            .is_turned("dialog-title")
    );
    phone.taps("confirm");
    assert!(phone.is_turned("far-why") && phone.label("far-why").contains("resigned"));
    let [near, far] = ["standing", "far-standing"].map(|id| phone.label(id).ends_with("1 – 0"));
    assert_ne!(near, far);
}
