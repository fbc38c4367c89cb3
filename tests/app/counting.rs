//! What History, Results and the advice on levels count.

use mangala::Signal;
use mangala_rules::{Variant, parse_moves};
use mangala_saves::Against;

use crate::support::{Device, Phone, Sent, scenes::seasoned};

const LOST: &str = "variant=kalah&level=3&position=0-0-0-0-0-1-1-0-2-0-0-1-18-25-S";

/// The rows of History, which is opened from Home and left again.
pub fn rows(phone: &mut Phone) -> Vec<String> {
    let controls = phone.taps("history").mirror().controls;
    let rows = controls
        .iter()
        .filter(|control| control.id.starts_with("game-"));
    let rows = rows.map(|control| control.label.clone()).collect();
    phone.taps("back");
    rows
}

/// The lines of Results that have counts.
pub fn results(phone: &mut Phone) -> Vec<String> {
    let controls = phone.taps("history history-tab-results").mirror().controls;
    let lines = controls
        .iter()
        .filter(|control| control.label.starts_with("Won "));
    let lines = lines.map(|control| control.label.clone()).collect();
    phone.taps("back");
    lines
}

pub fn export(phone: &mut Phone) -> String {
    phone.taps("history history-tab-transfer history-export back");
    match phone.device.take_sent().pop() {
        Some(Sent::File(records)) => records,
        other => panic!("no file, but {other:?}"),
    }
}

#[test]
fn a_game_that_is_undone_and_lost_again_is_one_row_and_a_link_has_no_result() {
    let mut phone = Phone::open(LOST);
    phone.taps("pit-F undo");
    assert_eq!(phone.library().history(), []);
    assert!(phone.taps("pit-F undo pit-F").find("suggestion").is_none());
    let rows = rows(phone.taps("home"));
    assert!(
        rows.len() == 1 && rows[0].starts_with("Lost 19–29"),
        "{rows:?}"
    );
    assert_eq!(results(&mut phone), [""; 0]);
}

#[test]
fn history_the_review_and_the_record_say_who_won_and_why() {
    let mut phone = Phone::open("vs=person");
    assert_eq!(
        phone.taps("pit-A pause resign").label("dialog-title"),
        "Who resigns?"
    );
    assert_eq!(phone.label("confirm-other"), "Player 1 resigns");
    assert_eq!(phone.taps("confirm-other").label("result"), "Player 2 wins");
    phone.taps("home play pause resign confirm home");
    let rows = rows(&mut phone);
    assert!(rows[0].starts_with("Lost. You resigned."), "{rows:?}");
    assert!(
        rows[1].starts_with("Player 2 won. Player 1 resigned."),
        "{rows:?}"
    );
    let record = export(&mut phone);
    for tag in [
        "[North \"Player 2\"]",
        "[Result \"0-1\"]",
        "[Termination \"Resignation\"]",
    ] {
        assert!(record.contains(tag), "{record}");
    }
    phone.taps("history game-1 review-next");
    assert!(
        phone
            .label("status")
            .ends_with("Player 2 won. Player 1 resigned.")
    );
}

#[test]
fn a_match_is_one_row_with_its_sets_inside_and_counts_once() {
    let mut phone = Phone::start(
        Device::default().with(|settings| settings.terms.sets = 3),
        "",
    );
    phone.taps("play pause resign confirm");
    assert!(phone.label("standing").ends_with("0 – 1"));
    let listed = rows(phone.taps("home"));
    assert!(
        listed.len() == 1 && listed[0].starts_with("Match so far: 0–1"),
        "{listed:?}"
    );
    phone.taps("history game-0 continue next-set");
    let mut texts = phone.app.world_mut().query::<&bevy::prelude::Text>();
    assert!(
        texts
            .iter(phone.app.world())
            .any(|text| text.0 == "1 point"),
        "on the plate"
    );
    phone.taps("pause resign confirm home");
    let listed = rows(&mut phone);
    assert!(
        listed.len() == 1 && listed[0].starts_with("Match: Lost 0–2"),
        "{listed:?}"
    );
    assert_eq!(results(&mut phone), ["Won 0 · drawn 0 · lost 1"]);
    assert_eq!(phone.taps("history game-0 set-2").screen(), "review");
    phone.taps("back delete-0 confirm back");
    assert_eq!(phone.library().history(), []);
}

#[test]
fn one_game_is_deleted_and_an_unfinished_one_is_exported_too() {
    let mut phone = Phone::start(seasoned(Device::default()), "vs=person");
    let before = phone.taps("pit-C pause home").library().history();
    assert_eq!(export(&mut phone).matches("[Variant").count(), 13);
    phone.taps("history delete-2 cancel delete-2 confirm delete-0 confirm back");
    assert_eq!(
        phone.library().history(),
        [&before[..1], &before[2..]].concat()
    );
    assert!(phone.find("continue").is_none());
}

#[test]
fn an_export_brings_results_only_to_a_player_who_says_that_it_is_theirs() {
    let mut old = Phone::open("level=1");
    let file = export(old.taps("pause resign confirm home"));
    for (answer, expected) in [("import-mine", 1), ("import-others", 0)] {
        let mut new = Phone::open("");
        new.post(Signal::File(file.clone())).settle().taps(answer);
        new.until_it_says("1 game imported.").taps("notice back");
        assert_eq!(
            (rows(&mut new).len(), results(&mut new).len()),
            (1, expected)
        );
    }
    old.post(Signal::File(file))
        .until_it_says("1 was here already.");
}

#[test]
fn a_game_that_is_closed_during_its_last_sowing_shows_its_result_once() {
    let mut phone = Phone::open(LOST);
    assert_eq!(phone.tap("pit-F").screen(), "play");
    let mut phone = phone.restart("");
    assert_eq!(phone.label("result"), "Cotton wins");
    assert_eq!(phone.library().history().len(), 1);
    assert_eq!(phone.restart("").screen(), "home");
}

#[test]
fn a_game_tried_from_a_review_restarts_there_and_is_kept_only_with_a_move() {
    let device = Device::default().with(|settings| {
        (settings.against, settings.terms.variant) = (Against::Person, Variant::Oware)
    });
    let mut phone = Phone::start(device, "");
    phone.taps("play");
    for pit in parse_moves("AaB").unwrap() {
        phone.sow(pit);
    }
    let try_it = "history game-0 review-next review-next review-retry";
    let position = phone
        .taps("pause resign confirm home")
        .taps(try_it)
        .position();
    assert!(phone.control("undo").disabled);
    assert_eq!(rows(phone.taps("pause home")).len(), 1);

    phone.taps(try_it).taps("pit-C");
    let mut phone = phone.restart("");
    assert_eq!(
        phone.taps("continue pause restart confirm").position(),
        position
    );
    assert_eq!(rows(&mut phone.restart("")).len(), 1);
}
