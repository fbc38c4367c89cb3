//! The listing's texts and pictures fit the stores' forms.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use png::ColorType;

/// Each language, as Google Play and the App Store name it.
const LANGUAGES: [(&str, &str); 2] = [("tr-TR", "tr"), ("en-US", "en-US")];

fn play(language: &str) -> PathBuf {
    Path::new("../fastlane/metadata/android").join(language)
}

fn apple(language: &str) -> PathBuf {
    Path::new("../fastlane/metadata").join(language)
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn text(folder: &Path, field: &str) -> String {
    let bytes = read(&folder.join(format!("{field}.txt")));
    String::from_utf8(bytes).unwrap().trim_end().to_owned()
}

#[test]
fn every_text_is_within_its_limit() {
    for (play_name, apple_name) in LANGUAGES {
        for (folder, field, most) in [
            (play(play_name), "title", 30),
            (play(play_name), "short_description", 80),
            (play(play_name), "full_description", 4000),
            (apple(apple_name), "subtitle", 30),
        ] {
            let letters = text(&folder, field).chars().count();
            assert!(
                (1..=most).contains(&letters),
                "{play_name}/{field}: {letters}"
            );
        }
        // Apple counts these in bytes, and a Turkish letter may take two.
        let bytes = text(&apple(apple_name), "keywords").len();
        assert!((1..=100).contains(&bytes), "{apple_name}/keywords: {bytes}");
    }
}

// Git on Windows checks a link out as a file that holds its target's name.
#[cfg(unix)]
#[test]
fn the_app_store_s_other_texts_are_links_to_play_s() {
    for (play_name, apple_name) in LANGUAGES {
        for (link, target) in [
            ("name.txt", "title.txt"),
            ("promotional_text.txt", "short_description.txt"),
            ("description.txt", "full_description.txt"),
        ] {
            assert_eq!(
                apple(apple_name).join(link).canonicalize().unwrap(),
                play(play_name).join(target).canonicalize().unwrap()
            );
        }
    }
}

#[test]
fn the_icon_and_the_feature_graphic_have_the_forms_that_play_asks_for() {
    for (language, _) in LANGUAGES {
        for (name, form) in [
            ("icon.png", ((512, 512), ColorType::Rgba)),
            ("featureGraphic.png", ((1024, 500), ColorType::Rgb)),
        ] {
            let bytes = read(&play(language).join("images").join(name));
            let picture = png::Decoder::new(Cursor::new(&bytes)).read_info().unwrap();
            let found = (picture.info().size(), picture.info().color_type);
            assert_eq!(found, form, "{language}/{name}");
            assert!(bytes.len() < 1_000_000, "{language}/{name}");
        }
    }
}

#[test]
fn each_language_has_screenshots_of_a_phone() {
    for (language, _) in LANGUAGES {
        let folder = fs::read_dir(play(language).join("images/phoneScreenshots")).unwrap();
        let paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
        assert!((2..=8).contains(&paths.len()), "{language}");
        for path in paths {
            let bytes = read(&path);
            let size = imagesize::blob_size(&bytes).unwrap();
            assert_eq!((size.width, size.height), (1080, 1920), "{path:?}");
            assert!(bytes.len() < 500_000, "{path:?}");
        }
    }
}
