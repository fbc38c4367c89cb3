//! Playing by keyboard alone, by screen reader, and with less motion.

use std::time::Duration;

use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input::keyboard::Key,
    prelude::*,
};
use mangala::Seed;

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
    for id in ["variant-kalah", "level-1", "options", "back", "play"] {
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
        ("en", "You sowed pit 6 and took 4."),
        ("tr", "6. çukuru dağıtıp 4 tane aldınız."),
    ] {
        let mut phone = Phone::open(&format!(
            "lang={language}&level=1&position=4-4-4-4-4-3-3-4-4-4-4-4-1-1-S"
        ));
        let speech = phone.taps("pit-F").mirror().speech;
        assert_eq!(speech[0].text, said);
        assert!(speech[1].text.starts_with(if language == "en" {
            "Computer sowed pit"
        } else {
            "Bilgisayar"
        }));
    }
}

#[test]
fn a_screen_reader_finds_and_presses_the_same_controls() {
    let mut phone = Phone::open("");
    phone
        .app
        .world()
        .resource::<AccessibilityRequested>()
        .set(true);
    for label in ["Play", "Your pit 4: 4 stones"] {
        let world = phone.frames(2).app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        assert!(
            nodes
                .iter(world)
                .all(|(_, it)| it.role() != accesskit::Role::Image || it.is_hidden())
        );
        let (node, _) = nodes
            .iter(world)
            .find(|(_, node)| node.label() == Some(label))
            .unwrap();
        world.write_message(ActionRequest(accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(node.to_bits()),
            data: None,
        }));
        phone.frames(2).settle();
    }
    assert_eq!(phone.position(), "4-4-4-1-5-5-4-4-4-4-4-4-1-0-S");
    let mut nodes = phone.app.world_mut().query::<&AccessibilityNode>();
    let voice = nodes
        .iter(phone.app.world())
        .find(|node| node.live().is_some())
        .unwrap();
    assert_eq!(voice.label(), Some("You sowed pit 4 and move again."));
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
                .query_filtered::<&UiTransform, With<Seed>>();
            seen.extend(
                seeds
                    .iter(phone.app.world())
                    .map(|it| format!("{:?}", it.translation)),
            );
        }
        seen.len()
    };
    assert!(places_passed(true) <= 14 && places_passed(false) > 30);
}
