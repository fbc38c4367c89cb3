//! Every folder is a language, and a complete one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentResource;
use mangala_locales::{FluentValue, Locale, Messages, say};

/// Each message's id, and the arguments that it shows.
fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for &(name, text) in locale
        .files
        .iter()
        .filter(|(name, _)| name.ends_with(".ftl"))
    {
        assert!(FluentResource::try_new(text.into()).is_ok(), "{name}");
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} twice");
            }
            let shown = line
                .split("{ $")
                .skip(1)
                .filter_map(|rest| Some(rest.split_once(" }")?.0));
            let inflected = line
                .contains(&format!("{{ {}-", locale.tag))
                .then_some("pit");
            shown
                .chain(inflected)
                .for_each(|name| _ = messages.get_mut(id).unwrap().insert(name));
        }
    }
    // A language may have messages of its own, named after it, to give a pit's name its endings.
    messages.retain(|id, _| !id.starts_with(&format!("{}-", locale.tag)));
    messages
}

#[test]
fn each_folder_is_built_in_with_english_last() {
    let folders = fs::read_dir("../../assets/locales").unwrap();
    let folders: BTreeSet<_> = folders.map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(
        folders,
        Locale::all()
            .iter()
            .map(|locale| locale.tag.into())
            .collect()
    );
    assert_eq!(Locale::english().name(), "English");
}

#[test]
fn every_language_has_every_file_and_message() {
    let english = messages(Locale::english());
    assert!(english.len() > 300);
    let files = |locale: Locale| Vec::from_iter(locale.files.iter().map(|(name, _)| name));
    for &locale in Locale::all() {
        assert_eq!(files(locale), files(Locale::english()));
        let translated = messages(locale);
        assert_eq!(
            Vec::from_iter(translated.keys()),
            Vec::from_iter(english.keys())
        );
        // Turkish leaves the number of sets to the screen before.
        for id in english
            .keys()
            .filter(|&&id| (locale.tag, id) != ("tr", "standing"))
        {
            assert_eq!(translated[id], english[id], "{} {id}", locale.tag);
        }
    }
}

#[test]
fn english_stands_in_for_what_is_missing_or_broken() {
    let locale = Locale::new("qaa", &[("menus.ftl", "play = Plok\nsettings = { oops\n")]);
    let messages = Messages::new(locale);
    let said = ["play", "settings", "rules"].map(|id| say!(messages, id));
    assert_eq!(said, ["Plok", "Settings", "Rules"]);
    assert_eq!(locale.privacy_policy(), Locale::english().privacy_policy());
}

#[test]
fn the_closest_tag_is_found() {
    let locales = ["pt", "pt-BR", "tr"].map(|tag| Locale::new(tag, &[]));
    let wanted = ["pt_br.UTF-8", "pt-PT", " TR ", "trk", ""];
    let found = wanted.map(|tag| Locale::find(&locales, tag).map(|locale| locale.tag));
    assert_eq!(found, [Some("pt-BR"), Some("pt"), Some("tr"), None, None]);
}

#[test]
fn turkish_gives_a_numbered_and_a_lettered_pit_their_own_endings() {
    let turkish = Messages::new(Locale::find(Locale::all(), "tr").unwrap());
    let sowed = |pit: FluentValue| say!(turkish, "sowed", who = "you", pit = pit);
    assert_eq!(sowed(1.into()), "1. kuyuyu oynadın.");
    assert_eq!(sowed(6.into()), "6. kuyuyu oynadın.");
    assert_eq!(sowed("C".into()), "C kuyusunu oynadın.");
}
