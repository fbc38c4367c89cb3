//! Languages.

use std::fs;

use mangala::Languages;
use mangala_locales::Locale;

use crate::support::{Device, Phone, Sent};

/// The folder of a language that nobody speaks. `qaa` is a tag for private use.
const MADE_UP: Locale = Locale::new(
    "qaa",
    &[
        ("name.txt", "Plokish\n"),
        (
            "menus.ftl",
            "settings = Plok\nspeed = zip zip\ncapital-i = Ï\n",
        ),
        ("privacy.txt", "Shh\nNobody plok.\n"),
    ],
);

fn with_made_up(mut phone: Phone) -> Phone {
    phone
        .app
        .world_mut()
        .resource_mut::<Languages>()
        .push(MADE_UP);
    phone.frames(2).settle();
    phone
}

#[test]
fn a_new_language_needs_only_its_folder() {
    let mut phone = with_made_up(Phone::open(""));
    assert_eq!(
        phone.taps("settings").label("language-qaa"),
        "Language: Plokish"
    );
    assert_eq!(phone.taps("language-qaa").label("title"), "Plok");
    assert!(phone.describe().contains("ZÏP ZÏP"));
    assert_eq!(
        phone.label("sound"),
        Phone::open("").taps("settings").label("sound")
    );
    assert!(phone.taps("about").describe().contains("Nobody plok."));

    // A build without it falls back, and leaves the choice for one that has it.
    phone.library();
    let mut phone = phone.restart("");
    assert_eq!(phone.mirror().language, "en");
    phone.taps("settings sound").library();
    assert_eq!(with_made_up(phone.restart("")).mirror().language, "qaa");

    let device = Device::default();
    device.surroundings.lock().unwrap().languages = vec!["qaa-TR".into(), "tr".into()];
    assert_eq!(
        with_made_up(Phone::start(device, "")).mirror().language,
        "qaa"
    );
}

#[test]
fn the_language_follows_the_system_until_it_is_chosen() {
    for (languages, expected) in [
        (&["tr-TR", "en"][..], "tr"),
        (&["de", "tr_TR.UTF-8"], "tr"),
        (&["de"], "en"),
    ] {
        let device = Device::default();
        device.surroundings.lock().unwrap().languages =
            languages.iter().map(|&tag| tag.into()).collect();
        let mut phone = Phone::start(device, "");
        assert_eq!(phone.mirror().language, expected);
        assert_eq!(
            phone.taps("settings language-en").label("title"),
            "Settings"
        );
    }
}

#[test]
fn turkish_capitals_keep_their_dots() {
    let mut phone = Phone::open("lang=tr");
    assert!(phone.taps("more options").describe().contains("KİM BAŞLAR"));
    assert!(
        phone
            .taps("back settings")
            .describe()
            .contains("DAĞITMA HIZI")
    );
    assert!(
        phone
            .taps("language-en")
            .describe()
            .contains("SOWING SPEED")
    );
}

#[test]
fn about_has_the_version_the_privacy_policy_and_every_licence() {
    let mut phone = Phone::open("lang=tr");
    let about = phone.taps("settings about").describe();
    assert!(about.contains(env!("CARGO_PKG_VERSION")) && about.contains("IP adres"));
    assert!(
        phone
            .taps("licences")
            .describe()
            .contains("Used by: Mangala")
    );
    assert!(phone.describe().contains("a copy of this software"));
    let licences = fs::read_to_string("assets/licences.txt").unwrap();
    let count = licences.matches('\u{c}').count();
    let last = phone.taps("licence-previous").label("title");
    assert_eq!(last, format!("Lisans {count} / {count}"));
    phone.taps("back").device.take_sent();
    assert_eq!(
        phone.taps("licences-save").device.take_sent(),
        [Sent::File(licences)]
    );
    assert!(
        phone
            .taps("back language-en about")
            .describe()
            .contains("IP address")
    );
}
