//! Togyzkumalak and Bestemshe: their board, and a whole game of each in every way to play.

use std::time::Duration;

use bevy::prelude::*;
use mangala::{FreePicture, Icon, Seed, Signal};
use mangala_rules::{Pit, Place, Side, Variant};

use crate::{
    rooms::exchange,
    support::{
        Device, Phone,
        network::{guest_of, host, isolated, serve},
    },
};

const GAMES: [Variant; 2] = [Variant::Togyzkumalak, Variant::Bestemshe];

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn two_players(position: &str) -> Phone {
    Phone::open(&format!(
        "variant=togyzkumalak&vs=person&position={position}"
    ))
}

#[test]
fn each_is_played_to_its_end_against_the_computer_and_reviewed() {
    for variant in GAMES {
        let mut phone = Phone::open("");
        phone.resize(vec2(360.0, 640.0)).settle();
        phone
            .taps(&format!("variant-{variant} play"))
            .play_out()
            .check_seeds();
        assert_eq!(phone.screen(), "result");
        assert_eq!(phone.library().history()[0].set.game.variant(), variant);
        assert_eq!(phone.taps("review").screen(), "review");
    }
}

#[test]
fn each_is_played_to_its_end_in_a_room() {
    isolated(|| {
        for variant in GAMES {
            let device = Device::default().with(|settings| settings.terms.variant = variant);
            let mut host = host(device, &serve());
            let mut guest = guest_of(&mut host);
            assert_eq!(guest.position(), variant.start().to_string());
            while host.screen() == "play" {
                exchange(&mut host, &mut guest);
            }
            assert!(guest.position().starts_with("over"));
        }
    });
}

#[test]
fn each_is_played_to_its_end_by_turns() {
    for variant in GAMES {
        let mut phones = [
            Phone::open(&format!("vs=turns&variant={variant}")),
            Phone::open(""),
        ];
        while phones[0].screen() != "result" {
            let [mover, friend] = &mut phones;
            let link = mover.play_out().mirror().turn_link;
            friend.post(Signal::Link(link)).settle().check_seeds();
            assert_eq!(friend.position(), mover.position());
            phones.reverse();
        }
        let [one, other] = phones.map(|mut phone| phone.library().history().remove(0).set.game);
        assert_eq!((one.variant(), &one), (variant, &other));
    }
}

#[test]
fn a_tuzdyk_is_marked_at_its_pit_and_its_store_and_passes_stones_on() {
    let mut phone = two_players("2-0-4-1-0-2-1-2-4-4-0-2-4-1-0-2-1-4-0-0-S");
    assert!(phone.icons(Icon::Star).is_empty());
    assert!(
        phone
            .taps("pit-I")
            .label("status")
            .contains("made a tuzdyk")
    );
    let markers = phone.icons(Icon::Star);
    let claimed = phone.control("pit-c");
    assert!(
        markers.len() == 2
            && markers
                .iter()
                .any(|star| claimed.rect.contains(star.center()))
    );
    assert!(claimed.label.contains("tuzdyk") && claimed.disabled);
    assert!(
        phone
            .taps("pit-c")
            .label("far-status")
            .contains("Nobody plays from it")
    );

    // North's own stone lies in it for a moment, and then goes to South's store.
    phone.frame_length(Duration::from_millis(16)).tap("pit-a");
    let has_lain_there = (0..200).any(|_| phone.frames(1).seeds_in(pit('c')) == 1);
    assert!(has_lain_there);
    phone.settle().check_seeds();
    assert_eq!(phone.seeds_in(Place::Store(Side::South)), 4);

    phone.taps("undo undo");
    assert!(phone.icons(Icon::Star).is_empty());
}

#[test]
fn stones_lie_in_pairs_inside_their_pit_and_none_hides_another() {
    for count in [1, 9, 10, 16, 17, 32, 33, 40] {
        let mut phone = two_players(&format!("{count}-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-0-0-S"));
        phone.resize(vec2(360.0, 640.0)).settle();
        let area = phone.control("pit-A").rect;
        let mut seeds = phone.app.world_mut().query::<(&Seed, &FreePicture)>();
        let lying = seeds
            .iter(phone.app.world())
            .filter(|(seed, _)| seed.resting_place() == Some(pit('A').into()));
        let stones = Vec::from_iter(lying.map(|(_, picture)| picture.centre));
        assert_eq!(stones.len(), count);
        let nearest = |stone: Vec2, is_beside: bool| {
            let others = stones
                .iter()
                .filter(|other| **other != stone && (!is_beside || other.x == stone.x));
            others
                .map(|other| other.distance(stone))
                .fold(f32::MAX, f32::min)
        };
        assert!(
            stones
                .iter()
                .all(|&stone| area.contains(stone) && nearest(stone, false) > 5.5)
        );
        let narrowest = stones
            .iter()
            .map(|&stone| nearest(stone, true))
            .fold(99.0, f32::min);
        let single = stones
            .iter()
            .filter(|&&stone| nearest(stone, true) > narrowest + 0.5);
        assert_eq!(single.count(), count % 2, "of {count}");
    }
}

#[test]
fn forty_stones_are_sown_about_as_soon_as_nine() {
    let frames = |count: u8| {
        let mut phone = two_players(&format!("{count}-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-2-0-0-S"));
        phone.frame_length(Duration::from_millis(20)).tap("pit-A");
        (1..).find(|_| !phone.frames(1).mirror().busy).unwrap()
    };
    // Both end in the mover's own row, where nothing is captured.
    assert!(2 * frames(40) < 3 * frames(9));
}

#[test]
fn a_tuzdyk_is_set_up_where_the_rules_allow_one() {
    let mut phone = Phone::open("");
    phone.taps("study game-togyzkumalak setup pit-c setup-tuzdyk pit-C setup-tuzdyk");
    assert!(
        phone
            .label("status")
            .contains("not the number of the other")
    );
    phone.taps("pit-D setup-tuzdyk setup-more pit-E setup-tuzdyk done");
    assert_eq!(
        phone.position(),
        "9-9-9-1-X-9-9-9-9-9-9-X-9-9-9-9-9-9-0-0-S"
    );
}

#[test]
fn a_link_with_another_games_position_is_refused() {
    let five = Variant::Bestemshe.start();
    for rest in ["", "&variant=togyzkumalak", "&vs=turns", "&moves=A"] {
        let mut phone = Phone::open("");
        phone
            .post(Signal::Link(format!("?position={five}{rest}")))
            .settle();
        assert!(
            phone.label("notice").contains("“position” is not valid"),
            "{rest}"
        );
        assert_eq!(phone.screen(), "home");
    }
}
