//! Turkish and English.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentResource;
use skrifa::{FontRef, MetadataProvider};

use crate::support::{Device, Phone, Sent};

fn read_all(folder: &str, extension: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().unwrap() == extension)
        .map(|path| fs::read(path).unwrap())
        .collect()
}

fn source(language: &str) -> String {
    String::from_utf8(read_all(&format!("assets/locales/{language}"), "ftl").concat()).unwrap()
}

/// Each message's id, and the arguments that it shows.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language);
    assert!(FluentResource::try_new(source.clone()).is_ok());
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let shown = line
            .split("{ $")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(" }")?.0.to_owned()));
        messages.entry(id.to_owned()).or_default().extend(shown);
    }
    messages.remove("");
    messages
}

#[test]
fn both_languages_have_every_message() {
    let (english, turkish) = (messages("en"), messages("tr"));
    assert!(english.len() > 300);
    assert!(english.keys().eq(turkish.keys()));
    // Turkish leaves the number of sets to the screen before.
    let differing: Vec<_> = english
        .keys()
        .filter(|&id| english[id] != turkish[id])
        .collect();
    assert_eq!(differing, ["standing"]);
}

#[test]
fn every_typeface_has_every_letter_in_both_cases() {
    let policies =
        ["en", "tr"].map(|tag| read_all(&format!("assets/locales/{tag}"), "txt").concat());
    let policies = String::from_utf8(policies.concat()).unwrap();
    let text = source("en") + &source("tr") + &policies + "çğıİöşüÇĞIiÖŞÜ•";
    let letters: BTreeSet<_> = text.chars().filter(|letter| !letter.is_control()).collect();
    let faces = read_all("assets/fonts", "ttf");
    assert_eq!(faces.len(), 3);
    for face in faces {
        let map = FontRef::new(&face).unwrap().charmap();
        assert_eq!(
            String::from_iter(letters.iter().filter(|&&letter| map.map(letter).is_none())),
            ""
        );
    }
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
    assert!(phone.describe().contains("KİM BAŞLAR"));
    assert!(phone.taps("settings").describe().contains("DAĞITMA HIZI"));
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
