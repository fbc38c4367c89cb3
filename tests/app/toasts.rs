//! What is said is seen.

use bevy::prelude::*;
use mangala::Signal;
use mangala_saves::Storage;

use crate::support::{Device, Phone, scenes::SIZES};

#[test]
fn a_setting_from_a_newer_version_is_mentioned_and_costs_no_other() {
    let device = Device::default().with(|settings| settings.sound = false);
    let stored = device.shelf.read("settings").unwrap().unwrap();
    let mut document: serde_json::Value = serde_json::from_slice(&stored).unwrap();
    document["data"]["speed"] = "instant".into();
    device
        .shelf
        .write("settings", &document.to_string())
        .unwrap();
    let phone = Phone::start(device, "");
    assert!(phone.label("notice").contains("newer version"));
    assert!(!phone.mirror().sound);
}

#[test]
fn a_notice_covers_no_button_of_the_top_bar() {
    let mut phone = Phone::open("");
    phone.taps("puzzles today-puzzle");
    for size in SIZES {
        phone
            .resize(size)
            .settle()
            .post(Signal::Failed("A long cause. ".repeat(5)));
        phone.post(Signal::Copied).frames(3);
        for notice in ["notice", "notice-passing"].map(|id| phone.control(id)) {
            for button in ["back", "share-position"].map(|id| phone.control(id)) {
                assert!(
                    notice.rect.intersect(button.rect).is_empty(),
                    "{} at {size}",
                    button.id
                );
            }
        }
    }
}

#[test]
fn closing_a_notice_brings_back_no_older_one() {
    let mut phone = Phone::open("");
    phone
        .post(Signal::Failed("first".into()))
        .post(Signal::Failed("second".into()));
    assert!(phone.label("notice").contains("second"));
    assert!(phone.taps("notice").find("notice").is_none());
}

#[test]
fn an_error_about_a_number_goes_when_that_is_corrected_or_left() {
    let mut phone = Phone::open("");
    phone
        .taps("more options clock-5")
        .type_into("clock-minutes", "0");
    assert!(phone.find("notice").is_some());
    assert!(
        phone
            .type_into("clock-minutes", "7")
            .find("notice")
            .is_none()
    );
    assert!(
        phone
            .type_into("clock-minutes", "x")
            .taps("back")
            .find("notice")
            .is_none()
    );
}
