//! Moving to a new phone.

use mangala::Signal;
use mangala_saves::{Settings, Speed};

use crate::{
    counting::{export, rows},
    support::{Phone, Sent},
};

/// A backup in Turkish, with a resigned game and an unfinished one; and the latter's position.
fn old_phone() -> (String, String) {
    let mut phone = Phone::open("level=1");
    phone.taps("pause resign confirm home");
    let mut phone = phone.restart("variant=oware&vs=person");
    let position = phone.taps("pit-F pit-a").position();
    phone.taps("pause settings language-tr speed-fast backup-save");
    match phone.device.take_sent().pop() {
        Some(Sent::File(text)) => (text, position),
        other => panic!("no file, but {other:?}"),
    }
}

#[test]
fn a_backup_brings_games_and_settings_at_once_and_only_once() {
    let (file, position) = old_phone();
    let mut phone = Phone::open("");
    phone.taps("settings backup-restore");
    for added in ["1 bitmiş, 1 yarım", "0 bitmiş, 0 yarım"] {
        phone
            .post(Signal::File(file.clone()))
            .until_it_says(added)
            .taps("notice");
    }
    assert_eq!(phone.library().load::<Settings>().speed, Speed::Fast);
    assert_eq!(phone.library().history().len(), 1);
    assert_eq!(phone.taps("back continue").position(), position);
}

#[test]
fn a_backup_is_taken_at_home_by_a_game_that_was_restarted_under_the_picker() {
    let (file, position) = old_phone();
    let mut phone = Phone::open("");
    phone.post(Signal::File(file)).until_it_says("1 bitmiş");
    assert_eq!(phone.taps("notice continue").position(), position);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (file, _) = old_phone();
    let mut phone = Phone::open("");
    let before = phone.taps("settings").library().backup();
    for (text, cause) in [
        (&file[..file.len() - 9], "is damaged"),
        ("1. A a", "not a Mangala backup"),
        (r#"{"format":"mangala-backup","version":3}"#, "a newer"),
    ] {
        phone
            .post(Signal::File(text.into()))
            .until_it_says(cause)
            .taps("notice");
    }
    assert_eq!(phone.library().backup(), before);
}

#[test]
fn a_game_that_two_phones_finish_differently_is_there_twice_and_labelled() {
    let mut one = Phone::open("vs=person");
    let mut other = Phone::open("");
    let file = export(one.taps("pit-A pause home"));
    other
        .post(Signal::File(file))
        .settle()
        .taps("import-mine notice back continue pause resign confirm home");
    one.taps("continue pit-a pause resign confirm home");
    let backup = other.sent_by("settings backup-save");
    one.post(Signal::File(backup))
        .until_it_says("Both are kept")
        .taps("notice");
    let mut copies = Vec::from_iter(rows(&mut one).iter().map(|row| row.contains("Copy 1")));
    copies.sort();
    assert_eq!(copies, [false, true]);
}

#[test]
fn a_file_that_is_no_text_is_refused_with_its_cause() {
    Phone::open("")
        .post(Signal::of_file(b"%PDF-1.7"))
        .until_it_says("not text or a workbook");
}
