//! The first five minutes: the introduction, the lessons, the coached game and the rules' diagrams.

use bevy::{input::touch::TouchPhase, prelude::*};
use mangala::Icon;
use mangala_coach::lessons;
use mangala_rules::{Game, Variant};
use mangala_saves::Progress;

use crate::support::Phone;

/// Which of the learner's pits has the hand on it.
fn pointed_at(phone: &mut Phone) -> Option<String> {
    let hand = phone.icons(Icon::Hand).into_iter().next()?;
    let pits = phone
        .mirror()
        .controls
        .into_iter()
        .filter(|control| control.id.starts_with("pit-"));
    let tip = hand.center() - hand.size() * vec2(0.3, 0.38);
    pits.into_iter()
        .find(|control| control.rect.contains(tip))
        .map(|control| control.id.clone())
}

fn take_lessons(phone: &mut Phone, variant: Variant, of_skill: bool) {
    let lessons = lessons(variant)
        .iter()
        .filter(|lesson| lesson.is_skill == of_skill);
    for task in lessons.flat_map(|lesson| &lesson.tasks) {
        phone.check_shows(&task.game());
        assert!(phone.control("next").disabled);
        let pit = task.accepted[0];
        assert_eq!(
            pointed_at(phone),
            task.is_pointed.then(|| format!("pit-{pit}"))
        );
        phone.sow(pit).until_enabled("next").taps("next");
    }
}

#[test]
fn every_lesson_can_be_played_through_and_leads_to_a_coached_game() {
    let mut phone = Phone::open("");
    for variant in Variant::ALL {
        phone.taps(&format!(
            "lessons game-{variant} lesson-{variant}-board next next next next"
        ));
        take_lessons(&mut phone, variant, false);
        phone.check_shows(&Game::new(variant));
        assert!(phone.label("far-player").starts_with("Pip"));
        let status = phone.label("status");
        let tip = match variant {
            Variant::Mangala | Variant::Kalah => "Can you find it?",
            Variant::Oware => "Hold a pit",
            Variant::Togyzkumalak => "You can take 10 stones!",
            Variant::Bestemshe => "You can take 6 stones!",
        };
        assert!(status.contains(tip), "{status}");
        phone.taps(&format!(
            "pause home lessons lesson-{}",
            lessons(variant)
                .iter()
                .find(|lesson| lesson.is_skill)
                .unwrap()
                .id
        ));
        take_lessons(&mut phone, variant, true);
        assert!(phone.taps("pause home").find("lessons-offer").is_none());
        assert!(phone.control(&format!("variant-{variant}")).checked);
        assert!(phone.control("level-1").checked);
    }
    let total: usize = Variant::ALL
        .map(|variant| 1 + lessons(variant).len())
        .iter()
        .sum();
    assert_eq!(phone.library().load::<Progress>().lessons.len(), total);
}

#[test]
fn the_offer_begins_with_the_aim_and_teaches_holding() {
    let mut phone = Phone::open("");
    assert!(
        phone
            .taps("lessons-offer")
            .label("status")
            .starts_with("The aim")
    );
    assert!(phone.playable().is_empty());
    assert!(phone.taps("next").label("status").contains("your row"));
    phone
        .taps("next")
        .until("the example", |mirror| mirror.position.ends_with('N'));

    phone
        .settle()
        .taps("next pit-E")
        .until_it_says("That was a tap")
        .settle();
    phone.check_shows(&Game::new(Variant::Mangala));
    let pit = phone.control("pit-E").rect.center();
    phone
        .touch(0, TouchPhase::Started, pit)
        .until_it_says("The flag shows");
    phone.touch(0, TouchPhase::Ended, Vec2::ZERO).settle();
    phone.check_shows(&Game::new(Variant::Mangala));
}

#[test]
fn a_wrong_move_is_explained_and_only_a_second_is_answered() {
    let task = &lessons(Variant::Mangala)[2].tasks[1];
    let mut phone = Phone::open("");
    phone.taps("lessons lesson-mangala-even-capture pit-F next");
    phone
        .tap("pit-F")
        .until_it_says("Your last stone made 5, which is odd.");
    assert_ne!(phone.position(), task.game().to_string());
    phone.settle().check_shows(&task.game());
    assert_eq!(pointed_at(&mut phone), None);

    phone
        .tap("pit-A")
        .until_it_says("not in your opponent’s row")
        .settle();
    assert_eq!(pointed_at(&mut phone).as_deref(), Some("pit-E"));
    assert!(phone.control("next").disabled);
}

#[test]
fn a_diagram_plays_once_in_view_and_again_at_a_tap() {
    let counts = |phone: &mut Phone| {
        let mut texts = phone.app.world_mut().query::<&Text>();
        texts
            .iter(phone.app.world())
            .filter(|text| text.0 == "5")
            .count()
    };
    let mut phone = Phone::open("");
    phone.resize(vec2(390.0, 700.0)).settle().tap("rules");
    let before = counts(&mut phone);
    for _ in 0..2 {
        // Three pits of four get a fifth stone, and then the diagram is as it was.
        let seen = Vec::from_iter((0..40).map(|_| counts(phone.frames(1)) - before));
        assert_eq!((seen.iter().max(), seen.last()), (Some(&3), Some(&0)));
        assert_eq!(counts(phone.frames(10)), before);
        phone.tap("rules-mangala-sowing-diagram");
    }
}
