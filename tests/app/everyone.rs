//! Playing by keyboard alone, by screen reader, and with less motion.

use std::time::Duration;

use accesskit::{Action, ActionRequest, Node, NodeId, Role, TreeId};
use bevy::{input::keyboard::Key, prelude::*};
use mangala::{Seed, Signal};

use crate::support::{Device, Phone};

/// Tabs through the controls to `id`, from the top of a new screen, and presses it.
pub fn tab_to(phone: &mut Phone, id: &str) {
    let focused = |phone: &mut Phone| {
        let mut rings = phone
            .app
            .world_mut()
            .query::<(&mangala::Control, &Outline)>();
        rings
            .iter(phone.app.world())
            .any(|(control, ring)| control.id == id && ring.color != Color::NONE)
    };
    for _ in 0..60 {
        if focused(phone.key(Key::Tab)) {
            assert!(
                !phone.frames(1).control(id).visible.is_empty(),
                "{id} is scrolled into view"
            );
            phone.key(Key::Enter).settle();
            return;
        }
    }
    panic!("Tab never reached {id}");
}

fn digit(number: u8) -> Key {
    Key::Character(number.to_string().into())
}

#[test]
fn a_whole_game_and_a_lesson_can_be_played_by_keyboard() {
    let mut phone = Phone::open("");
    phone.resize(vec2(320.0, 568.0));
    for id in [
        "more",
        "variant-kalah",
        "level-1",
        "options",
        "back",
        "play",
    ] {
        tab_to(&mut phone, id);
    }
    while let Some(pit) = phone.playable().pop() {
        let before = phone.position();
        assert_ne!(phone.key(digit(pit.number())).settle().position(), before);
    }
    assert_eq!(phone.key(Key::Escape).settle().screen(), "home");

    tab_to(&mut phone, "lessons");
    tab_to(&mut phone, "lesson-kalah-sowing");
    let first_step = phone.label("title");
    let answer = mangala_coach::lessons(mangala_rules::Variant::Kalah)[0].tasks[0].accepted[0];
    phone
        .key(digit(answer.number()))
        .until_enabled("next")
        .key(Key::ArrowRight);
    assert_ne!(phone.label("title"), first_step);
}

#[test]
fn moves_are_announced_in_the_players_language() {
    for (language, said) in [
        ("en", "You sowed pit 6 and took 4 stones."),
        ("tr", "6. kuyuyu oynadın, 4 taş aldın."),
    ] {
        let mut phone = Phone::open(&format!(
            "lang={language}&level=1&position=4-4-4-4-4-3-3-4-4-4-4-4-1-1-S"
        ));
        let speech = phone.taps("pit-F").mirror().speech;
        assert_eq!(speech[0].text, said);
        assert!(speech[1].text.starts_with(if language == "en" {
            "Pip sowed pit"
        } else {
            "Cikcik"
        }));
    }
}

fn with_screen_reader() -> Phone {
    let screen_reader = Some(default());
    Phone::start(
        Device {
            screen_reader,
            ..default()
        },
        "",
    )
}

#[track_caller]
fn node(phone: &Phone, is_it: impl Fn(&Node) -> bool) -> (NodeId, Node) {
    let nodes = phone.device.screen_reader.as_ref().unwrap().lock().unwrap();
    nodes.iter().find(|(_, node)| is_it(node)).unwrap().clone()
}

fn ask(phone: &mut Phone, action: Action, is_it: impl Fn(&Node) -> bool) {
    phone.post(Signal::ScreenReader(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: node(phone, is_it).0,
        data: None,
    }));
    phone.settle();
}

#[test]
fn a_screen_reader_finds_and_presses_the_same_controls() {
    let mut phone = with_screen_reader();
    // The phones' start checks go by these labels.
    for label in ["Play", "Your pit 4: 4 stones"] {
        ask(&mut phone, Action::Click, |node| {
            node.label() == Some(label)
        });
    }
    assert_eq!(phone.position(), "4-4-4-1-5-5-4-4-4-4-4-4-1-0-S");
    let (_, voice) = node(&phone, |node| node.live().is_some());
    assert_eq!(voice.value(), Some("You sowed pit 4 and move again."));
    assert_eq!(phone.label("store-S"), "Your store: 1 stone");
    ask(&mut phone, Action::Click, |node| {
        node.label() == Some("Your pit 5: 5 stones")
    });
    assert_eq!(phone.label("store-S"), "Your store: 2 stones");
    phone.post(Signal::Link("?vs=person".into())).settle();
    assert_eq!(phone.label("pit-D"), "Player 1, pit 4: 4 stones");
}

#[test]
fn a_screen_reader_scrolls_to_what_is_out_of_view() {
    let mut phone = with_screen_reader();
    phone.taps("settings");
    let is_list = |node: &Node| node.role() == Role::ScrollView;
    let (about, _) = node(&phone, |node| node.label() == Some("About"));
    let (_, list) = node(&phone, is_list);
    assert!(list.children().contains(&about) && !list.supports_action(Action::ScrollUp));
    assert!(phone.control("about").visible.is_empty());
    for _ in 0..3 {
        ask(&mut phone, Action::ScrollDown, is_list);
    }
    assert!(!phone.control("about").visible.is_empty());
    assert!(!node(&phone, is_list).1.supports_action(Action::ScrollDown));
}

#[test]
fn with_reduced_motion_seeds_change_places_without_travelling() {
    let places_passed = |reduced: bool| {
        let device = Device::default();
        device.surroundings.lock().unwrap().reduced_motion = reduced;
        let mut phone = Phone::start(device, "vs=person&position=1-1-1-1-1-1-1-1-1-1-1-1-0-0-S");
        phone.frame_length(Duration::from_millis(16)).tap("pit-F");
        let mut seen = std::collections::BTreeSet::new();
        while phone.frames(1).mirror().busy {
            let mut seeds = phone
                .app
                .world_mut()
                .query_filtered::<&mangala::FreePicture, With<Seed>>();
            seen.extend(
                seeds
                    .iter(phone.app.world())
                    .map(|seed| format!("{:?}", seed.centre)),
            );
        }
        seen.len()
    };
    assert!(places_passed(true) <= 14 && places_passed(false) > 30);
}
