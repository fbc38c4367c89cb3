//! Oware as its players know it: letters, the board across, long clocks, and ending by agreement.

use mangala_rules::Variant;

use crate::support::{Device, Phone, network};

/// South has three seeds left and North one, and neither can catch the other's.
const CIRCLING: &str = "variant=oware&position=1-1-1-0-0-0-1-0-0-0-0-0-22-22-S";

#[test]
fn pits_are_lettered_in_both_languages() {
    let mut phone = Phone::open("variant=oware&vs=person");
    assert!(
        phone
            .taps("pit-C pit-a")
            .spoken()
            .ends_with("Player 2 sowed pit a.")
    );
    assert_eq!(phone.label("pit-F"), "Player 1, pit F: 5 seeds");
    let mut phone = Phone::open("variant=oware&vs=person&lang=tr");
    assert!(
        phone
            .taps("pit-C")
            .spoken()
            .ends_with("1. oyuncu C kuyusunu oynadı.")
    );
}

#[test]
fn the_board_lies_across_an_upright_phone_if_wanted() {
    let mut phone = Phone::open("variant=oware");
    let row =
        |phone: &Phone| phone.control("pit-F").rect.center() - phone.control("pit-A").rect.center();
    assert_eq!(row(&phone).x, 0.0);
    phone.taps("pause settings board-across back resume");
    assert!(row(&phone).y == 0.0 && row(&phone).x > 220.0);
    phone.taps("pit-C").check_seeds();
}

#[test]
fn a_clock_is_of_any_length_up_to_ninety_minutes() {
    let mut phone = Phone::open("");
    phone
        .taps("more options clock-30")
        .type_into("clock-minutes", "47")
        .taps("clock-minutes-more clock-increment-more");
    assert_eq!(phone.label("clock-minutes"), "Minutes each: 50");
    for typed in ["91", "0", "an hour"] {
        phone.type_into("clock-minutes", typed);
        assert!(phone.label("notice").contains("from 1 to 90"));
        assert_eq!(
            phone.taps("notice").label("clock-minutes"),
            "Minutes each: 50"
        );
    }
    assert!(
        phone
            .type_into("clock-minutes", "90")
            .control("clock-minutes-more")
            .disabled
    );
    assert!(
        phone
            .taps("back play")
            .label("far-player")
            .contains("90:00")
    );
}

#[test]
fn two_people_agree_and_each_keeps_their_side() {
    let mut phone = Phone::open(&format!("{CIRCLING}&vs=person"));
    assert!(phone.taps("pause").control("agree").disabled);
    phone.taps("resume pit-C pause agree");
    assert!(
        phone
            .label("agree-terms")
            .ends_with("Player 1 25, Player 2 23.")
    );
    phone.taps("confirm").check_seeds();
    assert_eq!(
        (phone.screen(), phone.position().as_str()),
        ("result", "over 25-23")
    );
    assert!(phone.find("undo").is_none());
    phone
        .until_it_says("It ended by agreement")
        .taps("review review-next")
        .check_seeds();
    assert_eq!(phone.position(), "over 25-23");
    assert!(
        phone.taps("review-previous back").library().history()[0]
            .set
            .game
            .is_agreed()
    );
    assert!(
        Phone::open("vs=person")
            .taps("pit-A pause")
            .find("agree")
            .is_none()
    );
}

#[test]
fn the_computer_agrees_only_late_and_when_it_has_nothing_to_gain() {
    let mut phone = Phone::open("variant=oware");
    phone
        .taps("pit-A pause agree confirm")
        .until_it_says("Pip wants to play on.");
    assert_eq!(phone.screen(), "play");

    let mut phone = Phone::open("variant=oware&position=1-1-0-0-0-0-3-1-1-0-0-0-17-24-S");
    phone
        .taps("pit-B pause agree confirm")
        .until_it_says("Pip wins");
    assert_eq!(phone.position(), "over 19-29");
}

#[test]
fn friends_offer_decline_and_agree() {
    network::isolated(|| {
        let device = Device::default().with(|settings| settings.terms.variant = Variant::Oware);
        let mut host = network::host(device, &network::serve());
        let mut guest = network::guest_of(&mut host);
        let opener = if host.playable().is_empty() {
            &mut guest
        } else {
            &mut host
        };
        opener.taps("pit-A");
        for phone in [&mut host, &mut guest] {
            phone
                .until("the move", |mirror| mirror.position.ends_with('N'))
                .settle();
        }
        host.taps("pause agree confirm")
            .until_it_says("You have offered");
        guest.until_enabled("agree-decline").taps("agree-decline");
        host.until_it_says("Your friend wants to play on.");

        guest.taps("pause agree confirm");
        host.until_it_says("Your friend offers").taps("confirm");
        for phone in [&mut host, &mut guest] {
            phone
                .until("the result", |mirror| mirror.screen == "result")
                .check_seeds();
        }
        assert_eq!(host.position(), guest.position());

        // A rematch that was asked for brings its asker back from the review.
        host.taps("rematch review");
        guest.until_it_says("ready to play again").taps("rematch");
        host.until("the next game", |mirror| {
            assert!(!mirror.controls.is_empty(), "an empty {}", mirror.screen);
            mirror.screen == "play"
        });
        host.settle().check_seeds();
    });
}
