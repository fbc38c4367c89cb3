//! The first ten minutes, as a child has them.

use bevy::prelude::*;
use mangala::{FreePicture, Picture, Seed};

use crate::support::Phone;

fn texts(phone: &mut Phone) -> Vec<String> {
    let mut texts = phone.app.world_mut().query::<&Text>();
    Vec::from_iter(texts.iter(phone.app.world()).map(|text| text.0.clone()))
}

#[test]
fn home_has_pip_play_and_learn_until_a_game_is_over_and_learn_until_it_is_declined() {
    let mut phone = Phone::open("");
    phone.resize(vec2(360.0, 740.0)).settle();
    let is_plain = |phone: &Phone| {
        phone.label("opponent").starts_with("Pip") && phone.find("against-person").is_none()
    };
    assert!(is_plain(&phone));
    let controls = phone.mirror().controls;
    assert!(
        controls
            .iter()
            .all(|control| control.visible == control.rect)
    );
    let area = |id: &str| phone.control(id).rect.size().element_product();
    let others = controls
        .iter()
        .filter(|control| control.is_interactive() && control.id != "play");
    assert!(
        others
            .into_iter()
            .all(|control| area(&control.id) < area("play"))
    );

    phone.taps("lessons-offer next back back play pit-A pause home");
    assert!(is_plain(&phone) && phone.find("lessons-offer").is_some());
    phone.taps("continue pause resign confirm home");
    assert!(!is_plain(&phone) && !phone.label("opponent").contains("Next"));
    assert!(
        phone.find("opener-you").is_none() && phone.taps("options").control("opener-you").checked
    );
    phone.taps("back lessons-decline");
    assert!(phone.restart("").find("lessons-offer").is_none());
}

#[test]
fn pits_have_their_numbers_only_beside_words_that_name_one() {
    let mut phone = Phone::open("level=1");
    let is_numbered =
        |phone: &mut Phone| texts(phone).iter().filter(|text| *text == "6").count() >= 2;
    assert!(!is_numbered(&mut phone));
    assert!(is_numbered(
        phone.tap("hint").until_it_says("Try pit").frames(2)
    ));
    assert!(!is_numbered(phone.taps("pit-A")));
    assert!(
        !phone.label("status").contains("pit"),
        "{}",
        phone.describe()
    );
}

#[test]
fn the_opponent_remarks_on_a_big_capture_for_a_moment() {
    let mut phone = Phone::open("level=1&position=3-2-4-2-1-3-5-4-2-4-6-2-5-5-S");
    phone.tap("pit-F");
    let frames =
        (0..60).filter(|_| texts(phone.frames(1)).contains(&"Cheep! My whole pit!".into()));
    assert!((8..14).contains(&frames.count()));
}

#[test]
fn the_first_star_unlocks_stones_that_every_game_is_then_played_with() {
    let is_amber = |phone: &mut Phone| {
        let mut seeds = phone
            .app
            .world_mut()
            .query_filtered::<&FreePicture, With<Seed>>();
        let pictures = Vec::from_iter(seeds.iter(phone.app.world()));
        pictures.len() == 48
            && pictures
                .iter()
                .all(|seed| seed.picture == Picture::Seed(mangala::Material::Glass, 3))
    };
    let mut phone = Phone::open("");
    phone.taps("settings collection stones-amber");
    assert!(phone.control("stones-amber").disabled && phone.control("stones-own").checked);
    phone.taps("back back play").win();
    assert!(!is_amber(&mut phone));
    assert_eq!(phone.label("prize"), "New! Try Amber");
    assert!(is_amber(phone.taps("prize")) && phone.find("prize").is_none());
    phone.taps("home settings collection");
    assert!(phone.control("stones-amber").checked && phone.control("timber-cherry").disabled);
    assert!(is_amber(&mut phone.restart("variant=oware")));
}

#[test]
fn an_unsolved_puzzle_is_skipped_by_its_smallest_button() {
    let mut phone = Phone::open("puzzle=mangala-2");
    assert!(phone.control("next").rect.width() * 3.0 < phone.control("hint").rect.width());
    let answer = mangala_coach::puzzle("mangala-2").unwrap().answer();
    assert!(phone.sow(answer).control("next").rect.width() > 200.0);
}

#[test]
fn servers_and_relays_are_under_advanced() {
    let mut phone = Phone::open("");
    assert!(!phone.taps("settings").describe().contains("turn:"));
    assert!(phone.taps("advanced").label("relay").contains("turn:"));
}
